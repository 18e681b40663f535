//! The catalogue of mecha qualities. Each is one line: a name, the statistic that it belongs to, and an effect.

use serde::{Deserialize, Serialize};

use super::{
    circumstance::Circumstance::{self, *},
    methods::MechaStat,
};
use crate::{content::tidy_text, names::named};

/// The most qualities that add dice to one roll.
pub const MOST_DICE: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rolls {
    /// Those of the quality's own statistic.
    Own,
    Attacks,
    Defences,
}

/// Where one speaks of an attack or a defence, it is that of its quality's statistic, and for Special any.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Die(Rolls, Circumstance),
    Pierce,
    Graze,
    Stagger,
    Pin,
    Hold,
    Thrust,
    Soak,
    Cap,
    Riposte,
    Quick,
    Command,
    Repair,
    Sturdy,
    Jam,
    Destiny,
    Wakeful,
    Cushion,
}

impl Effect {
    /// The margin from which Pierce and Riposte work.
    pub const CLEAN: u8 = 2;
    pub const THRUST: u8 = 2;
    pub const SOAK: u8 = 2;
    pub const CAP: u8 = 3;
    pub const STURDY: u8 = 2;

    pub fn describe(self, stat: MechaStat) -> String {
        let hit = match stat {
            MechaStat::Parry => "Melee hit",
            MechaStat::Defend => "Skirmish hit",
            MechaStat::Intercept => "Long Range hit",
            _ => "hit",
        };
        match self {
            Self::Die(Rolls::Own, when) => format!("+1 {stat} die {}.", when.about()),
            Self::Die(Rolls::Attacks, when) => format!("+1 die on any attack {}.", when.about()),
            Self::Die(Rolls::Defences, when) => format!("+1 die on any defence {}.", when.about()),
            Self::Pierce => format!("A {stat} hit for {} or more deals 1 more.", Self::CLEAN),
            Self::Graze => format!("A tied {stat} attack deals 1."),
            Self::Stagger => format!("The Pilot roll after your {stat} hit needs 1 more success."),
            Self::Pin => format!("After your {stat} hit, the foe's next attack has 1 die fewer."),
            Self::Hold => format!("A foe needs 1 more success to leave the range of your {stat} attack."),
            Self::Thrust => {
                format!("Contesting the range for {stat} needs {} fewer successes.", Self::THRUST)
            }
            Self::Soak => format!("The first {hit} taken deals {} less.", Self::SOAK),
            Self::Cap => format!("No {hit} taken deals more than {}.", Self::CAP),
            Self::Riposte => format!("Winning with {stat} by {} or more deals the attacker 1.", Self::CLEAN),
            Self::Quick => "+1 Initiative.".into(),
            Self::Command => "+1 Initiative for each squadmate.".into(),
            Self::Repair => "Guarding repairs 1 damage.".into(),
            Self::Sturdy => format!("+{} Willpower in the mecha.", Self::STURDY),
            Self::Jam => "A foe's Pilot roll for range against you has 1 die fewer.".into(),
            Self::Destiny => "+1 Deus Ex Machina in the mecha.".into(),
            Self::Wakeful => "Your first blackout doesn't happen.".into(),
            Self::Cushion => "A hit for 1 calls for no Pilot roll.".into(),
        }
    }
}

macro_rules! catalogue {
    ($($variant:ident = $name:literal, $stat:ident, $effect:expr;)+) => {
        named! { Quality, "quality" { $($variant = $name,)+ } }

        impl Quality {
            pub const fn stat(self) -> MechaStat {
                match self { $(Self::$variant => MechaStat::$stat,)+ }
            }

            pub const fn effect(self) -> Effect {
                use {Effect::*, Rolls::*};
                match self { $(Self::$variant => $effect,)+ }
            }
        }
    };
}

