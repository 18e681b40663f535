//! Being at a table: the connection, and the fight as the server last told it.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, channel},
    },
    thread::JoinHandle,
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::RequestRedraw};
use redline_server::{
    Connection, Guest, Invites, News, Reach, Server, careers, replays,
    storage::{LastTable, Stored},
};
use redline_shared::{
    career::Books,
    desk::Decree,
    dice::Nonce,
    engine::Command,
    ids::{Seat, Viewer, ZoneId},
    pacing::Speed,
    protocol::{
        Chat, Foyer, FoyerRequest, Invite, Keys, Lobby, LobbyRequest, Mirror, Stage, TableId, ToClient,
        ToServer,
    },
    replay::Replay,
};

use crate::{
    Beat,
    launch::{Enter, Launch},
    outreach::Outreach,
    playback::Playback,
    scene::pings::Pinged,
    settings::Settings,
};

#[derive(Resource)]
pub struct Session {
    // Dropped in this order: hanging up is what stops an embedded server.
    connection: Connection,
    server: Option<ServerThread>,
    news: Mutex<Receiver<News>>,
    table: TableId,
    /// The one that this player joined with.
    invite: Option<Invite>,
    /// Set if this player is hosting over the network.
    pub outreach: Option<Outreach>,
    /// Set if this is a server's foyer, and no table.
    pub foyer: Option<Foyer>,
    pub lobby: Option<Lobby>,
    /// Ahead of the screen. Choices are worked out from this.
    pub live: Mirror,
    /// A command hasn't been answered yet.
    pub is_waiting: bool,
    /// Why the connection is down, while it is.
    pub outage: Option<String>,
    /// Why the server can't save, while it can't.
    pub stall: Option<String>,
    /// The latest thing the player should read, and when it came.
    pub notice: Option<(String, Instant)>,
    deadlines: Vec<(Seat, Instant)>,
    /// The speed that the server was last told.
    speed: Speed,
    /// The player has gone from a finished fight back to the lobby.
    pub has_left_debrief: bool,
    keepsake: Keepsake,
    /// A career's books during its last fight. The lobby's give the result away before the screen has shown it.
    pub books_at_the_outset: Option<Arc<Books>>,
    /// The career's file has been asked for, and hasn't come yet.
    is_exporting: bool,
    /// Where it went, until the player has been told.
    pub exported: Option<PathBuf>,
}

