//! What Breaches, Heat and enemies leave a mech with.

use std::mem::discriminant;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    arena::kit::Limb,
    content::Mode,
    engine::{Event, Field, Out, Refusal},
    ids::{KaijuId, MechId, WeaponId, ZoneId},
    mech::MechView,
    names::named,
};

named! {
    /// What Magic Smoke can burn out.
    Auxiliary, "auxiliary" {
        IncomingComms = "Comms in dead" => "You receive no chat and can't join a Combo.",
        OutgoingComms = "Comms out dead" => "You can't send chat or join a Combo.",
        Doors = "Doors stuck open" => "Any damage also deals 1 Overflow.",
        LockDetection = "No lock warning" => "Dodge target numbers are 2 lower.",
        Aircon = "Aircon dead" => "Heat checks are 2 higher.",
    }
}

impl Auxiliary {
    /// How much a failure worsens its roll.
    pub const PENALTY: u8 = 2;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Condition {
    // From the Breach table.
    CrushingStrain,
    Immobilized { through_round: u8 },
    Limping,
    ShatteredWindshield,
    WeaponBroken(WeaponId),
    // From the Heat table.
    Alarms,
    WarrantyVoided,
    Prone,
    Smoked(Auxiliary),
    BurstTubes,
    HotSeat { burns_in_round: u8 },
    AmmoJammed(WeaponId),
    ArmSeized(WeaponId),
    LegsSeized,
    RebootDue,
    ControlsLocked { round: u8 },
    WiringFried { in_six: u8 },
    RunDry,
    CookingOff { weapon: WeaponId, rounds: u8 },
    Overloaded,
    OnFire,
    Meltdown,
    ShutdownImminent,
    Critical { round: u8 },
    // From kaiju.
    Grabbed(KaijuId),
    Blinded,
    Corroding,
    // From the pilots' own choices.
    Venting,
    PoweredDown,
    Edge,
    Aimed,
    Sheltering,
    CoreDown,
    Directed { bonus: u8 },
    // In the Arena.
    ReactorDamaged,
    Inoperable,
    PilotExposed,
    Seized(Limb),
    Held(MechId),
    Marked,
    Hidden,
    Suppressing { zone: ZoneId, weapon: WeaponId },
}

impl Condition {
    /// What [`Self::Corroding`] deals each round.
    pub const CORROSION: u16 = 2;

    /// Every one that a GM could give `mech` now, with the numbers that the rules would give it.
    pub fn all_for(field: &Field, mech: MechView) -> Vec<Self> {
        use Condition::*;
        let next = field.round().number.saturating_add(1);
        #[rustfmt::skip]
        let of_heat = [
            Prone, OnFire, Alarms, WarrantyVoided, BurstTubes, HotSeat { burns_in_round: next + 1 }, RebootDue,
            ControlsLocked { round: next }, WiringFried { in_six: 3 }, RunDry, Overloaded, Meltdown, ShutdownImminent,
            Critical { round: next }, Venting, PoweredDown,
        ];
        let mut all = Vec::new();
        match field.as_fighter(mech) {
            Some(fighter) => {
                all.extend([ReactorDamaged, Inoperable, PilotExposed, Marked, Hidden]);
                all.extend(field.guards(fighter.team, mech.zone()).map(|holder| Held(holder.id())));
            }
            None => {
                all.extend([
                    Edge,
                    Aimed,
                    Sheltering,
                    Blinded,
                    Corroding,
                    Limping,
                    Immobilized { through_round: next },
                ]);
                all.extend([CrushingStrain, ShatteredWindshield, CoreDown]);
                all.extend(mech.loadout.weapons().map(|(weapon, _)| WeaponBroken(weapon)));
                let holders =
                    field.living_kaiju().filter(|kaiju| kaiju.zone() == mech.zone() && kaiju.can_hold());
                all.extend(holders.map(|kaiju| Grabbed(kaiju.id())));
            }
        }
        let weapons = field.heat_rules().usable_weapons(field, mech).into_iter();
        all.extend(of_heat.into_iter().chain(field.heat_rules().seizures(field, mech)));
        all.extend(weapons.flat_map(|(weapon, _)| [AmmoJammed(weapon), CookingOff { weapon, rounds: 3 }]));
        all.extend(Auxiliary::ALL.iter().map(|&each| Smoked(each)));
        all.retain(|each| !mech.id().is_drone() || each.befalls_drones());
        all
    }

    /// A drone has no Heat, stats or turn of its own for the others to act on.
    const fn befalls_drones(self) -> bool {
        use Condition::*;
        matches!(
            self,
            Edge | Blinded
                | Corroding
                | Immobilized { .. }
                | WeaponBroken(_)
                | Grabbed(_)
                | ReactorDamaged
                | Marked
        )
    }

    /// The same condition twice doesn't stack, but two broken weapons or auxiliaries are two conditions.
    pub fn is_same_as(self, other: Self) -> bool {
        match self {
            Self::WeaponBroken(_) | Self::Smoked(_) | Self::Grabbed(_) => self == other,
            _ => discriminant(&self) == discriminant(&other),
        }
    }

