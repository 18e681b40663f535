//! How near a camera can come and still see some points in one part of its view.

use bevy::prelude::*;

/// The ground at the middle of `view`, and its depth from the camera. `view` is in slopes from the line of sight.
pub fn fit(points: &[Vec3], rotation: Quat, view: Rect) -> Option<(Vec2, f32)> {
    // Each edge of the view is a plane, which is slid in until it touches a point.
    let seen = || points.iter().map(|&point| rotation.inverse() * point);
    let low = seen().map(|point| point.xy() + view.min * point.z).reduce(Vec2::min)?;
    let high = seen().map(|point| point.xy() + view.max * point.z).reduce(Vec2::max)?;
    let back = ((high - low) / view.size()).max_element();
    let eye = rotation * (low.midpoint(high) - view.center() * back).extend(back);
    let sight = rotation * view.center().extend(-1.0);
    let depth = -eye.y / sight.y;
    (depth.is_finite() && depth > 0.0).then_some(((eye + sight * depth).xz(), depth))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_is_in_view_and_two_opposite_edges_are_touched() {
        let points = [vec3(-40.0, 0.0, 20.0), vec3(35.0, 0.0, 25.0), vec3(5.0, 12.0, -30.0)];
        for (yaw, pitch) in [(0.0, 0.8), (1.3, 0.25), (-2.5, 1.45)] {
            let (rotation, view) =
                (Quat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0), Rect::new(-0.2, -0.18, 0.3, 0.22));
            let (focus, depth) = fit(&points, rotation, view).unwrap();
            let eye = vec3(focus.x, 0.0, focus.y) + rotation * (-view.center()).extend(1.0) * depth;
            let slopes = points.map(|point| rotation.inverse() * (point - eye)).map(|at| at.xy() / -at.z);
            let covered = slopes.iter().fold(Rect::EMPTY, |rect, &slope| rect.union_point(slope));
            assert!(slopes.iter().all(|&slope| view.inflate(1e-4).contains(slope)), "{slopes:?}");
            assert!((view.size() - covered.size()).min_element() < 1e-4);
        }
    }
}
