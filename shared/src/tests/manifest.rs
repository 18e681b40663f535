//! The Eschaton Manifest: a kaiju's ability in a pilot's hands.

use super::rig::*;
use crate::{
    content::{Ability, BoughtSystem, MechBuild},
    dice::Dice,
    engine::{Choice, Event, Refusal},
    hunt::{
        actions::Action,
        attack::Shot,
        cores::Core,
        effects::Effect::{self, *},
        errands::Errand,
        gear::Object,
        status::Status,
        systems::System,
    },
    ids::{PartId, WeaponId},
    mech::{Stat::*, conditions::Condition},
    phases::Phase::{Kaiju, Vanguard},
    zones::{Hazard, Level},
};

const WIELD: Choice = Choice::Act(Action::Attack(Shot::plain(WeaponId::SYSTEM, JAWS)));
const BECOME: Choice = using(System::Manifest, 0, Object::Itself);

/// 2d6 at range 2.
fn bolt(effects: &[Effect]) -> Ability {
    Ability { effects: effects.to_vec(), ..ability("Bolt", Dice::new(2, 6), 2) }
}

/// With no dice.
fn form(effect: Effect) -> MechBuild {
    wielding(Ability { effects: vec![effect], ..Ability::blank("Form") })
}

/// Against Armor 1 in zone 2, with its weak point open so that Category takes no dice.
fn armed(effect: Effect, category: u8) -> Rig {
    let mut rig = Rig::against(&[wielding(bolt(&[effect]))], |sheet| {
        (sheet.category, sheet.armor) = (category, 1);
    });
    rig.fight.force(Event::SignatureChanged { part: JAWS });
    rig.fight.force(Event::WeakPoint { kaiju: BEAST, open: true });
    rig.place(BEAST, 2);
    rig
}

#[test]
fn a_manifest_costs_its_mechs_reactor_and_wields_a_catalogue_ability() {
    let bought =
        BoughtSystem { ability: Some("Storm Horns".into()), ..BoughtSystem::basic(System::Manifest) };
    assert_eq!([3, 8].map(|reactor| bought.points(reactor)), [3, 8]);
    let mut rig = Rig::new(&[MechBuild { systems: vec![bought], ..cannon() }]);
    rig.place(BEAST, 3);
    assert_eq!(rig.refusal(A, WIELD), Refusal::OutOfRange);
    rig.place(BEAST, 2);
    rig.play(A, WIELD, &[12, 6]);
    assert_eq!((rig.wounds(JAWS), rig.stats(), rig.conditions()), (12, [6; 3], vec![]));
}

#[test]
fn a_manifest_is_a_system_action_that_faces_category_and_armor() {
    let mut rig = Rig::against(&[wielding(bolt(&[Flurry]))], |sheet| (sheet.category, sheet.armor) = (2, 2));
    rig.play(A, WIELD, &[2, 3, 4, 1]);
    assert_eq!(rig.wounds(JAWS), 7, "a Flurry has twice the dice");
    assert_eq!([attack(JAWS), WIELD].map(|choice| rig.strained_by(A, choice)), [vec![], vec![Reactor]]);
}

#[test]
fn a_failed_strain_still_manifests_and_takes_the_core_down_until_the_next_turn() {
    let mut rig = Rig::new(&[wielding(bolt(&[]))]);
    rig.play(A, WIELD, &[3, 3, 7]);
    assert_eq!((rig.wounds(JAWS), rig.stats()), (6, [6, 6, 4]));
    assert_eq!(rig.refusal(A, WIELD), Refusal::Hindered(Condition::CoreDown));
    rig.skip_to(2, Vanguard, &[]);
    assert!(rig.price(A, WIELD).is_ok());

    let mut rig = Rig::new(&[form(Fly)]);
    rig.play(A, BECOME, &[7]);
    assert_eq!((rig.level(A), rig.conditions()), (Level::Air, vec![Condition::CoreDown]));
}

