//! The twenty weapon mods, each on a Cannon, whose own dice are two.

use super::rig::*;
use crate::{
    engine::{Choice, Event, Refusal},
    hunt::{
        actions::Action,
        attack::{self, Shot},
        cores::Core::{self, Cannon},
        harm::HarmStep,
        mods::WeaponMod::{self, *},
        movement::MoveStep,
        status::Status,
        systems::System,
    },
    ids::{PartId, WeaponId, ZoneId},
    mech::{
        Stat::*,
        Weapon,
        conditions::{Auxiliary, Condition},
    },
    phases::Phase::{Kaiju, Rearguard, Vanguard},
};

const HOLD: Choice = Choice::Act(Action::Hold(Shot::plain(WeaponId(0), JAWS)));
const AIM: Choice = Choice::Act(Action::Aim);

/// With a squadmate who has a plain Cannon.
fn modded(weapon_mod: WeaponMod) -> Rig {
    Rig::new(&[build(Cannon, &[weapon_mod], &[]), cannon()])
}

fn versus(core: Core, mods: &[WeaponMod], category: u8, armor: u8) -> Rig {
    Rig::against(&[build(core, mods, &[])], |sheet| (sheet.category, sheet.armor) = (category, armor))
}

fn combo_pair() -> Rig {
    Rig::new(&[build(Cannon, &[Combo], &[]), build(Cannon, &[Combo], &[])])
}

/// The dice that mods would add to the first mech's shot.
fn bonus_at(rig: &mut Rig, part: PartId) -> usize {
    let field = rig.field();
    attack::pool(&field, field.mech(A).unwrap(), Shot::plain(WeaponId(0), part)).unwrap().bonuses.len()
}

fn bonus(rig: &mut Rig) -> usize {
    bonus_at(rig, JAWS)
}

#[test]
fn anti_armor_adds_a_die_against_armor_three_or_more() {
    assert_eq!([2, 3, 4].map(|armor| bonus(&mut versus(Cannon, &[AntiArmor], 1, armor))), [0, 1, 1]);
    let mut rig = versus(Cannon, &[AntiArmor], 1, 3);
    rig.play(A, attack(JAWS), &[3, 4, 5]);
    rig.afflict(Status::Corroded);
    assert_eq!((rig.wounds(JAWS), bonus(&mut rig)), (9, 0));
}

#[test]
fn blitz_adds_a_die_until_anyone_hurts_the_kaiju_this_round() {
    let mut rig = modded(Blitz);
    assert_eq!(bonus(&mut rig), 1);
    rig.play(B, attack(SPINES), &[1, 1]);
    assert_eq!(bonus(&mut rig), 0);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(bonus(&mut rig), 1);
}

#[test]
fn burst_adds_a_die_once_the_kaiju_has_taken_six_this_round() {
    for (faces, dice) in [([2, 3], 0), ([3, 3], 1)] {
        let mut rig = modded(Burst);
        rig.play(B, attack(SPINES), &faces);
        assert_eq!(bonus(&mut rig), dice);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(bonus(&mut rig), 0);
    }
}

#[test]
fn chemical_adds_a_die_against_any_debuff_or_a_grapple() {
    for &status in Status::ALL {
        let mut rig = modded(Chemical);
        rig.afflict(status);
        assert_eq!(bonus(&mut rig), usize::from(status != Status::Hardened), "{status}");
    }
    let mut rig = Rig::new(&[build(Cannon, &[Chemical], &[]), carrying(System::GrapplingArray, 3)]);
    assert_eq!(bonus(&mut rig), 0);
    rig.play(B, using(System::GrapplingArray, 0, ON_BEAST), &[]);
    assert_eq!(bonus(&mut rig), 1);
}

#[test]
fn a_combo_fires_both_shots_with_an_extra_die_each() {
    let mut rig = combo_pair();
    rig.play(A, HOLD, &[]);
    rig.play(A, Choice::EndTurn, &[]);
    rig.play(B, attack(SPINES), &[1, 1, 1, 2, 2, 2]);
    assert_eq!((rig.wounds(JAWS), rig.wounds(SPINES)), (3, 6));
}

#[test]
fn a_combo_needs_a_partner_in_the_same_zone_with_working_comms() {
    assert_eq!(modded(Combo).refusal(A, HOLD), Refusal::NoPartner);
    let partings: [fn(&mut Rig); 2] =
        [|rig| rig.place(B, 1), |rig| rig.inflict(B, Condition::Smoked(Auxiliary::OutgoingComms))];
    for part in partings {
        let mut rig = combo_pair();
        rig.play(A, HOLD, &[]);
        part(&mut rig);
        rig.play(B, attack(SPINES), &[1, 1]);
        assert_eq!(rig.wounds(JAWS), 0);
    }
}

