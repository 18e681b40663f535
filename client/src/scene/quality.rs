//! The two tiers of picture. The rich one adds shadows, bloom and antialiasing.

use bevy::{
    camera::Hdr,
    light::{CascadeShadowConfigBuilder, DirectionalLightShadowMap},
    post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
    prelude::*,
    render::renderer::RenderAdapterInfo,
};

use super::material::Diorama;
use crate::settings::{Quality, Settings};

/// Towards the moon. The shader lights everything from here too.
const MOON: Vec3 = vec3(-0.45, 0.75, 0.48);

pub fn plugin(app: &mut App) {
    app.insert_resource(DirectionalLightShadowMap { size: 4096 })
        .add_systems(Update, apply.run_if(resource_changed::<Settings>));
}

pub fn is_software(adapter: &RenderAdapterInfo) -> bool {
    // Bevy doesn't re-export wgpu's device types.
    format!("{:?}", adapter.device_type) == "Cpu"
}

fn apply(
    settings: Res<Settings>,
    adapter: Res<RenderAdapterInfo>,
    camera: Single<Entity, With<Camera3d>>,
    moon: Option<Single<Entity, With<DirectionalLight>>>,
    mut materials: ResMut<Assets<Diorama>>,
    mut commands: Commands,
) {
    let is_rich = match settings.quality {
        Quality::Auto => !is_software(&adapter),
        chosen => chosen == Quality::Rich,
    };
    debug!(adapter = adapter.name, is_rich, "chose a tier of picture");
    match (is_rich, moon) {
        (true, None) => {
            let prefilter = BloomPrefilter { threshold: 0.55, threshold_softness: 0.4 };
            let bloom = Bloom {
                intensity: 0.22,
                prefilter,
                composite_mode: BloomCompositeMode::Additive,
                ..Bloom::NATURAL
            };
            commands.entity(*camera).insert((Msaa::Sample4, bloom));
            commands.spawn((
                DirectionalLight { shadow_maps_enabled: true, ..default() },
                CascadeShadowConfigBuilder {
                    num_cascades: 2,
                    first_cascade_far_bound: 110.0,
                    maximum_distance: 320.0,
                    ..default()
                }
                .build(),
                Transform::default().looking_to(-MOON, Vec3::Y),
            ));
        }
        (false, Some(moon)) => {
            commands.entity(*camera).remove::<(Bloom, Hdr)>().insert(Msaa::Off);
            commands.entity(*moon).despawn();
        }
        _ => return,
    }
    materials.iter_mut().for_each(|(_, material)| material.has_shadows = is_rich);
}
