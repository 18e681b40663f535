//! What `join` prints and reads, for people and for scripts.

use std::io;

use redline_shared::{
    audit::{self, Verdict},
    career::Purchase,
    content::Named,
    engine::{Event, Field, legal_offers},
    ids::Viewer,
    phases::Outcome,
    protocol::{Chat, Lobby, Role},
    text::{self, Tone},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::situation::{office, situation};
use crate::cli::{harmless, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Prose,
    Json,
}

pub enum Reply {
    Pick { list: u64, index: usize, words: String },
    Say(String),
    Mech(String),
    Rule { allow: bool },
    Ready,
    Sign(u8),
    Buy(Purchase),
    Fit,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum JsonReply {
    Pick {
        choices: u64,
        pick: usize,
        #[serde(default)]
        words: String,
    },
    Say {
        say: String,
    },
}

impl Voice {
    fn print(self, json: Value, prose: Option<String>) -> io::Result<()> {
        match (self, prose) {
            (Self::Json, _) => say(json),
            (Self::Prose, Some(prose)) => say(harmless(&prose)),
            (Self::Prose, None) => Ok(()),
        }
    }

    pub fn event(self, field: &Field, seq: u32, event: &Event) -> io::Result<()> {
        let line = text::narrate(field, event);
        let prose = match line.tone {
            Tone::Quiet => None,
            Tone::Heading => Some(format!("== {}", line.text)),
            _ => Some(line.text.clone()),
        };
        self.print(json!({ "type": "event", "seq": seq, "text": line.text, "event": event }), prose)
    }

    pub fn choices(self, field: &Field, id: u64) -> io::Result<()> {
        let options = legal_offers(field).into_iter().map(|offer| {
            let preview = text::preview(field, &offer);
            (text::label(field, &offer), [preview.effects, preview.risks].concat().join(" · "), offer.choice)
        });
        if self == Self::Json {
            let options: Vec<Value> = options
                .map(|(label, detail, choice)| json!({ "label": label, "detail": detail, "choice": choice }))
                .collect();
            return say(json!({ "type": "choices", "id": id, "options": options }));
        }
        let numbered =
            (1..).zip(options).map(|(number, (label, detail, _))| format!("[{number}] {label:28} {detail}"));
        say("")?;
        situation(field)
            .into_iter()
            .chain(numbered)
            .try_for_each(|line| say(format_args!("  {}", harmless(&line))))
    }

    pub fn lobby(self, lobby: &Lobby) -> io::Result<()> {
        let seats: Vec<String> = lobby
            .seats
            .iter()
            .map(|seat| {
                let mech = seat.mech.as_ref();
                let team =
                    lobby.contract.team_of(seat.seat).map(|team| format!("{team}: ")).unwrap_or_default();
                let who = seat
                    .occupant
                    .as_ref()
                    .map(|who| format!("{}{}", who.name, if who.ready { ", ready" } else { "" }));
                format!("{team}{} ({})", mech.map_or("GM", Named::name), who.as_deref().unwrap_or("bot"))
            })
            .collect();
        let proposal = lobby.proposal().map(|(_, invention)| {
            format!(" The GM must allow or deny {}: {}.", invention.name(), invention.numbers())
        });
        let hint = match lobby.waiting_for {
            _ if proposal.is_some() => proposal.unwrap_or_default(),
            Some(missing) => format!(" Waiting for {missing} more."),
            None if lobby.your_seat().is_some() && !lobby.you_are_ready() => {
                " Type: ready, mech NAME, or say TEXT.".into()
            }
            None => String::new(),
        };
        let prose = format!("{}: {}.{hint}", lobby.contract.name, seats.join(", "));
        let (role, Lobby { career, forecasts, .. }) = (Role::of(lobby.you), lobby);
        office(lobby).iter().filter(|_| self == Self::Prose).try_for_each(|line| say(harmless(line)))?;
        self.print(json!({ "type": "lobby", "role": role, "seats": seats, "career": career, "forecasts": forecasts }), Some(prose))
    }

    pub fn chat(self, Chat { name, from, text, whispered_to, .. }: &Chat) -> io::Result<()> {
        let aside =
            whispered_to.as_ref().map(|listener| format!(", whispering to {listener}")).unwrap_or_default();
        let role = Role::of(*from);
        self.print(
            json!({ "type": "chat", "name": name, "role": role, "text": text, "whispered_to": whispered_to }),
            Some(format!("<{name}, {role}{aside}> {text}")),
        )
    }

    pub fn notice(self, text: &str) -> io::Result<()> {
        self.print(json!({ "type": "notice", "text": text }), Some(format!("! {text}")))
    }

    pub fn refused(self, reason: &str) -> io::Result<()> {
        self.print(json!({ "type": "refused", "reason": reason }), Some(format!("! {reason}")))
    }

    pub fn reseated(self, viewer: Viewer) -> io::Result<()> {
        let role = Role::of(viewer);
        let prose = format!("! Your seat has changed. Here is the fight again, as a {role} sees it.");
        self.print(json!({ "type": "seat", "role": role }), Some(prose))
    }

    pub fn ended(self, outcome: Outcome, verdict: Verdict) -> io::Result<()> {
        let (winner, dice) = (outcome.winner(), audit::in_words(verdict));
        self.print(
            json!({ "type": "ended", "winner": winner, "outcome": outcome, "dice_verified": verdict.is_ok(), "dice": dice }),
            Some(format!("Winner: {winner}. {dice}")),
        )
    }

    /// `None` for a blank line. A person's number answers the `latest` list.
    pub fn read(self, line: &str, latest: u64) -> Result<Option<Reply>, &'static str> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            return Ok(None);
        }
        if self == Self::Json {
            return match serde_json::from_str(line) {
                Ok(JsonReply::Pick { choices, pick, words }) => {
                    Ok(Some(Reply::Pick { list: choices, index: pick, words }))
                }
                Ok(JsonReply::Say { say }) => Ok(Some(Reply::Say(say))),
                Err(_) => Err(r#"Answer with {"choices": id, "pick": index}."#),
            };
        }
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        Ok(Some(match (word.to_lowercase().as_str(), word.parse::<usize>()) {
            (_, Ok(number)) => {
                Reply::Pick { list: latest, index: number.wrapping_sub(1), words: rest.into() }
            }
            ("say", _) => Reply::Say(rest.into()),
            ("mech", _) => Reply::Mech(rest.into()),
            ("allow", _) => Reply::Rule { allow: true },
            ("deny", _) => Reply::Rule { allow: false },
            ("ready", _) => Reply::Ready,
            ("sign", _) => Reply::Sign(
                rest.trim()
                    .parse::<u8>()
                    .ok()
                    .and_then(|number| number.checked_sub(1))
                    .ok_or("Type sign and a contract's number.")?,
            ),
            ("buy", _) => Reply::Buy(
                rest.parse().or(Err("You can buy: medical care, repaint, frame upgrade or mod slot."))?,
            ),
            ("fit", _) => Reply::Fit,
            _ => return Err("Type a choice's number, say TEXT, mech NAME or ready."),
        }))
    }
}