#[test]
fn a_held_shot_fires_alone_when_its_mech_moves_or_the_phase_ends() {
    let [mut moved, mut left] = [combo_pair(), combo_pair()];
    moved.play(A, HOLD, &[]);
    moved.play(A, go(1), &[2, 3]);
    left.play(A, HOLD, &[]);
    left.skip_to(1, Kaiju, &[2, 3]);
    assert_eq!([moved.wounds(JAWS), left.wounds(JAWS)], [5, 5]);
}

#[test]
fn a_held_shot_fires_before_its_mech_is_moved_out_of_range() {
    let mut rig = combo_pair();
    rig.play(A, HOLD, &[]);
    rig.step(MoveStep::Shove(A.into(), ZoneId(2)), &[2, 3]);
    assert_eq!((rig.wounds(JAWS), rig.zone(A)), (5, 2));
}

#[test]
fn two_pilots_who_both_hold_fire_together() {
    let mut rig = combo_pair();
    rig.play(A, HOLD, &[]);
    rig.play(B, HOLD, &[1; 6]);
    assert_eq!(rig.wounds(JAWS), 6);
}

#[test]
fn a_held_shot_survives_a_jam() {
    let mut rig = combo_pair();
    rig.play(A, HOLD, &[]);
    rig.step(HarmStep::Breach(A), &[6]);
    rig.play(B, attack(JAWS), &[1; 6]);
    assert_eq!(rig.wounds(JAWS), 6);
}

#[test]
fn energy_adds_a_die_beside_a_power_plant_until_its_last_block_falls() {
    let mut rig = modded(Energy);
    assert_eq!(bonus(&mut rig), 0);
    rig.place(A, 4);
    for dice in [1, 1, 0] {
        assert_eq!(bonus(&mut rig), dice);
        rig.fight.force(Event::Wrecked { zone: ZoneId(4), blocks: 1, civilians: 0 });
    }
}

#[test]
fn fallback_adds_a_die_after_its_own_mechs_breach() {
    let mut rig = modded(Fallback);
    rig.loss_to(5, &[]);
    rig.step(HarmStep::Breach(B), &[1]);
    assert_eq!(bonus(&mut rig), 0);
    rig.step(HarmStep::Breach(A), &[1]);
    assert_eq!(bonus(&mut rig), 1);
}

#[test]
fn fine_tuned_adds_a_die_until_the_first_damage_of_the_fight() {
    let mut rig = modded(FineTuned);
    rig.hit(&[1]);
    assert_eq!(bonus(&mut rig), 1);
    rig.loss_to(1, &[]);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(bonus(&mut rig), 0, "neither a repair nor a new round brings it back");
}

#[test]
fn focused_adds_a_die_until_the_kaiju_moves_and_tracking_adds_one_after() {
    for (weapon_mod, still, moved) in [(Focused, 1, 0), (Tracking, 0, 1)] {
        let mut rig = modded(weapon_mod);
        rig.skip_to(1, Kaiju, &[]);
        assert_eq!(bonus(&mut rig), still);
        rig.play(BEAST, stride(1), &[]);
        assert_eq!(bonus(&mut rig), moved);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(bonus(&mut rig), still);
    }
}

#[test]
fn heavy_overcharged_and_rapid_fire_each_trade_a_strain_on_their_own_stat_for_a_die() {
    for (weapon_mod, stat, other, after) in [
        (Heavy, Chassis, Engines, [4, 6, 6]),
        (RapidFire, Engines, Reactor, [6, 4, 6]),
        (Overcharged, Reactor, Chassis, [6, 6, 4]),
    ] {
        let mut rig = modded(weapon_mod);
        assert_eq!((bonus(&mut rig), rig.refusal(A, attack_straining(other))), (0, Refusal::NotOffered));
        rig.play(A, attack_straining(stat), &[1, 1, 1, 7]);
        assert_eq!((rig.wounds(JAWS), rig.stats()), (3, after), "{weapon_mod}");
    }
}

#[test]
fn the_strain_for_an_extra_attack_counts_for_heavy_alone() {
    for (weapon_mod, faces, wounds) in [(Heavy, &[1, 1, 1, 6][..], 5), (Overcharged, &[1, 1, 6], 4)] {
        let mut rig = modded(weapon_mod);
        rig.play(A, attack(JAWS), &[1, 1]);
        rig.play(A, attack(JAWS), faces);
        assert_eq!(rig.wounds(JAWS), wounds);
    }
}

