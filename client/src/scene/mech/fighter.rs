//! An Arena mech's figure, assembled from its frame. Each limb is a piece, so that it can hang or come off.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::{
    arena::{
        fighter::{FighterBundle, Frame},
        kit::{Limb, Size, Upgrade, WeirdPilot},
        weapons::Mount,
    },
    content::{self, ArenaBuild},
    mech::{Fate, MechBundle, conditions::Condition},
};

use super::{FRAME, HIP, PLATE, drone, kit, leg, weapons::arena_weapon};
use crate::{
    palette::{self, AMBER, CYAN, EMBER, LIME, TEXT, hex, of_paint},
    scene::{
        figures::{Joint, Piece},
        sculpt::{Paint, Sculpt, edges, raise, ring},
    },
};

/// The top of the trunk, above the hips.
pub(super) const NECK: f32 = 1.4;
const WRIST: Vec3 = vec3(0.0, -0.75, 0.85);

/// All that a figure is made from. The state of its limbs is left to its pose.
#[derive(Clone, PartialEq)]
pub struct Look {
    frame: Frame,
    /// The team's, on its trunk, shoulders and feet.
    colors: Color32,
    plates: Option<content::Paint>,
    pilot: Option<WeirdPilot>,
    fate: Option<Fate>,
    is_exposed: bool,
    is_cracked: bool,
    is_flying: bool,
}

impl Look {
    pub fn of(mech: &MechBundle, fighter: &FighterBundle) -> Self {
        let has = |condition| mech.conditions.iter().any(|each| each == condition);
        let Frame { limbs, patched, .. } = Frame::bare(fighter.frame.size);
        Self {
            frame: Frame { limbs, patched, ..fighter.frame.clone() },
            colors: palette::team(fighter.team),
            plates: mech.mech.paint,
            pilot: fighter.cockpit.weird,
            fate: mech.record.fate,
            is_exposed: has(Condition::PilotExposed),
            is_cracked: has(Condition::ReactorDamaged),
            is_flying: is_flying(mech, &fighter.frame),
        }
    }

    /// As it leaves the hangar, on no team yet.
    pub fn of_build(build: &ArenaBuild) -> Self {
        Self {
            frame: build.frame(),
            colors: of_paint(build.paint.unwrap_or(content::Paint::Azure)),
            plates: None,
            pilot: build.pilot,
            fate: None,
            is_exposed: false,
            is_cracked: false,
            is_flying: build.upgrade == Some(Upgrade::Jetpack),
        }
    }

    /// The drone that goes with it.
    pub fn escort(&self) -> Self {
        Self { frame: Frame::bare(Size::D2), ..self.clone() }
    }

    pub const fn size(&self) -> f32 {
        scale(self.frame.size)
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let (paint, hips) = (Paint::of(self.colors).glowing(0.35), Vec3::Y * HIP);
        if self.frame.size == Size::D2 {
            return vec![Piece::new(Joint::Trunk, hips, |sculpt| {
                drone(sculpt, paint);
                self.frame.weapons().for_each(|(_, weapon)| arena_weapon(sculpt, weapon.kind));
            })];
        }
        let plate = self.plates.map_or(PLATE, |each| Paint::of(of_paint(each)).glowing(0.2));
        let limb = |&limb: &Limb| {
            let side = side_of(limb);
            if Limb::ARMS.contains(&limb) {
                let shoulder = vec3(side * (self.width() * 0.5 + 0.3), HIP + 1.1, 0.0);
                Piece::new(Joint::Limb(limb), shoulder, |sculpt| self.arm(sculpt, limb, paint, plate))
            } else {
                let girth = Transform::from_scale(Vec3::splat(self.bulk()).with_y(1.0));
                Piece::new(Joint::Limb(limb), hips + Vec3::X * side * self.width() * 0.33, |sculpt| {
                    sculpt.within(girth, |sculpt| leg(sculpt, paint, plate))
                })
            }
        };
        let trunk = Piece::new(Joint::Trunk, hips, |sculpt| {
            self.torso(sculpt, paint);
            self.head(sculpt, plate);
            self.mountings(sculpt);
            kit::fit(sculpt, &self.frame, self.width() / 2.0, self.is_flying);
        });
        let radiator = Piece::new(Joint::Radiator, hips, |sculpt| {
            for x in [-0.3, -0.1, 0.1, 0.3].map(|share| share * self.width()) {
                sculpt.taper(vec3(x, 0.5, -0.7), vec3(0.14, 1.45, 0.9), vec2(1.0, 0.6), FRAME.glowing(0.7));
            }
        });
        Limb::ALL.iter().map(limb).chain([trunk, radiator]).collect()
    }

