//! The weird pilots.

use super::rig::*;
use crate::arena::damage::{Blow, DamageStep};

/// Two a side, with B beside A.
fn with(pilot: WeirdPilot) -> Rig {
    let mut rig = doubles(piloted(pilot));
    rig.place(C, 1);
    rig.place(B, 0);
    rig
}

/// A has run to zone 1, and it is Red's turn.
fn assassin_on_the_move() -> Rig {
    let mut rig = versus(piloted(WeirdPilot::Assassin), mech());
    rig.act(A, run(1), &[]);
    rig.end(A, &[]);
    rig
}

#[test]
fn weird_pilots_count_only_at_a_table_that_allows_them() {
    let mut rig =
        arena(&[piloted(WeirdPilot::Ghost), mech()], &[], |setup| setup.options.weird_pilots = false);
    rig.batter(A, &[4]);
    assert_eq!(rig.injuries(A), 1);
}

#[test]
fn a_psychic_converts_on_12_or_on_10_if_the_pilot_is_exposed() {
    use Team::{Blue, Red};
    for (is_exposed, face, team) in [(false, 12, Blue), (false, 11, Red), (true, 10, Blue), (true, 9, Red)] {
        let mut rig = with(WeirdPilot::Psychic);
        is_exposed.then(|| rig.inflict(B, Condition::PilotExposed));
        rig.act(A, Act::Mesmerise(B), &[face]);
        assert_eq!(rig.fighter(B).team, team);
    }
}

#[test]
fn a_convert_lets_go_and_plays_on_its_new_teams_next_turn() {
    let mut rig = with(WeirdPilot::Psychic);
    rig.inflict(A, Condition::Held(B));
    rig.act(A, Act::Mesmerise(B), &[12]);
    rig.until(1, Phase::RedTurn, &[]);
    assert_eq!((rig.conditions(), rig.denial(B, run(1))), (vec![], Refusal::NotYourTurn));
    rig.next_round(&[]);
    assert!(rig.may(B, shoot(D)));
}

#[test]
fn a_psychic_needs_eye_contact_and_haemorrhages_on_3_or_less() {
    for (face, injuries) in [(3, 1), (4, 0)] {
        let mut rig = with(WeirdPilot::Psychic);
        assert_eq!(rig.denial(A, Act::Mesmerise(D)), ArenaRefusal::NotHere.into());
        rig.act(A, Act::Mesmerise(B), &[face]);
        assert_eq!(rig.injuries(A), injuries);
    }
}

#[test]
fn an_assassin_cannot_be_hit_while_it_keeps_moving_and_is_not_asked_to_take_cover() {
    let mut rig = assassin_on_the_move();
    rig.landscape(0, Feature::Crater);
    assert!(rig.preview(B, shoot(A)).futile);
    assert!(told(&rig.act(B, shoot(A), &[]), ArenaEvent::Untouchable { mech: A }));
    rig.until(2, Phase::RedTurn, &[]);
    rig.act(B, shoot(A), &[]);
    assert_eq!(rig.question(), Some(ArenaQuestion::Cover { mech: A, from: B }));
}

#[test]
fn an_assassin_runs_through_suppressing_fire() {
    let mut rig = versus(piloted(WeirdPilot::Assassin), mech());
    rig.sweep(B, 1);
    rig.act(A, run(1), &[]);
    assert_eq!(rig.zone(A), 1);
}

#[test]
fn a_grab_stops_an_assassin_and_then_it_can_be_hit() {
    let mut rig = assassin_on_the_move();
    rig.place(B, 1);
    rig.act(B, Act::Grab { target: A, stake: Stake::Grapple }, &[]);
    rig.answer(A, Move::Counter(Stake::Hit), &[5, 4]);
    rig.act_again(B, punch(A), &[5, 4]);
    assert_eq!(rig.blow().victim, A);
}

#[test]
fn a_smaller_mech_climbs_out_of_the_wreck_unarmed_and_fights_on() {
    let mut rig = versus(piloted(WeirdPilot::SmallerMech), mech());
    rig.inflict(A, Condition::ReactorDamaged);
    rig.batter(A, &[1]);
    let frame = rig.fighter(A).frame;
    assert_eq!((frame.size, frame.weapons, rig.fate(A), rig.scores()), (Size::D4, vec![], None, [0, 0]));
    rig.next_round(&[]);
    rig.batter(A, &[1]);
    rig.batter(A, &[2, 20]);
    assert_eq!(rig.outcome(), Some(Outcome::RedWins));
}

