//! The Hunt, as the engine sees it.

use super::{
    attack::AttackStep,
    cost::Cost,
    harm::HarmStep,
    kaiju::KaijuView,
    kaiju_turn::{self, KaijuStep},
    rounds,
    turn::{self, TurnStep},
};
use crate::{
    engine::{Choice, Field, HeatRules, Offer, Out, Refusal, Rules, Step},
    ids::{MechId, Seat, UnitId, WeaponId},
    mech::{
        Fate, MechView, Pilot,
        conditions::{Condition, usable_weapons},
    },
    phases::Phase,
};

pub(crate) struct Hunt;

fn check_mech(field: &Field, mech: MechView, choice: Choice) -> Result<Cost, Refusal> {
    if mech.is_fighting() { turn::check(field, mech, choice) } else { Err(Refusal::OutOfTheFight) }
}

fn check_kaiju(field: &Field, kaiju: KaijuView, choice: Choice) -> Result<Cost, Refusal> {
    kaiju_turn::check(field, kaiju, choice).map(|()| Cost::default())
}

impl Rules for Hunt {
    fn open(&self, phase: Phase, field: &Field, out: &mut Out) {
        rounds::open(phase, field, out)
    }

    fn is_in_play(&self, field: &Field) -> bool {
        rounds::is_in_play(field)
    }

    fn review(&self, field: &Field, out: &mut Out) {
        rounds::review(field, out)
    }

    fn offers(&self, field: &Field, seat: Seat) -> Vec<Offer> {
        let mut offers = Vec::new();
        let offer = |unit, choice, verdict| Offer { unit, prompt: None, choice, verdict };
        match seat {
            Seat::Pilot(id) => {
                for mech in field.mech(id).into_iter().chain(field.distinct_drones_of(id)) {
                    let choices = turn::choices(field, mech).into_iter();
                    offers.extend(
                        choices.map(|each| offer(mech.id().into(), each, check_mech(field, mech, each))),
                    );
                }
            }
            Seat::Gm => {
                for kaiju in field.living_kaiju() {
                    let choices = kaiju_turn::choices(field, kaiju).into_iter();
                    offers.extend(
                        choices.map(|each| offer(kaiju.id().into(), each, check_kaiju(field, kaiju, each))),
                    );
                }
            }
        }
        offers
    }

    fn check(&self, field: &Field, unit: UnitId, choice: Choice) -> Result<Cost, Refusal> {
        let verdict = match unit {
            UnitId::Mech(id) => field.mech(id).map(|mech| check_mech(field, mech, choice)),
            UnitId::Kaiju(id) => {
                field.kaiju(id).filter(KaijuView::is_alive).map(|kaiju| check_kaiju(field, kaiju, choice))
            }
            UnitId::Gm => None,
        };
        verdict.unwrap_or(Err(Refusal::OutOfTheFight))
    }

    fn perform(&self, unit: UnitId, choice: Choice, words: String) -> Option<Step> {
        match unit {
            UnitId::Mech(mech) => Some(TurnStep::Choose { mech, choice, words }.into()),
            UnitId::Kaiju(kaiju) => Some(KaijuStep::Choose { kaiju, choice }.into()),
            UnitId::Gm => None,
        }
    }
}

impl HeatRules for Hunt {
    fn usable_weapons(&self, _: &Field, mech: MechView) -> Vec<(WeaponId, bool)> {
        usable_weapons(mech).filter_map(|id| Some((id, mech.loadout.weapon(id)?.core.is_firearm()))).collect()
    }

    fn seizures(&self, _: &Field, mech: MechView) -> Vec<Condition> {
        usable_weapons(mech).map(Condition::ArmSeized).chain([Condition::LegsSeized]).collect()
    }

    fn injury(&self, mech: MechId) -> Step {
        HarmStep::Overflow(mech, Pilot::INJURY).into()
    }

    fn loss(&self, mech: MechId, fate: Fate) -> Step {
        HarmStep::Lose(mech, fate).into()
    }

    fn misfire(&self, mech: MechId, weapon: WeaponId) -> Step {
        AttackStep::Misfire(mech, weapon).into()
    }

    fn punish_vent(&self, field: &Field, mech: MechId, out: &mut Out) {
        field.living_kaiju().for_each(|kaiju| out.then(KaijuStep::FreeAttack(kaiju.id(), mech)));
    }
}
