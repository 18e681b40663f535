use crate::{
    engine::{Choice, Event, Refusal},
    hunt::{
        actions::Action,
        cores::Core::Cannon,
        errands::Errand,
        gear::{Object, Policy},
        harm::HarmStep,
        stunt::Boon,
        systems::System::*,
    },
    ids::{Seat, Viewer},
    mech::{Stat::*, conditions::Condition},
    phases::Phase::{Kaiju, Rearguard, Vanguard},
    tests::rig::*,
};

const SCAN: Choice = using(DeepScan, 0, ON_BEAST);
const DIRECT: Choice = using(Comptroller, 0, ON_B);

fn sees_sac(rig: &mut Rig) -> bool {
    rig.fight.seen_by(Viewer::Spectator).part(SAC).is_some()
}

fn directed(points: u8) -> Rig {
    let mut rig = Rig::new(&[carrying(Comptroller, points), carrying(Comptroller, 2)]);
    rig.play(A, DIRECT, &[]);
    rig
}

#[test]
fn a_black_box_acts_once_a_round_between_announcement_and_attack() {
    let mut rig = fitted(BlackBox, 2);
    rig.play(A, order(BlackBox, Policy::Ask), &[]);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, strike(JAWS, A), &[]);
    assert_eq!(rig.refusal(BEAST, Choice::EndTurn), Refusal::HeldUp);
    assert!(rig.play(A, go(1), &[]).contains(&Event::Thwarted { kaiju: BEAST }));
    rig.play(BEAST, stride(1), &[]);
    assert!(!rig.is_asking());
    rig.skip_to(2, Kaiju, &[]);
    rig.play(BEAST, stride(2), &[]);
    assert!(rig.is_asking());
}

#[test]
fn a_black_boxs_action_is_one_of_the_pilots_own() {
    let mut rig = fitted(BlackBox, 2);
    rig.play(A, order(BlackBox, Policy::Ask), &[]);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, stride(1), &[]);
    assert_eq!([attack(JAWS), go(1)].map(|choice| rig.strained_by(A, choice)), [vec![Chassis], vec![]]);
}

#[test]
fn a_black_box_acts_once_even_when_two_kaiju_announce_together() {
    let mut rig = Rig::with_rival(&[carrying(BlackBox, 2)]);
    rig.play(A, order(BlackBox, Policy::Ask), &[]);
    rig.skip_to(1, Kaiju, &[]);
    for kaiju in [BEAST, RIVAL] {
        rig.play(kaiju, stride(1), &[]);
    }
    rig.play(A, attack(JAWS), &[1, 1]);
    assert_eq!((rig.is_asking(), rig.zone(BEAST), rig.zone(RIVAL)), (false, 1, 1));
}

#[test]
fn an_unarmed_black_box_asks_nothing() {
    let mut rig = fitted(BlackBox, 2);
    rig.skip_to(1, Kaiju, &[]);
    assert!(rig.play(BEAST, strike(JAWS, A), &[1]).contains(&Event::Dodged { mech: A }));
}

#[test]
fn a_comptroller_spends_an_action_on_a_squadmates_free_one_with_its_points_in_damage() {
    for points in [2, 5] {
        let mut rig = directed(points);
        rig.play(B, attack(JAWS), &[1, 1]);
        assert_eq!([A, B].map(|mech| rig.mech(mech).turn.unstrained_left()), [1, 2]);
        rig.play(B, attack(SPINES), &[1, 1]);
        assert_eq!([rig.wounds(JAWS), rig.wounds(SPINES)], [2 + u16::from(points), 2]);
    }
}

#[test]
fn a_comptrollers_bonus_can_raise_a_target_number() {
    for (points, is_heard) in [(2, false), (3, true)] {
        let mut rig = directed(points);
        rig.play(B, Choice::Act(Action::Errand(Errand::Plead)), &[9]);
        assert_eq!(rig.field().support().promised.is_some(), is_heard);
    }
}

#[test]
fn a_given_action_cannot_give_another_or_end_a_turn_and_its_bonus_does_not_keep() {
    let mut rig =
        Rig::new(&[build(Cannon, &[], &[(Comptroller, 2), (DeepScan, 2)]), carrying(Comptroller, 2)]);
    rig.heat(5);
    rig.play(B, using(Comptroller, 0, ON_A), &[]);
    for choice in [DIRECT, SCAN, Choice::Act(Action::Vent)] {
        assert_eq!(rig.refusal(A, choice), Refusal::NotOffered);
    }
    rig.play(A, go(1), &[]);
    assert_eq!(rig.conditions(), []);
}

#[test]
fn a_comptroller_cannot_waste_its_action_on_a_squadmate_who_cannot_act() {
    for condition in [Condition::Venting, Condition::ControlsLocked { round: 1 }] {
        let mut rig = Rig::new(&[carrying(Comptroller, 2), cannon()]);
        rig.inflict(B, condition);
        assert_eq!(rig.price(A, DIRECT), Err(Refusal::CantAct));
    }
}

#[test]
fn a_deep_scan_takes_the_turn_and_reveals_a_hidden_ability() {
    let mut rig = fitted(DeepScan, 2);
    rig.place(BEAST, 1);
    assert_eq!(rig.refusal(A, SCAN), Refusal::OutOfRange);
    rig.place(BEAST, 0);
    rig.play(A, SCAN, &[]);
    assert_eq!((rig.phase(), sees_sac(&mut rig)), ((1, Kaiju), false));
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, attack(SAC), &[1, 1]);
    assert_eq!((sees_sac(&mut rig), rig.refusal(A, SCAN)), (true, Refusal::NeedsWholeTurn));
}

