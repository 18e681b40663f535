use super::rig::*;
use crate::{
    engine::{Choice, Event, Refusal},
    heat::{HeatStep, table::HeatRow},
    hunt::{actions::Action, cores::Core},
    ids::{WeaponId, ZoneId},
    mech::{
        Fate, Stat,
        conditions::{Auxiliary, Condition},
    },
    options::HeatTableStart,
    phases::Phase::{Kaiju, Vanguard},
};

const VENT: Choice = Choice::Act(Action::Vent);

/// A mech in round 1 that has just landed on row `total`, with the kaiju far away.
fn on_row(total: u16, faces: &[u8]) -> Rig {
    let mut rig = Rig::new(&[cannon()]);
    rig.banish_kaiju();
    rig.step(HeatStep::Consult(A, total), faces);
    rig
}

#[test]
fn the_table_runs_from_twenty_to_forty_unless_the_table_says_otherwise() {
    assert_eq!(HeatRow::ALL.len(), 21);
    let rows = [1, 20, 21, 40, 99].map(|total| HeatRow::at(total, HeatTableStart::Twenty));
    use HeatRow::*;
    assert_eq!(rows, [Nothing, Nothing, SafetyMargins, ReactorBreach, ReactorBreach]);
    assert_eq!(
        [HeatRow::at(30, HeatTableStart::Ten), HeatRow::at(21, HeatTableStart::One)],
        [ReactorBreach; 2]
    );
}

#[test]
fn a_push_buys_three_unstrained_actions_and_one_check_at_the_end_of_the_turn() {
    let mut rig = Rig::new(&[cannon()]);
    rig.play(A, Choice::Push, &[]);
    for _ in 0..3 {
        rig.play(A, attack(JAWS), &[1, 1]);
    }
    rig.play(A, attack(JAWS), &[1, 1, 1]);
    assert_eq!(rig.refusal(A, Choice::Push), Refusal::UsedThisRound);
    assert!(
        rig.play(A, Choice::EndTurn, &[12])
            .contains(&Event::Malfunctioned { mech: A, row: HeatRow::WarrantyVoided })
    );
    rig.skip_to(2, Kaiju, &[]);
    assert_eq!(rig.mech(A).heat.level, 10, "Heat neither decays nor is checked again");
}

#[test]
fn five_heat_dodges_after_a_failed_dodge_and_is_checked_as_the_phase_ends() {
    let mut rig = Rig::new(&[cannon()]);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, strike(JAWS, A), &[10, 9]);
    rig.play(A, Choice::HeatDodge, &[]);
    rig.skip_to(2, Vanguard, &[1]);
    assert_eq!((rig.stats(), rig.mech(A).heat.level), ([6; 3], 5));
}

#[test]
fn a_vent_clears_heat_ends_the_turn_and_gives_a_free_attack_with_no_dodge() {
    let mut rig = Rig::new(&[cannon()]);
    rig.heat(25);
    rig.play(A, VENT, &[]);
    rig.play(BEAST, Choice::Punish { part: JAWS, stat: Stat::Engines }, &[4]);
    assert_eq!((rig.stats(), rig.mech(A).heat.level, rig.phase()), ([6, 2, 6], 0, (1, Kaiju)));
    assert_eq!(rig.conditions(), [Condition::Venting]);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(rig.conditions(), []);
}

#[test]
fn a_table_without_heat_sells_none() {
    let mut rig = Rig::with(&[cannon()], |setup| setup.options.heat = false);
    assert_eq!(rig.refusal(A, Choice::Push), Refusal::HeatIsOff);
    rig.hit(&[10, 1]);
    assert_eq!(rig.refusal(A, Choice::HeatDodge), Refusal::NotOffered);
}

#[test]
fn the_first_three_rows_do_no_harm() {
    let conditions = [20, 21, 22].map(|total| on_row(total, &[]).conditions());
    assert_eq!(conditions, [vec![], vec![Condition::Alarms], vec![Condition::WarrantyVoided]]);
}

#[test]
fn recalibration_lag_leaves_the_mech_prone_until_it_stands() {
    let mut rig = on_row(23, &[]);
    assert_eq!(rig.refusal(A, go(1)), Refusal::Hindered(Condition::Prone));
    rig.play(A, Choice::Act(Action::Recover(Condition::Prone)), &[]);
    rig.play(A, go(1), &[]);
}

