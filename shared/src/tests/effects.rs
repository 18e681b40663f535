//! What each effect does in a kaiju's hands. Spawn is with the broods.

use super::rig::*;
use crate::{
    content::{Ability, MechBuild},
    engine::{Choice, Event, Refusal},
    hunt::{
        actions::Action,
        cores::Core,
        effects::Effect::{self, *},
        kaiju_turn::{Deed, Target},
        status::Status,
        systems::System,
    },
    ids::{Seat, WeaponId, ZoneId},
    mech::{Stat::*, conditions::Condition},
    phases::Phase::{Kaiju, Vanguard},
    zones::{Hazard, Level},
};

const ON_ITSELF: Choice = Choice::Do(Deed::Strike { part: JAWS, target: Target::Itself });

/// In the first Kaiju phase, with Jaws that have the effect and range 2, and the first mech in `zone`.
fn aimed(squad: &[MechBuild], effect: Effect, zone: u8) -> Rig {
    let mut rig = Rig::against(squad, |sheet| {
        (sheet.abilities[1].effects, sheet.abilities[1].range) = (vec![effect], 2)
    });
    rig.place(A, zone);
    rig.skip_to(1, Kaiju, &[]);
    rig
}

/// The mech has just taken 1 from the Jaws, and the effect has rolled `faces`.
fn bitten(effect: Effect, zone: u8, faces: &[u8]) -> Rig {
    let mut rig = aimed(&[cannon()], effect, zone);
    rig.play(BEAST, strike(JAWS, A), &[10, 1]);
    rig.play(A, Choice::Allocate(Reactor), faces);
    rig
}

/// In round 1, with Jaws that have no dice and act on the kaiju.
fn gifted(squad: &[MechBuild], effect: Effect) -> Rig {
    Rig::against(squad, |sheet| {
        sheet.abilities[1] = Ability { dice: None, effects: vec![effect], ..sheet.abilities[1].clone() }
    })
}

const fn recover(condition: Condition) -> Choice {
    Choice::Act(Action::Recover(condition))
}

#[test]
fn an_effect_on_a_mech_needs_damage_to_get_through() {
    for effect in [Throw, Pull, Grab, Topple, Jam, Blind, Corrode, Scald, Shriek] {
        for faces in [&[1][..], &[10, 3]] {
            let mut rig = aimed(&[carrying(System::EnergyShields, 3)], effect, u8::from(effect == Pull));
            let before = rig.mech(A);
            rig.play(BEAST, strike(JAWS, A), faces);
            let after = rig.mech(A);
            assert_eq!(
                (after.position, after.conditions, after.heat, after.pilot),
                (before.position, before.conditions, before.heat, before.pilot),
            );
        }
    }
}

#[test]
fn throw_lands_a_mech_in_a_random_neighbouring_zone() {
    assert_eq!([1, 2].map(|face| bitten(Throw, 2, &[face]).zone(A)), [1, 3]);
}

#[test]
fn pull_drags_a_mech_one_zone_closer() {
    assert_eq!([0, 1, 2].map(|zone| bitten(Pull, zone, &[]).zone(A)), [0, 0, 1]);
}

#[test]
fn grab_holds_a_mech_in_the_kaijus_zone_and_carries_it_until_it_breaks_free() {
    assert_eq!(bitten(Grab, 1, &[]).conditions(), []);
    let mut rig = bitten(Grab, 0, &[]);
    rig.play(BEAST, stride(1), &[]);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!((rig.zone(A), rig.refusal(A, go(2))), (1, Refusal::Hindered(Condition::Grabbed(BEAST))));
    rig.play(A, recover(Condition::Grabbed(BEAST)), &[]);
    rig.play(A, go(2), &[]);
}

#[test]
fn a_grabbed_mech_reaches_a_flyer_and_a_stabilizer_tears_it_loose() {
    let mut rig = Rig::new(&[build(Core::Saw, &[], &[(System::Stabilizer, 2)])]);
    rig.inflict(A, Condition::Grabbed(BEAST));
    rig.lift_kaiju(Level::Air);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, stride(1), &[]);
    rig.play(A, react(System::Stabilizer), &[1]);
    assert_eq!((rig.zone(A), rig.conditions()), (0, vec![]));
}

