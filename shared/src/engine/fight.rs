//! The authority: a board with the dice, turning commands into events.

use bevy_ecs::{prelude::*, system::RunSystemOnce};

use super::{
    Audience, Board, Choice, Command, Event, Field, Prompt, Question, Refusal, Stamped, Step, check, require,
    rewind, safe_command,
    step::{EQUIPPED, Ledger, Rulebook, Scratch},
};
use crate::{
    arena,
    content::AnySetup,
    desk::{self, Decree},
    dice::{Commitment, Nonce, Seed},
    hunt,
    ids::{PromptId, Seat, UnitId, Viewer},
    names::one_line,
    phases::PhaseStep,
    sortie,
};

/// So that a fight's record always fits in a message, and in a replay.
const MAX_OVERRIDES: u16 = 2000;

/// What a fight can start from: any mode's setup.
pub trait Layout {
    /// Runs the system that emits the opening events.
    fn lay_out(&self, commitment: Commitment, world: &mut World);
}

impl Layout for hunt::setup::Setup {
    fn lay_out(&self, commitment: Commitment, world: &mut World) {
        world.run_system_once_with(hunt::setup::deploy, (self, commitment)).expect(EQUIPPED);
    }
}

impl Layout for arena::setup::Setup {
    fn lay_out(&self, commitment: Commitment, world: &mut World) {
        world.run_system_once_with(arena::setup::deploy, (self, commitment)).expect(EQUIPPED);
    }
}

impl Layout for sortie::setup::Setup {
    fn lay_out(&self, commitment: Commitment, world: &mut World) {
        world.run_system_once_with(sortie::setup::deploy, (self, commitment)).expect(EQUIPPED);
    }
}

impl Layout for AnySetup {
    fn lay_out(&self, commitment: Commitment, world: &mut World) {
        match self {
            Self::Hunt(setup) => setup.lay_out(commitment, world),
            Self::Arena(setup) => setup.lay_out(commitment, world),
            Self::Sortie(setup) => setup.lay_out(commitment, world),
        }
    }
}

pub struct Fight {
    board: Board,
    rulebook: Rulebook,
    /// The events of the command in hand.
    events: Vec<Stamped>,
}

impl Default for Fight {
    fn default() -> Self {
        let mut board = Board::new(Viewer::GM);
        board.world.init_resource::<Ledger>();
        board.world.init_resource::<Scratch>();
        Self { board, rulebook: Rulebook::default(), events: Vec::new() }
    }
}

impl Fight {
    /// Starts a fight, in place of any earlier one, and plays up to the first decision.
    pub fn begin(&mut self, setup: &impl Layout, seed: Seed, nonce: Nonce) -> Vec<Stamped> {
        self.reset(seed);
        self.scratch().nonce = nonce;
        setup.lay_out(seed.commitment(), &mut self.board.world);
        self.flush(&mut Vec::new());
        let first = self.board.field().phase();
        self.run(None, vec![PhaseStep::Open(first).into()], None);
        self.settle()
    }

    /// Rebuilds a fight from its events, down to its half-resolved actions.
    pub fn replay(&mut self, seed: Seed, events: &[Stamped]) {
        self.reset(seed);
        events.iter().for_each(|stamped| self.board.apply(&stamped.event));
    }

    pub fn seen_by(&mut self, viewer: impl Into<Viewer>) -> Field<'_, '_> {
        self.board.seen_by(viewer.into())
    }

    /// Resolves a command as far as it goes without another decision. A refusal changes nothing.
    pub fn play(&mut self, from: Viewer, command: &Command, nonce: Nonce) -> Result<Vec<Stamped>, Refusal> {
        check(&self.seen_by(from), command)?;
        self.scratch().nonce = nonce;
        let choice = command.choice;
        match (command.prompt, command.unit) {
            (Some(prompt), _) => self.resume(prompt, Some(choice)),
            (None, unit) => {
                let step = self.board.field().rules().perform(
                    unit,
                    choice,
                    one_line(&command.words, Command::MAX_WORDS),
                );
                self.run(Some(unit), step.into_iter().collect(), None);
            }
        }
        Ok(self.settle())
    }

    /// Carries out a GM's override, whoever's turn it is.
    pub fn decree(&mut self, from: Viewer, decree: &Decree, nonce: Nonce) -> Result<Vec<Stamped>, Refusal> {
        desk::check(&self.seen_by(from), decree)?;
        // A fight at the limit can still go on, or end.
        let spare = match decree {
            Decree::End(_) => u16::MAX,
            Decree::Pause(false) | Decree::Delegate { to_bot: false, .. } => 100,
            _ => 0,
        };
        self.allow_override(spare)?;
        self.scratch().nonce = nonce;
        desk::proclaim(decree).for_each(|(audience, event)| self.record(audience, event));
        // A mech that is called on to roll waits for any question that comes of it.
        let owner = if let Decree::Call { mech, .. } = *decree { Some(mech.into()) } else { None };
        self.run(owner, vec![Box::new(decree.clone()).into()], None);
        Ok(self.settle())
    }