#[test]
fn magic_smoke_burns_out_an_auxiliary() {
    assert_eq!(on_row(24, &[1]).conditions(), [Condition::Smoked(Auxiliary::IncomingComms)]);

    let mut doors = on_row(24, &[3]);
    doors.hit(&[10, 1]);
    doors.play(A, Choice::Allocate(Stat::Chassis), &[]);
    assert_eq!(doors.mech(A).pilot.overflow, 1);

    assert!(!on_row(24, &[4]).hit(&[5, 1]).contains(&Event::Dodged { mech: A }));

    let mut aircon = on_row(24, &[5]);
    aircon.play(A, Choice::Push, &[]);
    assert!(
        aircon
            .play(A, Choice::EndTurn, &[9])
            .contains(&Event::Malfunctioned { mech: A, row: HeatRow::SafetyMargins })
    );
}

#[test]
fn burst_tubes_vent_only_ten() {
    let mut rig = on_row(25, &[]);
    rig.heat(25);
    rig.play(A, VENT, &[]);
    assert_eq!(rig.mech(A).heat.level, 15);
}

#[test]
fn the_hot_seat_injures_after_two_unvented_rounds() {
    let mut rig = on_row(26, &[]);
    rig.skip_to(3, Vanguard, &[]);
    assert_eq!(rig.mech(A).pilot.overflow, 0);
    rig.skip_to(4, Vanguard, &[]);
    assert_eq!(rig.mech(A).pilot.overflow, 2);
    rig.play(A, VENT, &[]);
    assert_eq!(rig.conditions(), [Condition::Venting]);
}

#[test]
fn jammed_ammo_needs_clearing() {
    let (mut rig, jam) = (on_row(27, &[]), Condition::AmmoJammed(WeaponId(0)));
    rig.place(BEAST, 0);
    assert_eq!(rig.refusal(A, attack(JAWS)), Refusal::Hindered(jam));
    rig.play(A, Choice::Act(Action::Recover(jam)), &[]);
    rig.play(A, attack(JAWS), &[1, 1]);
}

#[test]
fn seized_bearings_lock_a_limb_until_a_vent() {
    assert_eq!(
        on_row(28, &[1]).refusal(A, attack(JAWS)),
        Refusal::Hindered(Condition::ArmSeized(WeaponId(0)))
    );
    let mut rig = on_row(28, &[2]);
    assert_eq!(rig.refusal(A, go(1)), Refusal::Hindered(Condition::LegsSeized));
    rig.play(A, VENT, &[]);
    assert_eq!(rig.conditions(), [Condition::Venting]);
}

#[test]
fn a_mech_told_to_reboot_powers_down_or_rolls_two_d20() {
    let mut rig = on_row(29, &[]);
    rig.play(A, Choice::EndTurn, &[20, 20]);
    assert_eq!(rig.mech(A).record.fate, Some(Fate::Exploded));

    let mut rig = on_row(29, &[]);
    rig.play(A, Choice::Act(Action::PowerDown), &[]);
    assert_eq!((rig.conditions(), rig.phase()), (vec![Condition::PoweredDown], (1, Kaiju)));
}

#[test]
fn locked_controls_repeat_last_round_and_skip_what_is_illegal() {
    let mut rig = on_row(30, &[]);
    rig.place(BEAST, 2);
    rig.play(A, go(1), &[]);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.skip_to(2, Vanguard, &[3, 3]);
    assert_eq!((rig.wounds(JAWS), rig.mech(A).position.0, rig.phase()), (8, ZoneId(1), (2, Kaiju)));
    assert_eq!(rig.conditions(), []);
}

#[test]
fn fried_wiring_swaps_half_of_all_actions_and_a_sixth_after_a_vent() {
    let mut rig = on_row(31, &[]);
    rig.play(A, go(1), &[4]);
    rig.play(A, go(2), &[3, 1, 1]);
    assert_eq!(rig.mech(A).position.0, ZoneId(0));
    rig.play(A, VENT, &[4]);
    assert!(rig.conditions().contains(&Condition::WiringFried { in_six: 1 }));
}

