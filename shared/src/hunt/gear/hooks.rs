//! What a mod or a system can change. Every hook does nothing unless its file says otherwise.

use super::{Cue, Fitted, Fitting, Object, Points, Policy, Reaction, Verb};
use crate::{
    content::{BoughtSystem, MechBuild},
    dice::Dice,
    engine::{Field, Out, Refusal},
    hunt::{
        attack::{Armament, Pool, Shot},
        harm::Harm,
        kaiju::KaijuView,
        loadout::Loadout,
        strain::Strain,
    },
    ids::WeaponId,
    mech::{MechView, Stat, Weapon},
    zones::Level,
};

/// An attack whose pool is being built.
#[derive(Clone, Copy)]
pub(crate) struct Attack<'a, 'm, 'w, 's> {
    pub field: &'a Field<'w, 's>,
    pub mech: MechView<'m>,
    pub shot: Shot,
    pub weapon: Armament<'a>,
    pub kaiju: KaijuView<'a>,
    /// Fired at the same moment as a squadmate's.
    pub together: bool,
}

pub(crate) trait ModHooks: Sync {
    /// By default, if it counters the kaiju or has had the Strain that it invites.
    fn adds_die(&self, Attack { weapon, kaiju, shot, .. }: Attack) -> bool {
        self.counters(weapon.dice, kaiju.kaiju.category, kaiju.armor())
            .unwrap_or_else(|| self.invites_strain().is_some_and(|stat| shot.strain.contains(stat)))
    }

    /// Whether it adds a die, if that depends on nothing but the weapon's dice and the kaiju's numbers.
    fn counters(&self, _dice: Dice, _category: u8, _armor: u8) -> Option<bool> {
        None
    }

    /// Whether an attack that comes to nothing rolls one more die.
    fn is_last_resort(&self) -> bool {
        false
    }

    /// The stat that the pilot may choose to Strain for it.
    fn invites_strain(&self) -> Option<Stat> {
        None
    }

    /// Whether a Move can be spent on aiming it.
    fn aims(&self) -> bool {
        false
    }

    /// Whether the weapon can hold its shot for a squadmate.
    fn fires_together(&self) -> bool {
        false
    }

    fn may_hold(&self, _field: &Field, _mech: MechView) -> Result<(), Refusal> {
        Err(Refusal::NotOffered)
    }

    /// Whether firing this weapon on `mech` sets off the shot that `holder` is holding.
    fn joins(&self, _mech: MechView, _holder: MechView) -> bool {
        false
    }

    /// Why it is a poor choice for this build, if it is.
    fn warning(&self, _build: &MechBuild, _weapon: &Weapon) -> Option<&'static str> {
        None
    }
}

/// What a builder must choose for a system, besides its points.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SpecKind {
    Plain,
    Limbs,
    Weapon,
    Ability,
    Drones,
}

/// The order in which defences meet damage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Height,
    Armor,
    Reduction,
    Shields,
}

/// Only a working system's hooks are called.
pub(crate) trait SystemHooks: Sync {
    // Building.

    fn cost(&self) -> Points;

    fn spec(&self) -> SpecKind {
        SpecKind::Plain
    }

    fn is_repeatable(&self) -> bool {
        false
    }

    /// False if it needs a pilot, stats or a turn, none of which a drone has.
    fn suits_a_drone(&self) -> bool {
        true
    }

    /// Whether more points, in the middle of a fight, would do anything for it.
    fn takes_a_bonus(&self) -> bool {
        false
    }

    /// Why it is a poor choice for this build, if it is.
    fn warning(&self, _build: &MechBuild, _bought: &BoughtSystem) -> Option<&'static str> {
        None
    }

    // What the mech is.

    /// Whether its pilot may know the numbers of visible abilities.
    fn reads_vitals(&self) -> bool {
        false
    }

    fn level(&self, _fitting: &Fitting) -> Option<Level> {
        None
    }

    fn is_titanic(&self) -> bool {
        false
    }

    fn is_airtight(&self) -> bool {
        false
    }

    fn commands_drones(&self, _fitting: &Fitting) -> bool {
        false
    }

    /// Whether it can summon one more drone than the mech carries.
    fn has_familiar(&self, _fitting: &Fitting) -> bool {
        false
    }

    fn conceals(&self, _fitting: &Fitting) -> bool {
        false
    }

    /// The unit or zone that it has tied the mech to.
    fn tether(&self, _fitting: &Fitting) -> Option<Object> {
        None
    }

    /// What it adds to a stat or another system.
    fn bonus(&self, _fitting: &Fitting, _to: Object) -> u8 {
        0
    }

    /// The one stat or system that the mech is confined to.
    fn monopoly(&self, _fitting: &Fitting) -> Option<Object> {
        None
    }

    /// What to call it on the mech's card while it is switched on.
    fn status(&self) -> Option<&'static str> {
        None
    }

    // Attacks.

    /// The weapon that it is.
    fn armament<'a>(&self, _fitting: &'a Fitting) -> Option<Armament<'a>> {
        None
    }

    /// Whether it brings a melee weapon up to this flying kaiju.
    fn reaches_flyer(&self, _fitting: &Fitting, _kaiju: KaijuView) -> bool {
        false
    }

    /// The stat that the pilot may choose to Strain when firing `weapon`.
    fn invites_strain(&self, _fitting: &Fitting, _weapon: WeaponId) -> Option<Stat> {
        None
    }

    fn shape_pool(&self, _loadout: &Loadout, _fitting: &Fitting, _shot: Shot, _pool: &mut Pool) {}

    // Rolls and Strain.

    /// The stat that counts as at least its (points).
    fn props_up(&self) -> Option<Stat> {
        None
    }

    /// A stat that the mech may Dodge with.
    fn dodge_stat(&self) -> Option<Stat> {
        None
    }

    /// A stat that could take this Strain instead.
    fn swap_strain(&self, _fitting: &Fitting, _strain: Strain) -> Option<Stat> {
        None
    }

    /// How much it takes off this Strain's damage.
    fn ease_strain(&self, _fitting: &Fitting, _strain: Strain) -> u16 {
        0
    }

    // Harm.

    /// How much it stops before allocation. That much is added to [`Fitting::spent`].
    fn soak(&self, _on: Fitted, _harm: Harm) -> u16 {
        0
    }

    fn layer(&self) -> Layer {
        Layer::Height
    }

    /// What is left of some Overflow.
    fn cushion(&self, overflow: u16) -> u16 {
        overflow
    }

    // Choices.

    /// If it lets the pilot act freely in First Strike, the Overflow that the next such action costs.
    fn hastens(&self, _fitting: &Fitting) -> Option<u16> {
        None
    }

    /// The standing orders that it can be given, the default first.
    fn policies(&self) -> &'static [Policy] {
        match self.reaction() {
            Some(Reaction { is_optional: true, .. }) => &[Policy::Ask, Policy::Always, Policy::Never],
            Some(_) => &[Policy::Ask, Policy::Always],
            None => &[],
        }
    }

    /// The actions that it gives.
    fn verbs(&self) -> &'static [Verb] {
        &[]
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        None
    }

    fn follow_up(&self, _on: Fitted, _cue: Cue, _out: &mut Out) {}
}