    pub const fn name(self) -> &'static str {
        self.words().0
    }

    pub const fn about(self) -> &'static str {
        self.words().1
    }

    /// A few mean something else in the Arena.
    pub const fn about_in(self, mode: Mode) -> &'static str {
        match (mode, self) {
            (Mode::Hunt, _) => self.about(),
            (_, Self::Prone) => "You can't move, take cover or Dodge until you stand up.",
            (_, Self::Smoked(Auxiliary::IncomingComms)) => {
                "You hear no chat or taunts, and a remote-controlled mech stops."
            }
            (_, Self::Smoked(Auxiliary::OutgoingComms)) => "You can't chat, taunt, lead or call a strike.",
            (_, Self::Smoked(Auxiliary::Doors)) => "The eject lever doesn't work.",
            (_, Self::Smoked(Auxiliary::LockDetection)) => {
                "Any shot from two or more zones away is a surprise."
            }
            (_, Self::HotSeat { .. }) => "The pilot is injured every two rounds until you Vent.",
            (_, Self::OnFire) => "+5 Heat at the end of each round until you put it out, or run into water.",
            (_, Self::Critical { .. }) => "The mech explodes next round, after the first team's turn.",
            (_, Self::Venting) => "Each enemy in range that faces you gets a free attack.",
            (_, Self::PoweredDown) => "You can't defend yourself until your next turn.",
            _ => self.about(),
        }
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::CrushingStrain => ("Crushing Strain", "Strain costs 3, 6, 9… instead of 2, 4, 6…"),
            Self::Immobilized { .. } => ("Immobilized", "You can't move until the end of next round."),
            Self::Limping => ("Limping", "Every move strains Engines."),
            Self::ShatteredWindshield => ("Shattered Windshield", "Half of all damage also hits the pilot."),
            Self::WeaponBroken(_) => ("Weapon Jammed", "This weapon is out for the rest of the battle."),
            Self::Alarms => ("Alarms", "Loud, flashing and harmless."),
            Self::WarrantyVoided => ("Warranty Voided", "The manufacturer wishes you well."),
            Self::Prone => ("Prone", "You can't move or Dodge until you stand up."),
            Self::Smoked(auxiliary) => (auxiliary.name(), auxiliary.about()),
            Self::BurstTubes => ("Burst Tubes", "A Vent removes only 10 Heat."),
            Self::HotSeat { .. } => {
                ("Hot Seat", "The pilot takes 2 Overflow every two rounds until you Vent.")
            }
            Self::AmmoJammed(_) => ("Ammo Jammed", "This weapon can't fire until you clear it."),
            Self::ArmSeized(_) => ("Arm Seized", "This weapon can't be used until you Vent."),
            Self::LegsSeized => ("Legs Seized", "You can't move until you Vent."),
            Self::RebootDue => ("Reboot Due", "Power down for a turn, or roll 2d20 on the Heat table."),
            Self::ControlsLocked { .. } => {
                ("Controls Locked", "Next round, the mech repeats this round's actions.")
            }
            Self::WiringFried { .. } => {
                ("Wiring Fried", "Actions misfire 3 times in 6, or once in 6 after a Vent.")
            }
            Self::RunDry => ("Run Dry", "You can't Vent."),
            Self::CookingOff { .. } => {
                ("Cooking Off", "This weapon fires by itself for three rounds, at anyone.")
            }
            Self::Overloaded => ("Reactor Overload", "+10 Heat at the start of next round."),
            Self::OnFire => ("On Fire", "+5 Heat at the end of each round until you put it out."),
            Self::Meltdown => ("Meltdown", "Every gain of Heat is 5 higher."),
            Self::ShutdownImminent => {
                ("Shutdown Imminent", "A coin toss ends each round: on a 1 the mech stops.")
            }
            Self::Critical { .. } => {
                ("Reactor Critical", "The mech explodes when next round's Kaiju phase starts.")
            }
            Self::Venting => ("Venting", "You can't Dodge or act until your next turn."),
            Self::PoweredDown => ("Powered Down", "You can't Dodge or act until your next turn."),
            Self::Grabbed(_) => {
                ("Grabbed", "You can't move until you break free, and the kaiju carries you along.")
            }
            Self::Blinded => ("Blinded", "Your next attack has one die fewer."),
            Self::Corroding => ("Corroding", "2 damage at the end of each round until you scrub it off."),
            Self::Aimed => {
                ("Aimed", "Your next Stabilized attack this round has one more die, unless you move.")
            }
            Self::Sheltering => {
                ("Sheltering", "No civilians die here until your next turn, and you can't Dodge.")
            }
            Self::CoreDown => {
                ("Core Down", "Until your next turn, every Roll is a Strain and you can't Manifest.")
            }
            Self::Directed { .. } => {
                ("Directed", "A squadmate has given you an action, with a bonus to one roll.")
            }
            Self::Edge => ("Edge", "Your next attack has one more die."),
            Self::ReactorDamaged => ("Reactor Damaged", "Any more damage to it is a Reactor Breach."),
            Self::Inoperable => {
                ("Inoperable", "You lose your next turn, and can't defend yourself until it has passed.")
            }
            Self::PilotExposed => ("Pilot Exposed", "An exact hit can kill the pilot."),
            Self::Seized(limb) => (
                ["Right Arm Seized", "Left Arm Seized", "Right Leg Seized", "Left Leg Seized"][limb as usize],
                "If you use it before you Vent, it is disabled.",
            ),
            Self::Held(_) => ("Held", "You can't move, take cover or Dodge until you break free."),
            Self::Marked => ("Marked", "You can't take cover from the next shot."),
            Self::Hidden => {
                ("Hidden", "You can't be shot from another zone, and your next shot is a surprise.")
            }
            Self::Suppressing { .. } => {
                ("Suppressing", "Enemies need a Size Roll of 3 or less to run or take cover in that zone.")
            }
        }
    }

    pub const fn stops_moving(self) -> bool {
        matches!(
            self,
            Self::Immobilized { .. } | Self::Prone | Self::LegsSeized | Self::Grabbed(_) | Self::Held(_)
        )
    }

    pub const fn is_seizure(self) -> bool {
        matches!(self, Self::ArmSeized(_) | Self::LegsSeized | Self::Seized(_))
    }

    /// The mech is switched off until its next turn.
    pub const fn is_dormant(self) -> bool {
        matches!(self, Self::Venting | Self::PoweredDown | Self::Inoperable)
    }

    pub const fn stops_dodging(self) -> bool {
        self.is_dormant() || matches!(self, Self::Prone | Self::Sheltering)
    }

    pub const fn lasts_until_next_turn(self) -> bool {
        matches!(self, Self::Venting | Self::PoweredDown | Self::Sheltering | Self::CoreDown)
    }

    pub const fn is_welcome(self) -> bool {
        matches!(
            self,
            Self::Edge
                | Self::Aimed
                | Self::Sheltering
                | Self::Directed { .. }
                | Self::Hidden
                | Self::Suppressing { .. }
        )
    }

    /// The weapon that the pilot can't fire because of this.
    pub const fn locked_weapon(self) -> Option<WeaponId> {
        match self {
            Self::WeaponBroken(weapon)
            | Self::AmmoJammed(weapon)
            | Self::ArmSeized(weapon)
            | Self::CookingOff { weapon, .. } => Some(weapon),
            _ => None,
        }
    }

    /// The action that ends it, if one does.
    pub const fn remedy(self) -> Option<&'static str> {
        match self {
            Self::Prone => Some("Stand up"),
            Self::AmmoJammed(_) => Some("Clear jam"),
            Self::OnFire => Some("Put out fire"),
            Self::Grabbed(_) => Some("Break free"),
            Self::Corroding => Some("Scrub off"),
            _ => None,
        }
    }
}