#[test]
fn with_the_core_down_every_roll_succeeds_as_a_strain() {
    let mut rig = Rig::new(&[wielding(bolt(&[]))]);
    rig.play(A, WIELD, &[1, 1, 7]);
    assert!(rig.hit(&[7]).contains(&Event::Dodged { mech: A }));
    assert_eq!(rig.stats(), [6, 2, 4]);
    rig.play(A, Choice::Act(Action::Errand(Errand::Plead)), &[10, 1]);
    assert_eq!((rig.stats(), rig.field().support().promised), ([6, 2, 0], Some((A, 2))));
}

#[test]
fn a_manifests_effect_becomes_a_debuff_if_it_does_damage() {
    for (effects, status) in [
        (&[Fire, Scald][..], Status::Burning),
        (&[Flood], Status::Waterlogged),
        (&[Acid, Corrode, Demolish], Status::Corroded),
        (&[Radiation, Drain], Status::Sickened),
        (&[Pressure, Throw, Topple, Shriek, Jam, Blind], Status::Dazed),
        (&[Grab, Pull], Status::Pinned),
    ] {
        for &effect in effects {
            let mut rig = armed(effect, 3);
            rig.play(A, WIELD, &[1, 1, 1]);
            assert_eq!(rig.statuses(), [], "{effect}");
            rig.play(A, WIELD, &[1, 2, 1]);
            assert_eq!((rig.statuses(), rig.zone(BEAST)), (vec![status], 2), "{effect}");
        }
    }
}

#[test]
fn a_manifests_hazard_does_not_trouble_a_kaiju_that_thrives_in_it() {
    let mut rig =
        Rig::against(&[wielding(bolt(&[Fire, Acid]))], |sheet| sheet.thrives_in = vec![Hazard::Fire]);
    rig.play(A, WIELD, &[1, 1, 1]);
    assert_eq!(rig.statuses(), [Status::Corroded]);
}

#[test]
fn a_manifest_throws_or_pulls_a_kaiju_of_category_two_or_less() {
    for (effect, faces, zone) in [(Throw, &[2, 2, 2, 1][..], 3), (Pull, &[2, 2, 1], 1)] {
        let mut rig = armed(effect, 2);
        rig.play(A, WIELD, faces);
        assert_eq!((rig.zone(BEAST), rig.statuses()), (zone, vec![]));
    }
}

#[test]
fn devour_heals_and_charge_closes_in_on_damage_while_regrow_heals_regardless() {
    for (effect, face, engines, zone) in
        [(Devour, 1, 2, 0), (Devour, 2, 5, 0), (Regrow, 1, 5, 0), (Charge, 1, 2, 0), (Charge, 2, 2, 2)]
    {
        let mut rig = armed(effect, 1);
        rig.dent(Chassis, 1);
        rig.dent(Engines, 4);
        rig.play(A, WIELD, &[1, face, 1]);
        assert_eq!((rig.stats(), rig.zone(A)), ([5, engines, 6], zone), "{effect}");
    }
}

#[test]
fn a_tremor_reaches_underground_and_misses_flyers_and_range_zero_is_melee() {
    for (ability, level, verdict) in [
        (bolt(&[Tremor]), Level::Underground, Ok(())),
        (bolt(&[]), Level::Underground, Err(Refusal::Underground)),
        (bolt(&[Tremor]), Level::Air, Err(Refusal::Flying)),
        (bolt(&[]), Level::Air, Ok(())),
        (Ability { range: 0, ..bolt(&[]) }, Level::Air, Err(Refusal::Flying)),
    ] {
        let mut rig = Rig::new(&[wielding(ability)]);
        rig.lift_kaiju(level);
        assert_eq!(rig.price(A, WIELD).map(drop), verdict);
    }
}

