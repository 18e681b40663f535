//! The GM's overrides, and undo.

use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    fights::{STALL, any_setup, rng, seeded},
    rig::*,
};
use crate::{
    audit::Audit,
    bots::Bot,
    content::{Budget, generate},
    desk::{Decree, Dial},
    dice::{Dice, Nonce, Seed},
    engine::{Board, Choice, Event, Field, Fight, Refusal, Stamped, offers, standing},
    hunt::{cores::Core, kaiju::Wound, status::Status, stunt::Test},
    ids::{KaijuId, MechId, PartId, Seat, UnitId, Viewer, ZoneId},
    mech::{Fate, Stat, conditions::Condition},
    phases::{Outcome, Phase},
    recap::Recap,
    replay::Replay,
    text::{self, Tone},
    zones::{Hazard, Level},
};

#[test]
fn only_the_gm_overrides_and_only_with_what_exists() {
    let mut rig = Rig::new(&[cannon()]);
    let mut refusal = |from, decree| rig.fight.decree(from, &decree, Nonce(0)).unwrap_err();
    for viewer in [Viewer::FIRST_PILOT, Viewer::Spectator] {
        assert_eq!(refusal(viewer, Decree::End(Outcome::Slain)), Refusal::NotTheGm);
    }
    assert_eq!(refusal(Viewer::GM, Decree::Set(Dial::Heat(B), 1)), Refusal::NoSuchTarget);
    assert_eq!(refusal(Viewer::GM, Decree::Set(Dial::Category(BEAST), 7)), Refusal::OffTheDial);
    assert_eq!(refusal(Viewer::GM, Decree::Move(A.into(), ZoneId(9))), Refusal::NoSuchTarget);
    assert_eq!(refusal(Viewer::GM, Decree::Narrate("\u{1b}[2J".into())), Refusal::NotOffered);
    let mut sheet = generate::kaiju(1, &mut rng(0));
    sheet.abilities.clear();
    assert_eq!(refusal(Viewer::GM, Decree::SpawnKaiju(sheet.into(), ZoneId(0))), Refusal::IllegalContent);
}

#[test]
fn a_value_that_is_set_has_its_consequences() {
    let mut rig = Rig::new(&[cannon(), cannon()]);
    rig.decree(Decree::Set(Dial::Stat(A, Stat::Engines), 9), &[]);
    assert_eq!((rig.stats(), rig.mech(A).stats.built), ([6, 9, 6], [6, 9, 6]));
    rig.decree(Decree::Remove(A.into()), &[]);
    assert_eq!(rig.mech(A).record.fate, Some(Fate::ShutDown));
    rig.decree(Decree::Revive(A), &[]);
    rig.decree(Decree::Encore(A.into()), &[]);
    assert_eq!(rig.mech(A).turn.unstrained_left(), 3);
    rig.decree(Decree::Set(Dial::Armor(BEAST), 4), &[]);
    rig.play(A, attack(JAWS), &[4, 5]);
    assert_eq!(rig.wounds(JAWS), 5);

    rig.decree(Decree::Set(Dial::HitPoints(SPINES), 0), &[]);
    assert_eq!(rig.field().kaiju(BEAST).unwrap().signature.part, JAWS);
    rig.decree(Decree::Set(Dial::HitPoints(SPINES), 500), &[]);
    assert_eq!(rig.field().part(SPINES).unwrap().part.wound, Wound::Intact);
    assert_eq!(
        rig.fight.decree(Viewer::GM, &Decree::Set(Dial::Collateral, 21), Nonce(0)),
        Err(Refusal::OffTheDial)
    );
}

#[test]
fn a_called_roll_only_reports_and_a_called_strain_hurts() {
    let mut rig = Rig::new(&[cannon()]);
    rig.decree(Decree::Call { mech: A, test: Test::Roll, stat: Stat::Reactor }, &[7]);
    assert_eq!(rig.stats(), [6, 6, 6]);
    rig.decree(Decree::Call { mech: A, test: Test::Strain, stat: Stat::Reactor }, &[7]);
    assert_eq!(rig.stats(), [6, 6, 4]);
}

#[test]
fn a_kaiju_given_an_encore_acts_in_the_pilots_phase() {
    let mut rig = Rig::new(&[cannon()]);
    assert_eq!(rig.refusal(BEAST, stride(1)), Refusal::NotYourTurn);
    for zone in [1, 2] {
        rig.decree(Decree::Encore(BEAST.into()), &[]);
        rig.play(BEAST, stride(zone), &[]);
    }
    assert_eq!((rig.zone(BEAST), rig.phase()), (2, (1, Phase::Vanguard)));
}