#[test]
fn damage_or_distance_interrupts_a_deep_scan() {
    for (deed, faces) in [(strike(JAWS, A), &[10, 1][..]), (stride(1), &[])] {
        let mut rig = fitted(DeepScan, 2);
        rig.play(A, SCAN, &[]);
        rig.play(BEAST, deed, faces);
        rig.skip_to(2, Vanguard, &[]);
        assert!(!sees_sac(&mut rig));
    }
}

#[test]
fn a_late_deep_scan_is_spoiled_by_acting_before_the_kaijus_next_turn() {
    for acts in [false, true] {
        let mut rig = fitted(DeepScan, 2);
        rig.play(A, Choice::Wait, &[]);
        rig.skip_to(1, Rearguard, &[]);
        rig.play(A, SCAN, &[]);
        if acts {
            rig.play(A, attack(JAWS), &[1, 1]);
        }
        rig.skip_to(3, Vanguard, &[]);
        assert_eq!(sees_sac(&mut rig), !acts);
    }
}

#[test]
fn a_scanner_that_the_kaiju_carries_along_keeps_scanning_whoever_is_carried_first() {
    let ties: [fn(&mut Rig, _); 2] = [
        |rig, mech| drop(rig.play(mech, using(GrapplingArray, 0, ON_BEAST), &[])),
        |rig, mech| rig.inflict(mech, Condition::Grabbed(BEAST)),
    ];
    for tie in ties {
        let scanner = build(Cannon, &[], &[(GrapplingArray, 3), (DeepScan, 2)]);
        let mut rig = Rig::new(&[scanner.clone(), scanner]);
        [A, B].into_iter().for_each(|mech| tie(&mut rig, mech));
        rig.skip_to(2, Vanguard, &[]);
        rig.play(B, SCAN, &[]);
        rig.skip_to(2, Kaiju, &[]);
        rig.play(BEAST, stride(1), &[]);
        rig.skip_to(3, Vanguard, &[]);
        assert!(sees_sac(&mut rig));
    }
}

#[test]
fn an_onboard_ai_rewards_a_roll_of_exactly_the_target_number() {
    let critical = |boon| {
        let mut rig = fitted(OnboardAi, 4);
        rig.dent(Chassis, 3);
        rig.hit(&[5]);
        assert!(!rig.is_asking());
        rig.hit(&[6]);
        rig.play(A, Choice::React(OnboardAi, Object::Boon(boon)), &[]);
        rig
    };
    assert_eq!(critical(Boon::Edge).conditions(), [Condition::Edge]);
    assert_eq!(critical(Boon::Action).mech(A).turn.unstrained_left(), 3);
    assert_eq!(critical(Boon::Repair).stats(), [5, 6, 6]);
    assert_eq!(critical(Boon::Opening).field().kaiju(BEAST).unwrap().weak_point(), Some(SPINES));
}

#[test]
fn a_person_as_gm_can_pick_an_onboard_ais_reward() {
    let mut rig = Rig::with(&[carrying(OnboardAi, 4)], |setup| setup.options.stunts = true);
    rig.strain(Reactor, &[6]);
    rig.play(A, Choice::React(OnboardAi, Object::Gm), &[]);
    rig.play(BEAST, Choice::Grant(Boon::Edge), &[]);
    assert_eq!(rig.conditions(), [Condition::Edge]);
}

#[test]
fn an_uplink_shows_its_own_pilot_the_numbers_of_visible_abilities() {
    let mut rig = Rig::new(&[carrying(SatelliteUplink, 3), cannon()]);
    let known =
        |viewer: Viewer| rig.fight.seen_by(viewer).parts().filter(|part| part.vitals.is_some()).count();
    let viewers = [Viewer::GM, Seat::Pilot(A).into(), Seat::Pilot(B).into(), Viewer::Spectator];
    assert_eq!(viewers.map(known), [3, 2, 0, 0]);
}

#[test]
fn an_uplink_goes_dark_when_it_is_shocked_or_its_mech_is_lost() {
    for (step, faces) in [(HarmStep::Breach(A), &[5][..]), (HarmStep::Overflow(A, 10), &[])] {
        let mut rig = Rig::new(&[carrying(SatelliteUplink, 3), cannon()]);
        rig.step(step, faces);
        assert!(rig.fight.seen_by(Seat::Pilot(A)).parts().all(|part| part.vitals.is_none()));
    }
}

#[test]
fn targeting_optics_skip_armor_as_well_as_category_on_a_weak_point_alone() {
    let squad = [carrying(TargetingOptics, 3), cannon()];
    let mut rig = Rig::against(&squad, |sheet| (sheet.category, sheet.armor) = (2, 4));
    rig.play(A, attack(SPINES), &[4]);
    rig.fight.force(Event::WeakPoint { kaiju: BEAST, open: true });
    rig.play(A, attack(JAWS), &[4, 1]);
    rig.play(B, attack(SPINES), &[4, 4]);
    rig.play(A, attack(SPINES), &[1, 3, 1]);
    assert_eq!([rig.wounds(SPINES), rig.wounds(JAWS)], [4, 0]);
}