    /// A bigger mech is also a stouter one.
    fn bulk(&self) -> f32 {
        0.4 + f32::from(self.frame.size.sides()) * 0.075
    }

    fn width(&self) -> f32 {
        self.bulk() * 1.55
    }

    fn torso(&self, sculpt: &mut Sculpt, paint: Paint) {
        let (width, depth) = (self.width(), 0.45 + self.bulk() * 0.4);
        sculpt.block(Vec3::NEG_Y * 0.2, vec3(width * 0.6, 0.5, 0.7), FRAME);
        sculpt.taper(Vec3::Y * 0.25, vec3(width * 0.65, 1.15, depth), vec2(1.55, 1.4), paint);
        // Raw sockets, which show once the arms are gone.
        let socket = |side: f32| (vec3(side * (width * 0.5 + 0.15), 1.1, 0.0), 0.2);
        sculpt.limb(socket(1.0), socket(-1.0), 4, Paint::lamp(EMBER));

        let core = vec3(0.0, 0.85, depth * 0.6);
        let (radius, glow) = if self.is_cracked { (0.42, LIME) } else { (0.24, AMBER) };
        sculpt.limb((core, radius), (core + Vec3::Z * 0.2, radius * 0.8), 6, Paint::lamp(glow));
        for way in ring(5).filter(|_| self.is_cracked) {
            sculpt.limb(
                (core + way.extend(0.1) * 0.4, 0.16),
                (core + (way * 0.8).extend(0.5), 0.0),
                3,
                FRAME,
            );
        }
    }

    fn head(&self, sculpt: &mut Sculpt, plate: Paint) {
        let neck = vec3(0.0, NECK, 0.1);
        if self.fate == Some(Fate::Yielded) {
            let top = neck + Vec3::Y * 2.6;
            sculpt.limb((neck, 0.06), (top, 0.06), 3, PLATE);
            sculpt.block(top + vec3(0.7, -0.9, 0.0), vec3(1.4, 0.9, 0.06), Paint::lamp(TEXT));
        }
        if !self.is_exposed && self.fate != Some(Fate::Ejected) {
            let visor = match self.pilot {
                None | Some(WeirdPilot::SmallerMech) => CYAN,
                Some(weird) => occupant(Some(weird)),
            };
            sculpt.taper(neck, vec3(0.75, 0.6, 0.8), Vec2::splat(0.7), plate);
            return sculpt.block(neck + vec3(0.0, 0.17, 0.34), vec3(0.56, 0.18, 0.14), Paint::lamp(visor));
        }
        // The canopy is torn back, and the rim is a weak point's colour.
        let rim: Vec<Vec3> = ring(6).map(|corner| neck + raise(corner * 0.55, 0.06)).collect();
        edges(&rim).for_each(|(a, b)| sculpt.limb((a, 0.09), (b, 0.09), 3, Paint::lamp(LIME)));
        sculpt.limb((neck - Vec3::Z * 0.5, 0.35), (neck + vec3(0.2, 0.7, -1.0), 0.2), 3, plate);
        if self.fate != Some(Fate::Ejected) {
            sculpt.taper(neck, vec3(0.45, 0.55, 0.3), Vec2::splat(0.8), Paint::lamp(occupant(self.pilot)));
            sculpt.blob(neck + Vec3::Y * 0.75, Vec3::splat(0.24), Paint::lamp(TEXT));
        }
    }