#[test]
fn a_mech_run_dry_cannot_vent() {
    let mut rig = on_row(32, &[]);
    rig.heat(10);
    assert_eq!(rig.refusal(A, VENT), Refusal::Hindered(Condition::RunDry));
}

#[test]
fn a_firearm_cooks_off_for_three_rounds() {
    let mut rig = on_row(33, &[]);
    rig.place(BEAST, 1);
    rig.skip_to(2, Vanguard, &[2, 3, 4]);
    assert_eq!(rig.wounds(JAWS), 7);
    rig.banish_kaiju();
    rig.skip_to(3, Vanguard, &[]);
    assert!(matches!(rig.refusal(A, attack(JAWS)), Refusal::Hindered(Condition::CookingOff { .. })));
    rig.skip_to(4, Vanguard, &[]);
    assert_eq!(rig.conditions(), []);
}

#[test]
fn an_overload_adds_ten_heat_next_round() {
    let mut rig = on_row(34, &[]);
    rig.skip_to(2, Vanguard, &[1]);
    assert_eq!((rig.mech(A).heat.level, rig.conditions()), (10, vec![]));
}

#[test]
fn a_fire_adds_five_heat_a_round_until_put_out() {
    let mut rig = on_row(35, &[]);
    rig.skip_to(3, Vanguard, &[1, 1]);
    rig.play(A, Choice::Act(Action::Recover(Condition::OnFire)), &[]);
    rig.skip_to(4, Vanguard, &[]);
    assert_eq!(rig.mech(A).heat.level, 10);
}

#[test]
fn a_meltdown_adds_five_to_every_gain() {
    let mut rig = on_row(36, &[]);
    rig.play(A, Choice::Push, &[]);
    assert_eq!(rig.mech(A).heat.level, 15);
}

#[test]
fn an_imminent_shutdown_is_a_coin_toss_each_round() {
    let mut rig = on_row(37, &[]);
    rig.skip_to(9, Vanguard, &[2, 1]);
    assert_eq!((rig.mech(A).record.fate, rig.phase().0), (Some(Fate::ShutDown), 2));
}

#[test]
fn a_critical_reactor_explodes_in_the_middle_of_next_round() {
    let mut rig = on_row(38, &[]);
    rig.skip_to(9, Vanguard, &[]);
    assert_eq!((rig.mech(A).record.fate, rig.phase()), (Some(Fate::Exploded), (2, Kaiju)));
}

#[test]
fn pebkac_injures_at_once_and_a_reactor_breach_zeroes_every_stat() {
    assert_eq!(on_row(39, &[]).mech(A).pilot.overflow, 2);
    let mech = on_row(40, &[]).mech(A);
    assert_eq!((mech.stats.now, mech.record.fate), ([0; 3], Some(Fate::Exploded)));
}

#[test]
fn the_signature_takes_the_free_attack_when_nothing_else_reaches() {
    let mut rig = Rig::new(&[cannon()]);
    rig.heat(5);
    rig.place(BEAST, 2);
    rig.play(A, VENT, &[]);
    rig.play(BEAST, Choice::Punish { part: SPINES, stat: Stat::Reactor }, &[1, 2]);
    assert_eq!(rig.stats(), [6, 6, 3]);
}

#[test]
fn waiting_does_not_cut_a_vent_short() {
    let mut rig = Rig::new(&[cannon()]);
    rig.heat(5);
    rig.banish_kaiju();
    rig.play(A, VENT, &[]);
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, Choice::Wait, &[]);
    assert_eq!((rig.phase(), rig.conditions()), ((2, Kaiju), vec![Condition::Venting]));
}

#[test]
fn a_push_ends_with_its_turn() {
    let mut rig = Rig::new(&[cannon()]);
    rig.play(A, Choice::Push, &[]);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.play(A, Choice::EndTurn, &[1]);
    assert_eq!(rig.mech(A).turn.unstrained_left(), 0);
}

#[test]
fn rockets_that_cook_off_at_a_mech_still_hit_its_whole_zone() {
    let mut rig = Rig::new(&[build(Core::Rockets, &[], &[]), cannon()]);
    rig.place(A, 1);
    rig.step(HeatStep::Consult(A, 33), &[]);
    rig.skip_to(2, Vanguard, &[3, 7, 1]);
    assert_eq!(rig.wounds(SPINES), 7);
}
