//! Steps: a half-resolved action as data.
//!
//! A rule system is handed one step. It reads the [`Field`], and through [`Out`] it rolls, emits
//! events and queues further steps. Its events are applied before the next step runs.

use bevy_ecs::{
    prelude::*,
    system::{BoxedSystem, SystemParam},
};
use serde::{Deserialize, Serialize};

use super::{Audience, Choice, Event, Field, Question, Stamped};
use crate::{
    arena::{
        damage::DamageStep, melee::MeleeStep, rounds::RoundStep, running::RunStep, shooting::ShotStep,
        turn::PlayStep,
    },
    content::Threat,
    desk::Decree,
    dice::{Dice, Nonce, Seed, Stream},
    heat::HeatStep,
    hunt::{
        attack::AttackStep, gear::GearStep, harm::HarmStep, kaiju_turn::KaijuStep, movement::MoveStep,
        turn::TurnStep,
    },
    ids::{MechId, PromptId, UnitId},
    phases::{Outcome, PhaseStep},
    roll::{Pick, Purpose, Roll, RollStep},
    sortie::{Intent, acting::ActStep, contest::Contest, declaring::DeclareStep, harm::WoundStep},
};

pub(super) const EQUIPPED: &str = "a fight's world has everything that rules ask for";

macro_rules! steps {
    ($($family:ident($step:ty) => $system:path,)+) => {
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Step {
            $($family($step),)+
            /// Runs apart from the steps after it: a prompt in one doesn't hold up the other.
            Fork { owner: UnitId, steps: Vec<Step> },
        }

        $(impl From<$step> for Step {
            fn from(step: $step) -> Self {
                Self::$family(step)
            }
        })+

        /// A table's rule systems, each made when it is first needed. The world's own registry would move
        /// a system between archetypes on every run, which cost a seventh of a simulation.
        #[derive(Default)]
        #[allow(non_snake_case)]
        pub(super) struct Rulebook {
            $($family: Option<BoxedSystem<In<$step>>>,)+
        }

        impl Rulebook {
            /// Runs the system that knows `step`. Forks are the caller's to run.
            pub fn run(&mut self, step: Step, world: &mut World) {
                match step {
                    $(Step::$family(step) => self.$family
                        .get_or_insert_with(|| initialised($system, world))
                        .run_without_applying_deferred(step, world)
                        .expect(EQUIPPED),)+
                    Step::Fork { .. } => {}
                }
            }
        }
    };
}

fn initialised<I: SystemInput + 'static, M>(
    rule: impl IntoSystem<I, (), M>,
    world: &mut World,
) -> BoxedSystem<I> {
    let mut system = Box::new(IntoSystem::into_system(rule));
    system.initialize(world);
    system
}

// One system to a family, not to a step: every system costs memory in every table.
steps! {
    Phase(PhaseStep) => crate::phases::resolve,
    Turn(TurnStep) => crate::hunt::turn::resolve,
    Move(MoveStep) => crate::hunt::movement::resolve,
    Roll(RollStep) => crate::roll::resolve,
    Attack(AttackStep) => crate::hunt::attack::resolve,
    Harm(HarmStep) => crate::hunt::harm::resolve,
    Heat(HeatStep) => crate::heat::resolve,
    Kaiju(KaijuStep) => crate::hunt::kaiju_turn::resolve,
    Gear(GearStep) => crate::hunt::gear::resolve,
    Decree(Box<Decree>) => crate::desk::resolve,
    Round(RoundStep) => crate::arena::rounds::resolve,
    Play(PlayStep) => crate::arena::turn::resolve,
    Run(RunStep) => crate::arena::running::resolve,
    Shot(ShotStep) => crate::arena::shooting::resolve,
    Melee(MeleeStep) => crate::arena::melee::resolve,
    Damage(DamageStep) => crate::arena::damage::resolve,
    Declare(DeclareStep) => crate::sortie::declaring::resolve,
    Act(ActStep) => crate::sortie::acting::resolve,
    Contest(Box<Contest>) => crate::sortie::contest::resolve,
    Wound(WoundStep) => crate::sortie::harm::resolve,
}

/// What only the server keeps. Like the board, it is rebuilt by applying events.
#[derive(Resource, Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Ledger {
    /// The rolls made so far in each [`Stream`].
    pub rolls: [u32; 2],
    pub suspended: Vec<(PromptId, Vec<Step>)>,
    /// Every kaiju that the scenario holds back, whether or not it has come.
    pub reserves: Vec<Threat>,
    pub overrides: u16,
    /// This round's sealed declarations.
    pub envelopes: Vec<(MechId, Intent)>,
}

/// What the running step was given, and what it has produced.
#[derive(Resource, Default)]
pub(super) struct Scratch {
    pub seed: Seed,
    pub nonce: Nonce,
    /// With the question that it was given to.
    pub answer: Option<(Question, Choice)>,
    pub rolls: [u32; 2],
    pub events: Vec<Stamped>,
    pub steps: Vec<Step>,
    pub question: Option<Question>,
    #[cfg(test)]
    pub loaded_faces: std::collections::VecDeque<u8>,
}