#[test]
fn topple_and_jam_leave_conditions_that_an_action_ends() {
    for (effect, condition, hindered) in
        [(Topple, Condition::Prone, go(1)), (Jam, Condition::AmmoJammed(WeaponId(0)), attack(JAWS))]
    {
        let mut rig = bitten(effect, 0, &[]);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(rig.refusal(A, hindered), Refusal::Hindered(condition));
        rig.play(A, recover(condition), &[]);
        assert_eq!(rig.strained_by(A, hindered), []);
    }
}

#[test]
fn drain_goes_to_the_reactor_while_there_is_one() {
    for (dent, stats) in [(0, &[Reactor][..]), (6, &[Chassis, Engines])] {
        let mut rig = aimed(&[cannon()], Drain, 0);
        rig.dent(Reactor, dent);
        rig.play(BEAST, strike(JAWS, A), &[10, 1]);
        let answers: Vec<_> =
            stats.iter().copied().map(Choice::Allocate).chain([Choice::HeatDodge]).collect();
        assert_eq!(rig.answers(Seat::Pilot(A)), answers);
    }
}

#[test]
fn blind_takes_a_die_from_the_next_attack_only() {
    let mut rig = bitten(Blind, 0, &[]);
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, attack(JAWS), &[2]);
    rig.play(A, attack(JAWS), &[2, 2, 1]);
    assert_eq!(rig.wounds(JAWS), 6);
}

#[test]
fn corrode_deals_two_a_round_until_it_is_scrubbed_off() {
    let mut rig = bitten(Corrode, 0, &[]);
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, recover(Condition::Corroding), &[]);
    rig.skip_to(3, Vanguard, &[]);
    assert_eq!(rig.stats(), [4, 6, 5]);
}

#[test]
fn scald_adds_five_heat_and_shriek_one_overflow() {
    let [scalded, deafened] = [Scald, Shriek].map(|effect| bitten(effect, 0, &[]).mech(A));
    assert_eq!([scalded, deafened].map(|mech| (mech.heat.level, mech.pilot.overflow)), [(5, 0), (0, 1)]);
}

#[test]
fn five_effects_leave_a_hazard_even_on_a_dodge_and_it_replaces_the_last() {
    for (effect, hazard, chassis) in [
        (Fire, Hazard::Fire, 5),
        (Flood, Hazard::Flood, 5),
        (Acid, Hazard::Acid, 4),
        (Radiation, Hazard::Radiation, 4),
        (Pressure, Hazard::Pressure, 4),
    ] {
        let mut rig = aimed(&[cannon()], effect, 2);
        rig.spread(if effect == Fire { Hazard::Acid } else { Hazard::Fire }, 2);
        rig.play(BEAST, strike(JAWS, A), &[1]);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!([0, 2].map(|zone| rig.district(zone).hazard), [None, Some(hazard)]);
        assert_eq!(rig.stats(), [chassis, 6, 6]);
    }
}

#[test]
fn flurry_attacks_twice_with_a_dodge_for_each() {
    let mut rig = aimed(&[cannon()], Flurry, 0);
    rig.play(BEAST, strike(JAWS, A), &[10, 2]);
    rig.play(A, Choice::Allocate(Engines), &[5, 3]);
    rig.play(A, Choice::Allocate(Chassis), &[]);
    assert_eq!(rig.stats(), [3, 4, 6]);
}

#[test]
fn charge_moves_the_kaiju_to_its_target_unless_it_is_pinned() {
    let mut rig = aimed(&[cannon()], Charge, 2);
    rig.play(BEAST, strike(JAWS, A), &[1]);
    assert_eq!(rig.zone(BEAST), 2);
    let mut rig = aimed(&[cannon()], Charge, 2);
    rig.afflict(Status::Pinned);
    assert_eq!(rig.refusal(BEAST, strike(JAWS, A)), Refusal::OutOfRange);
}

#[test]
fn tremor_misses_flyers_and_works_from_underground() {
    let squad = [carrying(System::AirFrame, 5), cannon()];
    let mut rig = aimed(&squad, Tremor, 0);
    rig.lift_kaiju(Level::Underground);
    assert_eq!(rig.refusal(BEAST, strike(JAWS, A)), Refusal::Flying);
    assert_eq!(rig.refusal(BEAST, strike(SAC, B)), Refusal::Underground);
    rig.play(BEAST, strike(JAWS, B), &[1]);

    let mut rig = Rig::against(&squad, |sheet| sheet.abilities[0].effects = vec![Tremor]);
    assert!(rig.skip_to(3, Kaiju, &[1]).contains(&Event::Dodged { mech: B }));
}