/// In the order they were gained.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions(Vec<Condition>);

impl Conditions {
    pub fn iter(&self) -> impl Iterator<Item = Condition> + '_ {
        self.0.iter().copied()
    }

    /// Refuses with the first condition that `hinders`.
    pub fn allow(&self, hinders: impl Fn(Condition) -> bool) -> Result<(), Refusal> {
        self.iter().find(|&each| hinders(each)).map_or(Ok(()), |each| Err(Refusal::Hindered(each)))
    }

    pub fn allow_weapon(&self, weapon: WeaponId) -> Result<(), Refusal> {
        self.allow(|each| each.locked_weapon() == Some(weapon))
    }

    pub(crate) fn set(&mut self, condition: Condition) {
        match self.0.iter_mut().find(|each| each.is_same_as(condition)) {
            Some(existing) => *existing = condition,
            None => self.0.push(condition),
        }
    }

    pub(crate) fn remove(&mut self, condition: Condition) {
        self.0.retain(|each| !each.is_same_as(condition));
    }
}

/// Gives `mech` the condition, unless it has it already.
pub(crate) fn inflict(mech: MechView, condition: Condition, out: &mut Out) {
    if !mech.has(condition) {
        out.emit(Event::ConditionGained { mech: mech.id(), condition });
    }
}

/// Ends each of `mech`'s conditions that `is_over`.
pub(crate) fn lift(mech: MechView, is_over: impl Fn(Condition) -> bool, out: &mut Out) {
    for condition in mech.conditions.iter().filter(|&each| is_over(each)) {
        out.emit(Event::ConditionEnded { mech: mech.id(), condition });
    }
}

/// The weapons that the pilot can still fire.
pub(crate) fn usable_weapons<'a>(mech: MechView<'a>) -> impl Iterator<Item = WeaponId> + 'a {
    mech.loadout.weapons().map(|(id, _)| id).filter(move |&id| mech.conditions.allow_weapon(id).is_ok())
}