    fn arm(&self, sculpt: &mut Sculpt, arm: Limb, paint: Paint, plate: Paint) {
        let (bulk, elbow) = (self.bulk(), vec3(0.0, -0.7, 0.15));
        sculpt.taper(Vec3::NEG_Y * 0.25, vec3(0.8, 0.7, 0.95) * bulk, Vec2::splat(0.65), paint);
        for spike in 0..self.frame.size.sides().saturating_sub(8) / 2 {
            let root = vec3(0.0, 0.4, 0.2 - f32::from(spike) * 0.45);
            sculpt.limb((root, 0.22), (root + vec3(side_of(arm) * 0.45, 0.85, 0.0), 0.0), 4, plate);
        }
        sculpt.limb((Vec3::ZERO, 0.24 * bulk), (elbow, 0.22 * bulk), 4, FRAME);
        let weapon = self.frame.weapon_on(arm).map(|(_, weapon)| weapon);
        let grip = match weapon.map(|weapon| weapon.mount) {
            Some(Mount::Integrated(_)) => {
                sculpt.limb((elbow - Vec3::Z * 0.5, 0.45), (WRIST, 0.55), 6, paint);
                Transform::from_translation(WRIST - Vec3::Z * 0.2).with_scale(Vec3::splat(1.2))
            }
            _ => {
                sculpt.limb((elbow, 0.26 * bulk), (WRIST, 0.32 * bulk), 4, plate);
                sculpt.block(WRIST + vec3(0.0, -0.22, 0.12), Vec3::splat(0.44), FRAME);
                Transform::from_translation(WRIST + Vec3::Y * 0.15).with_scale(Vec3::splat(0.85))
            }
        };
        weapon.into_iter().for_each(|each| sculpt.within(grip, |sculpt| arena_weapon(sculpt, each.kind)));
    }

    /// The weapons that need no arm.
    fn mountings(&self, sculpt: &mut Sculpt) {
        let half = self.width() / 2.0;
        for (_, weapon) in self.frame.weapons() {
            let (root, place, size) = match weapon.mount {
                Mount::Hand(_) | Mount::Integrated(_) => continue,
                Mount::Spine => (vec3(0.0, 0.2, -0.7), vec3(0.0, NECK + 1.0, -0.8), 1.25),
                Mount::Shoulder => (vec3(-half * 0.8, NECK, -0.3), vec3(-half, NECK + 0.95, -0.4), 0.85),
                Mount::Head => (Vec3::Y * NECK, Vec3::Y * (NECK + 0.85), 0.7),
                Mount::Holster => (Vec3::ZERO, vec3(-half - 0.1, 0.1, -0.2), 0.7),
            };
            let dip = Quat::from_rotation_x(if weapon.mount == Mount::Holster { 1.4 } else { 0.0 });
            sculpt.limb((root, 0.3 * size), (place, 0.22 * size), 4, FRAME);
            let frame = Transform { translation: place, rotation: dip, scale: Vec3::splat(size) };
            sculpt.within(frame, |sculpt| arena_weapon(sculpt, weapon.kind));
        }
    }
}

/// How much bigger than its pieces a mech of this Size is drawn.
pub const fn scale(size: Size) -> f32 {
    [0.75, 0.85, 1.15, 1.38, 1.6, 1.85][size as usize]
}

pub fn is_flying(mech: &MechBundle, frame: &Frame) -> bool {
    let is_grounded = mech.conditions.iter().any(|each| {
        each.is_dormant() || matches!(each, Condition::Prone | Condition::Held(_) | Condition::Hidden)
    });
    frame.upgrade == Some(Upgrade::Jetpack) && mech.record.fate.is_none() && !is_grounded
}

/// Left is 1 and right is -1.
pub const fn side_of(limb: Limb) -> f32 {
    if matches!(limb, Limb::LeftArm | Limb::LeftLeg) { 1.0 } else { -1.0 }
}

const fn occupant(pilot: Option<WeirdPilot>) -> Color32 {
    hex(match pilot {
        None => 0xFF8A2A,
        Some(WeirdPilot::Psychic) => 0xC98CFF,
        Some(WeirdPilot::Assassin) => 0x20242E,
        Some(WeirdPilot::SmallerMech) => 0xCDD6E4,
        Some(WeirdPilot::Ghost) => 0xC8FFE8,
        Some(WeirdPilot::Sludge) => 0x8A9486,
        Some(WeirdPilot::BoxOfWires) => 0xFF2A2A,
    })
}
