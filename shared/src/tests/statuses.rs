//! A kaiju's debuffs: where they come from, how long they last and what they do.

use super::rig::*;
use crate::{
    engine::{Choice, Refusal},
    hunt::{
        effects::Effect,
        kaiju_turn::{Deed, Target},
        status::Status::{self, *},
    },
    phases::Phase::{Kaiju, Vanguard},
    zones::{Hazard, Level},
};

#[test]
fn a_kaiju_that_ends_a_round_in_a_hazard_has_its_debuff_through_the_next() {
    for (hazard, status) in [
        (Hazard::Fire, Burning),
        (Hazard::Flood, Waterlogged),
        (Hazard::Acid, Corroded),
        (Hazard::Radiation, Sickened),
        (Hazard::Pressure, Dazed),
    ] {
        for (zone, later) in [(3, vec![]), (4, vec![status])] {
            let mut rig = Rig::new(&[cannon()]);
            rig.banish_kaiju();
            rig.spread(hazard, 4);
            rig.skip_to(2, Kaiju, &[]);
            rig.place(BEAST, zone);
            assert_eq!(rig.statuses(), [status]);
            rig.skip_to(3, Vanguard, &[]);
            assert_eq!(rig.statuses(), later);
        }
    }
}

#[test]
fn a_hazard_spares_a_kaiju_that_flies_or_thrives_in_it() {
    for (thrives_in, level, statuses) in [
        (Hazard::Fire, Level::Surface, vec![]),
        (Hazard::Acid, Level::Air, vec![]),
        (Hazard::Acid, Level::Underground, vec![Burning]),
    ] {
        let mut rig = Rig::against(&[cannon()], |sheet| sheet.thrives_in = vec![thrives_in]);
        rig.spread(Hazard::Fire, 0);
        rig.skip_to(1, Kaiju, &[]);
        rig.lift_kaiju(level);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(rig.statuses(), statuses);
    }
}

#[test]
fn burning_deals_three_to_the_signature_as_each_round_ends_whatever_the_armor() {
    let mut rig = Rig::against(&[cannon()], |sheet| sheet.armor = 5);
    rig.banish_kaiju();
    rig.afflict(Burning);
    rig.skip_to(4, Vanguard, &[]);
    assert_eq!([rig.wounds(SPINES), rig.wounds(JAWS)], [6, 0]);
}

#[test]
fn corroded_lowers_armor_by_one() {
    let mut rig = Rig::against(&[cannon()], |sheet| sheet.armor = 3);
    rig.afflict(Corroded);
    rig.play(A, attack(JAWS), &[2, 3]);
    assert_eq!(rig.wounds(JAWS), 3);
}

#[test]
fn dazed_takes_one_ability_use_but_never_the_last() {
    let uses = |category| {
        let mut rig = Rig::against(&[cannon(), cannon()], |sheet| sheet.category = category);
        rig.afflict(Dazed);
        rig.field().kaiju(BEAST).unwrap().uses_left()
    };
    assert_eq!([1, 2, 4].map(uses), [1, 1, 2]);
}

#[test]
fn sickened_waterlogged_and_pinned_each_forbid_their_own_deeds() {
    use Effect::*;
    let barred: [(Status, &[Effect]); 3] =
        [(Sickened, &[Regrow, Spawn]), (Waterlogged, &[Fly, Burrow]), (Pinned, &[Fly, Burrow])];
    for (status, effects) in barred {
        for effect in [Regrow, Spawn, Fly, Burrow] {
            let mut rig = Rig::against(&[cannon()], |sheet| {
                (sheet.abilities[1].dice, sheet.abilities[1].effects) = (None, vec![effect])
            });
            rig.play(A, attack(SPINES), &[1, 1]);
            rig.afflict(status);
            rig.skip_to(1, Kaiju, &[]);
            let deed = Choice::Do(Deed::Strike { part: JAWS, target: Target::Itself });
            let refusal = Refusal::Afflicted(status);
            assert_eq!(rig.price(BEAST, deed).err(), effects.contains(&effect).then_some(refusal));
            assert_eq!(rig.price(BEAST, stride(1)).err(), (status == Pinned).then_some(refusal));
        }
    }
}
