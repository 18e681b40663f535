//! An Arena scenario: a map, a goal and the teams.

use serde::{Deserialize, Serialize};

use super::{
    ArenaBuild, Catalogue, ContentError, FileKind, MAX_ROUNDS, Mode, Shareable,
    fault::{Fault, Located, each, ensure, ensure_count, ensure_distinct, ensure_within},
    file::{ensure_about, ensure_name, read, tidy_text, write},
    find,
    map::{self, MAX_ZONES, TypedZone},
};
use crate::{
    arena::{initiative::Advantage, missions::Goal},
    hunt::setup::MAX_PILOTS,
    ids::{MechId, ZoneId},
    names::id_of,
    options::Options,
    phases::Team,
    zones::{Backdrop, ZoneBundle},
};

/// With its own copy of everything that its file named.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissionSheet {
    pub name: String,
    pub about: String,
    pub goal: Goal,
    pub marks: Vec<ZoneId>,
    pub rounds: u8,
    /// These two are where a table's options start.
    pub skip_terrain: bool,
    pub weird_pilots: bool,
    pub backdrop: Backdrop,
    pub zones: Vec<ZoneBundle>,
    /// Blue, Red and perhaps Gold.
    pub teams: Vec<TeamSheet>,
}

/// With `Z` as a zone and `M` as a mech: themselves, or their names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeamSheet<Z = ZoneId, M = ArenaBuild> {
    /// The first is its home.
    pub starts: Vec<Z>,
    pub mechs: Vec<M>,
    #[serde(default)]
    pub advantages: Vec<Advantage>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedMission {
    #[serde(deserialize_with = "tidy_text")]
    name: String,
    #[serde(default, deserialize_with = "tidy_text")]
    about: String,
    mode: Mode,
    #[serde(default)]
    goal: Goal,
    #[serde(default)]
    marks: Vec<String>,
    rounds: u8,
    #[serde(default)]
    skip_terrain: bool,
    #[serde(default)]
    weird_pilots: bool,
    map: Option<String>,
    backdrop: Option<Backdrop>,
    teams: Vec<TeamSheet<String, String>>,
    #[serde(default)]
    zones: Vec<TypedZone>,
}

impl MissionSheet {
    /// Reads one that may name anything in `catalogue`.
    pub fn from_toml(bytes: &[u8], catalogue: &Catalogue) -> Result<Self, ContentError> {
        read(bytes, "scenario", |typed| finish(typed, catalogue))
    }

    /// It names the mechs that are in `catalogue` exactly as they are here, and spells out any other.
    pub fn to_toml(&self, catalogue: &Catalogue) -> String {
        let places = |zones: &[ZoneId]| {
            zones.iter().filter_map(|zone| Some(self.zones.get(zone.index())?.zone.name.clone())).collect()
        };
        let mech = |build: &ArenaBuild| match find(&build.name, &catalogue.arena_mechs) == Ok(build) {
            true => id_of(&build.name),
            false => build.to_code(),
        };
        let team = |TeamSheet { starts, mechs, advantages }: &TeamSheet| TeamSheet {
            starts: places(starts),
            mechs: mechs.iter().map(mech).collect(),
            advantages: advantages.clone(),
        };
        let typed = TypedMission {
            name: self.name.clone(),
            about: self.about.clone(),
            mode: Mode::Arena,
            goal: self.goal,
            marks: places(&self.marks),
            rounds: self.rounds,
            skip_terrain: self.skip_terrain,
            weird_pilots: self.weird_pilots,
            map: None,
            backdrop: Some(self.backdrop),
            teams: self.teams.iter().map(team).collect(),
            zones: map::as_typed(&self.zones),
        };
        write(FileKind::Scenario, &typed)
    }

    pub fn team_of(&self, seat: MechId) -> Team {
        Team::of_seat(seat, self.teams.len()).unwrap_or(Team::Blue)
    }

    /// The number that it was written for.
    pub fn seats(&self) -> usize {
        self.teams.iter().map(|team| team.mechs.len()).sum()
    }