#[test]
fn the_rest_of_an_attack_is_spent_on_the_wreck_that_a_smaller_mech_climbs_out_of() {
    for (hits, faces) in [(2, &[1][..]), (1, &[1]), (3, &[SCUFF, 1])] {
        let mut rig = versus(piloted(WeirdPilot::SmallerMech), mech());
        rig.inflict(A, Condition::ReactorDamaged);
        let effect = Some(SideEffect::Knockdown);
        let blow = Blow { has_begun: true, effect, ..Blow::on_chassis(Some(B), A, hits) };
        let events = rig.step(DamageStep::Strike(blow), faces);
        let hit = ArenaEvent::Hit { by: Some(B), mech: A }.into();
        assert_eq!(events.iter().filter(|&each| *each == hit).count(), faces.len());
        assert!(told(&events, ArenaEvent::Emerged { mech: A }));
        assert_eq!((rig.conditions(), rig.question()), (vec![], None));
    }
}

#[test]
fn a_ghost_cannot_be_injured_killed_converted_or_ejected() {
    let mut rig = versus(piloted(WeirdPilot::Psychic), piloted(WeirdPilot::Ghost));
    [4, 5].into_iter().for_each(|face| _ = rig.batter(B, &[face]));
    rig.act(A, aim(Location::Pilot), &[1]);
    rig.answer(B, Move::Take(Location::Pilot), &[]);
    assert_eq!((rig.injuries(B), rig.fate(B)), (0, None));
    rig.place(B, 0);
    [A, B].into_iter().for_each(|mech| rig.refresh(mech));
    assert_eq!(rig.denial(A, Act::Mesmerise(B)), ArenaRefusal::NoMind.into());
    assert_eq!(rig.denial(B, Act::Eject), ArenaRefusal::NoSeat.into());
}

#[test]
fn sludge_sees_one_zone_even_with_a_mortar_and_cannot_aim() {
    let mut rig = versus(piloted(WeirdPilot::Sludge), mech());
    for weapon in [GUN, MORTAR] {
        assert_eq!(rig.denial(A, Act::Shoot { weapon, target: B }), ArenaRefusal::OutOfSight.into());
    }
    rig.place(B, 1);
    assert!(rig.may(A, shoot(B)) && !rig.may(A, aim(Location::Chassis)));
}

#[test]
fn sludge_is_injured_by_ending_a_round_with_10_heat() {
    for (heat, injuries) in [(9, 0), (10, 1)] {
        let mut rig = with(WeirdPilot::Sludge);
        rig.heat(heat);
        rig.next_round(&[]);
        assert_eq!(rig.injuries(A), injuries);
    }
}

#[test]
fn sludge_that_wins_a_chase_takes_over_a_held_exposed_or_stalled_mech() {
    for opening in [Condition::Held(A), Condition::PilotExposed, Condition::Inoperable] {
        let mut rig = with(WeirdPilot::Sludge);
        rig.refit(B, |each| each.frame.size = Size::D12);
        assert_eq!(rig.denial(A, Act::Infest(B)), ArenaRefusal::Sealed.into());
        rig.inflict(B, opening);
        rig.act(A, Act::Infest(B), &[2, 1]);
        assert_eq!(rig.fate(B), None);
        rig.act_again(A, Act::Infest(B), &[1, 2]);
        assert_eq!((rig.fighter(A).frame.size, rig.fate(B)), (Size::D12, Some(Fate::Overrun)));
    }
}

#[test]
fn a_teammate_lets_go_of_the_mech_that_sludge_takes_over() {
    let mut rig = with(WeirdPilot::Sludge);
    rig.place(C, 0);
    rig.inflict(B, Condition::Held(C));
    rig.act(A, Act::Infest(B), &[1, 2]);
    assert_eq!(rig.conditions(), []);
}

#[test]
fn sludge_takes_nobody_over_during_a_truce() {
    let squad = [piloted(WeirdPilot::Sludge), mech()];
    let mut rig = arena(&squad, &[], |setup| aim_at(setup, Goal::Race, &[1, 3]));
    rig.place(B, 0);
    rig.inflict(B, Condition::Held(A));
    assert_eq!(rig.denial(A, Act::Infest(B)), ArenaRefusal::Undercover.into());
}

#[test]
fn an_armed_box_of_wires_counts_down_three_rounds_to_three_chassis_hits_and_no_takedown() {
    let mut rig = with(WeirdPilot::BoxOfWires);
    assert_eq!(rig.preview(A, Act::Arm).risks, ["You explode at the end of round 3"]);
    rig.act(A, Act::Arm, &[]);
    rig.until(3, Phase::RedTurn, &[]);
    assert_eq!((rig.fate(A), rig.fighter(A).cockpit.countdown), (None, Some(1)));
    rig.next_round(&[SCUFF; 3]);
    assert_eq!((rig.fate(A), rig.scores()), (Some(Fate::Exploded), [3, 0]));
}

#[test]
fn what_would_injure_a_pilot_starts_a_box_of_wires() {
    let mut rig = with(WeirdPilot::BoxOfWires);
    rig.batter(A, &[4]);
    assert_eq!((rig.injuries(A), rig.fighter(A).cockpit.countdown), (0, Some(3)));
}