/// Getting a finished fight's replay into the player's library.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Keepsake {
    AskedFor(u32),
    /// There is nothing more to do for any fight up to this one.
    Settled(u32),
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
        let connection = Connection::dial(invite.clone(), guest, tell)?;
        Ok(Self { invite: Some(invite.clone()), ..Self::new(invite.table, connection, news) })
    }

    /// Runs `server` inside this process, and sits down at its table as the owner.
    pub fn host(
        mut server: Server,
        (table, keys): (TableId, Keys),
        outreach: Option<Outreach>,
        guest: &Guest,
        wake: impl Fn() + Send + 'static,
    ) -> anyhow::Result<Self> {
        let (news, tell) = mailbox(wake);
        let connection = server.attach(table, keys.host, guest, tell);
        let thread = std::thread::Builder::new().name("server".into()).spawn(|| server.run())?;
        Ok(Self { outreach, server: Some(ServerThread(Some(thread))), ..Self::new(table, connection, news) })
    }

    fn new(table: TableId, connection: Connection, news: Receiver<News>) -> Self {
        Self {
            connection,
            server: None,
            news: Mutex::new(news),
            table,
            invite: None,
            outreach: None,
            foyer: None,
            stall: None,
            keepsake: Keepsake::Settled(0),
            lobby: None,
            live: Mirror::default(),
            is_waiting: false,
            outage: None,
            notice: None,
            deadlines: Vec::new(),
            speed: Speed::default(),
            has_left_debrief: false,
            books_at_the_outset: None,
            is_exporting: false,
            exported: None,
        }
    }

    /// Nobody else can be here.
    pub const fn is_solitary(&self) -> bool {
        self.server.is_some() && self.outreach.is_none()
    }

    /// The table stops when this player leaves.
    pub const fn is_hosted_here(&self) -> bool {
        self.server.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.is_paused)
    }

    pub fn is_a_career(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.career.is_some())
    }

    pub fn export_career(&mut self) {
        self.is_exporting = true;
        self.connection.send(ToServer::SendCareer);
    }

    /// How others get to this server.
    pub fn reach(&self) -> Option<Reach> {
        self.outreach.as_ref().map(Outreach::reach).or(self.invite.as_ref().map(Reach::from))
    }

    /// Only the table's owner has them.
    pub fn invites(&self) -> Option<Invites> {
        Some(self.reach()?.invites(self.table, self.lobby.as_ref()?.keys.as_ref()?))
    }

    pub fn play(&mut self, command: Command) {
        self.is_waiting = true;
        self.connection.send(self.live.play(command, Nonce(rand::random())));
    }

    pub fn decree(&mut self, decree: Decree) {
        self.connection.send(self.live.decree(decree, Nonce(rand::random())));
    }

    pub fn undo(&self, place: u32) {
        self.connection.send(ToServer::Undo(place));
    }

    pub fn view_as(&self, viewer: Viewer) {
        self.connection.send(ToServer::ViewAs(viewer));
    }

    pub fn is_gm(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.you == Viewer::GM)
    }

    /// This is the GM, being told only what someone else is.
    pub fn has_borrowed_eyes(&self) -> bool {
        self.is_gm() && self.live.heard().is_some_and(|heard| heard.viewer != Viewer::GM)
    }

    pub fn ask(&self, request: LobbyRequest) {
        self.connection.send(ToServer::Lobby(request));
    }

    pub fn ask_the_foyer(&self, request: FoyerRequest) {
        self.connection.send(ToServer::Foyer(request));
    }

    pub fn say(&self, text: String, whispered_to: Option<Seat>) {
        self.connection.send(match whispered_to {
            Some(seat) => ToServer::Whisper(seat, text),
            None => ToServer::Chat(text),
        });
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

    fn hear(&mut self, message: ToClient, playback: &mut Playback, launch: &Launch, commands: &mut Commands) {
        self.outage = None;
        self.live.hear(&message, |_, _, _| {});
        match message {
            ToClient::Lobby(lobby) => {
                self.remember_the_way_back(&lobby, launch);
                self.follow_career(&lobby);
                self.lobby = Some(*lobby);
            }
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
            ToClient::Stalled(reason) => self.stall = reason,
            ToClient::Replay(replay) => self.keep(&replay, launch),
            ToClient::Career(file) => self.keep_career(&file, launch),
            ToClient::Foyer(foyer) => self.foyer = Some(*foyer),
            ToClient::Opened(table, keys) => {
                let reach = self.reach().filter(|_| self.foyer.is_some());
                reach
                    .into_iter()
                    .for_each(|reach| commands.trigger(Enter::Join(reach.invite(table, keys.host))));
            }
        }
        self.ask_for_the_replay();
    }

    fn follow_career(&mut self, lobby: &Lobby) {
        match lobby.stage {
            Stage::Fighting => self.books_at_the_outset.clone_from(&lobby.career),
            // Whoever arrives between contracts is sent no fight to be debriefed on.
            _ => self.has_left_debrief |= lobby.career.is_some() && self.live.heard().is_none(),
        }
    }

    /// Only one that was asked for, like a replay.
    fn keep_career(&mut self, file: &str, launch: &Launch) {
        if std::mem::take(&mut self.is_exporting) {
            match careers::keep(&launch.careers, file) {
                Ok(path) => self.exported = Some(path),
                Err(error) => self.notify(format!("{error:#}.")),
            }
        }
    }

    fn remember_the_way_back(&mut self, lobby: &Lobby, launch: &Launch) {
        let is_news = self.lobby.as_ref().is_none_or(|before| before.contract.name != lobby.contract.name);
        let title = if lobby.career.is_some() { "A career".into() } else { lobby.contract.name.clone() };
        if let Some(invite) = self.invite.clone().filter(|_| is_news)
            && let Err(error) = (LastTable { title, invite }).store(&launch.profile.last_table_file())
        {
            self.notify(format!("Keep your invite: the menu can't offer to rejoin ({error:#})."));
        }
    }

    fn ask_for_the_replay(&mut self) {
        let is_over = self.live.field().is_some_and(|field| field.outcome().is_some());
        if let (Some(heard), Keepsake::Settled(last)) = (self.live.heard(), self.keepsake)
            && is_over
            && heard.fight > last
        {
            self.keepsake = Keepsake::AskedFor(heard.fight);
            self.connection.send(ToServer::SendReplay(heard.fight));
        }
    }

    /// Only one that was asked for, so that no server can fill a player's disk.
    fn keep(&mut self, replay: &Replay, launch: &Launch) {
        let Keepsake::AskedFor(fight) = self.keepsake else { return };
        self.keepsake = Keepsake::Settled(fight);
        if let Err(error) = replays::save(&launch.replays, replay) {
            self.notify(format!("The replay wasn't kept: {error:#}."));
        }
    }

    fn lose_the_line(&mut self, reason: String) {
        (self.outage, self.stall, self.is_waiting) = (Some(reason), None, true);
        // The next connection starts from the server's defaults, and has been asked nothing.
        (self.speed, self.keepsake) = (Speed::default(), Keepsake::Settled(0));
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
    if session.speed != settings.speed && session.outage.is_none() {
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
            News::Message(message) => session.hear(message, &mut playback, &launch, &mut commands),
            News::Reconnecting(reason) => session.lose_the_line(reason),
            News::Ended(reason) => {
                launch.trouble = Some(reason);
                commands.remove_resource::<Session>();
            }
        }
    }
    if let Session { table, outreach: Some(outreach), lobby: Some(lobby), .. } = &mut *session {
        outreach.tend(*table, lobby);
    }
}
