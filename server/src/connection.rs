//! A player's connection to a table. It runs on its own thread and reconnects by itself.

use std::{
    io,
    sync::{
        Arc,
        mpsc::{Receiver, Sender, TryRecvError, channel},
    },
    time::{Duration, Instant},
};

use mio::Waker;
use redline_shared::{
    names::one_line,
    protocol::{Bookmark, Hello, Invite, MAX_CHAT_CHARS, MAX_NAME_CHARS, Secret, Stage, ToClient, ToServer},
};

use crate::net::{Arrival, Hangup, Wire};

const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);
const GIVE_UP_AFTER: Duration = Duration::from_secs(600);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    Message(ToClient),
    /// The connection dropped, for this reason. What was sent and not answered may be lost.
    Reconnecting(String),
    /// It is over, for this reason.
    Ended(String),
}

impl From<ToClient> for News {
    fn from(message: ToClient) -> Self {
        match message {
            ToClient::Goodbye(reason) => Self::Ended(reason),
            other => Self::Message(other),
        }
    }
}

/// Who is asking to join.
#[derive(Debug, Clone)]
pub struct Guest {
    pub identity: Secret,
    pub name: String,
    pub animates: bool,
}

impl Guest {
    pub fn hello(&self, invite: &Invite, heard: Option<Bookmark>) -> Hello {
        let (identity, name) =
            (self.identity.for_table(invite.table, invite.trust), one_line(&self.name, MAX_NAME_CHARS));
        Hello {
            table: invite.table,
            secret: invite.secret,
            identity,
            name,
            animates: self.animates,
            heard,
            chat_heard: 0,
        }
    }
}

/// Dropping it hangs up.
pub struct Connection {
    requests: Option<Sender<ToServer>>,
    waker: Arc<Waker>,
}

impl Connection {
    pub(crate) const fn new(requests: Sender<ToServer>, waker: Arc<Waker>) -> Self {
        Self { requests: Some(requests), waker }
    }

    /// Starts connecting. `tell` is called, on another thread, with all that happens.
    pub fn dial(invite: Invite, guest: Guest, tell: impl Fn(News) + Send + 'static) -> io::Result<Self> {
        let ((sender, requests), wire) = (channel(), Wire::new()?);
        let connection = Self::new(sender, wire.waker());
        let line = Line {
            wire,
            requests,
            invite,
            guest,
            heard: None,
            chat_heard: 0,
            is_playing: false,
            last_contact: None,
            tell,
        };
        std::thread::Builder::new().name("connection".into()).spawn(|| line.run())?;
        Ok(connection)
    }

    pub fn send(&self, mut message: ToServer) {
        // The server would cut these short anyway, and hangs up on an oversized message.
        match &mut message {
            ToServer::Chat(text) => *text = one_line(text, MAX_CHAT_CHARS),
            ToServer::Play(command, _) => command.words = one_line(&command.words, MAX_CHAT_CHARS),
            _ => {}
        }
        // Either failing means that the other thread has ended, and it has said why.
        self.requests.as_ref().map(|requests| requests.send(message));
        self.waker.wake().ok();
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.requests = None;
        self.waker.wake().ok();
    }
}

struct Line<Tell> {
    wire: Wire<ToClient, ToServer>,
    requests: Receiver<ToServer>,
    invite: Invite,
    guest: Guest,
    heard: Option<Bookmark>,
    chat_heard: u32,
    /// In a seat, in a fight: a silent line must be noticed before a bot stands in.
    is_playing: bool,
    last_contact: Option<Instant>,
    tell: Tell,
}

impl<Tell: Fn(News)> Line<Tell> {
    fn run(mut self) {
        let mut retry = FIRST_RETRY;
        loop {
            let contact_before = self.last_contact;
            let Err(hangup) = self.converse() else { return };
            let Some(last_contact) = self.last_contact.filter(|_| hangup.is_worth_retrying()) else {
                let Invite { host, port, .. } = &self.invite;
                return (self.tell)(News::Ended(format!("Can't join the table at {host}:{port}. {hangup}")));
            };
            if last_contact.elapsed() > GIVE_UP_AFTER {
                return (self.tell)(News::Ended(hangup.to_string()));
            }
            retry =
                if contact_before == self.last_contact { SLOWEST_RETRY.min(retry * 2) } else { FIRST_RETRY };
            (self.tell)(News::Reconnecting(hangup.to_string()));
            std::thread::sleep(retry);
            // Commands were chosen for a table that may since have moved on.
            self.requests.try_iter().for_each(drop);
            if self.requests.try_recv() == Err(TryRecvError::Disconnected) {
                return;
            }
        }
    }

    /// `Ok` when either end has hung up on purpose.
    fn converse(&mut self) -> Result<(), Hangup> {
        let link = self.wire.dial(&self.invite).map_err(|error| Hangup::Unreachable(error.to_string()))?;
        let hello = Hello { chat_heard: self.chat_heard, ..self.guest.hello(&self.invite, self.heard) };
        self.wire.send(link, &ToServer::Hello(hello));
        let mut wants_answer = false;
        loop {
            let is_dropped = loop {
                match self.requests.try_recv() {
                    Ok(message) => self.wire.send(link, &message),
                    Err(reason) => break reason == TryRecvError::Disconnected,
                }
                wants_answer = true;
            };
            self.wire.flush();
            if is_dropped {
                return Ok(());
            }
            for arrival in self.wire.wait(None, |_| wants_answer || self.is_playing) {
                let message = match arrival {
                    Arrival::Message(_, message) => message,
                    Arrival::Closed(_, hangup) => return Err(hangup),
                };
                (wants_answer, self.last_contact) = (false, Some(Instant::now()));
                self.heard = Bookmark::after(self.heard, &message);
                match &message {
                    ToClient::Chat(chat) => self.chat_heard = chat.number,
                    ToClient::Lobby(lobby) => {
                        self.is_playing = lobby.stage == Stage::Fighting && lobby.you.seat().is_some()
                    }
                    _ => {}
                }
                let is_last = matches!(message, ToClient::Goodbye(_));
                (self.tell)(message.into());
                if is_last {
                    return Ok(());
                }
            }
        }
    }
}
