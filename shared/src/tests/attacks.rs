use super::rig::*;
use crate::{
    dice::{Dice, Nonce},
    engine::{Choice, Event, Refusal, legal_offers},
    hunt::{
        attack::Volley,
        cores::Core::{self, *},
        kaiju::Wound,
        mods::WeaponMod,
    },
    ids::Seat,
    mech::Stat,
    odds::{Spread, mean_damage},
    phases::{Outcome, Phase},
    text,
};

fn against(core: Core, category: u8, armor: u8) -> Rig {
    Rig::with(&[build(core, &[], &[])], |setup| {
        let sheet = &mut setup.scenario.kaiju[0].sheet;
        (sheet.category, sheet.armor) = (category, armor);
    })
}

#[test]
fn each_core_rolls_its_printed_dice_at_its_printed_range() {
    let printed = [
        (Accelerator, "1d10", 0..=1),
        (Blade, "1d10", 0..=0),
        (Blaster, "3d4", 0..=0),
        (Cannon, "2d6", 0..=1),
        (Missiles, "4d4", 0..=0),
        (Mortar, "1d12", 2..=2),
        (Saw, "2d8", 0..=0),
        (Impactor, "1d12", 0..=0),
        (Rifle, "2d6", 0..=0),
        (Rockets, "1d10", 0..=1),
    ];
    assert_eq!(printed.len(), Core::ALL.len());
    for (core, dice, reach) in printed {
        for steps in 0..4 {
            let mut rig = against(core, 1, 0);
            rig.place(A, steps);
            let command = rig.command(A, attack(JAWS));
            let Ok(events) = rig.fight.play(Seat::Pilot(A).into(), &command, Nonce(0)) else {
                assert!(!reach.contains(&steps), "{core} should reach {steps}");
                continue;
            };
            assert!(reach.contains(&steps), "{core} shouldn't reach {steps}");
            let thrown = events.iter().find_map(|each| match &each.event {
                Event::Rolled(roll) => Some(Dice::new(roll.faces.len() as u8, roll.sides).to_string()),
                _ => None,
            });
            assert_eq!(thrown.as_deref(), Some(dice), "{core}");
        }
    }
}

#[test]
fn category_removes_dice_and_armor_discards_them() {
    let mut rig = against(Missiles, 2, 2);
    rig.play(A, attack(JAWS), &[2, 3, 4]);
    assert_eq!(rig.wounds(JAWS), 7);

    let mut rig = against(Cannon, 4, 0);
    rig.play(A, attack(JAWS), &[]);
    assert_eq!(rig.wounds(JAWS), 0);
}

#[test]
fn blades_and_blasters_ignore_one_armor() {
    for (core, faces, damage) in [(Blade, &[3][..], 3), (Blaster, &[2, 3, 4], 7), (Impactor, &[3], 0)] {
        let mut rig = against(core, 1, 3);
        rig.play(A, attack(JAWS), faces);
        assert_eq!(rig.wounds(JAWS), damage, "{core}");
    }
}

#[test]
fn a_weak_point_skips_category_but_not_armor() {
    let mut rig = against(Cannon, 3, 2);
    rig.fight.force(Event::WeakPoint { kaiju: BEAST, open: true });
    rig.play(A, attack(SPINES), &[2, 5]);
    assert_eq!(rig.wounds(SPINES), 5);
    rig.play(A, attack(JAWS), &[1]);
    assert_eq!(rig.wounds(JAWS), 0, "only the Strain was rolled");
}

#[test]
fn rockets_hit_allies_in_the_zone_who_may_dodge() {
    let mut rig = Rig::new(&[cannon(), build(Rockets, &[], &[])]);
    rig.place(B, 1);
    rig.play(B, attack(JAWS), &[4, 7, 5]);
    assert_eq!(rig.refusal(B, Choice::EndTurn), Refusal::HeldUp);
    rig.play(A, Choice::Allocate(Stat::Reactor), &[]);
    assert_eq!((rig.wounds(JAWS), rig.stats()), (4, [6, 6, 1]));
}

