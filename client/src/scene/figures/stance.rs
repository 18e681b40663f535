//! Where each unit's figure belongs.

use std::f32::consts::TAU;

use bevy::prelude::*;
use redline_shared::{
    arena::{
        fighter::Frame,
        kit::{Limb, LimbState},
    },
    hunt::kaiju::{Body, KaijuBundle},
    ids::{MechId, UnitId},
    mech::{Fate, MechBundle, conditions::Condition},
    zones::{Feature, Level},
};

use crate::{
    playback::Shown,
    scene::{
        map::Map,
        mech::{self, HIP, fighter},
    },
};

/// How far from the middle of a zone mechs stand.
const MECH_RING: f32 = 6.0;
/// In the Arena, each seat's bearing in turns and its distance. The teams' seats alternate, so they face off.
const ARENA_BERTHS: [(f32, f32); MechId::SEATS as usize] = [
    (0.49, 6.2),
    (0.99, 6.2),
    (0.675, 5.6),
    (0.175, 5.6),
    (0.32, 5.6),
    (0.82, 5.6),
    (0.25, 1.0),
    (0.75, 8.5),
];
/// Between two mechs in a grapple.
const ARMS_LENGTH: f32 = 4.2;

pub struct Stance {
    pub place: Vec2,
    pub height: f32,
    /// 0 for one that has vanished.
    pub size: f32,
    /// How far it bows, in radians.
    pub stoop: f32,
    pub is_down: bool,
}

fn around(centre: Vec2, turns: f32, radius: f32) -> Vec2 {
    centre + Vec2::from_angle(turns * TAU) * radius
}

impl Stance {
    pub fn of(unit: UnitId, shown: &Shown, map: &Map) -> Option<Self> {
        match unit {
            UnitId::Gm => None,
            // A Sortie has a formation instead.
            UnitId::Mech(_) if shown.sortie.is_some() => None,
            UnitId::Mech(id) if let Some(fighter) = shown.fighter(id) => {
                Self::of_fighter(shown.machine(id)?, &fighter.frame, shown, map)
            }
            UnitId::Mech(id) => Some(Self::of_mech(shown.machine(id)?, shown.machine(id.pilot())?, map)),
            UnitId::Kaiju(id) => Some(Self::of_kaiju(shown.kaiju.get(id.index())?, shown, map)),
        }
    }

    fn of_mech(mech: &MechBundle, pilot: &MechBundle, map: &Map) -> Self {
        let (id, size, is_lost) = (mech.mech.id, mech::size(mech), mech.record.fate.is_some());
        // Each seat has its own place on the ring, so that nobody shuffles when another arrives.
        let berth = around(
            map.centre(mech.position.0),
            [0.34, 0.16, 0.51, 0.99, 0.65, 0.85, 0.25, 0.75][id.pilot().index()],
            MECH_RING,
        );
        let body = if mech.position == pilot.position { pilot } else { mech };
        let height = match body.loadout.level().filter(|_| !is_lost) {
            Some(Level::Air) => 3.5,
            Some(Level::Underground) => -2.7 * mech::size(body),
            _ => 0.0,
        };
        if id.is_drone() {
            let (place, tier) = Self::in_formation(id.drone_number());
            return Self {
                place: berth + place,
                height: height + 2.6 + tier,
                size: size * f32::from(!is_lost),
                stoop: 0.0,
                is_down: false,
            };
        }
        Self {
            place: berth,
            height,
            size,
            stoop: 0.0,
            is_down: is_lost || mech.conditions.iter().any(|each| each == Condition::Prone),
        }
    }

    fn of_fighter(mech: &MechBundle, frame: &Frame, shown: &Shown, map: &Map) -> Option<Self> {
        let (id, zone, fate) = (mech.mech.id, mech.position.0, mech.record.fate);
        // A crowd is drawn smaller, so that each mech in it can still be seen and clicked.
        let crowd = shown.mechs.iter().filter(|each| each.position.0 == zone).count().clamp(2, 6);
        let size = fighter::scale(frame.size) * (1.0 - (crowd - 2) as f32 * 0.075);
        let berth = |id: MechId| {
            let (turns, radius) = ARENA_BERTHS[id.pilot().index()];
            let (aside, out) = if id.is_drone() { (-0.09, 1.0) } else { (0.0, 0.0) };
            around(map.centre(zone), turns + aside, radius + out)
        };
        if id.is_drone() {
            let size = size * f32::from(fate.is_none());
            return Some(Self { place: berth(id), height: 3.4, size, stoop: 0.0, is_down: false });
        }
        let has = |condition| mech.conditions.iter().any(|each| each == condition);
        let holder = mech
            .conditions
            .iter()
            .find_map(|each| if let Condition::Held(by) = each { Some(by) } else { None });
        let place = holder.map_or(berth(id), |by| berth(by).move_towards(berth(id), ARMS_LENGTH));
        // A mech that was given up or switched off is left standing.
        let is_abandoned = matches!(fate, Some(Fate::Yielded | Fate::ShutDown));
        let is_down = (fate.is_some() && !is_abandoned) || has(Condition::Prone);
        let legs = |state| Limb::LEGS.into_iter().filter(|&leg| frame.limb(leg) == state).count();
        let is_wading = shown
            .zones
            .get(zone.index())?
            .district
            .features()
            .any(|each| matches!(each, Feature::Water | Feature::Bog));
        let (height, stoop) = match () {
            _ if is_down => (0.0, 0.0),
            _ if fighter::is_flying(mech, frame) => (2.6, 0.12),
            _ if legs(LimbState::Destroyed) == 2 => ((0.3 - HIP) * size, 0.1),
            _ if legs(LimbState::Intact) == 0 || has(Condition::Hidden) => (-0.5 * size, 0.3),
            _ if is_abandoned || mech.conditions.iter().any(Condition::is_dormant) => (-0.2 * size, 0.45),
            _ => (f32::from(is_wading) * -0.6, if holder.is_some() { -0.25 } else { 0.0 }),
        };
        Some(Self { place, height, size, stoop, is_down })
    }

    /// Where a drone hovers beside its pilot's place, in rings of six.
    pub fn in_formation(number: u8) -> (Vec2, f32) {
        let tier = f32::from(number.saturating_sub(1) / 6);
        (around(Vec2::ZERO, (f32::from(number) + tier / 2.0) / 6.0, 2.7), tier * 1.4)
    }

    fn of_kaiju(KaijuBundle { kaiju, position, state, .. }: &KaijuBundle, shown: &Shown, map: &Map) -> Self {
        let is_brood = kaiju.parent.is_some();
        let peers = || {
            shown
                .kaiju
                .iter()
                .filter(|other| other.position == *position && other.kaiju.parent.is_some() == is_brood)
        };
        let rank = peers().take_while(|other| other.kaiju.id != kaiju.id).count() as f32;
        let (turns, radius) = match (is_brood, peers().count()) {
            (true, _) => (0.58 + rank * 0.37, 7.5),
            (false, 1) => (0.75, 1.0),
            (false, crowd) => (0.55 + rank / crowd as f32 * 0.8, 4.5),
        };
        let size = if is_brood {
            0.45 * f32::from(!kaiju.slain)
        } else {
            0.85 + f32::from(kaiju.category.min(6)) * 0.17
        };
        let height = match state.level {
            Level::Surface => 0.0,
            Level::Air => 6.0,
            Level::Underground => -size * if kaiju.body == Body::Crab { 4.2 } else { 7.2 },
        };
        Self {
            place: around(map.centre(position.0), turns, radius),
            height,
            size,
            stoop: 0.0,
            is_down: kaiju.slain,
        }
    }
}
