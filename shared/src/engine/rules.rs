//! What a mode plugs into the engine.

use super::{Choice, Field, Offer, Out, Refusal, Step};
use crate::{
    arena::Arena,
    content::Mode,
    hunt::{Hunt, cost::Cost},
    ids::{MechId, Seat, UnitId, WeaponId},
    mech::{
        Fate, MechView,
        conditions::{Condition, inflict},
    },
    phases::Phase,
    sortie::Sortie,
};

pub(crate) trait Rules {
    /// Sets a phase going.
    fn open(&self, phase: Phase, field: &Field, out: &mut Out);

    /// Whether someone has a move in a fight that is undecided, so that there is nothing to review.
    fn is_in_play(&self, field: &Field) -> bool;

    /// Ends the fight or the phase, whichever is over.
    fn review(&self, field: &Field, out: &mut Out);

    /// Everything unprompted that a seat might want to do, legal or not.
    fn offers(&self, field: &Field, seat: Seat) -> Vec<Offer>;

    fn check(&self, field: &Field, unit: UnitId, choice: Choice) -> Result<Cost, Refusal>;

    /// The step that carries out a checked choice.
    fn perform(&self, unit: UnitId, choice: Choice, words: String) -> Option<Step>;
}

/// What the Heat table's rows mean in a mode that has Heat.
pub(crate) trait HeatRules {
    /// Each with whether it is a firearm.
    fn usable_weapons(&self, field: &Field, mech: MechView) -> Vec<(WeaponId, bool)>;

    /// The ways in which bearings could seize.
    fn seizures(&self, field: &Field, mech: MechView) -> Vec<Condition>;

    fn topple(&self, mech: MechView, out: &mut Out) {
        inflict(mech, Condition::Prone, out)
    }

    fn injury(&self, mech: MechId) -> Step;

    fn loss(&self, mech: MechId, fate: Fate) -> Step;

    fn misfire(&self, mech: MechId, weapon: WeaponId) -> Step;

    /// Queues the free attacks on a mech that has just vented.
    fn punish_vent(&self, field: &Field, mech: MechId, out: &mut Out);
}

impl Field<'_, '_> {
    pub(crate) fn rules(&self) -> &'static dyn Rules {
        match self.mode() {
            Mode::Hunt => &Hunt,
            Mode::Arena => &Arena,
            Mode::Sortie => &Sortie,
        }
    }

    /// Nobody gains Heat in a Sortie, so nothing there asks.
    pub(crate) fn heat_rules(&self) -> &'static dyn HeatRules {
        if self.mode() == Mode::Arena { &Arena } else { &Hunt }
    }
}
