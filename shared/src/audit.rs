//! Checking a fight's dice against the seed that the server committed to.

use crate::{
    dice::{Commitment, Dice, Nonce, Seed, Stream},
    engine::Event,
    roll::Roll,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("the fight has no single beginning and end")]
    Incomplete,
    #[error("the revealed seed isn't the one that was committed to")]
    WrongSeed,
    #[error("{} {} is missing or repeated", .0.roll_name(), .1)]
    OutOfOrder(Stream, u32),
    #[error("{} {} doesn't follow from the seed", .0.roll_name(), .1)]
    WrongFaces(Stream, u32),
    #[error("the server rolled for your command without your randomness")]
    NonceIgnored,
}

impl Stream {
    const fn roll_name(self) -> &'static str {
        match self {
            Self::Public => "roll",
            Self::Secret => "secret roll",
        }
    }
}

/// The number of rolls that were checked, or the first thing wrong.
pub type Verdict = Result<u32, Foul>;

/// Follows one viewer's events. A viewer hears all of a stream's rolls or none, so there may be no gap.
#[derive(Debug, Default)]
pub struct Audit {
    commitment: Option<Commitment>,
    streams: [Vec<Throw>; 2],
    verdict: Option<Verdict>,
}

#[derive(Debug)]
struct Throw {
    nonce: Nonce,
    sides: u8,
    faces: Vec<u8>,
}

impl Audit {
    /// The verdict on a whole fight.
    pub fn of<'a>(events: impl IntoIterator<Item = &'a Event>) -> Verdict {
        let mut audit = Self::default();
        events.into_iter().for_each(|event| audit.see(event));
        audit.verdict.unwrap_or(Err(Foul::Incomplete))
    }

    /// `None` until the seed is revealed, unless something is already wrong.
    pub const fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn see(&mut self, event: &Event) {
        let is_under_way = self.commitment.is_some() && self.verdict.is_none();
        match event {
            Event::Began(snapshot) if self.commitment.is_none() => {
                self.commitment = Some(snapshot.table.brief.commitment)
            }
            Event::Rolled(roll) if is_under_way => self.note(roll),
            Event::Ended { seed, .. } if is_under_way => self.verdict = Some(self.check(seed)),
            Event::Began(_) | Event::Rolled(_) | Event::Ended { .. } => self.cry(Foul::Incomplete),
            _ => {}
        }
    }

    /// The first foul stands.
    pub fn cry(&mut self, foul: Foul) {
        self.verdict = self.verdict.filter(Result::is_err).or(Some(Err(foul)));
    }

    fn note(&mut self, &Roll { stream, index, nonce, sides, ref faces, .. }: &Roll) {
        let throws = &mut self.streams[stream as usize];
        let expected = throws.len() as u32;
        throws.push(Throw { nonce, sides, faces: faces.clone() });
        if index != expected {
            self.cry(Foul::OutOfOrder(stream, expected));
        }
    }

    fn check(&self, seed: &Seed) -> Verdict {
        if self.commitment != Some(seed.commitment()) {
            return Err(Foul::WrongSeed);
        }
        for stream in [Stream::Public, Stream::Secret] {
            for (index, Throw { nonce, sides, faces }) in (0..).zip(&self.streams[stream as usize]) {
                if *faces != seed.faces(stream, index, *nonce, Dice::new(faces.len() as u8, *sides)) {
                    return Err(Foul::WrongFaces(stream, index));
                }
            }
        }
        Ok(self.streams.iter().map(|throws| throws.len() as u32).sum())
    }
}

pub fn in_words(verdict: Verdict) -> String {
    match verdict {
        Ok(rolls) => format!("Dice checked: all {rolls} rolls follow from the seed that was committed to."),
        Err(foul) => format!("The dice failed their check: {foul}."),
    }
}