catalogue! {
    BeamSabre = "Beam Sabre", Melee, Die(Own, Duelling);
    RammingProw = "Ramming Prow", Melee, Die(Own, Manoeuvring);
    HeatAxe = "Heat Axe", Melee, Die(Own, Finishing);
    PileBunker = "Pile Bunker", Melee, Pierce;
    GrappleClaw = "Grapple Claw", Melee, Hold;
    PursuitThrusters = "Pursuit Thrusters", Melee, Thrust;

    RotaryCannon = "Rotary Cannon", Skirmish, Die(Own, Faster);
    CrossfireLink = "Crossfire Link", Skirmish, Die(Own, Teamwork);
    ScatterGun = "Scatter Gun", Skirmish, Die(Own, PointBlank);
    MicroMissiles = "Micro-missiles", Skirmish, Graze;
    SuppressingFire = "Suppressing Fire", Skirmish, Pin;
    StrafingVerniers = "Strafing Verniers", Skirmish, Die(Own, Manoeuvring);
    GatlingPods = "Gatling Pods", Skirmish, Die(Own, Duelling);

    BeamRifle = "Beam Rifle", LongRange, Die(Own, Steady);
    SpotterScope = "Spotter Scope", LongRange, Die(Own, Flanking);
    PredictiveSight = "Predictive Sight", LongRange, Die(Own, Slower);
    HeavyMissiles = "Heavy Missiles", LongRange, Pierce;
    Railgun = "Railgun", LongRange, Stagger;
    RetroThrusters = "Retro Thrusters", LongRange, Thrust;

    TowerShield = "Tower Shield", Parry, Die(Own, Duelling);
    GuardDrones = "Guard Drones", Parry, Die(Own, Flanking);
    EnergyBuckler = "Energy Buckler", Parry, Soak;
    HardenedSpurs = "Hardened Spurs", Parry, Riposte;
    CrumpleZones = "Crumple Zones", Parry, Cap;

    CompositeArmor = "Composite Armor", Defend, Die(Own, Fresh);
    JinkJets = "Jink Jets", Defend, Die(Own, Faster);
    InnerHull = "Inner Hull", Defend, Die(Own, Cornered);
    EnergyBarrier = "Energy Barrier", Defend, Soak;
    AblativeCoating = "Ablative Coating", Defend, Cap;

    Ciws = "CIWS", Intercept, Die(Own, Slower);
    AntiBeamParticulates = "Anti-beam Particulates", Intercept, Die(Own, Steady);
    EarlyWarning = "Early Warning", Intercept, Die(Own, Duelling);
    DecoyFlares = "Decoy Flares", Intercept, Soak;
    CounterBattery = "Counter-battery", Intercept, Riposte;

    ThoughtGuidedDrones = "Thought-guided Drones", Special, Die(Attacks, Flanking);
    LimiterRelease = "Limiter Release", Special, Die(Attacks, Cornered);
    AiDrones = "AI Drones", Special, Die(Defences, Outnumbered);
    OpticalCloak = "Optical Cloak", Special, Die(Defences, Faster);
    Afterimages = "Afterimages", Special, Soak;
    C3Suite = "C3 Suite", Special, Command;
    CombatComputer = "Combat Computer", Special, Quick;
    RepairNanites = "Repair Nanites", Special, Repair;
    ReinforcedFrame = "Reinforced Frame", Special, Sturdy;
    Jammer = "Jammer", Special, Jam;
    ResonanceFrame = "Resonance Frame", Special, Destiny;

    GSuit = "G-suit", Pilot, Die(Own, Fresh);
    NeuralLink = "Neural Link", Pilot, Die(Own, Slower);
    Stimulants = "Stimulants", Pilot, Wakeful;
    InertialCompensator = "Inertial Compensator", Pilot, Cushion;
    ReflexBooster = "Reflex Booster", Pilot, Quick;
}

impl Quality {
    pub fn of(stat: MechaStat) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(move |each| each.stat() == stat)
    }

    /// What it does, in a sentence.
    pub fn describe(self) -> String {
        self.effect().describe(self.stat())
    }
}

/// A quality of the player's own, which adds a die if the GM allows it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MadeUp {
    #[serde(deserialize_with = "tidy_text")]
    pub name: String,
    /// It takes one of this statistic's slots. One for Special adds to any attack.
    pub stat: MechaStat,
    /// `None` for always.
    #[serde(default)]
    pub when: Option<Circumstance>,
}

impl MadeUp {
    pub fn rolls(&self) -> Rolls {
        if self.stat == MechaStat::Special { Rolls::Attacks } else { Rolls::Own }
    }

    pub fn describe(&self) -> String {
        match (self.when, self.rolls()) {
            (Some(when), rolls) => Effect::Die(rolls, when).describe(self.stat),
            (None, Rolls::Own) => format!("+1 {} die, always.", self.stat),
            (None, _) => "+1 die on any attack, always.".into(),
        }
    }
}
