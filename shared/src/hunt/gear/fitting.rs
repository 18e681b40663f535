//! A system as fitted to one mech, and the state that its hooks may keep.

use serde::{Deserialize, Serialize};

use super::Cue;
use crate::{
    content::Ability,
    engine::{Event, Field, Out},
    hunt::{movement::MoveStep, stunt::Boon, systems::System},
    ids::{UnitId, WeaponId, ZoneId},
    mech::{MechView, Stat},
    names::named,
};

/// What a system costs in build points.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Points {
    Exactly(u8),
    AtLeast(u8),
    Between(u8, u8),
    /// As many as the mech's Reactor.
    Reactor,
}

impl Points {
    /// The least and the most that it can cost on a mech with this `reactor`.
    pub const fn range(self, reactor: u8) -> (u8, u8) {
        match self {
            Self::Exactly(cost) => (cost, cost),
            Self::AtLeast(base) => (base, u8::MAX),
            Self::Between(base, most) => (base, most),
            Self::Reactor => (reactor, reactor),
        }
    }

    pub const fn base(self) -> u8 {
        self.range(1).0
    }
}

impl std::fmt::Display for Points {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Exactly(cost) => write!(f, "{cost}"),
            Self::AtLeast(base) => write!(f, "{base}+"),
            Self::Between(base, most) => write!(f, "{base} to {most}"),
            Self::Reactor => f.write_str("= Reactor"),
        }
    }
}

named! {
    #[derive(Default)]
    Limbs, "kind of limbs" {
        #[default]
        Arms = "Arms",
        Legs = "Legs",
    }
}

named! {
    /// A pilot's standing order for one system.
    Policy, "order" {
        Ask = "Ask" => "You are asked each time.",
        WhenSafer = "When safer" => "It is used whenever that improves the roll.",
        Always = "Always" => "It is used whenever it can be.",
        Never = "Off" => "It isn't used.",
    }
}

/// What was chosen for a system when the mech was built.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spec {
    Plain,
    Limbs(Limbs),
    Weapon(WeaponId),
    Ability(Box<Ability>),
}

/// What a system is used on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Object {
    Itself,
    Unit(UnitId),
    Zone(ZoneId),
    /// A unit, and where it is to go.
    Haul(UnitId, ZoneId),
    Stat(Stat),
    System(System),
    Boon(Boon),
    Gm,
}

impl Object {
    /// The objects of a verb or reaction that has no target, and is offered only while it `is_due`.
    pub(crate) fn itself_if(is_due: bool) -> Vec<Self> {
        is_due.then_some(Self::Itself).into_iter().collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Idle,
    On(Object),
    /// Switched on, but knocked out for now.
    Disrupted,
}

/// What happened to something that a system leaves in a zone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Placed,
    Retrieved,
    Destroyed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fitting {
    pub system: System,
    pub points: u8,
    pub spec: Spec,
    pub working: bool,
    pub policy: Policy,
    pub state: State,
    /// Uses or charge spent this round.
    pub spent: u16,
    /// Uses spent, or marks lost, in the whole fight.
    pub used: u16,
    /// The zones where it has left something.
    pub marks: Vec<ZoneId>,
}

impl Fitting {
    pub fn new(system: System, points: u8, spec: Spec) -> Self {
        let policy = system.policies().first().copied().unwrap_or(Policy::Always);
        Self {
            system,
            points,
            spec,
            working: true,
            policy,
            state: State::Idle,
            spent: 0,
            used: 0,
            marks: vec![],
        }
    }

    pub const fn object(&self) -> Option<Object> {
        match self.state {
            State::On(object) => Some(object),
            _ => None,
        }
    }

    pub const fn is_on(&self) -> bool {
        self.object().is_some()
    }

    pub fn ability(&self) -> Option<&Ability> {
        if let Spec::Ability(ability) = &self.spec { Some(ability) } else { None }
    }

    /// Its (+) as built: the points past its base cost.
    pub fn extra(&self) -> u8 {
        self.points.saturating_sub(self.system.cost().base())
    }

