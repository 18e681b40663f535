mod situation;
mod voice;

use std::{
    io::{self, BufRead},
    path::PathBuf,
    sync::mpsc::channel,
};

use anyhow::{bail, ensure};
use redline_server::{Connection, Guest, Identity, Library, News};
use redline_shared::{
    audit::Foul,
    bots::Bot,
    career::{CareerRequest, Rebuff},
    content::Mode,
    dice::Nonce,
    engine::{Command, Field, Refusal, legal_offers},
    ids::{Seat, Viewer},
    protocol::{Invite, Lobby, LobbyRequest, Mirror, Stage, ToClient, ToServer},
};

use self::voice::{Reply, Voice};
use super::{content::Content, harmless};

const GOES_ON: &str = "Play goes on.";

#[derive(clap::Args)]
pub struct Join {
    /// It decides your role
    invite: Invite,
    #[arg(long, default_value = "Contractor")]
    name: String,
    /// A file that holds your claim to a seat, so that a restart gets it back; made if missing
    #[arg(long, value_name = "FILE")]
    identity: Option<PathBuf>,
    /// Have a bot play the seat
    #[arg(long)]
    bot: bool,
    /// Print and read lines of JSON
    #[arg(long)]
    json: bool,
    /// Bring this mech, if the fight hasn't begun: an id, a file or a code
    #[arg(long, value_name = "MECH")]
    mech: Option<String>,
    #[command(flatten)]
    content: Content,
}

enum Input {
    News(News),
    Typed(String),
}

impl Join {
    pub fn run(self) -> anyhow::Result<()> {
        ensure!(!self.invite.table.is_foyer(), "that is a server's link, not an invite; use `tables`");
        let library = self.content.load(None)?;
        // It is looked up again once the table's mode is known.
        self.mech.iter().try_for_each(|typed| library.mech(typed, Mode::default()).map(drop))?;
        let identity =
            self.identity.as_deref().map_or_else(|| Ok(Identity::temporary()), Identity::from_file)?;
        let guest = Guest { identity: identity.secret, name: self.name, animates: false };
        let (sender, inputs) = channel();
        let keyboard = sender.clone();
        let connection =
            Connection::dial(self.invite, guest, move |news| drop(sender.send(Input::News(news))))?;
        if !self.bot {
            std::thread::spawn(move || {
                let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
                lines
                    .map(|line| Input::Typed(String::from_utf8_lossy(&line).into()))
                    .try_for_each(|line| keyboard.send(line).ok())
            });
        }
        let voice = if self.json { Voice::Json } else { Voice::Prose };
        let (mirror, lobby, open, last_id) = Default::default();
        let mut player = Player {
            connection,
            voice,
            is_bot: self.bot,
            library,
            bringing: self.mech,
            mirror,
            lobby,
            open,
            last_id,
            is_waiting: false,
            is_stalled: false,
        };
        while let Ok(first) = inputs.recv() {
            // All that has arrived is taken in first, so that no choices are offered that are already stale.
            for input in [first].into_iter().chain(inputs.try_iter()) {
                match input {
                    Input::News(news) => player.hear(news)?,
                    Input::Typed(line) => player.obey(&line)?,
                }
                if let Some(outcome) = player.mirror.field().and_then(|field| field.outcome()) {
                    return Ok(
                        voice.ended(outcome, player.mirror.verdict().unwrap_or(Err(Foul::Incomplete)))?
                    );
                }
            }
            player.offer()?;
        }
        Ok(())
    }
}

struct Player {
    connection: Connection,
    voice: Voice,
    is_bot: bool,
    library: Library,
    /// Until it has a seat to bring it to.
    bringing: Option<String>,
    mirror: Mirror,
    lobby: Option<Lobby>,
    /// The choices last printed, while they still stand.
    open: Vec<Command>,
    last_id: u64,
    /// For the answer to a command, or for a reconnection.
    is_waiting: bool,
    is_stalled: bool,
}

impl Player {
    fn hear(&mut self, news: News) -> anyhow::Result<()> {
        let message = match news {
            News::Message(message) => message,
            News::Reconnecting(reason) => {
                (self.is_waiting, self.is_stalled) = (true, false);
                return Ok(self.voice.notice(&format!("{reason} Reconnecting."))?);
            }
            News::Ended(reason) => bail!("{}", harmless(&reason)),
        };
        if let (ToClient::CatchUp(catch_up), Some(heard)) = (&message, self.mirror.heard()) {
            let from = catch_up.from;
            ensure!(
                from.fight == heard.fight,
                "That fight ended while you were disconnected. Join again to see the table as it is now."
            );
            if from.viewer == heard.viewer {
                ensure!(
                    from == heard,
                    "The server has lost the last moves, as after a power cut. Join again to go on from what it has."
                );
            } else {
                self.open.clear();
                self.voice.reseated(from.viewer)?;
            }
        }
        let mut printed = Ok(());
        self.mirror.hear(&message, |field, seq, event| {
            if printed.is_ok() {
                printed = self.voice.event(field, seq, event);
            }
        });
        printed?;
        match message {
            ToClient::CatchUp(_) | ToClient::Played(Ok(())) => self.is_waiting = false,
            ToClient::Played(Err(refusal)) => {
                self.is_waiting = false;
                self.voice.refused(&refusal.to_string())?;
            }
            ToClient::Stalled(reason) => {
                self.is_stalled = reason.is_some();
                self.voice.notice(reason.as_deref().unwrap_or(GOES_ON))?;
            }
            ToClient::Lobby(lobby) => self.see_lobby(*lobby)?,
            ToClient::Chat(chat) => self.voice.chat(&chat)?,
            ToClient::Notice(text) => self.voice.notice(&text)?,
            _ => {}
        }
        Ok(())
    }