#[test]
fn hunter_adds_a_die_when_category_is_above_the_cores_dice() {
    let cases = [(Cannon, 2), (Cannon, 3), (Core::Blade, 1), (Core::Blade, 2)];
    assert_eq!(cases.map(|(core, category)| bonus(&mut versus(core, &[Hunter], category, 0))), [0, 1, 0, 1]);
}

#[test]
fn kinetic_adds_a_die_after_moving_closer_this_round() {
    for (kaiju, dice) in [(0, 0), (2, 1)] {
        let mut rig = modded(Kinetic);
        rig.place(BEAST, kaiju);
        assert_eq!(bonus(&mut rig), 0);
        rig.play(A, go(1), &[]);
        assert_eq!(bonus(&mut rig), dice);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(bonus(&mut rig), 0);
    }
}

#[test]
fn kinetic_adds_nothing_for_a_retreat_that_the_kaiju_follows() {
    let mut rig = modded(Kinetic);
    rig.play(A, go(1), &[]);
    rig.place(BEAST, 1);
    assert_eq!(bonus(&mut rig), 0);
}

#[test]
fn reactive_adds_a_die_after_a_hit_this_round_even_one_that_shields_stop() {
    let mut rig = Rig::with_rival(&[build(Cannon, &[Reactive], &[(System::EnergyShields, 3)])]);
    rig.hit(&[1]);
    assert_eq!(bonus(&mut rig), 0);
    rig.hit(&[10, 3]);
    assert_eq!((bonus(&mut rig), bonus_at(&mut rig, PartId { kaiju: RIVAL, ..JAWS })), (1, 0));
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(bonus(&mut rig), 0);
}

#[test]
fn reliable_rolls_one_more_die_against_armor_when_an_attack_comes_to_nothing() {
    for (category, faces, wounds) in
        [(1, &[1, 3][..], 3), (1, &[1, 2, 5], 5), (1, &[1, 2, 2], 0), (5, &[4], 4)]
    {
        let mut rig = versus(Cannon, &[Reliable], category, 2);
        rig.play(A, attack(JAWS), faces);
        assert_eq!(rig.wounds(JAWS), wounds);
    }
}

#[test]
fn stabilized_spends_a_move_on_a_die_for_one_shot() {
    let mut rig = modded(Stabilized);
    assert_eq!((bonus(&mut rig), rig.refusal(B, AIM)), (0, Refusal::NotOffered));
    rig.play(A, AIM, &[]);
    assert_eq!((rig.zone(A), rig.strained_by(A, go(1))), (0, vec![Engines]));
    rig.play(A, attack(JAWS), &[1, 1, 1]);
    assert_eq!(bonus(&mut rig), 0);
}

#[test]
fn an_aim_is_lost_by_moving_and_as_the_round_ends() {
    let [mut moved, mut late] = [modded(Stabilized), modded(Stabilized)];
    moved.play(A, AIM, &[]);
    moved.play(A, go(1), &[1]);
    late.play(A, AIM, &[]);
    late.skip_to(2, Vanguard, &[]);
    assert_eq!([bonus(&mut moved), bonus(&mut late)], [0, 0]);
}

#[test]
fn tactical_adds_a_die_against_an_ability_used_in_the_kaijus_latest_turn() {
    let mut rig = modded(Tactical);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, strike(JAWS, B), &[1]);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!([JAWS, SPINES].map(|part| bonus_at(&mut rig, part)), [1, 0]);
    rig.skip_to(2, Rearguard, &[]);
    assert_eq!(bonus(&mut rig), 0);
}

#[test]
fn twin_linked_adds_a_die_after_another_weapon_with_the_same_core() {
    for (core, fired, dice) in [(Cannon, 1, 1), (Cannon, 0, 0), (Core::Saw, 1, 0)] {
        let mut twin = build(Cannon, &[TwinLinked], &[]);
        twin.weapons.push(Weapon { core, mods: Vec::new() });
        let mut rig = Rig::new(&[twin]);
        rig.play(A, Choice::Act(Action::Attack(Shot::plain(WeaponId(fired), JAWS))), &[1, 1]);
        assert_eq!(bonus(&mut rig), dice);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(bonus(&mut rig), 0);
    }
}

#[test]
fn mods_add_their_dice_before_category_takes_any() {
    let mut rig = versus(Core::Blade, &[AntiArmor, Blitz, Focused, Hunter], 4, 3);
    rig.play(A, attack(JAWS), &[2, 10]);
    assert_eq!((rig.wounds(JAWS), WeaponMod::ALL.len()), (10, 20));
}
