//! The Arena: teams of mechs against each other.

pub mod actions;
pub mod blast;
pub mod damage;
pub mod desk;
pub mod dice;
mod event;
pub mod fighter;
pub mod initiative;
pub mod kit;
pub mod melee;
pub mod missions;
mod moves;
pub mod pilots;
pub mod rounds;
pub mod running;
pub mod salvage;
pub mod setup;
pub mod shooting;
pub mod state;
pub mod stunt;
pub mod terrain;
pub mod turn;
pub mod weapons;

pub use event::ArenaEvent;
pub use moves::{Act, ArenaQuestion, ArenaRefusal, Move};

use self::{
    damage::DamageStep,
    fighter::Fighter,
    kit::{Limb, LimbState},
    shooting::ShotStep,
    turn::PlayStep,
};
use crate::{
    engine::{Choice, Field, HeatRules, Offer, Out, Refusal, Rules, Step},
    hunt::cost::Cost,
    ids::{MechId, Seat, UnitId, WeaponId},
    mech::{Fate, MechView, conditions::Condition},
    phases::Phase,
};

pub(crate) struct Arena;

impl Rules for Arena {
    fn open(&self, phase: Phase, field: &Field, out: &mut Out) {
        rounds::open(phase, field, out)
    }

    fn is_in_play(&self, field: &Field) -> bool {
        field.awaited().next().is_some() && !rounds::is_decided(field)
    }

    fn review(&self, field: &Field, out: &mut Out) {
        rounds::review(field, out)
    }

    fn offers(&self, field: &Field, seat: Seat) -> Vec<Offer> {
        let Seat::Pilot(pilot) = seat else { return Vec::new() };
        let crew = [pilot, pilot.drone(1)].into_iter().filter_map(|id| field.active(id));
        let offers_of = |mech: Fighter| {
            let unit = mech.id().into();
            let judge =
                |choice| Offer { unit, prompt: None, choice, verdict: turn::check(field, mech, choice) };
            turn::choices(field, mech).into_iter().map(judge).collect::<Vec<_>>()
        };
        crew.flat_map(offers_of).collect()
    }

    fn check(&self, field: &Field, unit: UnitId, choice: Choice) -> Result<Cost, Refusal> {
        let mech = unit.mech().and_then(|id| field.active(id));
        turn::check(field, mech.ok_or(Refusal::OutOfTheFight)?, choice)
    }

    fn perform(&self, unit: UnitId, choice: Choice, words: String) -> Option<Step> {
        Some(PlayStep::Choose { mech: unit.mech()?, choice, words }.into())
    }
}

impl HeatRules for Arena {
    fn usable_weapons(&self, field: &Field, mech: MechView) -> Vec<(WeaponId, bool)> {
        let weapons = field.fighter(mech.id()).into_iter().flat_map(Fighter::usable_weapons);
        weapons.map(|(id, weapon)| (id, !weapon.kind.is_melee())).collect()
    }

    fn seizures(&self, field: &Field, mech: MechView) -> Vec<Condition> {
        let works = |&limb: &Limb| {
            field.fighter(mech.id()).is_some_and(|mech| mech.frame.limb(limb) == LimbState::Intact)
        };
        Limb::ALL.iter().copied().filter(works).map(Condition::Seized).collect()
    }

    fn topple(&self, mech: MechView, out: &mut Out) {
        out.then(DamageStep::Gain(mech.id(), Condition::Prone))
    }

    fn injury(&self, mech: MechId) -> Step {
        DamageStep::Injure(mech).into()
    }

    fn loss(&self, mech: MechId, fate: Fate) -> Step {
        DamageStep::Lose(mech, fate).into()
    }

    fn misfire(&self, mech: MechId, weapon: WeaponId) -> Step {
        ShotStep::Misfire(mech, weapon).into()
    }

    fn punish_vent(&self, field: &Field, mech: MechId, out: &mut Out) {
        let enemies = field.fighter(mech).into_iter().flat_map(|mech| field.enemies_of(mech.team));
        enemies.for_each(|enemy| out.then(ShotStep::FreeAttack { by: enemy.id(), target: mech }));
    }
}