#[test]
fn every_override_is_in_the_players_log_and_its_secrets_are_not() {
    let heard = |decree: Decree, faces: &[u8]| {
        let mut rig = Rig::new(&[cannon()]);
        let before = rig.log.len();
        rig.decree(decree, faces);
        let events: Vec<Event> = Stamped::seen_by(&rig.log[before..], Viewer::FIRST_PILOT).cloned().collect();
        assert_eq!(text::narrate(&rig.fight.seen_by(Viewer::FIRST_PILOT), &events[0]).tone, Tone::Gm);
        events
    };
    let set = |part, value| heard(Decree::Set(Dial::HitPoints(part), value), &[]);
    assert!(set(SAC, 1) == set(SAC, 900) && set(SAC, 1) == set(JAWS, 29));
    let roll = |sides, face| heard(Decree::Roll { dice: Dice::one(sides), is_secret: true }, &[face]);
    assert_eq!(roll(6, 1), roll(20, 20));
    assert_eq!(heard(Decree::Roll { dice: Dice::one(6), is_secret: false }, &[3]).len(), 2);

    let spawn = |change: fn(&mut crate::content::KaijuSheet)| {
        let mut sheet = setup(&[cannon()]).scenario.kaiju.remove(0).sheet;
        change(&mut sheet);
        heard(Decree::SpawnKaiju(sheet.into(), ZoneId(2)), &[1, 3, 3, 3])
    };
    assert_eq!(
        spawn(|_| {}),
        spawn(|sheet| (sheet.hidden_pool[0].name, sheet.abilities[1].hit_points) = ("Horns".into(), 1))
    );
}

#[test]
fn undo_puts_the_table_back_with_its_open_question_and_rolls_anew() {
    let mut rig = Rig::new(&[cannon()]);
    let mut commands = vec![rig.log.clone()];
    let mut record = |rig: &mut Rig| {
        commands.push(rig.log[commands.iter().map(Vec::len).sum()..].to_vec());
        commands.clone()
    };
    rig.hit(&[10, 2]);
    let (place, before) = (Stamped::seen_by(&rig.log, Viewer::GM).count() as u32, rig.field().snapshot());
    record(&mut rig);
    rig.play(A, Choice::Allocate(Stat::Chassis), &[]);
    record(&mut rig);
    rig.play(A, attack(JAWS), &[6, 6]);
    let commands = record(&mut rig);

    assert_eq!(rig.fight.undo(Viewer::FIRST_PILOT, &commands, place), Err(Refusal::NotTheGm));
    for nowhere in [0, u32::MAX] {
        assert_eq!(rig.fight.undo(Viewer::GM, &commands, nowhere), Err(Refusal::NothingToUndo));
    }
    let undone = rig.fight.undo(Viewer::GM, &commands, place).unwrap();
    rig.log.extend(undone);
    assert_eq!(rig.field().snapshot(), before);
    rig.play(A, Choice::Allocate(Stat::Reactor), &[]);
    rig.play(A, attack(JAWS), &[1, 2]);
    assert_eq!((rig.stats(), rig.wounds(JAWS)), ([6, 6, 4], 3));

    let history: Vec<Event> = Stamped::seen_by(&rig.log, Viewer::GM).cloned().collect();
    let attacks = |places: Vec<usize>| {
        places.into_iter().filter(|&place| matches!(history[place], Event::PartHit { .. })).count()
    };
    assert_eq!([attacks((0..history.len()).collect()), attacks(standing(&history).collect())], [2, 1]);
    assert_eq!(Recap::of(&history).seats[&Seat::Pilot(A)].damage_through(9), 3);
}

