//! A finished fight's whole record, and its file: JSON Lines of a header, the events and a seal.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{
    audit::{Audit, Verdict},
    content::Mode,
    dice::Commitment,
    engine::{Audience, Event, Stamped},
    format::{Format, NewerFormat},
    ids::Seat,
    names::{id_of, one_line},
    phases::Outcome,
};

const FORMAT: Format = Format(4);
/// About a hundred times a usual fight's.
pub const MAX_REPLAY_BYTES: usize = 16 << 20;
/// Several times a `Began` event at its largest.
const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub header: Header,
    /// All that any seat was shown.
    pub events: Vec<Stamped>,
}

/// What a library shows without reading further.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub title: String,
    /// In seconds since 1970.
    pub ended: u64,
    pub outcome: Outcome,
    pub commitment: Commitment,
    /// The people who were seated at the end.
    pub players: Vec<(Seat, String)>,
    /// Files from before format 4 don't say.
    #[serde(default)]
    mode: Option<Mode>,
}

impl Header {
    pub fn mode(&self) -> Mode {
        self.mode.unwrap_or(if self.outcome.winner().team().is_some() { Mode::Arena } else { Mode::Hunt })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadReplay {
    #[error("it isn't a Redline replay")]
    NotAReplay,
    #[error(transparent)]
    Newer(#[from] NewerFormat),
    #[error("it is over the limit of {} MiB, or 1 MiB a line", MAX_REPLAY_BYTES >> 20)]
    TooBig,
    #[error("line {0} is damaged: {1}")]
    Line(usize, String),
    #[error("it is cut short: its last line should be a seal")]
    Unsealed,
    #[error("it doesn't match its seal: a line has been changed, added or removed")]
    Altered,
}

#[derive(Serialize, Deserialize)]
struct Opening<H> {
    redline_replay: u32,
    #[serde(flatten)]
    header: H,
}

#[derive(Serialize, Deserialize)]
struct Seal {
    /// The SHA-256 of the lines before it.
    #[serde(with = "hex")]
    seal: [u8; 32],
}

/// Hashes lines in one spelling, so that spacing, key order and line ends don't matter.
#[derive(Default)]
struct Sealer(Sha256);

impl Sealer {
    fn add(&mut self, line: &mut Value) -> String {
        line.sort_all_objects();
        let text = format!("{line}\n");
        self.0.update(&text);
        text
    }

    fn seal(self) -> [u8; 32] {
        self.0.finalize().into()
    }
}

impl Replay {
    /// `None` unless the fight began and ended.
    pub fn new(all: &[Stamped], ended: u64, players: Vec<(Seat, String)>) -> Option<Self> {
        let Event::Began(opening) = &all.first()?.event else { return None };
        let outcome = all.iter().rev().find_map(|each| match each.event {
            Event::Ended { outcome, .. } => Some(outcome),
            _ => None,
        })?;
        let (title, commitment) = (opening.table.brief.title.clone(), opening.table.brief.commitment);
        let events = all.iter().filter(|each| each.audience != Audience::Nobody).cloned().collect();
        let mode = Some(opening.table.brief.mode);
        Some(Self { header: Header { title, ended, outcome, commitment, players, mode }, events })
    }

    pub fn audit(&self) -> Verdict {
        Audit::of(self.events.iter().map(|each| &each.event))
    }

    pub fn to_lines(&self) -> String {
        fn value(line: impl Serialize) -> Value {
            serde_json::to_value(line).expect("a replay is plain data")
        }
        let opening = value(Opening { redline_replay: FORMAT.0, header: &self.header });
        let (lines, mut sealer) =
            ([opening].into_iter().chain(self.events.iter().map(value)), Sealer::default());
        let text: String = lines.map(|mut line| sealer.add(&mut line)).collect();
        format!("{text}{}\n", value(Seal { seal: sealer.seal() }))
    }

    /// Refuses one that isn't whole. [`Replay::audit`] checks its dice.
    pub fn from_lines(bytes: &[u8]) -> Result<Self, BadReplay> {
        if bytes.len() > MAX_REPLAY_BYTES {
            return Err(BadReplay::TooBig);
        }
        let (header, text) = (Header::from_lines(bytes)?, encoding_rs::UTF_8.decode(bytes).0);
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let (_, last) = lines.clone().last().ok_or(BadReplay::Unsealed)?;
        let Seal { seal } = serde_json::from_str(last).map_err(|_| BadReplay::Unsealed)?;

        let (mut sealer, mut events, count) = (Sealer::default(), Vec::new(), lines.clone().count());
        for (place, (number, line)) in lines.by_ref().take(count - 1).enumerate() {
            sealer.add(&mut parse(number, line)?);
            if place > 0 {
                events.push(parse(number, line)?);
            }
        }
        // The header repeats facts from the events, and must agree with them.
        let replay = Self::new(&events, header.ended, header.players.clone());
        replay.filter(|replay| sealer.seal() == seal && replay.header == header).ok_or(BadReplay::Altered)
    }
}

impl Header {
    /// The start of a file is enough.
    pub fn from_lines(bytes: &[u8]) -> Result<Self, BadReplay> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let line = text.trim_start().lines().next().unwrap_or_default();
        let version: Opening<()> = parse(1, line).map_err(|_| BadReplay::NotAReplay)?;
        FORMAT.admit(version.redline_replay)?;
        let header = parse::<Opening<Self>>(1, line)?.header;
        Ok(Self { mode: Some(header.mode()), ..header })
    }

    /// The same wherever the fight is saved, and safe on any system.
    pub fn file_name(&self) -> String {
        let title: String = id_of(&self.title).chars().take(40).collect();
        format!("{}-{}.jsonl", title.trim_start_matches('-'), &self.commitment.to_string()[..12])
    }
}

fn parse<T: DeserializeOwned>(number: usize, line: &str) -> Result<T, BadReplay> {
    if line.len() > MAX_LINE_BYTES {
        return Err(BadReplay::TooBig);
    }
    // serde quotes what it didn't understand.
    let explain = |error: serde_json::Error| one_line(&error.to_string(), 200);
    serde_json::from_str(line).map_err(|error| BadReplay::Line(number, explain(error)))
}
