//! The ways to get to a table.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::Context;
use bevy::{
    // Not the whole prelude, whose `context` would clash with anyhow's.
    prelude::{App, Commands, Event, On, Res, ResMut, Resource, Startup},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use rand::seq::IteratorRandom;
use redline_server::{
    DEFAULT_PORT, Guest, Journal, Library, Listen, Policy, Profile, PublicAddress, Server, TablePlan,
    careers, default_data_folder, replays,
};
use redline_shared::{
    arena::missions::Goal,
    career::Career,
    content::{AnyBuild, AnyScenario, Mode, Named, Scenario},
    ids::{MechId, Seat, Viewer},
    names::same_name,
    protocol::{Clocks, Invite, LobbyRequest, TableId},
};

use crate::{
    careers::Cabinet,
    options::Options,
    outreach::Outreach,
    playback::Playback,
    screening::Screening,
    session::Session,
    settings::{Settings, SettingsFile},
    training::{self, Coach},
};

/// Asks for a table, or a replay.
#[derive(Event, Debug, Clone)]
pub enum Enter {
    /// With bots in every other seat. As a spectator, this is watching bots.
    Alone(Viewer),
    /// As a pilot, in any of the menu's mode's fights that is more than a duel.
    LuckyDip,
    /// As the GM, in a Sortie where the GM has a squad.
    LeadingRed,
    /// A lobby with only bots in it, perhaps with a mech of your choosing.
    Contracts(Option<Box<AnyBuild>>),
    Training(Mode),
    Host,
    /// A lobby for a contract that this player has prepared, with them as its GM.
    Prepared {
        scenario: Box<Scenario>,
        is_hosted: bool,
    },
    /// The menu's list of careers, perhaps with a file to offer.
    Careers(Option<PathBuf>),
    /// A new table for a career.
    Career {
        career: Box<Career>,
        is_hosted: bool,
    },
    /// One that this player opened, from their journal.
    Continue(TableId),
    /// A table, or a server's foyer.
    Join(Invite),
    Replay(PathBuf),
}

#[derive(Resource)]
pub struct Launch {
    pub name: String,
    /// Why the last table couldn't be entered, or was left.
    pub trouble: Option<String>,
    pub library: Library,
    /// What the menu starts. Its mode is the menu's.
    pub scenario: AnyScenario,
    pub profile: Profile,
    pub replays: PathBuf,
    pub careers: PathBuf,
    listen: Option<SocketAddr>,
    public: Option<PublicAddress>,
    first: Option<Enter>,
}

pub fn plugin(app: &mut App) {
    app.add_observer(enter).add_systems(Startup, enter_from_the_command_line);
}

/// Makes the window draw a frame, from any thread.
pub fn waker(event_loop: &EventLoopProxyWrapper) -> impl Fn() + Send + Sync + use<> {
    let event_loop = (**event_loop).clone();
    move || _ = event_loop.send_event(WinitUserEvent::WakeUp)
}

impl Launch {
    pub fn prepare(options: Options) -> anyhow::Result<(Self, SettingsFile)> {
        let Options { start, solo, demo, name, data, content, listen, public, .. } = options;
        let data = data.map_or_else(default_data_folder, Ok)?;
        let library = Library::load(content.unwrap_or_else(|| Library::folder_in(&data)));
        library.problems.iter().for_each(|problem| eprintln!("warning: {problem}"));
        let scenario =
            library.scenario(solo.as_deref().or(demo.as_deref()).unwrap_or(opener(Mode::default())))?;
        let alone = solo.map(|_| Viewer::FIRST_PILOT).or(demo.map(|_| Viewer::Spectator));
        let (settings, trouble) = SettingsFile::open(&data);
        let launch = Self {
            name: name
                .or(settings.settings().call_sign)
                .unwrap_or_else(|| format!("Contractor {}", rand::random_range(100..1000))),
            trouble,
            library,
            scenario,
            profile: Profile::first_free(&data)?,
            replays: replays::folder_in(&data),
            careers: careers::folder_in(&data),
            listen,
            public,
            first: start.or(alone.map(Enter::Alone)),
        };
        Ok((launch, settings))
    }

    pub fn switch_to(&mut self, mode: Mode) {
        // A player's own file could have taken the name, for the other mode.
        let mut all = self.library.catalogue.any_scenarios().into_iter();
        if mode != self.scenario.mode()
            && let Some(first) = all.rfind(|each| each.mode() == mode && same_name(each.name(), opener(mode)))
        {
            self.scenario = first;
        }
    }

    pub fn journal(&self) -> anyhow::Result<Journal> {
        let folder = &self.profile.folder;
        Journal::open(folder).with_context(|| format!("Can't open the journal in {}", folder.display()))
    }

    fn guest(&self) -> Guest {
        Guest { identity: self.profile.identity.secret, name: self.name.clone(), animates: true }
    }

    fn server(&self, journal: Journal) -> anyhow::Result<Server> {
        Ok(Server::new(journal, &self.library.catalogue, Policy::default())?)
    }

    /// Listens, on the port that a table's old invites name if it can.
    fn reach_out(
        &self,
        server: &mut Server,
        old_port: Option<u16>,
        settings: &Settings,
    ) -> anyhow::Result<Outreach> {
        let address = self.listen.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
        let usual = old_port.into_iter().chain(self.listen.is_none().then_some(DEFAULT_PORT));
        let public = self.public.clone().or_else(|| settings.public_address.as_ref()?.parse().ok());
        Ok(Outreach::new(server.listen(Listen::on(address, usual))?, public))
    }

    fn play_alone(
        &self,
        journal: Journal,
        plan: TablePlan,
        wake: impl Fn() + Send + 'static,
    ) -> anyhow::Result<Session> {
        let mut server = self.server(journal)?;
        let table = server.open(plan)?;
        Session::host(server, table, None, &self.guest(), wake)
    }

    fn host(
        &self,
        plan: TablePlan,
        settings: &Settings,
        wake: impl Fn() + Send + 'static,
    ) -> anyhow::Result<Session> {
        let mut server = self.server(self.journal()?)?;
        let outreach = self.reach_out(&mut server, None, settings)?;
        let table = server.open(plan)?;
        Session::host(server, table, Some(outreach), &self.guest(), wake)
    }

    fn resume(
        &self,
        table: TableId,
        settings: &Settings,
        wake: impl Fn() + Send + 'static,
    ) -> anyhow::Result<Session> {
        let journal = self.journal()?;
        let charter = journal.charter(table)?.context("That game is no longer saved.")?;
        // Otherwise bots would play the guests' seats before they could get back.
        let must_wait = charter.fights > 0 && charter.guests().next().is_some();
        let (old_port, mut server) = (charter.port(), self.server(journal)?);
        let outreach = old_port.map(|_| self.reach_out(&mut server, old_port, settings)).transpose()?;
        let has_moved = outreach.as_ref().map(Outreach::port) != old_port;
        let table = server.resume(table, charter)?;
        let mut session = Session::host(server, table, outreach, &self.guest(), wake)?;
        must_wait.then(|| session.ask(LobbyRequest::Pause(true)));
        has_moved.then(|| session.notify("The table's port is taken, so send out its invites again."));
        Ok(session)
    }

    fn browse_contracts(
        &self,
        mech: Option<&AnyBuild>,
        wake: impl Fn() + Send + 'static,
    ) -> anyhow::Result<Session> {
        let fits = |scenario: &AnyScenario| mech.is_none_or(|mech| scenario.allow(mech).is_ok());
        let scenario =
            [self.scenario.clone()].into_iter().chain(self.library.catalogue.any_scenarios()).find(fits);
        let scenario = scenario.context("No contract has the budget for that mech.")?;
        let session = self.play_alone(self.journal()?, relaxed(scenario), wake)?;
        if let Some(mech) = mech {
            session.ask(LobbyRequest::Choose { seat: Seat::Pilot(MechId(0)), mech: Box::new(mech.clone()) });
        }
        Ok(session)
    }

    fn draw(&self, is_wanted: impl Fn(&AnyScenario) -> bool) -> anyhow::Result<AnyScenario> {
        let wanted = self.library.catalogue.any_scenarios().into_iter().filter(is_wanted);
        wanted.choose(&mut rand::rng()).context("There is no such contract.")
    }

    fn fight_bots(
        &self,
        scenario: AnyScenario,
        viewer: Viewer,
        wake: impl Fn() + Send + 'static,
    ) -> anyhow::Result<Session> {
        // A fight between bots is nobody's to continue.
        let journal = if viewer == Viewer::Spectator { Journal::in_memory()? } else { self.journal()? };
        let session = self.play_alone(journal, relaxed(scenario), wake)?;
        if viewer != Viewer::FIRST_PILOT {
            session.ask(LobbyRequest::Sit(viewer));
        }
        session.ask(LobbyRequest::Start);
        Ok(session)
    }
}

/// The id of the scenario that a mode starts with.
const fn opener(mode: Mode) -> &'static str {
    match mode {
        Mode::Hunt => "first-contact",
        Mode::Arena => "duel",
        Mode::Sortie => "dogfight",
    }
}