#[test]
fn a_rifle_fires_in_first_strike_out_of_its_normal_actions() {
    let mut rig = against(Rifle, 1, 0);
    assert_eq!(rig.phase(), (1, Phase::FirstStrike));
    assert_eq!(rig.refusal(A, go(1)), Refusal::NotInFirstStrike);
    rig.play(A, attack(JAWS), &[1, 2]);
    assert_eq!((rig.phase(), rig.mech(A).turn.unstrained_left()), ((1, Phase::Vanguard), 1));
}

#[test]
fn destroying_every_ability_kills_the_kaiju_and_the_hidden_one_shows_last() {
    let mut rig = Rig::with(&[cannon()], |setup| {
        let sheet = &mut setup.scenario.kaiju[0].sheet;
        sheet.abilities.iter_mut().chain(&mut sheet.hidden_pool).for_each(|ability| ability.hit_points = 6);
    });
    rig.play(A, Choice::Push, &[]);
    assert_eq!(rig.refusal(A, attack(SAC)), Refusal::NoSuchTarget);
    assert!(rig.play(A, attack(SPINES), &[3, 3]).contains(&Event::SignatureChanged { part: JAWS }));
    assert!(rig.play(A, attack(JAWS), &[6, 6]).iter().any(|event| matches!(event, Event::PartRevealed(_))));
    rig.play(A, attack(SAC), &[6, 6]);
    assert_eq!(rig.field().outcome(), Some(Outcome::Slain));
}

#[test]
fn wounds_show_in_thirds() {
    let bands = [30, 21, 20, 11, 10, 1, 0].map(|left| Wound::at(left, 30));
    use Wound::*;
    assert_eq!(bands, [Intact, Intact, Hurt, Hurt, Failing, Failing, Destroyed]);
}

#[test]
fn a_command_comes_back_only_if_a_teammate_changed_its_dice() {
    let mut rig = Rig::new(&[build(Cannon, &[WeaponMod::Blitz], &[]), cannon()]);
    let previewed = {
        let field = rig.fight.seen_by(Seat::Pilot(A));
        legal_offers(&field).iter().find(|offer| offer.choice == attack(JAWS)).unwrap().command(&field)
    };
    rig.play(B, attack(JAWS), &[1, 1]);
    let refusal = rig.fight.play(Seat::Pilot(A).into(), &previewed, Nonce(0));
    assert_eq!(refusal, Err(Refusal::DiceChanged(Volley::plain(Dice::new(2, 6), 0))));
}

#[test]
fn odds_are_exact() {
    let volley = Volley::plain(Dice::new(2, 6), 2);
    assert!((Spread::of(volley).nothing() - 1.0 / 9.0).abs() < 1e-12);
    assert!((mean_damage(volley) - 6.0).abs() < 1e-12);
}

#[test]
fn the_log_explains_each_die() {
    let mut rig = Rig::with(&[build(Cannon, &[WeaponMod::Blitz], &[])], |setup| {
        let sheet = &mut setup.scenario.kaiju[0].sheet;
        (sheet.category, sheet.armor) = (2, 2);
    });
    let events = rig.play(A, attack(JAWS), &[2, 5]);
    assert_eq!(
        text::narrate(&rig.field(), &events[1]).text,
        "Test: Cannon at Jaws. 2d6 +1 Blitz −1 Category, Armor 2 rolls 2 (stopped), 5: 5 damage."
    );
}

#[test]
fn the_longest_term_under_the_pointer_is_explained() {
    let line = "Ünit: Heavy Armor, then ARMOR 2 and a scroll.";
    let term = |place| text::term_in(Default::default(), line, place).map(|(name, _)| name);
    assert_eq!(
        [0, 6, 14, 26, 40, 99].map(term),
        [None, Some("Heavy Armor"), Some("Heavy Armor"), Some("Armor"), None, None]
    );
}
