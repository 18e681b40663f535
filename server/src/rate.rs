//! Limiting how often something may be asked for.

use std::time::{Duration, Instant};

pub const TOO_FAST: &str = "Too fast. Try again in a moment.";

/// Allows a burst of about `BURST`, and then one each `EVERY_MS` milliseconds.
#[derive(Debug, Clone, Copy, Default)]
pub struct Allowance<const BURST: u32, const EVERY_MS: u64> {
    /// When what has been taken will have been paid off.
    clear_at: Option<Instant>,
}

impl<const BURST: u32, const EVERY_MS: u64> Allowance<BURST, EVERY_MS> {
    const EVERY: Duration = Duration::from_millis(EVERY_MS);

    pub fn take(&mut self, now: Instant) -> Result<(), &'static str> {
        let clear_at = self.clear_at.map_or(now, |at| at.max(now));
        if clear_at > now + Self::EVERY * BURST {
            return Err(TOO_FAST);
        }
        self.clear_at = Some(clear_at + Self::EVERY);
        Ok(())
    }
}