    fn see_lobby(&mut self, lobby: Lobby) -> io::Result<()> {
        if lobby.stage == Stage::Gathering || (lobby.stage == Stage::Debrief && self.mirror.heard().is_none())
        {
            let is_unattended = self.is_bot || self.voice == Voice::Json;
            if let Some((seat, mech)) = lobby.you.seat().zip(
                self.bringing.take().and_then(|typed| self.library.mech(&typed, lobby.contract.mode()).ok()),
            ) {
                self.connection.send(ToServer::Lobby(LobbyRequest::Choose { seat, mech: Box::new(mech) }));
            }
            if is_unattended && lobby.you == Viewer::GM {
                let ruling = lobby.proposal().map(|(seat, invention)| {
                    LobbyRequest::rule(seat, invention.clone(), invention.objection().is_none())
                });
                ruling.into_iter().for_each(|ruling| self.connection.send(ToServer::Lobby(ruling)));
            }
            if is_unattended && lobby.your_seat().is_some() && !lobby.you_are_ready() {
                self.connection.send(ToServer::Lobby(LobbyRequest::Ready(true)));
            }
            self.voice.lobby(&lobby)?;
            if lobby.career.as_ref().is_some_and(|books| books.finale.is_some()) {
                return Err(io::Error::other(Rebuff::Over));
            }
        }
        match (self.lobby.replace(lobby).is_some_and(|before| before.is_paused), self.is_paused()) {
            (false, true) => self.voice.notice(&Refusal::Paused.to_string()),
            (true, false) => self.voice.notice(GOES_ON),
            _ => Ok(()),
        }
    }

    fn is_paused(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.is_paused)
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        let of_career = |request| ToServer::Lobby(LobbyRequest::Career(request));
        // With no seat of one's own, the server says that there is no such ledger.
        let seat = match self.lobby.as_ref().and_then(|lobby| lobby.you.seat()) {
            Some(Seat::Pilot(id)) => id.0,
            _ => u8::MAX,
        };
        let request = match self.voice.read(line, self.last_id) {
            Ok(None) => return Ok(()),
            Ok(Some(Reply::Pick { list, index, words })) => {
                return match self.open.get(index).cloned() {
                    _ if list != self.last_id || self.open.is_empty() => {
                        self.refuse("Those choices are no longer open.")
                    }
                    Some(command) => {
                        self.play(Command { words, ..command });
                        Ok(())
                    }
                    None => self.refuse("There is no choice with that number."),
                };
            }
            Ok(Some(Reply::Say(text))) => ToServer::Chat(text),
            Ok(Some(Reply::Ready)) => ToServer::Lobby(LobbyRequest::Ready(true)),
            Ok(Some(Reply::Sign(place))) => of_career(CareerRequest::Sign(place)),
            Ok(Some(Reply::Buy(purchase))) => of_career(CareerRequest::Buy { seat, purchase }),
            Ok(Some(Reply::Fit)) => of_career(CareerRequest::Fit { seat }),
            Ok(Some(Reply::Mech(typed))) => {
                let mode = self.lobby.as_ref().map(|lobby| lobby.contract.mode()).unwrap_or_default();
                match (
                    self.lobby.as_ref().and_then(|lobby| lobby.you.seat()),
                    self.library.mech(&typed, mode),
                ) {
                    (Some(seat), Ok(mech)) => {
                        ToServer::Lobby(LobbyRequest::Choose { seat, mech: Box::new(mech) })
                    }
                    (None, _) => return self.refuse("You have no seat."),
                    (_, Err(error)) => return self.refuse(&format!("{error:#}")),
                }
            }
            Ok(Some(Reply::Rule { allow })) => match self.lobby.as_ref().and_then(Lobby::proposal) {
                Some((seat, ability)) => ToServer::Lobby(LobbyRequest::rule(seat, ability, allow)),
                None => return self.refuse("Nothing is waiting for a ruling."),
            },
            Err(reason) => return self.refuse(reason),
        };
        self.connection.send(request);
        Ok(())
    }

    fn refuse(&mut self, reason: &str) -> io::Result<()> {
        self.voice.refused(reason)?;
        match self.mirror.field() {
            Some(field) if !self.open.is_empty() && self.open == commands(&field) => {
                self.voice.choices(&field, self.last_id)
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, command: Command) {
        self.connection.send(self.mirror.play(command, Nonce(rand::random())));
        self.open.clear();
        self.is_waiting = true;
    }

    /// Moves, or prints the choices if they have changed.
    fn offer(&mut self) -> io::Result<()> {
        let may_move = !self.is_waiting && !self.is_stalled && !self.is_paused();
        let Some(field) = self.mirror.field().filter(|_| may_move) else {
            self.open.clear();
            return Ok(());
        };
        if self.is_bot {
            let command = Bot::Regular.decide(&field, &mut rand::rng());
            command.into_iter().for_each(|command| self.play(command));
            return Ok(());
        }
        let now = commands(&field);
        if std::mem::replace(&mut self.open, now) != self.open && !self.open.is_empty() {
            self.last_id += 1;
            self.voice.choices(&field, self.last_id)?;
        }
        Ok(())
    }
}

/// The viewer's legal commands, in the order of its offers, while the table is waiting for it.
fn commands(field: &Field) -> Vec<Command> {
    legal_offers(field).iter().filter(|_| field.awaits_viewer()).map(|offer| offer.command(field)).collect()
}
