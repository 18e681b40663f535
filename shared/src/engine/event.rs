//! Everything that can happen at a table, and who may hear of it.

use serde::{Deserialize, Serialize};

use super::{Prompt, Snapshot, Step};
use crate::{
    arena::ArenaEvent,
    content::Threat,
    desk::{Decree, Veiled},
    dice::Seed,
    heat::{HeatCause, table::HeatRow},
    heroics::HeroicEvent,
    hunt::{
        actions::Action,
        attack::Shot,
        breach::Breach,
        cores::Core,
        cost::Cost,
        effects::Effect,
        errands::Aid,
        gear::{Mark, State},
        harm::Cause,
        kaiju::{KaijuBundle, Part, Vitals, Wound},
        kaiju_turn::{Announcement, Target},
        orders::Order,
        status::Status,
        stunt::{Gambit, Ruling},
        systems::System,
    },
    ids::{KaijuId, MechId, PartId, PromptId, Seat, UnitId, Viewer, WeaponId, ZoneId},
    mech::{Fate, MechBundle, Rank, Stat, conditions::Condition},
    phases::{Outcome, Phase},
    roll::Roll,
    sortie::SortieEvent,
    zones::{Hazard, Level},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Event {
    /// The table as everyone first sees it.
    Began(Box<Snapshot>),
    PhaseBegan { round: u8, phase: Phase },
    /// It reveals the seed, so that every roll can be checked.
    Ended { outcome: Outcome, seed: Seed },
    Rolled(Box<Roll>),

    Asked(Prompt),
    /// The rest of the action that a prompt interrupted.
    Suspended { prompt: PromptId, steps: Vec<Step> },
    PromptClosed { prompt: PromptId },
    TimedOut { unit: UnitId },
    /// A standing order answered, so nobody was asked.
    OrdersFollowed { unit: UnitId },

    Ranked { mech: MechId, rank: Rank },
    TurnBegan { unit: UnitId },
    TurnEnded { unit: UnitId },
    Waited { mech: MechId },
    Ordered { mech: MechId, order: Order },
    Acted { mech: MechId, action: Action, cost: Cost, undoable: bool },
    /// The mech can do nothing more this round.
    TurnSpent { mech: MechId },
    Pushed { mech: MechId },
    StuntProposed { mech: MechId, words: String, #[serde(default)] gambit: Gambit },
    StuntRuled { mech: MechId, ruling: Option<Ruling> },
    ActionGranted { mech: MechId },
    /// A mech's docked drones go with it.
    Moved { unit: UnitId, to: ZoneId },
    StoodFirm { mech: MechId },
    MoveUndone { mech: MechId },
    /// The mech's last move can no longer be undone.
    MoveStands { mech: MechId },

    WeaponDropped { zone: ZoneId, core: Core },
    WeaponTaken { mech: MechId, zone: ZoneId, core: Core },
    Rescued { mech: MechId, by: MechId },
    RerollCalled { passenger: MechId },
    SupportPromised { mech: MechId, round: u8 },
    SupportArrived { aid: Aid },

    ShotHeld { mech: MechId, shot: Option<Shot> },
    /// `damage` is what the dice showed, even if the part had less left: the rest is a secret.
    PartHit { by: MechId, weapon: WeaponId, part: PartId, damage: u16 },
    /// Damage that comes from no mech.
    PartHarmed { part: PartId, damage: u16 },

    Dodged { mech: MechId },
    /// An attack got past the Dodge, whatever comes of it.
    MechHit { mech: MechId, by: KaijuId },
    Soaked { mech: MechId, system: System, damage: u16 },
    Damaged { mech: MechId, stat: Stat, damage: u8, cause: Cause },
    Repaired { mech: MechId, stat: Stat, amount: u8 },
    Overflowed { mech: MechId, damage: u16, cushioned_by: Option<System> },
    Breached { mech: MechId, breach: Breach },
    BreachSealed { mech: MechId, breach: Breach },
    MechLost { mech: MechId, fate: Fate },
    /// A drone that wasn't on the field appears beside its pilot.
    DroneSummoned { drone: MechId },
    ConditionGained { mech: MechId, condition: Condition },
    /// A condition that the mech already has takes new numbers.
    ConditionChanged { mech: MechId, condition: Condition },
    ConditionEnded { mech: MechId, condition: Condition },

    HeatChanged { mech: MechId, heat: u16, change: i32, cause: HeatCause },
    Malfunctioned { mech: MechId, row: HeatRow },

    SystemUsed { mech: MechId, system: System },
    SystemSet { mech: MechId, system: System, state: State },
    SystemMarked { mech: MechId, system: System, zone: ZoneId, mark: Mark },
    Tipped { mech: MechId, system: System, dollars: u16 },
    /// A system's work ended with nothing to show.
    SystemFizzled { mech: MechId, system: System, interrupted: bool },
    SystemShocked { mech: MechId, system: System },

    /// A hidden ability, as the GM knows it.
    PartHidden(Part),
    PartRevealed(Part),
    VitalsKnown { part: PartId, vitals: Box<Vitals> },
    HitPointsChanged { part: PartId, hit_points: u16 },
    PartWounded { part: PartId, wound: Wound },
    PartHealed { part: PartId },
    KaijuSlain { kaiju: KaijuId },
    /// A kaiju joins the fight: a brood, a wave, or one that the GM brings in.
    Hatched { kaiju: Box<KaijuBundle>, parts: Vec<Part> },
    LevelChanged { kaiju: KaijuId, level: Level },
    StatusGained { kaiju: KaijuId, status: Status, through_round: u8 },
    StatusEnded { kaiju: KaijuId, status: Status },
    Announced { kaiju: KaijuId, what: Announcement },
    /// Which ability a nameless announcement was.
    HiddenPartUsed { part: PartId },
    /// An announced attack goes ahead. `part` is `None` for a hidden ability.
    Struck { kaiju: KaijuId, part: Option<PartId>, target: Target, effects: Vec<Effect> },
    /// An announced attack found its ability destroyed or its target gone.
    Thwarted { kaiju: KaijuId },
    Telegraphed { kaiju: KaijuId, zone: ZoneId },
    TelegraphBroken { kaiju: KaijuId },
    SignatureChanged { part: PartId },
    SignatureUsed { kaiju: KaijuId },
    WeakPoint { kaiju: KaijuId, open: bool },

    Wrecked { zone: ZoneId, blocks: u8, civilians: u8 },
    HazardSpread { zone: ZoneId, hazard: Hazard },
    Evacuated { zone: ZoneId },
    CarrionEaten { zone: ZoneId },

    /// The kaiju that are to come later, soonest first.
    Reserved(Vec<Threat>),
    WaveArrived,
    Progressed { zone: ZoneId, amount: u8 },
    ConvoyMoved { to: ZoneId },
    ConvoyHit,

    Decreed(Box<Decree>),
    Veiled(Veiled),
    Reinforced { mech: Box<MechBundle>, drones: Vec<MechBundle> },
    /// The GM has put the table back as it was before public roll number `first_roll`. Its secrets follow.
    Rewound { table: Box<Snapshot>, first_roll: u32 },
    /// The GM's events from this place on no longer stand.
    Undone { from: u32 },

    Arena(ArenaEvent),
    Sortie(SortieEvent),
    Heroic(HeroicEvent),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Everyone,
    /// The GM and these pilots.
    GmAnd(Vec<MechId>),
    /// Only the journal.
    Nobody,
}

impl Audience {
    pub const GM: Self = Self::GmAnd(Vec::new());

    pub fn includes(&self, viewer: Viewer) -> bool {
        match (self, viewer) {
            (Self::Everyone, _) | (Self::GmAnd(_), Viewer::GM) => true,
            (Self::GmAnd(pilots), Viewer::Seated(Seat::Pilot(mech))) => pilots.contains(&mech),
            (Self::GmAnd(_), Viewer::Spectator) | (Self::Nobody, _) => false,
        }
    }
}

/// An event with the audience it had when it happened. Nothing later widens or narrows it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamped {
    pub audience: Audience,
    pub event: Event,
}

impl Stamped {
    /// The events among `all` that `viewer` may hear of.
    pub fn seen_by(all: &[Self], viewer: Viewer) -> impl Iterator<Item = &Event> {
        all.iter().filter(move |each| each.audience.includes(viewer)).map(|each| &each.event)
    }
}
