//! The command line, and the ways to get to a table.

use std::{
    net::{Ipv4Addr, SocketAddr, TcpListener},
    path::PathBuf,
    time::Duration,
};

use anyhow::Context;
use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use redline_server::{
    DEFAULT_PORT, Guest, Identity, Journal, Library, Listen, PublicAddress, TablePlan, default_data_folder,
};
use redline_shared::{
    content::{MechBuild, Scenario},
    ids::{MechId, Seat, Viewer},
    protocol::{Clocks, Invite, LobbyRequest},
};

use crate::{
    session::Session,
    settings::SettingsFile,
    training::{self, Coach},
};

/// A real-time multiplayer mech-versus-kaiju game.
#[derive(clap::Parser)]
#[command(version)]
pub struct Options {
    /// Join this table
    #[arg(group = "start")]
    invite: Option<Invite>,
    /// Go straight into a fight with bots: an id or a file
    #[arg(long, value_name = "SCENARIO", group = "start")]
    solo: Option<String>,
    /// Watch bots fight: an id or a file
    #[arg(long, value_name = "SCENARIO", group = "start")]
    demo: Option<String>,
    /// End the demo after this long, and print its frame rate as JSON
    #[arg(long, value_name = "SECONDS", requires = "demo", value_parser = seconds)]
    pub frame_report: Option<Duration>,
    /// What other players call you
    #[arg(long)]
    name: Option<String>,
    /// The folder for your identity and journal [default: Redline's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The folder of your own mechs, kaiju and scenarios [default: "content" in the data folder]
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Where Host listens [default: 0.0.0.0:7420, or a free port if that is taken]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// The address that Host puts in invites: HOST[:PORT]
    #[arg(long, value_name = "ADDR")]
    public: Option<PublicAddress>,
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// Asks for a table.
#[derive(Event, Debug, Clone)]
pub enum Enter {
    /// With bots in every other seat. As a spectator, this is watching bots.
    Alone(Viewer),
    /// A lobby with only bots in it, perhaps with a mech of your choosing.
    Contracts(Option<Box<MechBuild>>),
    Training,
    Host,
    Join(Invite),
}

#[derive(Resource)]
pub struct Launch {
    pub name: String,
    /// Why the last table couldn't be entered, or was left.
    pub trouble: Option<String>,
    pub library: Library,
    pub scenario: Scenario,
    data: PathBuf,
    identity: Identity,
    listen: Option<SocketAddr>,
    public: Option<PublicAddress>,
    first: Option<Enter>,
}

pub fn plugin(app: &mut App) {
    app.add_observer(enter).add_systems(Startup, enter_from_the_command_line);
}

impl Launch {
    pub fn prepare(options: Options) -> anyhow::Result<(Self, SettingsFile)> {
        let Options { invite, solo, demo, name, data, content, listen, public, .. } = options;
        let data = data.map_or_else(default_data_folder, Ok)?;
        let library = Library::load(content.unwrap_or_else(|| Library::folder_in(&data)));
        library.problems.iter().for_each(|problem| eprintln!("warning: {problem}"));
        let scenario = library.scenario(solo.as_deref().or(demo.as_deref()).unwrap_or("first-contact"))?;
        let alone = solo.map(|_| Viewer::FIRST_PILOT).or(demo.map(|_| Viewer::Spectator));
        let (settings, trouble) = SettingsFile::open(&data);
        let launch = Self {
            name: name
                .or(settings.settings().call_sign)
                .unwrap_or_else(|| format!("Contractor {}", rand::random_range(100..1000))),
            trouble,
            library,
            scenario,
            identity: Identity::first_free(&data)?,
            data,
            listen,
            public,
            first: invite.map(Enter::Join).or(alone.map(Enter::Alone)),
        };
        Ok((launch, settings))
    }

    fn open(&self, how: &Enter, wake: impl Fn() + Send + 'static) -> anyhow::Result<Session> {
        let guest = Guest { identity: self.identity.secret, name: self.name.clone(), animates: true };
        let plan = |clocks| TablePlan::new(self.scenario.clone(), &self.library.catalogue, clocks);
        let journal = || {
            Journal::open(&self.data)
                .with_context(|| format!("Can't open the journal in {}", self.data.display()))
        };
        match *how {
            Enter::Join(ref invite) => Session::join(invite.clone(), guest, wake),
            Enter::Host => {
                let listen = Listen {
                    address: self.listen.unwrap_or_else(usual_address),
                    plain: false,
                    public: self.public.clone(),
                };
                Session::host(journal()?, plan(Clocks::Live), Some(listen), &guest, wake)
            }
            Enter::Contracts(ref mech) => {
                let catalogue = &self.library.catalogue;
                let fits = |scenario: &&Scenario| {
                    mech.as_ref().is_none_or(|mech| scenario.budget.allow(mech).is_ok())
                };
                let scenario = [&self.scenario].into_iter().chain(&catalogue.scenarios).find(fits);
                let plan = TablePlan::new(
                    scenario.context("No contract has the budget for that mech.")?.clone(),
                    catalogue,
                    Clocks::Relaxed,
                );
                let session = Session::host(journal()?, plan, None, &guest, wake)?;
                mech.iter().for_each(|mech| {
                    session.ask(LobbyRequest::Choose { seat: Seat::Pilot(MechId(0)), mech: mech.clone() })
                });
                Ok(session)
            }
            Enter::Training => {
                let plan = TablePlan::new(training::scenario(), &self.library.catalogue, Clocks::Relaxed);
                Session::host(Journal::in_memory()?, plan, None, &guest, wake)
                    .inspect(|session| session.ask(LobbyRequest::Start))
            }
            Enter::Alone(viewer) => {
                // A fight between bots is nobody's to keep.
                let journal = if viewer == Viewer::Spectator { Journal::in_memory()? } else { journal()? };
                let session = Session::host(journal, plan(Clocks::Relaxed), None, &guest, wake)?;
                if viewer != Viewer::FIRST_PILOT {
                    session.ask(LobbyRequest::Sit(viewer));
                }
                session.ask(LobbyRequest::Start);
                Ok(session)
            }
        }
    }
}

fn usual_address() -> SocketAddr {
    let is_free = TcpListener::bind((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT)).is_ok();
    (Ipv4Addr::UNSPECIFIED, if is_free { DEFAULT_PORT } else { 0 }).into()
}

fn enter_from_the_command_line(mut launch: ResMut<Launch>, mut commands: Commands) {
    if let Some(how) = launch.first.take() {
        commands.trigger(how);
    }
}

fn enter(
    how: On<Enter>,
    mut launch: ResMut<Launch>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut commands: Commands,
) {
    let event_loop = (**event_loop).clone();
    let wake = move || _ = event_loop.send_event(WinitUserEvent::WakeUp);
    launch.trouble = launch
        .open(&how, wake)
        .map(|session| commands.insert_resource(session))
        .err()
        .map(|error| format!("{error:#}"));
    if matches!(*how, Enter::Training) && launch.trouble.is_none() {
        commands.init_resource::<Coach>();
    }
}