#[test]
fn demolish_wrecks_two_blocks_and_devour_kills_two_crowds_and_heals() {
    for (effects, blocks, crowds, wounds) in
        [(vec![], 1, 2, 5), (vec![Demolish], 0, 2, 5), (vec![Devour], 1, 1, 2)]
    {
        let mut rig = Rig::with(&[cannon()], |setup| {
            setup.scenario.zones[0].district.civilians = 3;
            setup.scenario.kaiju[0].sheet.abilities[1].effects = effects;
        });
        rig.play(A, attack(SPINES), &[2, 3]);
        rig.skip_to(1, Kaiju, &[]);
        rig.play(BEAST, strike_zone(JAWS, 0), &[]);
        let district = rig.district(0);
        assert_eq!((district.standing(), district.civilians, rig.wounds(SPINES)), (blocks, crowds, wounds));
    }
}

#[test]
fn fly_and_burrow_allow_a_move_of_two_last_a_round_and_never_come_twice_running() {
    for (effect, level, refusal) in
        [(Fly, Level::Air, Refusal::Flying), (Burrow, Level::Underground, Refusal::Underground)]
    {
        let mut rig = gifted(&[build(Core::Saw, &[], &[])], effect);
        rig.skip_to(1, Kaiju, &[]);
        assert_eq!(rig.refusal(BEAST, stride(2)), Refusal::NotAdjacent);
        rig.play(BEAST, ON_ITSELF, &[]);
        rig.play(BEAST, stride(2), &[]);
        rig.place(A, 2);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!((rig.level(BEAST), rig.refusal(A, attack(SPINES))), (level, refusal));
        rig.skip_to(2, Kaiju, &[]);
        assert_eq!((rig.level(BEAST), rig.refusal(BEAST, ON_ITSELF)), (Level::Surface, Refusal::JustLanded));
    }
}

#[test]
fn a_kaiju_cannot_burrow_with_its_weak_point_open_and_drops_what_it_holds_when_it_does() {
    let mut rig = gifted(&[cannon()], Burrow);
    rig.inflict(A, Condition::Grabbed(BEAST));
    rig.skip_to(1, Kaiju, &[]);
    rig.fight.force(Event::WeakPoint { kaiju: BEAST, open: true });
    assert_eq!(rig.refusal(BEAST, ON_ITSELF), Refusal::WeakPointOpen);
    rig.fight.force(Event::WeakPoint { kaiju: BEAST, open: false });
    rig.play(BEAST, ON_ITSELF, &[]);
    assert_eq!(rig.conditions(), []);
}

#[test]
fn harden_adds_two_armor_until_the_kaijus_next_turn() {
    let mut rig = gifted(&[cannon()], Harden);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, ON_ITSELF, &[]);
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, attack(SPINES), &[2, 3]);
    rig.skip_to(2, Kaiju, &[]);
    assert_eq!((rig.wounds(SPINES), rig.statuses()), (3, vec![]));
}

#[test]
fn regrow_heals_the_most_wounded_ability_by_three_for_each_pilot() {
    let mut rig = gifted(&[cannon(), cannon()], Regrow);
    rig.skip_to(1, Kaiju, &[]);
    assert_eq!(rig.refusal(BEAST, ON_ITSELF), Refusal::NothingToHeal);
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, attack(SPINES), &[6, 6]);
    rig.play(B, attack(SPINES), &[6, 6]);
    rig.play(B, attack(JAWS), &[1, 1, 1]);
    rig.skip_to(2, Kaiju, &[]);
    rig.play(BEAST, ON_ITSELF, &[]);
    assert_eq!([rig.wounds(SPINES), rig.wounds(JAWS)], [18, 2]);
}

#[test]
fn a_signature_that_charges_is_broken_by_pinning_its_kaiju() {
    let mut rig = Rig::against(&[cannon()], |sheet| sheet.abilities[0].effects = vec![Charge]);
    rig.fight.force(Event::Telegraphed { kaiju: BEAST, zone: ZoneId(2) });
    rig.afflict(Status::Pinned);
    assert!(rig.skip_to(1, Kaiju, &[]).contains(&Event::TelegraphBroken { kaiju: BEAST }));
    assert_eq!((rig.zone(BEAST), rig.field().collateral().lost), (0, 0));
}
