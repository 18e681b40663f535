//! The one material, and tinting an entity that wears it.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    ecs::system::SystemParam,
    light::NotShadowCaster,
    mesh::{MeshTag, MeshVertexBufferLayoutRef},
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    shader::ShaderRef,
};
use bevy_egui::egui::Color32;

use super::sculpt::Sculpt;

const SHADER: Handle<Shader> = uuid_handle!("6f1d3c52-8a47-4b0e-9d35-2c7e51b0a9f4");

/// Colours come with the mesh, so all that is solid shares one material and all that is sheer another.
#[derive(Asset, TypePath, AsBindGroup, Clone, Copy, PartialEq, Eq, Hash)]
#[bind_group_data(Diorama)]
pub struct Diorama {
    is_sheer: bool,
    pub has_shadows: bool,
}

impl From<&Self> for Diorama {
    fn from(material: &Self) -> Self {
        *material
    }
}

impl Material for Diorama {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.is_sheer { AlphaMode::Blend } else { AlphaMode::Opaque }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if key.bind_group_data.has_shadows {
            pipeline.vertex.shader_defs.push("SHADOWS".into());
            pipeline.fragment.iter_mut().for_each(|fragment| fragment.shader_defs.push("SHADOWS".into()));
        }
        Ok(())
    }
}

#[derive(Resource)]
struct Finishes {
    solid: Handle<Diorama>,
    sheer: Handle<Diorama>,
}

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../assets/shaders/diorama.wesl", Shader::from_wesl);
    app.add_plugins(MaterialPlugin::<Diorama>::default());
    let mut materials = app.world_mut().resource_mut::<Assets<Diorama>>();
    let [solid, sheer] =
        [false, true].map(|is_sheer| materials.add(Diorama { is_sheer, has_shadows: false }));
    app.insert_resource(Finishes { solid, sheer }).add_observer(let_light_through);
}

fn let_light_through(
    added: On<Add<MeshMaterial3d<Diorama>>>,
    materials: Query<&MeshMaterial3d<Diorama>>,
    finishes: Res<Finishes>,
    mut commands: Commands,
) {
    if materials.get(added.entity).is_ok_and(|material| material.0 == finishes.sheer) {
        commands.entity(added.entity).try_insert(NotShadowCaster);
    }
}

/// What an entity needs to be drawn. Clones share the mesh.
#[derive(Bundle, Clone)]
pub struct Model(Mesh3d, MeshMaterial3d<Diorama>, MeshTag);

#[derive(SystemParam)]
pub struct Workshop<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
    finishes: Res<'w, Finishes>,
}

impl Workshop<'_> {
    pub fn make(&mut self, shape: impl FnOnce(&mut Sculpt)) -> Model {
        let mut sculpt = Sculpt::default();
        shape(&mut sculpt);
        let finish = if sculpt.is_sheer() { &self.finishes.sheer } else { &self.finishes.solid };
        Model(Mesh3d(self.meshes.add(sculpt)), MeshMaterial3d(finish.clone()), UNTINTED)
    }
}

pub const UNTINTED: MeshTag = MeshTag::new(0);

/// Washes an entity with `color`, from not at all at 0 to wholly at 1.
pub fn tint(color: Color32, amount: f32) -> MeshTag {
    MeshTag::new(u32::from_le_bytes([color.r(), color.g(), color.b(), (amount * 255.0) as u8]))
}

/// Swells from 0 to 1 and back, `per_second` times a second.
pub fn pulse(time: &Time, per_second: f32) -> f32 {
    (time.elapsed_secs_wrapped() * per_second * std::f32::consts::TAU).sin() * 0.5 + 0.5
}

pub const fn visible_if(is_visible: bool) -> Visibility {
    if is_visible { Visibility::Inherited } else { Visibility::Hidden }
}