    /// Each team's own mechs in order, and over again if there are more seats.
    pub fn squad_of(&self, seats: usize) -> Vec<ArenaBuild> {
        let mech = |seat: MechId| {
            let mechs = &self.teams[self.team_of(seat) as usize].mechs;
            mechs[seat.index() / self.teams.len() % mechs.len()].clone()
        };
        MechId::all().take(seats).map(mech).collect()
    }

    pub fn options(&self) -> Options {
        Options { weird_pilots: self.weird_pilots, terrain: !self.skip_terrain, ..Options::default() }
    }

    /// For one that didn't come from a file.
    pub fn validate(&self) -> Result<(), ContentError> {
        Ok(self.check()?)
    }

    fn check(&self) -> Result<(), Fault> {
        ensure_name(&self.name).and(ensure_about(&self.about))?;
        ensure_within("rounds", self.rounds, 1..=MAX_ROUNDS)?;
        map::check(&self.zones)?;
        let (goal, (count, meaning)) = (self.goal, self.goal.marks());
        let zones = match count.clone().into_inner() {
            (_, 0) => "leave it out".into(),
            (1, 1) => "one zone".into(),
            (least, most) if least == most => format!("{most} zones"),
            (least, most) => format!("from {least} to {most} zones"),
        };
        ensure(count.contains(&self.marks.len()), format_args!("for {goal}, marks lists {meaning}: {zones}"))
            .at("marks")?;
        self.check_places("marks", &self.marks)?;
        ensure_count("teams", &self.teams, goal.teams())?;
        let (size, most) = (self.teams[0].mechs.len(), MAX_PILOTS / self.teams.len());
        let check_team = |TeamSheet { starts, mechs, advantages }: &TeamSheet| {
            ensure_count("starts", starts, 1..=MAX_ZONES).and(self.check_places("starts", starts))?;
            ensure_count("mechs", mechs, 1..=most)?;
            ensure(mechs.len() == size, "every team lists the same number of mechs").at("mechs")?;
            ensure_count("advantages", advantages, 0..=Advantage::ALL.len())?;
            each("mechs", mechs, ArenaBuild::check).and(ensure_distinct("advantages", advantages))
        };
        each("teams", &self.teams, check_team).map(drop)
    }

    fn check_places(&self, key: &'static str, places: &[ZoneId]) -> Result<(), Fault> {
        let names = each(key, places, |zone| {
            self.zones
                .get(zone.index())
                .map(|each| &each.zone.name)
                .ok_or(Fault::new("there is no such zone"))
        })?;
        ensure_distinct(key, &names)
    }
}

fn finish(typed: TypedMission, catalogue: &Catalogue) -> Result<MissionSheet, Fault> {
    ensure(typed.mode == Mode::Arena, "a scenario with teams has mode = \"arena\"").at("mode")?;
    let (backdrop, zones) = map::own_or_borrowed(typed.map.as_deref(), &typed.zones, catalogue)?;
    let place = |name: &String| map::zone_id(name, zones.iter().map(|each| each.zone.name.as_str()));
    let mech = |typed: &String| {
        ArenaBuild::from_code(typed).or_else(|_| find(typed, &catalogue.arena_mechs).cloned())
    };
    ensure_count("teams", &typed.teams, typed.goal.teams())?;
    let team = |TeamSheet::<String, String> { starts, mechs, advantages }| {
        ensure_count("mechs", &mechs, 1..=MAX_PILOTS)?;
        Ok::<_, Fault>(TeamSheet {
            starts: each("starts", &starts, place)?,
            mechs: each("mechs", &mechs, mech)?,
            advantages,
        })
    };
    let sheet = MissionSheet {
        name: typed.name,
        about: typed.about,
        goal: typed.goal,
        marks: each("marks", &typed.marks, place)?,
        rounds: typed.rounds,
        skip_terrain: typed.skip_terrain,
        weird_pilots: typed.weird_pilots,
        backdrop: typed.backdrop.unwrap_or(backdrop),
        teams: each("teams", typed.teams, team)?,
        zones,
    };
    sheet.check().map(|()| sheet)
}
