//! Taking a move back.

use super::rig::*;
use crate::{
    content::MechBuild,
    engine::{Choice, Event, Refusal},
    hunt::{
        actions::Action,
        cores::Core::{Cannon, Rockets},
        errands::Errand,
        gear::Object,
        mods::WeaponMod,
        systems::System::*,
    },
    ids::{UnitId, ZoneId},
    mech::conditions::Condition,
};

fn moved(squad: &[MechBuild]) -> Rig {
    let mut rig = Rig::new(squad);
    rig.play(A, go(1), &[]);
    rig
}

fn stands(rig: &mut Rig) -> bool {
    rig.price(A, Choice::Undo) == Err(Refusal::MoveStands)
}

#[test]
fn undo_restores_the_table_drones_and_all() {
    for is_granted in [false, true] {
        let mut rig = Rig::new(&[build(Cannon, &[WeaponMod::Kinetic], &[(DroneCarrier, 4)])]);
        if is_granted {
            rig.play(A, attack(JAWS), &[1, 1]);
            rig.play(A, Choice::Act(Action::Errand(Errand::Plead)), &[10]);
            rig.fight.force(Event::ActionGranted { mech: A });
        }
        let mut before = rig.field().snapshot();
        rig.play(A, go(1), &[]);
        rig.play(A, Choice::Undo, &[]);
        before.mechs[0].turn.second_thoughts += 1;
        assert_eq!(rig.field().snapshot(), before);
        assert!(stands(&mut rig));
    }
}

#[test]
fn a_move_stands_once_its_pilot_does_something_more() {
    let shelter = Choice::Act(Action::Errand(Errand::Shelter));
    for (choice, faces) in [(attack(JAWS), &[1, 1][..]), (go(2), &[1]), (Choice::Push, &[]), (shelter, &[])] {
        let mut rig = moved(&[cannon()]);
        rig.play(A, choice, faces);
        assert!(stands(&mut rig), "{choice:?}");
    }
}

#[test]
fn a_move_stands_if_it_cost_more_than_a_free_action() {
    for (condition, faces) in [
        (Condition::Limping, &[1][..]),
        (Condition::WiringFried { in_six: 3 }, &[6]),
        (Condition::Aimed, &[]),
        (Condition::Sheltering, &[]),
    ] {
        let mut rig = Rig::new(&[cannon()]);
        rig.inflict(A, condition);
        rig.play(A, go(1), faces);
        assert!(stands(&mut rig), "{condition:?}");
    }
}

#[test]
fn a_move_stands_after_a_blast_where_the_mech_was_or_is_but_not_elsewhere() {
    for (kaiju, faces, is_final) in [(0, &[5][..], true), (1, &[5, 1], true), (3, &[5], false)] {
        let mut rig = moved(&[cannon(), build(Rockets, &[], &[])]);
        rig.place(BEAST, kaiju);
        rig.place(B, if kaiju == 0 { 1 } else { 2 });
        rig.play(B, attack(JAWS), faces);
        assert_eq!(stands(&mut rig), is_final);
    }
}

#[test]
fn a_move_stands_when_a_grappler_follows_it() {
    let mut rig = Rig::new(&[cannon(), carrying(GrapplingArray, 3)]);
    rig.play(B, using(GrapplingArray, 0, ON_A), &[]);
    rig.play(A, go(1), &[]);
    assert_eq!((rig.zone(B), stands(&mut rig)), (1, true));
}

#[test]
fn a_move_stands_when_a_squadmates_system_is_used_on_the_mech() {
    let fling = using(GravityHook, 0, Object::Haul(UnitId::Mech(A), ZoneId(2)));
    for (system, choice, faces) in
        [(GrapplingArray, using(GrapplingArray, 0, ON_A), &[][..]), (GravityHook, fling, &[1])]
    {
        let mut rig = moved(&[cannon(), carrying(system, 3)]);
        rig.play(B, attack(JAWS), &[1, 1]);
        rig.place(B, 1);
        assert!(!stands(&mut rig));
        rig.play(B, choice, faces);
        assert!(stands(&mut rig), "{system}");
    }
}

#[test]
fn a_move_that_docks_drones_stands() {
    let mut rig = fitted(DroneCarrier, 2);
    rig.place(A.drone(1), 1);
    rig.play(A, go(1), &[]);
    assert!(stands(&mut rig));
}