fn is_a_duel(scenario: &AnyScenario) -> bool {
    match scenario {
        AnyScenario::Hunt(_) => false,
        AnyScenario::Arena(mission) => mission.goal == Goal::Duel,
        AnyScenario::Sortie(sortie) => !sortie.gm_leads_red && sortie.seats() == 2,
    }
}

fn live(scenario: impl Into<AnyScenario>) -> TablePlan {
    TablePlan::new(scenario, Clocks::Live)
}

fn relaxed(scenario: impl Into<AnyScenario>) -> TablePlan {
    TablePlan::new(scenario, Clocks::Relaxed)
}

fn enter_from_the_command_line(mut launch: ResMut<Launch>, mut commands: Commands) {
    if let Some(how) = launch.first.take() {
        commands.trigger(how);
    }
}

fn enter(
    how: On<Enter>,
    mut launch: ResMut<Launch>,
    mut playback: ResMut<Playback>,
    settings: Res<Settings>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut commands: Commands,
) {
    let wake = waker(&event_loop);
    *playback = Playback::default();
    let enter = || {
        let session = match &*how {
            Enter::Replay(path) => {
                commands.insert_resource(Screening::start(replays::read(path)?, &mut playback));
                return anyhow::Ok(());
            }
            Enter::Careers(offered) => {
                commands.insert_resource(Cabinet::read(&launch.careers, offered.clone()));
                return Ok(());
            }
            Enter::Career { career, is_hosted } => {
                let plan = |clocks| TablePlan::for_career(*career.clone(), clocks);
                match is_hosted {
                    true => launch.host(plan(Clocks::Live), &settings, wake)?,
                    false => launch.play_alone(launch.journal()?, plan(Clocks::Relaxed), wake)?,
                }
            }
            Enter::Join(invite) => Session::join(invite.clone(), launch.guest(), wake)?,
            Enter::Host => launch.host(live(launch.scenario.clone()), &settings, wake)?,
            Enter::Prepared { scenario, is_hosted } => {
                let session = match is_hosted {
                    true => launch.host(live(*scenario.clone()), &settings, wake)?,
                    false => launch.play_alone(launch.journal()?, relaxed(*scenario.clone()), wake)?,
                };
                session.ask(LobbyRequest::Sit(Viewer::GM));
                session
            }
            Enter::Continue(table) => launch.resume(*table, &settings, wake)?,
            Enter::Contracts(mech) => launch.browse_contracts(mech.as_deref(), wake)?,
            Enter::Alone(viewer) => launch.fight_bots(launch.scenario.clone(), *viewer, wake)?,
            Enter::LuckyDip => {
                let is_wanted =
                    |each: &AnyScenario| each.mode() == launch.scenario.mode() && !is_a_duel(each);
                launch.fight_bots(launch.draw(is_wanted)?, Viewer::FIRST_PILOT, wake)?
            }
            Enter::LeadingRed => {
                let scenario = launch.draw(|each| each.sortie().is_some_and(|sortie| sortie.gm_leads_red))?;
                launch.fight_bots(scenario, Viewer::GM, wake)?
            }
            Enter::Training(mode) => {
                let session = launch.play_alone(Journal::in_memory()?, training::plan(*mode), wake)?;
                session.ask(LobbyRequest::Start);
                commands.insert_resource(Coach::new(*mode));
                session
            }
        };
        commands.insert_resource(session);
        Ok(())
    };
    launch.trouble = enter().err().map(|error| format!("{error:#}"));
}
