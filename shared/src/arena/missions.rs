//! What a fight is for. Each mission is one file that implements [`Script`], and one line here.

mod agenda;
mod briefcase;
mod cargo;
mod city;
mod debts;
mod diplomat;
mod duel;
mod race;
mod street_war;
mod trains;

use std::ops::RangeInclusive;

pub use agenda::Agenda;
pub(super) use cargo::drop_cargo;
pub use cargo::zone_of_cargo;
pub use race::next_checkpoint;
use serde::{Deserialize, Serialize};

use super::{Act, ArenaEvent, ArenaRefusal, damage::Blow, fighter::Fighter, rounds::RoundStep};
use crate::{
    engine::{Field, Out, Refusal, Step, require},
    ids::{MechId, ZoneId},
    mech::Fate,
    names::named,
    phases::Team,
};

named! {
    #[derive(Default)]
    Goal, "goal" {
        #[default]
        Duel = "Duel" => "Be the last team standing. If time runs out, each hit is a point.",
        Briefcase = "Briefcase" => "End a round at home with the briefcase. Whoever fires a mech-sized gun into its zone, or sets off a blast there, destroys it and loses.",
        Race = "Race" => "End a run at each checkpoint in turn, for two laps. Nobody attacks until a lap is done, and then each pilot learns their real job.",
        StreetWar = "Street war" => "Survive, get crowds to safety, and do your paymaster's secret job. Heavy fire into a crowd is a war crime, on camera.",
        Debts = "Debts" => "End a round at home with a crate of cash to bank it. Enemy limbs fetch a price too.",
        Diplomat = "Diplomat" => "Blue must end a round in the hospital with the medi-pod before time runs out. Red never fires the first shot.",
        City = "City" => "Hits and takedowns are what count. For the nerds, Red scores for each block that falls, and Blue for those that stand.",
        Trains = "Trains" => "Blue needs most of the junctions set when the explosives train comes, at the end of the last round. Mind the other trains.",
    }
}

impl Goal {
    const fn script(self) -> &'static dyn Script {
        match self {
            Self::Duel => &duel::Duel,
            Self::Briefcase => &briefcase::Briefcase,
            Self::Race => &race::Race,
            Self::StreetWar => &street_war::StreetWar,
            Self::Debts => &debts::Debts,
            Self::Diplomat => &diplomat::Diplomat,
            Self::City => &city::City,
            Self::Trains => &trains::Trains,
        }
    }

    /// How many zones its file must mark, and what each is.
    pub fn marks(self) -> (RangeInclusive<usize>, &'static str) {
        self.script().marks()
    }

    pub fn teams(self) -> RangeInclusive<usize> {
        2..=if self.script().has_two_sides() { 2 } else { Team::ALL.len() }
    }

    /// The marks that start with a piece of cargo.
    pub fn cargo_sites(self, marks: &[ZoneId]) -> &[ZoneId] {
        &marks[..self.script().cargo().map_or(0, |(_, most)| most).min(marks.len())]
    }

    pub fn cargo_name(self) -> &'static str {
        self.script().cargo().map_or("cargo", |(name, _)| name)
    }
}

/// An action that a mission adds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Picks up this piece of cargo.
    Lift(u8),
    /// Passes cargo to a teammate.
    Throw(MechId),
    Sprint,
    Evacuate,
    Wreck,
    Switch,
}

named! {
    /// What points are given for.
    Feat, "feat" {
        Takedown = "a takedown",
        Hit = "a hit",
        Salvage = "salvage",
        Fee = "an orbital strike",
        Possession = "possession",
        Finish = "finishing",
        Agenda = "a secret job",
        Survival = "surviving",
        Rescue = "a rescue",
        WarCrime = "a war crime",
        Cash = "cash banked",
        Destruction = "destruction",
        Defence = "the city's defence",
        Junction = "junctions",
    }
}

/// Something that a mission may care about. It is told once the table shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Cue {
    RoundBegan,
    RoundEnded,
    /// Play is over.
    Called,
    /// A mech has ended a move of its own.
    Stopped(MechId),
    Hit(Blow),
    /// A mech-sized gun was fired into a zone.
    Shelled { by: Option<MechId>, zone: ZoneId },
    Blasted { by: Option<MechId>, zone: ZoneId },
    /// A block has fallen.
    Wrecked,
}

impl From<Cue> for Step {
    fn from(cue: Cue) -> Self {
        RoundStep::Cue(cue).into()
    }
}

#[allow(unused_variables)]
trait Script {
    fn marks(&self) -> (RangeInclusive<usize>, &'static str) {
        (0..=0, "nothing")
    }

    /// Whether Blue and Red have parts that no third team could share.
    fn has_two_sides(&self) -> bool {
        false
    }

    /// What there is to carry, and at how many of the marks.
    fn cargo(&self) -> Option<(&'static str, usize)> {
        None
    }

    fn takedown_points(&self) -> i16 {
        3
    }

    /// Why `team` may not attack yet.
    fn truce(&self, field: &Field, team: Team) -> Option<ArenaRefusal> {
        None
    }

    /// Its own tasks that are at hand. Lifting cargo is common to all.
    fn tasks(&self, field: &Field, mech: Fighter) -> Vec<Task> {
        Vec::new()
    }

    /// For one of those.
    fn check(&self, field: &Field, mech: Fighter, task: Task) -> Result<(), Refusal> {
        Ok(())
    }