/// Often one that makes no sense.
fn any_decree(field: &Field, rng: &mut ChaCha8Rng) -> Decree {
    fn any<T: Copy>(all: &[T], rng: &mut ChaCha8Rng) -> T {
        *all.choose(rng).unwrap()
    }
    let mech = MechId(rng.random_range(0..=field.mechs().count() as u8)).drone(rng.random_ratio(1, 9).into());
    let (kaiju, zone) =
        (KaijuId(rng.random_range(0..=field.all_kaiju().count() as u8)), ZoneId(rng.random_range(0..12)));
    let (unit, stat, is_on) =
        (any(&[UnitId::Mech(mech), kaiju.into()], rng), any(Stat::ALL, rng), rng.random());
    let part = PartId { kaiju, slot: rng.random_range(0..8) };
    #[rustfmt::skip]
    let dials = [
        Dial::Stat(mech, stat), Dial::Heat(mech), Dial::Overflow(mech), Dial::Coreshock(mech), Dial::Category(kaiju), Dial::Armor(kaiju),
        Dial::HitPoints(part), Dial::HitPoints(part), Dial::Blocks(zone), Dial::Civilians(zone), Dial::Collateral, Dial::LastRound, Dial::Tally,
    ];
    let conditions = field.mech(mech).map_or(vec![Condition::Prone], |mech| Condition::all_for(field, mech));
    match rng.random_range(0..21) {
        0..4 => Decree::Set(any(&dials, rng), any(&[0, 1, 2, 5, 10, 61, 9999], rng)),
        4..7 => Decree::Condition { mech, condition: any(&conditions, rng), is_on: true },
        7 => Decree::Status { kaiju, status: any(Status::ALL, rng), is_on },
        8 => Decree::Level(kaiju, any(Level::ALL, rng)),
        9 => [Decree::Hazard(zone, Some(any(Hazard::ALL, rng))), Decree::Weapon(zone, Some(Core::Saw))]
            [usize::from(is_on)]
        .clone(),
        10 => Decree::Move(unit, zone),
        11 => Decree::SpawnKaiju(generate::kaiju(rng.random_range(1..=3), rng).into(), zone),
        12 => Decree::SpawnMech(generate::mech(Budget::STANDARD, rng).into(), zone),
        13 => Decree::Remove(unit),
        14 => [Decree::Revive(mech), Decree::EndTurn(mech)][usize::from(is_on)].clone(),
        15 => Decree::Reveal(kaiju),
        16 => Decree::WeakPoint { kaiju, open: is_on },
        17 => Decree::Encore(unit),
        18 => Decree::Call { mech, test: any(Test::ALL, rng), stat },
        19 => Decree::Roll { dice: Dice::new(rng.random_range(0..14), 6), is_secret: is_on },
        _ => Decree::Delegate { kaiju, to_bot: is_on },
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_fight_full_of_overrides_and_undos_ends_with_true_mirrors_and_a_replay_that_verifies(setup in any_setup(), seed: u64) {
        let (rng, seed, mut fight) = (&mut rng(seed), Seed::from_number(seed), Fight::default());
        let viewers = [Viewer::GM, Viewer::FIRST_PILOT, Viewer::Spectator];
        let (mut mirrors, mut commands) = (viewers.map(Board::new), vec![fight.begin(&setup, seed, Nonce(0))]);
        let mut told = 0;
        loop {
            for mirror in &mut mirrors {
                let viewer = mirror.owner();
                for event in commands[told..].iter().flat_map(|events| Stamped::seen_by(events, viewer)) {
                    mirror.apply(event);
                    text::narrate(&mirror.field(), event);
                }
                let (projection, mirror) = (fight.seen_by(mirror.owner()), mirror.field());
                prop_assert_eq!(mirror.snapshot(), projection.snapshot());
                prop_assert_eq!(offers(&mirror), offers(&projection));
            }
            told = commands.len();
            let field = fight.seen_by(Viewer::GM);
            if field.outcome().is_some() {
                break;
            }
            let (awaited, decree, nonce) = (field.awaited().collect::<Vec<_>>(), any_decree(&field, rng), Nonce(rng.random()));
            prop_assert!(!awaited.is_empty() && told < STALL, "stalled after {:#?}", commands.last());
            commands.extend(match rng.random_range(0..30) {
                0 => {
                    let heard: usize = commands.iter().map(|events| Stamped::seen_by(events, Viewer::GM).count()).sum();
                    fight.undo(Viewer::GM, &commands, heard.saturating_sub(rng.random_range(1..40)) as u32).ok()
                }
                1..9 => fight.decree(Viewer::GM, &decree, nonce).ok(),
                _ => {
                    let (seat, bot) = (*awaited.choose(rng).unwrap(), *Bot::ALL.choose(rng).unwrap());
                    let command = bot.decide(&fight.seen_by(seat), rng).unwrap();
                    Some(fight.play(seat.into(), &command, nonce).unwrap())
                }
            });
        }
        let all = commands.concat();
        let mut resumed = Fight::default();
        resumed.replay(seed, &serde_json::from_str::<Vec<Stamped>>(&serde_json::to_string(&all).unwrap()).unwrap());
        prop_assert_eq!(resumed.seen_by(Viewer::GM).snapshot(), fight.seen_by(Viewer::GM).snapshot());
        prop_assert!(viewers.iter().all(|&viewer| Audit::of(Stamped::seen_by(&all, viewer)).is_ok()));
        prop_assert!(Replay::new(&all, 0, Vec::new()).unwrap().audit().is_ok());
    }
}
