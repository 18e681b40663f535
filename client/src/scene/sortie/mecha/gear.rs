//! What each of a mecha's statistics adds to its figure. Each part is absent at 0, and grows with its rating.

use bevy::prelude::*;
use redline_shared::sortie::{creation::Faction, methods::MechaStat};

use super::{ELBOW, FRAME, HAND, STEEL, Shop};
use crate::{
    palette::{AMBER, TEXT, VIOLET},
    scene::sculpt::{Paint, Sculpt, edges, raise, ring},
};

impl Shop<'_> {
    /// A blade and a shield on the left, and a rifle on the right.
    pub(super) fn arms_in_hand(&self, sculpt: &mut Sculpt, is_left: bool) {
        let [melee, skirmish, parry] =
            [MechaStat::Melee, MechaStat::Skirmish, MechaStat::Parry].map(|stat| self.rating(stat));
        match is_left {
            true => {
                (melee > 0).then(|| self.blade(sculpt, vec3(0.1, 0.7, 0.7)));
                (parry > 0).then(|| self.shield(sculpt));
            }
            false => {
                (skirmish > 0).then(|| self.rifle(sculpt));
                (melee >= 5).then(|| self.blade(sculpt, vec3(0.4, -0.8, 0.25)));
            }
        }
    }

    fn blade(&self, sculpt: &mut Sculpt, way: Vec3) {
        let share = self.share(MechaStat::Melee);
        let (root, tip) = (HAND + way * 0.25, HAND + way * (1.1 + share * 2.7));
        let edge = way.cross(Vec3::X).normalize() * (0.14 + share * 0.16);
        sculpt.limb((HAND - way * 0.3, 0.09), (root, 0.16), 4, FRAME);
        sculpt.vane(root, tip, edge, self.light);
        sculpt.limb((root, 0.13), (root.lerp(tip, 0.85), 0.03), 4, Paint::lamp(TEXT));
    }

    fn shield(&self, sculpt: &mut Sculpt) {
        let radius = 0.3 + self.share(MechaStat::Parry) * 0.8;
        let (corners, tall) = match self.look.faction {
            Faction::Hegemonia => (10, 1.0),
            Faction::ThirtyThirty => (6, 1.4),
            Faction::Emirates => (3, 1.5),
            Faction::TransSiberian => (4, 1.5),
            Faction::Unaligned => (5, 1.45),
        };
        let frame = Transform::from_translation(ELBOW.midpoint(HAND) + Vec3::X * 0.33)
            .with_rotation(Quat::from_rotation_y(-0.55));
        let level = |out: f32, share: f32| -> Vec<Vec3> {
            ring(corners)
                .map(|way| vec3(out, way.x * tall * radius * share, way.y * radius * share))
                .collect()
        };
        sculpt.within(frame, |sculpt| {
            sculpt.loft(&level(0.0, 1.0), &level(0.12, 0.82), self.trim);
            sculpt.loft(&level(0.12, 0.82), &level(0.26, 0.25), self.armour);
            sculpt.face(&level(0.27, 0.25), Vec3::X, self.light);
        });
    }

    fn rifle(&self, sculpt: &mut Sculpt) {
        let share = self.share(MechaStat::Skirmish);
        let frame = Transform::from_translation(HAND).with_rotation(Quat::from_rotation_x(0.55));
        let (length, girth) = (0.7 + share * 1.5, 0.16 + share * 0.14);
        sculpt.within(frame, |sculpt| {
            sculpt.block(vec3(0.0, 0.0, length * 0.2), vec3(girth, girth * 1.7, length * 0.8), FRAME);
            sculpt.block(vec3(0.0, -0.35, length * 0.25), vec3(0.14, 0.4, 0.26), self.trim);
            for barrel in 0..self.rating(MechaStat::Skirmish).div_ceil(3) {
                let breech = Vec3::Y * (girth * 1.3 - f32::from(barrel) * 0.27);
                let muzzle = breech.with_z(length);
                sculpt.limb((breech, 0.12), (muzzle, 0.09), 4, STEEL);
                sculpt.limb((muzzle, 0.11), (muzzle + Vec3::Z * 0.14, 0.11), 4, Paint::lamp(AMBER));
            }
        });
    }

    pub(super) fn missile_pods(&self, sculpt: &mut Sculpt) {
        let pods = self.rating(MechaStat::Skirmish).saturating_sub(2);
        for (side, rows) in [(1.0, pods.div_ceil(2)), (-1.0, pods / 2)].into_iter().filter(|each| each.1 > 0)
        {
            let base = vec3(side * (0.8 + self.bulk() * 0.45), 1.5, -0.7);
            sculpt.block(base, vec3(0.62, f32::from(rows) * 0.3 + 0.06, 0.8), FRAME);
            for (row, x) in (0..rows).flat_map(|row| [(row, -0.15), (row, 0.15)]) {
                let nose = base + vec3(x, 0.18 + f32::from(row) * 0.3, 0.4);
                sculpt.limb((nose, 0.13), (nose + Vec3::Z * 0.3, 0.0), 3, Paint::lamp(AMBER));
            }
        }
    }

    pub(super) fn long_gun(&self, sculpt: &mut Sculpt) {
        let share = self.share(MechaStat::LongRange);
        let (length, girth) = (0.7 + share * 3.9, 0.13 + share * 0.17);
        sculpt.limb((Vec3::Z * -length * 0.28, girth), (Vec3::Z * length * 0.25, girth * 1.3), 6, self.trim);
        sculpt.limb((Vec3::ZERO, girth * 0.45), (Vec3::Z * length * 0.94, girth * 0.3), 4, self.light);
        for rail in [1.0, -1.0].map(|side| Vec3::Y * side * girth * 0.7) {
            sculpt.limb((rail, girth * 0.6), (rail.with_z(length), girth * 0.35), 4, STEEL);
        }
    }

    /// Point defence on the hips, and aerials behind.
    pub(super) fn turrets(&self, sculpt: &mut Sculpt) {
        let (rating, share) = (self.rating(MechaStat::Intercept), self.share(MechaStat::Intercept));
        for aerial in (0..rating.div_ceil(2)).map(f32::from) {
            let root = vec3(0.3 + aerial * 0.14, 1.4, -0.7);
            let tip = root + vec3(aerial * 0.12, 0.9 + share * 1.2 - aerial * 0.4, -0.5);
            sculpt.limb((root, 0.07), (tip, 0.04), 3, FRAME);
            sculpt.peak(tip, 0.1, 0.2, 3, Paint::lamp(AMBER));
        }
        for side in [1.0, -1.0].into_iter().take(usize::from(rating / 2)) {
            let mount = vec3(side * (0.3 + self.bulk() * 0.4), 0.1, 0.2);
            sculpt.limb((mount.with_x(0.0), 0.15), (mount, 0.14 + share * 0.16), 5, FRAME);
            sculpt.limb((mount, 0.09), (mount + vec3(side * 0.2, 0.15, 0.4 + share * 0.7), 0.07), 3, STEEL);
        }
    }

    /// Every mecha has one fin a side. Special adds feathers.
    pub(super) fn wing(&self, sculpt: &mut Sculpt) {
        let (rating, share) = (self.rating(MechaStat::Special), self.share(MechaStat::Special));
        for feather in 0..=rating.div_ceil(2) {
            let way = Vec2::from_angle(0.6 - f32::from(feather) * 0.42);
            let tip = (way * (1.7 + share * 2.3 - f32::from(feather) * 0.25)).extend(-0.6);
            let width = way.perp().extend(0.0) * (0.2 + share * 0.14);
            sculpt.vane(Vec3::ZERO, tip * 0.85, width, if feather == 0 { self.armour } else { self.trim });
            if rating > 0 {
                sculpt.vane(tip * 0.6, tip * 1.12, width * 0.55, Paint::lamp(VIOLET));
            }
        }
    }

    pub(super) fn halo(&self, sculpt: &mut Sculpt) {
        if self.rating(MechaStat::Special) < 4 {
            return;
        }
        let (centre, radius) = (vec3(0.0, 2.1, -0.95), 0.4 + self.share(MechaStat::Special) * 0.9);
        let rim: Vec<Vec3> = ring(12).map(|way| centre + (way * radius).extend(0.0)).collect();
        edges(&rim).for_each(|(a, b)| sculpt.limb((a, 0.09), (b, 0.09), 3, Paint::lamp(VIOLET)));
    }

    pub(super) fn drones(&self, sculpt: &mut Sculpt) {
        for way in ring(self.rating(MechaStat::Special) - 1) {
            let (at, ahead) = (raise(way * 2.3, way.x * 0.6), raise(way.perp(), 0.0) * -0.45);
            sculpt.vane(at - ahead, at + ahead, Vec3::Y * 0.22, self.trim);
            sculpt.vane(at - ahead * 0.7, at - ahead * 2.2, Vec3::Y * 0.11, Paint::lamp(VIOLET));
        }
    }

    pub(super) fn thrusters(&self, sculpt: &mut Sculpt) {
        let (jets, share) = (1 + self.rating(MechaStat::Pilot).div_ceil(2), self.share(MechaStat::Pilot));
        for jet in 0..jets {
            let aside = f32::from(jet) - f32::from(jets - 1) / 2.0;
            let (root, way) = (Vec3::X * aside * 0.42, vec3(aside * 0.3, -1.0, 0.0));
            let (nozzle, length) = (root + way * 0.6, 2.0 + share * 2.2);
            let (core, tip) = (nozzle + way * length * 0.35, nozzle + way * length);
            sculpt.limb((root, 0.15), (nozzle, 0.27), 5, STEEL);
            sculpt.limb((nozzle, 0.18), (core, 0.3), 4, Paint::lamp(TEXT));
            sculpt.limb((core, 0.3), (tip, 0.0), 4, self.light);
        }
    }
}