/// A rule's only way to change anything.
#[derive(SystemParam)]
pub(crate) struct Out<'w> {
    ledger: Res<'w, Ledger>,
    scratch: ResMut<'w, Scratch>,
}

impl Out<'_> {
    pub fn emit(&mut self, event: impl Into<Event>) {
        self.tell(Audience::Everyone, event.into());
    }

    pub fn tell(&mut self, audience: Audience, event: Event) {
        self.scratch.events.push(Stamped { audience, event });
    }

    pub fn end(&mut self, outcome: Outcome) {
        self.emit(Event::Ended { outcome, seed: self.scratch.seed });
    }

    /// The first of the last `pending` reserves.
    pub fn next_reserve(&self, pending: usize) -> Option<Threat> {
        let reserves = &self.ledger.reserves;
        reserves.get(reserves.len().checked_sub(pending)?).cloned()
    }

    /// What `mech` has declared under seal.
    pub fn envelope(&self, mech: MechId) -> Option<Intent> {
        self.ledger.envelopes.iter().rfind(|&&(owner, _)| owner == mech).map(|&(_, intent)| intent)
    }

    /// Whether the running step has emitted and queued nothing so far.
    pub fn is_empty(&self) -> bool {
        self.scratch.events.is_empty() && self.scratch.steps.is_empty()
    }

    /// Queues a step. Those queued here run in order, ahead of any that were already waiting.
    pub fn then(&mut self, step: impl Into<Step>) {
        self.scratch.steps.push(step.into());
    }

    pub fn fork(&mut self, owner: impl Into<UnitId>, steps: impl IntoIterator<Item = Step>) {
        self.then(Step::Fork { owner: owner.into(), steps: steps.into_iter().collect() });
    }

    /// The answer to `question`, or `None` if the step should return.
    ///
    /// A question with one legal answer isn't asked, nor one that standing orders cover.
    /// Otherwise the step is saved and later run
    /// again from its start with the answer, so it must emit nothing before it asks.
    pub fn ask(&mut self, field: &Field, question: impl Into<Question>) -> Option<Choice> {
        let question = question.into();
        // Another action may have changed the question since, such as by using up shields.
        if let Some((_, answer)) = self.scratch.answer.take().filter(|(asked, _)| *asked == question) {
            return Some(answer);
        }
        let answers = question.answers(field);
        if answers.len() < 2 {
            return answers.first().copied();
        }
        let ordered = question.standing_answer(field);
        match ordered {
            Some(_) => self.emit(Event::OrdersFollowed { unit: question.asked() }),
            None => self.scratch.question = Some(question),
        }
        ordered
    }

    pub fn roll(&mut self, by: impl Into<UnitId>, dice: Dice, purpose: Purpose) -> Vec<u8> {
        self.roll_beside(by.into(), dice, purpose, None)
    }

    /// A second try at some `dice` of a roll whose others are `kept`.
    pub fn reroll(&mut self, by: impl Into<UnitId>, dice: Dice, purpose: Purpose, kept: Vec<u8>) -> Vec<u8> {
        self.roll_beside(by.into(), dice, purpose, Some(kept))
    }

    fn roll_beside(&mut self, by: UnitId, dice: Dice, purpose: Purpose, kept: Option<Vec<u8>>) -> Vec<u8> {
        let (stream, audience) = match purpose {
            Purpose::Secret | Purpose::Gm { is_secret: true } => (Stream::Secret, Audience::GM),
            _ => (Stream::Public, Audience::Everyone),
        };
        let scratch = &mut *self.scratch;
        let index = self.ledger.rolls[stream as usize] + scratch.rolls[stream as usize];
        scratch.rolls[stream as usize] += 1;
        let nonce = scratch.nonce;
        let faces = scratch.seed.faces(stream, index, nonce, dice);
        #[cfg(test)]
        let faces: Vec<u8> =
            faces.into_iter().map(|face| scratch.loaded_faces.pop_front().unwrap_or(face)).collect();
        let roll = Roll { by, stream, index, nonce, sides: dice.sides, faces: faces.clone(), purpose, kept };
        self.tell(audience, Event::Rolled(Box::new(roll)));
        faces
    }

    pub fn roll_one(&mut self, by: impl Into<UnitId>, sides: u8, purpose: Purpose) -> u8 {
        self.roll(by, Dice::one(sides), purpose)[0]
    }

    /// One of `options` at random. With only one, no die is rolled.
    pub fn pick<T>(
        &mut self,
        by: impl Into<UnitId>,
        what: Pick,
        options: impl IntoIterator<Item = T>,
    ) -> Option<T> {
        let mut options: Vec<T> = options.into_iter().take(u8::MAX.into()).collect();
        if options.len() < 2 {
            return options.pop();
        }
        let face = self.roll_one(by, options.len() as u8, Purpose::Pick(what));
        Some(options.swap_remove(usize::from(face) - 1))
    }
}
