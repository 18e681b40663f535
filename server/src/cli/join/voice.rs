//! What `join` prints and reads, for people and for scripts.

use std::io;

use redline_shared::{
    arena::{
        kit::{Limb, LimbState},
        missions,
    },
    audit::{self, Verdict},
    content::{Ability, Mode, Named},
    engine::{Event, Field, legal_offers},
    ids::Viewer,
    mech::Stat,
    phases::Outcome,
    protocol::{Chat, Lobby, Role},
    text::{self, Tone},
    zones::Feature,
};
use serde::Deserialize;
use serde_json::{Value, json};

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
        let proposal =
            lobby.proposal().map(|(_, &Ability { ref name, dice, range, area, ref effects, .. })| {
                format!(" The GM must allow or deny {name}: {}.", text::numbers(dice, range, area, effects))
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
        self.print(json!({ "type": "lobby", "role": Role::of(lobby.you), "seats": seats }), Some(prose))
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
            _ => return Err("Type a choice's number, say TEXT, mech NAME or ready."),
        }))
    }
}

/// Where everyone stands, and what is being asked of the viewer.
fn situation(field: &Field) -> Vec<String> {
    let question = field.viewer_prompt().map(|prompt| text::question(field, &prompt.question));
    let lines = if field.mode() == Mode::Arena { arena(field) } else { hunt(field) };
    lines.into_iter().chain(question).collect()
}

fn arena(field: &Field) -> Vec<String> {
    let scores: Vec<String> =
        field.state().teams().map(|team| format!("{team} {}", field.state().score(team))).collect();
    let zones = field.zones().map(|zone| {
        let features: Vec<&str> = zone.district.features().map(Feature::name).collect();
        format!(
            "{} ({})",
            zone.zone.name,
            if features.is_empty() { "open".into() } else { features.join(", ") }
        )
    });
    let mechs = field.combatants().map(|mech| {
        let hurt = Limb::ALL
            .iter()
            .filter(|&&limb| !mech.id().is_drone() && mech.frame.limb(limb) != LimbState::Intact);
        let facts: Vec<String> =
            ([mech.team.to_string(), mech.frame.size.to_string(), format!("Heat {}", mech.heat.level)]
                .into_iter())
            .chain(hurt.map(|&limb| format!("{limb} {}", mech.frame.limb(limb).id())))
            .chain(mech.frame.weapons().map(|(_, weapon)| weapon.kind.to_string()))
            .chain(mech.conditions.iter().map(|condition| condition.name().into()))
            .chain(mech.secret.agenda.map(|job| format!("secret job: {}", text::arena::agenda(field, job))))
            .collect();
        format!("{} in {}: {}", mech.mech.name, text::zone_name(field, mech.zone()), facts.join(", "))
    });
    let head = [
        format!("{}. {}.", missions::status(field), scores.join(", ")),
        zones.collect::<Vec<_>>().join(" · "),
    ];
    head.into_iter().chain(mechs).collect()
}

fn hunt(field: &Field) -> Vec<String> {
    let mechs = field.bodies().map(|mech| {
        let stats = Stat::ALL.iter().map(|&stat| format!("{stat} {}", mech.stats.get(stat)));
        let gauges = stats.chain([format!("Heat {}", mech.heat.level)]).filter(|_| !mech.id().is_drone());
        let states = mech.loadout.systems.iter().filter_map(|fitting| fitting.status());
        let conditions = mech.conditions.iter().map(|condition| condition.name()).chain(states);
        let facts: Vec<String> = gauges.chain(conditions.map(String::from)).collect();
        format!("{} in {}: {}", mech.mech.name, text::zone_name(field, mech.zone()), facts.join(", "))
    });
    let kaiju = field.living_kaiju().map(|kaiju| {
        let parts = field.parts_of(kaiju.id()).filter(|part| part.is_alive()).map(|part| match part.vitals {
            Some(vitals) => format!("{} {}/{}", part.part.name, vitals.hit_points, vitals.full_hit_points),
            None => format!("{} {}", part.part.name, part.part.wound.id()),
        });
        format!(
            "{} in {}: {}",
            kaiju.kaiju.name,
            text::zone_name(field, kaiju.zone()),
            parts.chain(kaiju.state.notes().map(|(name, _)| name.into())).collect::<Vec<_>>().join(", ")
        )
    });
    mechs.chain(kaiju).collect()
}
