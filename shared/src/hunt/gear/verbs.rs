//! The actions that systems give.

use serde::{Deserialize, Serialize};

use super::{Fitted, Object, fitted};
use crate::{
    engine::{Field, Out, Refusal, require},
    hunt::{actions::Kind, systems::System},
    mech::{MechView, Stat},
};

pub struct Verb {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    /// The stat that it always Strains.
    pub strain: Option<Stat>,
    /// The mech moves under its own power.
    pub is_movement: bool,
    pub takes_whole_turn: bool,
    /// It gives someone an action, so an action that was given can't be this.
    pub grants_action: bool,
    /// What it could be used on. With nothing, it isn't shown.
    pub(crate) objects: fn(Fitted) -> Vec<Object>,
    pub(crate) allow: fn(Fitted, Object) -> Result<(), Refusal>,
    pub(crate) act: fn(Fitted, Object, &mut Out),
    /// To a bot, in points of damage.
    pub(crate) worth: fn(Fitted, Object) -> f64,
}

impl Verb {
    /// A System action with no target, conditions or effect, for others to fill in.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        about: "",
        kind: Kind::System,
        strain: None,
        is_movement: false,
        takes_whole_turn: false,
        grants_action: false,
        objects: |_| vec![Object::Itself],
        allow: |_, _| Ok(()),
        act: |on, object, out| on.switch_on(object, out),
        worth: |_, _| 0.0,
    };
}

/// One of a system's verbs, and what it is used on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Use {
    pub system: System,
    /// Its place in the system's list.
    pub verb: u8,
    pub on: Object,
}

impl Use {
    pub fn verb(self) -> &'static Verb {
        self.system.hooks().verbs().get(usize::from(self.verb)).unwrap_or(&Verb::PLAIN)
    }

    pub(crate) fn all(field: &Field, mech: MechView) -> Vec<Self> {
        let mut uses = Vec::new();
        for fitting in mech.loadout.working() {
            for (verb, each) in (0..).zip(fitting.system.hooks().verbs()) {
                let objects = (each.objects)(Fitted { field, mech, fitting });
                uses.extend(objects.into_iter().map(|on| Self { system: fitting.system, verb, on }));
            }
        }
        uses
    }

    fn with_fitting<T>(self, field: &Field, mech: MechView, run: impl FnOnce(Fitted) -> T) -> Option<T> {
        fitted(field, mech).find(|on| on.fitting.system == self.system).map(run)
    }

    pub(crate) fn check(self, field: &Field, mech: MechView) -> Result<(), Refusal> {
        require(usize::from(self.verb) < self.system.hooks().verbs().len(), Refusal::NotOffered)?;
        mech.loadout.allow(self.system)?;
        let verdict = self.with_fitting(field, mech, |on| {
            require((self.verb().objects)(on).contains(&self.on), Refusal::NotOffered)?;
            (self.verb().allow)(on, self.on)
        });
        verdict.unwrap_or(Err(Refusal::NotOffered))
    }

    pub(crate) fn perform(self, field: &Field, mech: MechView, out: &mut Out) {
        self.with_fitting(field, mech, |on| (self.verb().act)(on, self.on, out));
    }

    pub(crate) fn worth(self, field: &Field, mech: MechView) -> f64 {
        self.with_fitting(field, mech, |on| (self.verb().worth)(on, self.on)).unwrap_or_default()
    }
}
