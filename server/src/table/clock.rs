//! One seat's clock.

use std::time::{Duration, Instant};

use redline_shared::{
    engine::{Field, Prompt},
    ids::PromptId,
    phases::Phase,
};

pub const TURN: Duration = Duration::from_secs(60);
pub const REACTION: Duration = Duration::from_secs(12);
/// For the whole fight.
pub const BANK: Duration = Duration::from_secs(30);

/// What the table is waiting on a seat for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Turn(u8, Phase),
    Answer(PromptId),
    Ruling(PromptId),
}

impl Task {
    /// The task that a decision on `field` is.
    pub fn of(field: &Field, prompt: Option<&Prompt>) -> Self {
        match prompt {
            Some(prompt) if prompt.question.is_ruling() => Self::Ruling(prompt.id),
            Some(prompt) => Self::Answer(prompt.id),
            None => Self::Turn(field.round().number, field.phase()),
        }
    }

    /// A turn's time is kept apart from a prompt's, since a prompt can interrupt it.
    const fn slot(self) -> (usize, Duration) {
        match self {
            Self::Turn(..) => (0, TURN),
            Self::Answer(_) => (1, REACTION),
            Self::Ruling(_) => (1, TURN),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Clock {
    left: [(Option<Task>, Duration); 2],
    bank: Duration,
    /// The slot that is running down, and from when.
    running: Option<(usize, Instant)>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { left: Default::default(), bank: BANK, running: None }
    }
}

impl Clock {
    pub fn extend(&mut self, by: Duration) {
        self.bank += by;
    }

    /// Its next task has its whole allowance, even if it is one that it has had before.
    pub fn forget_tasks(&mut self) {
        (self.left, self.running) = Default::default();
    }

    pub fn stop(&mut self, now: Instant) {
        let Some((slot, from)) = self.running.take() else { return };
        let (used, left) = (now.saturating_duration_since(from), &mut self.left[slot].1);
        self.bank = self.bank.saturating_sub(used.saturating_sub(*left));
        *left = left.saturating_sub(used);
    }

    /// Runs from `from`, and returns when it will run out.
    pub fn start(&mut self, task: Task, from: Instant) -> Instant {
        let (slot, allowance) = task.slot();
        if self.left[slot].0 != Some(task) {
            self.left[slot] = (Some(task), allowance);
        }
        self.running = Some((slot, from));
        from + self.left[slot].1 + self.bank
    }
}
