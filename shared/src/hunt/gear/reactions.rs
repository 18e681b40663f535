//! The choices that systems offer in the middle of something else.

use serde::{Deserialize, Serialize};

use super::{Fitted, Object, Policy, fitted};
use crate::{
    engine::{Choice, Event, Field, Out, Question},
    hunt::{
        breach::Breach,
        strain::{self, Exertion, Strain},
        systems::System,
    },
    ids::{MechId, ZoneId},
    mech::{MechView, Stat},
};

/// A point at which a rule asks for reactions. Each says what taking one does to the rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Moment {
    RoundBegan,
    /// Taken: the Dodge succeeds.
    Dodging,
    Dodged,
    /// Taken: the attack rolls one die fewer.
    Bracing,
    /// Taken: the attack does nothing.
    Landing { damage: u16 },
    Hurt,
    /// Taken: the mech stays where it is.
    Shoved { to: ZoneId },
    /// Taken: the Breach has no effect.
    Breaching { victim: MechId, breach: Breach },
    /// Taken: the die is rolled again.
    Setback { face: u8, sides: u8 },
    /// A d10 has shown exactly its target number.
    Critical,
}

pub struct Reaction {
    pub name: &'static str,
    pub about: &'static str,
    pub is_optional: bool,
    /// Empty unless this is its moment.
    pub(crate) options: fn(Fitted, Moment) -> Vec<Object>,
    /// The stat that taking it Strains.
    pub(crate) strain: fn(Fitted) -> Option<Stat>,
    /// What that Strain counts as being for.
    pub(crate) exertion: Exertion,
    pub(crate) take: fn(Fitted, Object, &mut Out),
    pub(crate) decline: fn(Fitted, &mut Out),
    /// To a bot, in points of damage. A standing order takes the option that is worth most.
    pub(crate) worth: fn(Fitted, Moment, Object) -> f64,
}

impl Reaction {
    /// One that is never offered and does only what its moment says, for others to fill in.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        about: "",
        is_optional: true,
        options: |_, _| Vec::new(),
        strain: |_| None,
        exertion: Exertion::Reaction,
        take: |_, _, _| {},
        decline: |_, _| {},
        worth: |_, _, _| 0.0,
    };
}

impl System {
    fn reacting<T>(
        self,
        field: &Field,
        mech: MechView,
        run: impl FnOnce(Fitted, &Reaction) -> T,
    ) -> Option<T> {
        Some(run(fitted(field, mech).find(|on| on.fitting.system == self)?, self.reaction()?))
    }

    /// The Strain that reacting with it would call for.
    pub fn reaction_strain(self, field: &Field, mech: MechView) -> Option<Strain> {
        let stat = self.reacting(field, mech, |on, reaction| (reaction.strain)(on))??;
        Some(Strain { mech: mech.id(), stat, why: self.reaction()?.exertion })
    }

    pub(crate) fn reaction_worth(self, field: &Field, mech: MechView, moment: Moment, object: Object) -> f64 {
        self.reacting(field, mech, |on, reaction| (reaction.worth)(on, moment, object)).unwrap_or_default()
    }
}

/// Every reaction that `mech` has to `moment`, whatever its orders.
fn options(field: &Field, mech: MechView, moment: Moment) -> Vec<(System, Policy, Object)> {
    let mut options = Vec::new();
    for on in fitted(field, mech) {
        let (system, policy) = (on.fitting.system, on.fitting.policy);
        let objects = system.reaction().map(|reaction| (reaction.options)(on, moment));
        options.extend(objects.into_iter().flatten().map(|object| (system, policy, object)));
    }
    options
}

/// Passing comes first, unless the pilot has to choose.
pub(crate) fn answers(field: &Field, mech: MechId, moment: Moment) -> Vec<Choice> {
    let mut options = field.fighting_mech(mech).map(|mech| options(field, mech, moment)).unwrap_or_default();
    options.retain(|&(_, policy, _)| policy != Policy::Never);
    let may_pass = options.iter().all(|(system, ..)| system.reaction().is_some_and(|each| each.is_optional));
    let reactions = options.into_iter().map(|(system, _, object)| Choice::React(system, object));
    may_pass.then_some(Choice::Pass).into_iter().chain(reactions).collect()
}

pub(crate) fn standing_answer(field: &Field, mech: MechId, moment: Moment) -> Option<Choice> {
    let mech = field.fighting_mech(mech)?;
    let ordered = options(field, mech, moment).into_iter().filter(|&(_, policy, _)| policy == Policy::Always);
    let rated = ordered.map(|(system, _, on)| (system.reaction_worth(field, mech, moment, on), system, on));
    rated
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, by, on)| Choice::React(by, on))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    /// The step must return, and will be run again.
    Waiting,
    Declined,
    Taken,
}

impl Reply {
    /// Carries out the answer to a prompt that offered reactions.
    pub fn to(field: &Field, mech: MechView, moment: Moment, answer: Choice, out: &mut Out) -> Self {
        let Choice::React(system, object) = answer else {
            for (system, ..) in options(field, mech, moment) {
                system.reacting(field, mech, |on, reaction| (reaction.decline)(on, out));
            }
            return Self::Declined;
        };
        out.emit(Event::SystemUsed { mech: mech.id(), system });
        system.reacting(field, mech, |on, reaction| (reaction.take)(on, object, out));
        if let Some(strain) = system.reaction_strain(field, mech) {
            strain::suffer(field, strain, out);
        }
        Self::Taken
    }
}

/// Lets `mech` react to `moment`. As with any question, the step must have emitted nothing yet.
pub(crate) fn offer(field: &Field, mech: MechView, moment: Moment, out: &mut Out) -> Reply {
    out.ask(field, Question::React { mech: mech.id(), moment })
        .map_or(Reply::Waiting, |answer| Reply::to(field, mech, moment, answer, out))
}
