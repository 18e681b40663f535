//! Being at a table: the connection, and the fight as the server last told it.

use std::{
    sync::{
        Mutex,
        mpsc::{Receiver, channel},
    },
    thread::JoinHandle,
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::RequestRedraw};
use redline_server::{Connection, Guest, Invites, Journal, Listen, News, Server, TablePlan};
use redline_shared::{
    dice::Nonce,
    engine::Command,
    ids::{Seat, ZoneId},
    pacing::Speed,
    protocol::{Chat, Invite, Lobby, LobbyRequest, Mirror, Stage, ToClient, ToServer},
};

use crate::{Beat, launch::Launch, playback::Playback, scene::pings::Pinged, settings::Settings};

#[derive(Resource)]
pub struct Session {
    // Dropped in this order: hanging up is what stops an embedded server.
    connection: Connection,
    server: Option<ServerThread>,
    news: Mutex<Receiver<News>>,
    /// Set if this player is hosting over the network.
    pub invites: Option<Invites>,
    pub lobby: Option<Lobby>,
    /// Ahead of the screen. Choices are worked out from this.
    pub live: Mirror,
    /// A command hasn't been answered yet.
    pub is_waiting: bool,
    /// Why the connection is down, while it is.
    pub outage: Option<String>,
    /// The latest thing the player should read, and when it came.
    pub notice: Option<(String, Instant)>,
    deadlines: Vec<(Seat, Instant)>,
    /// The speed that the server was last told.
    speed: Speed,
    /// The player has gone from a finished fight back to the lobby.
    pub has_left_debrief: bool,
}

/// Waited for when dropped, so that guests are told that the table closed.
struct ServerThread(Option<JoinHandle<()>>);

impl Drop for ServerThread {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Beat::Listen).run_if(resource_exists::<Session>));
}

/// A place for news to arrive, and the function that puts it there and wakes the window.
fn mailbox(wake: impl Fn() + Send + 'static) -> (Receiver<News>, impl Fn(News) + Send + 'static) {
    let (sender, news) = channel();
    (news, move |news| sender.send(news).map(|()| wake()).unwrap_or_default())
}

impl Session {
    pub fn join(invite: Invite, guest: Guest, wake: impl Fn() + Send + 'static) -> anyhow::Result<Self> {
        let (news, tell) = mailbox(wake);
        Ok(Self::new(Connection::dial(invite, guest, tell)?, news))
    }

    /// Opens a table on a server inside this process, which has no socket unless it is to `listen`.
    pub fn host(
        journal: Journal,
        plan: TablePlan,
        listen: Option<Listen>,
        guest: &Guest,
        wake: impl Fn() + Send + 'static,
    ) -> anyhow::Result<Self> {
        let (mut server, (news, tell)) = (Server::new(journal)?, mailbox(wake));
        listen.map(|listen| server.listen(listen)).transpose()?;
        let (table, keys) = server.open(plan)?;
        let invites = server.invites(table, &keys);
        let connection = server.attach(table, keys.host, guest, tell);
        let thread = std::thread::Builder::new().name("server".into()).spawn(|| server.run())?;
        Ok(Self { invites, server: Some(ServerThread(Some(thread))), ..Self::new(connection, news) })
    }

    fn new(connection: Connection, news: Receiver<News>) -> Self {
        Self {
            connection,
            server: None,
            news: Mutex::new(news),
            invites: None,
            lobby: None,
            live: Mirror::default(),
            is_waiting: false,
            outage: None,
            notice: None,
            deadlines: Vec::new(),
            speed: Speed::default(),
            has_left_debrief: false,
        }
    }

    /// Nobody else can be here.
    pub const fn is_solitary(&self) -> bool {
        self.server.is_some() && self.invites.is_none()
    }

    pub fn play(&mut self, command: Command) {
        self.is_waiting = true;
        self.connection.send(ToServer::Play(command, Nonce(rand::random())));
    }

    pub fn ask(&self, request: LobbyRequest) {
        self.connection.send(ToServer::Lobby(request));
    }

    pub fn say(&self, text: String) {
        self.connection.send(ToServer::Chat(text));
    }

    pub fn ping(&self, zone: ZoneId) {
        self.connection.send(ToServer::Ping(zone));
    }

    pub fn notify(&mut self, text: impl ToString) {
        self.notice = Some((text.to_string(), Instant::now()));
    }

    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let deadline = self.deadlines.iter().find(|&&(each, _)| each == seat)?.1;
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    fn hear(&mut self, message: ToClient, playback: &mut Playback) {
        self.outage = None;
        self.live.hear(&message, |_, _, _| {});
        match message {
            ToClient::Lobby(lobby) => self.lobby = Some(*lobby),
            ToClient::CatchUp(catch_up) => {
                self.is_waiting = false;
                self.has_left_debrief &=
                    catch_up.snapshot.as_ref().is_some_and(|now| now.table.ending.0.is_some());
                playback.catch_up(*catch_up);
            }
            ToClient::Events(events) => playback.enqueue(events),
            ToClient::Clocks(clocks) => {
                let deadline =
                    |(seat, left): (Seat, u32)| (seat, Instant::now() + Duration::from_millis(left.into()));
                self.deadlines = clocks.into_iter().map(deadline).collect();
            }
            ToClient::Played(verdict) => {
                self.is_waiting = false;
                verdict.unwrap_or_else(|refusal| self.notify(refusal));
            }
            ToClient::Chat(chat) => playback.log_chat(&chat),
            ToClient::Notice(text) | ToClient::Goodbye(text) => self.notify(text),
        }
    }
}

fn listen(
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut launch: ResMut<Launch>,
    settings: Res<Settings>,
    mut pings: MessageWriter<Pinged>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if session.is_added() {
        *playback = Playback::default();
    }
    if session.speed != settings.speed {
        session.speed = settings.speed;
        session.connection.send(ToServer::Speed(settings.speed));
    }
    while let Some(news) = session.news.get_mut().ok().and_then(|news| news.try_recv().ok()) {
        // egui takes a second frame to settle, and a lobby draws only when asked.
        if session.lobby.as_ref().is_none_or(|lobby| lobby.stage != Stage::Fighting) {
            redraw.write(RequestRedraw);
        }
        if let News::Message(ToClient::Chat(Chat { name, ping: Some(zone), .. })) = &news {
            pings.write(Pinged { zone: *zone, by: name.clone() });
        }
        match news {
            News::Message(message) => session.hear(message, &mut playback),
            News::Reconnecting(reason) => (session.outage, session.is_waiting) = (Some(reason), true),
            News::Ended(reason) => {
                launch.trouble = Some(reason);
                commands.remove_resource::<Session>();
            }
        }
    }
}