    fn perform(&self, field: &Field, mech: Fighter, task: Task, out: &mut Out) {}

    fn cue(&self, field: &Field, cue: Cue, out: &mut Out);

    /// Whether nothing is left to play for.
    fn is_finished(&self, field: &Field) -> bool {
        false
    }

    /// What heavy fire or a blast in `zone` would cost whoever did it: in words, and to a bot.
    fn taboo(&self, field: &Field, zone: ZoneId) -> Option<(&'static str, f64)> {
        None
    }

    /// How things stand, in a line.
    fn status(&self, field: &Field) -> String;

    /// To a bot, in hits: how much it would like to end its turn where it is.
    fn appeal(&self, field: &Field, mech: Fighter) -> f64 {
        0.0
    }

    /// To a bot, in hits: what the mission adds to an act.
    fn worth(&self, field: &Field, mech: Fighter, act: Act) -> f64 {
        0.0
    }
}

fn script(field: &Field) -> &'static dyn Script {
    field.state().goal.script()
}

pub(super) fn tasks(field: &Field, mech: Fighter) -> Vec<Task> {
    cargo::at_hand(field, mech).chain(script(field).tasks(field, mech)).collect()
}

pub(super) fn check(field: &Field, mech: Fighter, task: Task) -> Result<(), Refusal> {
    require(tasks(field, mech).contains(&task), Refusal::NotOffered)?;
    match task {
        Task::Lift(_) => cargo::check_lift(field, mech),
        _ => script(field).check(field, mech, task),
    }
}

pub(super) fn perform(field: &Field, mech: Fighter, task: Task, out: &mut Out) {
    match task {
        Task::Lift(cargo) => cargo::give(cargo, mech.id(), out),
        _ => script(field).perform(field, mech, task, out),
    }
}

pub fn allow_attack(field: &Field, mech: Fighter) -> Result<(), Refusal> {
    script(field).truce(field, mech.team).map_or(Ok(()), |why| Err(why.into()))
}

pub fn is_truce(field: &Field) -> bool {
    field.state().teams().any(|team| script(field).truce(field, team).is_some())
}

pub(super) fn cue(field: &Field, cue: Cue, out: &mut Out) {
    (cue == Cue::Called).then(|| agenda::unmask(field, out));
    script(field).cue(field, cue, out);
}

pub(super) fn is_finished(field: &Field) -> bool {
    script(field).is_finished(field)
}

/// What the mission holds against `act`, if it sends heavy fire or a blast somewhere that it shouldn't.
pub fn taboo(field: &Field, mech: Fighter, act: Act) -> Option<(&'static str, f64)> {
    let is_heavy = match act {
        Act::Grenade(_) | Act::Plant(_) | Act::CallStrike(_) => true,
        Act::Stab { .. } => false,
        _ => mech.frame.weapon(act.weapon()?)?.kind.is_mech_sized(),
    };
    let zone = act.zone().or_else(|| Some(field.mech(act.target()?)?.zone()))?;
    script(field).taboo(field, zone).filter(|_| is_heavy)
}

pub fn status(field: &Field) -> String {
    script(field).status(field)
}

pub(crate) fn appeal(field: &Field, mech: Fighter) -> f64 {
    script(field).appeal(field, mech) + agenda::appeal(field, mech)
}

pub(crate) fn worth(field: &Field, mech: Fighter, act: Act) -> f64 {
    let price = taboo(field, mech, act).map_or(0.0, |(_, price)| price);
    script(field).worth(field, mech, act) + agenda::worth(mech, act) - price
}

pub(super) fn score(team: Team, points: i16, feat: Feat, out: &mut Out) {
    if points != 0 {
        out.emit(ArenaEvent::Scored { team, points, feat });
    }
}

/// Giving up is a point less to the enemy, and a dead pilot a point more. A bomb that goes off as planned is none.
pub(super) fn score_takedown(field: &Field, victim: Fighter, fate: Fate, is_fatal: bool, out: &mut Out) {
    let points = script(field).takedown_points() + i16::from(is_fatal)
        - i16::from(matches!(fate, Fate::Yielded | Fate::Ejected));
    let others: Vec<Team> = field.state().teams().filter(|&team| team != victim.team).collect();
    let credit = match others[..] {
        _ if victim.cockpit.countdown == Some(0) => None,
        [only] => Some(only),
        _ => team_of(field, victim.tactics.last_hit_by).filter(|team| others.contains(team)),
    };
    credit.into_iter().for_each(|team| score(team, points, Feat::Takedown, out));
}

fn team_of(field: &Field, mech: Option<MechId>) -> Option<Team> {
    Some(field.fighter(mech?)?.team)
}

/// The team whose blow this is, if it landed on an enemy's piloted mech.
fn scorer(field: &Field, blow: Blow) -> Option<Team> {
    team_of(field, blow.by)
        .filter(|&team| !blow.victim.is_drone() && team_of(field, Some(blow.victim)) != Some(team))
}

fn decide(victor: Team, out: &mut Out) {
    out.emit(ArenaEvent::Decided { victor });
}

/// To a bot: `weight` in `zone`, and a little less for each step away.
fn pull(field: &Field, mech: Fighter, zone: Option<ZoneId>, weight: f64) -> f64 {
    match zone.map(|zone| field.steps_between(mech.zone(), zone)) {
        Some(0) => weight,
        Some(steps) => weight * (0.7 - 0.15 * f64::from(steps)),
        None => 0.0,
    }
}
