//! Building flat-shaded meshes out of blocks, limbs and blobs.

use std::f32::consts::{PI, TAU};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use bevy_egui::egui::Color32;

use crate::palette::{for_bevy, hex};

#[derive(Debug, Clone, Copy)]
pub struct Paint {
    color: Color32,
    /// From 0, lit by the moon, to 1, lit by itself.
    glow: f32,
    opacity: f32,
}

impl Paint {
    pub const fn of(color: Color32) -> Self {
        Self { color, glow: 0.0, opacity: 1.0 }
    }

    pub const fn matte(rgb: u32) -> Self {
        Self::of(hex(rgb))
    }

    pub const fn lamp(color: Color32) -> Self {
        Self::of(color).glowing(1.0)
    }

    pub const fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub const fn sheer(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

/// A point on the map, at a height.
pub const fn raise(point: Vec2, height: f32) -> Vec3 {
    vec3(point.x, height, point.y)
}

/// The corners of a regular polygon of radius 1, with a side facing each axis if it has four.
pub fn ring(corners: u8) -> impl Iterator<Item = Vec2> + Clone {
    (0..corners).map(move |corner| Vec2::from_angle((f32::from(corner) + 0.5) / f32::from(corners) * TAU))
}

/// Each item with the one after it, and the last with the first.
pub fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

pub fn middle(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f32
}

#[derive(Default)]
pub struct Sculpt {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    finishes: Vec<Vec2>,
    colors: Vec<Vec4>,
    triangles: Vec<u32>,
    frame: Transform,
    /// It is only ever seen from above, so it needs no undersides.
    is_grounded: bool,
}

impl Sculpt {
    pub fn grounded() -> Self {
        Self { is_grounded: true, ..default() }
    }

    pub fn is_sheer(&self) -> bool {
        self.colors.iter().any(|color| color.w < 1.0)
    }

    /// Places whatever `shape` adds.
    pub fn within(&mut self, frame: Transform, shape: impl FnOnce(&mut Self)) {
        let outer = self.frame;
        self.frame = outer * frame;
        shape(self);
        self.frame = outer;
    }

    /// Adds `shape` as it is if `side` is 1, and as its mirror image if `side` is -1.
    pub fn mirrored(&mut self, side: f32, shape: impl FnOnce(&mut Self)) {
        self.within(Transform::from_scale(vec3(side, 1.0, 1.0)), shape);
    }

    /// A convex polygon, seen from the side that `outward` points to, with a paint at each corner.
    pub fn blend(&mut self, corners: &[(Vec3, Paint)], outward: Vec3) {
        let mut corners: Vec<_> =
            corners.iter().map(|&(corner, paint)| (self.frame * corner, paint)).collect();
        let Some(&(first, _)) = corners.first() else { return };
        let area: Vec3 = edges(&corners).map(|((a, _), (b, _))| (a - first).cross(b - first)).sum();
        let Some(mut normal) = area.try_normalize() else { return };
        if normal.dot(self.frame.rotation * (self.frame.scale * outward)) < 0.0 {
            corners.reverse();
            normal = -normal;
        }
        if self.is_grounded && normal.y < -0.9 {
            return;
        }
        let hub = self.positions.len() as u32;
        self.triangles.extend((hub + 2..hub + corners.len() as u32).flat_map(|last| [hub, last - 1, last]));
        for (corner, paint) in corners {
            self.positions.push(corner);
            self.normals.push(normal);
            self.finishes.push(vec2(paint.glow, 0.0));
            self.colors.push(for_bevy(paint.color).to_linear().with_alpha(paint.opacity).to_vec4());
        }
    }

    pub fn face(&mut self, corners: &[Vec3], outward: Vec3, paint: Paint) {
        self.blend(&corners.iter().map(|&corner| (corner, paint)).collect::<Vec<_>>(), outward);
    }

    /// A polygon that is seen from both sides.
    pub fn sheet(&mut self, corners: &[Vec3], paint: Paint) {
        let &[a, b, c, ..] = corners else { return };
        [1.0, -1.0].into_iter().for_each(|side| self.face(corners, (b - a).cross(c - a) * side, paint));
    }

    /// The walls between two rings of corners.
    pub fn walls(&mut self, lower: &[Vec3], upper: &[Vec3], paint: Paint) {
        let inside = middle(lower).midpoint(middle(upper));
        for ((a, b), (d, c)) in edges(lower).zip(edges(upper)) {
            self.face(&[a, b, c, d], middle(&[a, b, c, d]) - inside, paint);
        }
    }

    /// A closed solid between two rings of corners.
    pub fn loft(&mut self, lower: &[Vec3], upper: &[Vec3], paint: Paint) {
        let axis = middle(upper) - middle(lower);
        self.walls(lower, upper, paint);
        self.face(lower, -axis, paint);
        self.face(upper, axis, paint);
    }

    /// A box standing on `base`.
    pub fn block(&mut self, base: Vec3, size: Vec3, paint: Paint) {
        self.taper(base, size, Vec2::ONE, paint);
    }

    /// A box whose top is narrowed by `top`: zero on one axis makes a roof, and on both a pyramid.
    pub fn taper(&mut self, base: Vec3, size: Vec3, top: Vec2, paint: Paint) {
        let level = |scale: Vec2, height| -> Vec<Vec3> {
            ring(4).map(|corner| base + raise(corner.signum() * size.xz() * scale / 2.0, height)).collect()
        };
        self.loft(&level(Vec2::ONE, 0.0), &level(top, size.y), paint);
    }

    /// A prism between two points, each with its radius. A radius of zero makes a spike.
    pub fn limb(&mut self, (from, girth): (Vec3, f32), (to, tip): (Vec3, f32), sides: u8, paint: Paint) {
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
        let end = |at: Vec3, radius: f32| {
            ring(sides).map(|corner| at + turn * raise(corner * radius, 0.0)).collect::<Vec<_>>()
        };
        self.loft(&end(from, girth), &end(to, tip), paint);
    }

    /// A pyramid standing on `base`, with no underside: the cheapest solid.
    pub fn peak(&mut self, base: Vec3, radius: f32, height: f32, sides: u8, paint: Paint) {
        let foot: Vec<Vec3> = ring(sides).map(|corner| base + raise(corner * radius, 0.0)).collect();
        edges(&foot).for_each(|(a, b)| self.face(&[a, b, base + Vec3::Y * height], Vec3::Y, paint));
    }

    /// A flattened spike with a point at each end, widest near `root`: a blade, a fin or a feather.
    pub fn vane(&mut self, root: Vec3, tip: Vec3, half_width: Vec3, paint: Paint) {
        let (waist, thickness) =
            (root.lerp(tip, 0.3), (tip - root).normalize_or_zero().cross(half_width) * 0.35);
        let girth = [half_width, thickness, -half_width, -thickness].map(|out| waist + out);
        for ((a, b), end) in edges(&girth).flat_map(|edge| [(edge, root), (edge, tip)]) {
            self.face(&[a, b, end], middle(&[a, b, end]) - waist, paint);
        }
    }

    /// Limbs from each joint to the next.
    pub fn chain(&mut self, joints: &[(Vec3, f32)], sides: u8, paint: Paint) {
        joints.windows(2).for_each(|pair| self.limb(pair[0], pair[1], sides, paint));
    }

    pub fn blob(&mut self, centre: Vec3, radii: Vec3, paint: Paint) {
        const BANDS: u8 = 4;
        let parallel = |band: u8| -> Vec<Vec3> {
            let (radius, height) = (f32::from(band) / f32::from(BANDS) * PI).sin_cos();
            ring(7).map(|corner| centre + raise(corner * radius, height) * radii).collect()
        };
        (0..BANDS).for_each(|band| self.walls(&parallel(band), &parallel(band + 1), paint));
    }

    /// A strip lying flat.
    pub fn ribbon(&mut self, from: Vec2, to: Vec2, width: f32, height: f32, paint: Paint) {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.face(
            &[from - side, from + side, to + side, to - side].map(|corner| raise(corner, height)),
            Vec3::Y,
            paint,
        );
    }

    /// A disc lying flat, blending from its middle to its rim.
    pub fn pool(&mut self, centre: Vec3, radius: f32, inner: Paint, outer: Paint) {
        let rim: Vec<Vec3> = ring(16).map(|corner| centre + raise(corner * radius, 0.0)).collect();
        edges(&rim).for_each(|(a, b)| self.blend(&[(centre, inner), (a, outer), (b, outer)], Vec3::Y));
    }
}

impl From<Sculpt> for Mesh {
    fn from(mut sculpt: Sculpt) -> Self {
        // The renderer has no place for a mesh with no vertices.
        if sculpt.positions.is_empty() {
            sculpt.block(Vec3::ZERO, Vec3::splat(0.001), Paint::matte(0));
        }
        Self::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Self::ATTRIBUTE_POSITION, sculpt.positions)
            .with_inserted_attribute(Self::ATTRIBUTE_NORMAL, sculpt.normals)
            .with_inserted_attribute(Self::ATTRIBUTE_UV_0, sculpt.finishes)
            .with_inserted_attribute(Self::ATTRIBUTE_COLOR, sculpt.colors)
            .with_inserted_indices(Indices::U32(sculpt.triangles))
    }
}