    /// Goes back to before the command that caused the GM's event at `place`. `commands` has every command's events.
    pub fn undo(
        &mut self,
        from: Viewer,
        commands: &[Vec<Stamped>],
        place: u32,
    ) -> Result<Vec<Stamped>, Refusal> {
        desk::check_authority(&self.seen_by(from))?;
        self.allow_override(0)?;
        let events = rewind::events(&mut self.board, commands, place).ok_or(Refusal::NothingToUndo)?;
        events.iter().for_each(|each| self.board.apply(&each.event));
        Ok(events)
    }

    fn allow_override(&self, spare: u16) -> Result<(), Refusal> {
        require(
            self.board.world.resource::<Ledger>().overrides < MAX_OVERRIDES.saturating_add(spare),
            Refusal::TooManyOverrides,
        )
    }

    /// Plays the safe choice for a seat whose clock ran out, if the table is waiting on it.
    pub fn time_out(&mut self, seat: Seat, nonce: Nonce) -> Option<(Command, Vec<Stamped>)> {
        let command = safe_command(&self.seen_by(seat))?;
        let mut events = self.play(seat.into(), &command, nonce).ok()?;
        // Everyone knows what a timeout declares, so one under seal goes untold.
        if !events.iter().any(|each| matches!(each.event, Event::Sortie(sortie::SortieEvent::Sealed { .. })))
        {
            events.insert(
                0,
                Stamped { audience: Audience::Everyone, event: Event::TimedOut { unit: command.unit } },
            );
        }
        Some((command, events))
    }

    fn reset(&mut self, seed: Seed) {
        *self.board.world.resource_mut::<Ledger>() = Ledger::default();
        self.scratch().seed = seed;
    }

    /// Runs `stack` from its end until it is empty or a step asks a question.
    fn run(&mut self, owner: Option<UnitId>, mut stack: Vec<Step>, mut answer: Option<(Question, Choice)>) {
        self.board.look_as(Viewer::GM);
        while let Some(step) = stack.pop() {
            if let Step::Fork { owner, mut steps } = step {
                steps.reverse();
                self.run(Some(owner), steps, None);
                continue;
            }
            let is_answered = answer.take().map(|answer| self.scratch().answer = Some(answer)).is_some();
            self.rulebook.run(step.clone(), &mut self.board.world);
            if is_answered {
                self.scratch().answer = None;
            }
            if let Some(question) = self.flush(&mut stack) {
                stack.push(step);
                let id = self.board.field().next_prompt_id();
                let prompt = Prompt { id, asked: question.asked(), instigator: owner, question };
                self.record(Audience::Everyone, Event::Asked(prompt));
                return self.record(Audience::Nobody, Event::Suspended { prompt: id, steps: stack });
            }
        }
    }

    fn resume(&mut self, prompt: PromptId, answer: Option<Choice>) {
        let open = self.board.field().prompts().iter().find(|open| open.id == prompt).cloned();
        let (owner, answer) =
            (open.as_ref().and_then(|open| open.instigator), open.map(|open| open.question).zip(answer));
        let suspended = &self.board.world.resource::<Ledger>().suspended;
        let steps = suspended.iter().find(|&&(id, _)| id == prompt).map(|(_, steps)| steps.clone());
        self.record(Audience::Everyone, Event::PromptClosed { prompt });
        self.run(owner, steps.unwrap_or_default(), answer);
    }

    /// Plays on until someone has a real decision or the fight is over, and hands over the events.
    fn settle(&mut self) -> Vec<Stamped> {
        loop {
            let (told, field) = (self.events.len(), self.board.field());
            if field.outcome().is_some() {
                break;
            }
            // Another action may have left an open prompt with nothing to choose between.
            let moot = field.prompts().iter().find(|open| open.question.answers(&field).len() < 2);
            match moot.map(|open| open.id) {
                Some(prompt) => self.resume(prompt, None),
                None if field.rules().is_in_play(&field) => break,
                None => self.run(None, vec![PhaseStep::Review.into()], None),
            }
            if self.events.len() == told {
                break;
            }
        }
        std::mem::take(&mut self.events)
    }

    /// Applies what the last system emitted, stacks the steps that it queued, and returns what it asked.
    fn flush(&mut self, stack: &mut Vec<Step>) -> Option<Question> {
        let first = self.events.len();
        let mut scratch = self.board.world.resource_mut::<Scratch>();
        scratch.rolls = [0; 2];
        self.events.append(&mut scratch.events);
        stack.extend(scratch.steps.drain(..).rev());
        let question = scratch.question.take();
        self.events[first..].iter().for_each(|stamped| self.board.apply(&stamped.event));
        question
    }

    fn record(&mut self, audience: Audience, event: Event) {
        self.board.apply(&event);
        self.events.push(Stamped { audience, event });
    }

    fn scratch(&mut self) -> Mut<'_, Scratch> {
        self.board.world.resource_mut()
    }
}

#[cfg(test)]
impl Fight {
    /// Makes the next dice show `faces`, and returns how many from the last call went unrolled.
    pub(crate) fn load_dice(&mut self, faces: &[u8]) -> usize {
        std::mem::replace(&mut self.scratch().loaded_faces, faces.iter().copied().collect()).len()
    }

    /// Arranges the table for a test.
    pub(crate) fn force(&mut self, event: Event) {
        self.board.apply(&event);
    }

    pub(crate) fn force_step(&mut self, step: impl Into<Step>) -> Vec<Stamped> {
        self.run(None, vec![step.into()], None);
        self.settle()
    }
}