    /// What it is doing just now, in a word or two.
    pub fn status(&self) -> Option<&'static str> {
        self.system.hooks().status().filter(|_| self.working && self.is_on())
    }
}

/// A system on its mech, on the field.
#[derive(Clone, Copy)]
pub(crate) struct Fitted<'a, 'm, 'w, 's> {
    pub field: &'a Field<'w, 's>,
    pub mech: MechView<'m>,
    pub fitting: &'a Fitting,
}

/// The systems that `mech` can use right now.
pub(crate) fn fitted<'a, 'm: 'a, 'w, 's>(
    field: &'a Field<'w, 's>,
    mech: MechView<'m>,
) -> impl Iterator<Item = Fitted<'a, 'm, 'w, 's>> {
    mech.loadout.usable().map(move |fitting| Fitted { field, mech, fitting })
}

impl Fitted<'_, '_, '_, '_> {
    /// Its (points), with any bonus from another system.
    pub fn points(self) -> u16 {
        u16::from(self.fitting.points) + self.bonus()
    }

    /// Its (+), with any bonus from another system.
    pub fn extra(self) -> u16 {
        u16::from(self.fitting.extra()) + self.bonus()
    }

    fn bonus(self) -> u16 {
        self.mech.loadout.bonus_to(self.fitting.system)
    }

    pub fn set(self, state: State, out: &mut Out) {
        if self.fitting.state != state {
            out.emit(Event::SystemSet { mech: self.mech.id(), system: self.fitting.system, state });
        }
    }

    pub fn switch_on(self, object: Object, out: &mut Out) {
        self.set(State::On(object), out);
    }

    pub fn switch_off(self, out: &mut Out) {
        self.set(State::Idle, out);
    }

    pub fn mark(self, zone: ZoneId, mark: Mark, out: &mut Out) {
        out.emit(Event::SystemMarked { mech: self.mech.id(), system: self.fitting.system, zone, mark });
    }

    /// Moves the mech, if `object` is a zone.
    pub fn go(self, object: Object, out: &mut Out) {
        if let Object::Zone(to) = object {
            out.then(MoveStep::Arrive(self.mech.id().into(), to));
        }
    }

    /// Whether `cue` says that this mech has changed zone, as a docked drone does with its pilot.
    pub fn has_just_moved(self, cue: Cue) -> bool {
        let carrier = self.field.is_docked(self.mech).then(|| self.mech.id().pilot());
        [self.mech.id()].into_iter().chain(carrier).any(|id| cue == Cue::Moved(id.into()))
    }

    /// The zones next to the mech's.
    pub fn neighbours(self) -> Vec<Object> {
        self.field.neighbours(self.mech.zone()).map(Object::Zone).collect()
    }

    /// The other piloted mechs and the kaiju in its zone.
    pub fn company(self) -> impl Iterator<Item = UnitId> {
        let (id, zone) = (self.mech.id(), self.mech.zone());
        let kaiju = self
            .field
            .living_kaiju()
            .filter(move |kaiju| kaiju.zone() == zone)
            .map(|kaiju| kaiju.id().into());
        kaiju.chain(
            self.field
                .mechs_in(zone)
                .map(|other| other.id())
                .filter(move |&other| other != id)
                .map(UnitId::from),
        )
    }

    /// Each way to move `unit` out of the mech's zone.
    pub fn hauls(self, unit: UnitId) -> impl Iterator<Item = Object> {
        self.field.neighbours(self.mech.zone()).map(move |to| Object::Haul(unit, to))
    }

    /// The stats, and the other systems, that a bonus would do something for.
    pub fn boostable(self) -> Vec<Object> {
        let others = self.mech.loadout.working().map(|fitting| fitting.system);
        let systems =
            others.filter(|&system| system != self.fitting.system && system.hooks().takes_a_bonus());
        Stat::ALL.iter().map(|&stat| Object::Stat(stat)).chain(systems.map(Object::System)).collect()
    }
}