#[test]
fn fly_and_burrow_last_until_the_next_turn() {
    for (effect, level, chassis) in [(Fly, Level::Air, 6), (Burrow, Level::Underground, 4)] {
        let mut rig = Rig::new(&[form(effect)]);
        rig.spread(Hazard::Acid, 0);
        rig.play(A, BECOME, &[1]);
        rig.skip_to(1, Kaiju, &[]);
        assert_eq!(rig.level(A), level);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!((rig.level(A), rig.stats()[0]), (Level::Surface, chassis));
    }
}

#[test]
fn manifested_wings_lift_a_saw_to_a_flyer_but_are_no_shelter_underground() {
    let mut mech = MechBuild { weapons: build(Core::Saw, &[], &[]).weapons, ..form(Fly) };
    mech.systems.push(BoughtSystem::basic(System::BoreDrill));
    let mut rig = Rig::new(&[mech]);
    rig.lift_kaiju(Level::Air);
    assert_eq!(rig.refusal(A, attack(JAWS)), Refusal::Flying);
    rig.play(A, BECOME, &[1]);
    assert!(rig.price(A, attack(JAWS)).is_ok());
    rig.spread(Hazard::Acid, 1);
    rig.play(A, using(System::BoreDrill, 0, at(1)), &[]);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(rig.stats(), [4, 6, 6]);
}

#[test]
fn harden_takes_four_off_attacks_until_the_next_turn() {
    let mut rig = Rig::new(&[form(Harden)]);
    rig.play(A, BECOME, &[1]);
    assert_eq!([4, 7].map(|damage| rig.loss_to(damage, &[])), [0, 3]);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(rig.loss_to(4, &[]), 4);
}

#[test]
fn spawn_summons_one_familiar_with_a_saw() {
    let mut rig = Rig::new(&[form(Spawn)]);
    assert_eq!(rig.refusal(A.drone(1), attack(JAWS)), Refusal::OutOfTheFight);
    rig.play(A, BECOME, &[1]);
    rig.play(A, BECOME, &[1]);
    rig.play(A.drone(1), attack(JAWS), &[8, 8]);
    assert_eq!((rig.field().drones_of(A).count(), rig.wounds(JAWS)), (1, 16));
}

#[test]
fn a_manifest_that_hits_a_zone_catches_squadmates_but_not_its_wielder() {
    let mut rig = Rig::new(&[wielding(Ability { area: true, ..bolt(&[Topple]) }), cannon()]);
    rig.play(A, WIELD, &[1, 1, 10, 2, 3, 1]);
    rig.play(B, Choice::Allocate(Chassis), &[]);
    let squadmate = rig.mech(B);
    assert_eq!(
        (rig.stats(), squadmate.stats.now, squadmate.conditions.iter().count()),
        ([6; 3], [1, 6, 6], 0)
    );
}

#[test]
fn hazard_plating_guards_against_a_squadmates_elemental_manifest() {
    let squad = [wielding(Ability { area: true, ..bolt(&[Scald]) }), carrying(System::HazardPlating, 3)];
    let mut rig = Rig::new(&squad);
    rig.play(A, WIELD, &[1, 1, 10, 2, 3, 1]);
    rig.play(B, Choice::Allocate(Chassis), &[]);
    assert_eq!((rig.mech(B).stats.now, rig.mech(B).heat.level), ([4, 6, 6], 0));
}

#[test]
fn a_tremor_that_hits_a_zone_misses_every_flyer_in_it() {
    let squad = [wielding(Ability { area: true, ..bolt(&[Tremor]) }), carrying(System::AirFrame, 5)];
    let mut rig = Rig::with_rival(&squad);
    rig.fight.force(Event::LevelChanged { kaiju: RIVAL, level: Level::Air });
    rig.play(A, WIELD, &[1, 1, 1]);
    assert_eq!([rig.wounds(JAWS), rig.wounds(PartId { kaiju: RIVAL, ..SPINES })], [2, 0]);
}
