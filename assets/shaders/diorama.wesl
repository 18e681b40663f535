// The game's one shader: a night-time diorama, flat-shaded. Light is worked out for each vertex,
// so that a software renderer has almost nothing to do for each pixel.

import bevy_pbr::render::mesh_functions::{get_tag, get_world_from_local};
import bevy_pbr::render::mesh_view_bindings::view;
@if(SHADOWS)
import bevy_pbr::render::shadows::fetch_directional_shadow;

const MOON: vec3<f32> = vec3(-0.45, 0.75, 0.48);
const MOONLIGHT: vec3<f32> = vec3(0.80, 0.86, 1.0);
const SKY: vec3<f32> = vec3(0.20, 0.25, 0.42);
const STREETLIGHT: vec3<f32> = vec3(0.20, 0.13, 0.12);
const RIM: vec3<f32> = vec3(0.05, 0.11, 0.17);
const FOG: vec3<f32> = vec3(0.010, 0.020, 0.050);

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // `x` is how much the surface glows.
    @location(2) finish: vec2<f32>,
    @location(5) color: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) color: vec4<f32>,
    @if(SHADOWS)
    @location(1) world: vec4<f32>,
    // `w` is the share of the colour that is moonlight.
    @if(SHADOWS)
    @location(2) normal: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = get_world_from_local(in.instance);
    let world = model * vec4(in.position, 1.0);
    let normal = normalize((model * vec4(in.normal, 0.0)).xyz);
    let towards_eye = normalize(view.world_position - world.xyz);

    let moonlight = MOONLIGHT * max(dot(normal, MOON), 0.0);
    let light = mix(STREETLIGHT, SKY, normal.y * 0.5 + 0.5) + moonlight;
    let edge = 1.0 - abs(dot(normal, towards_eye));
    let lit = in.color.rgb * light + RIM * edge * edge * edge * (1.0 - abs(normal.y));
    let fogged = mix(lit, FOG, 0.35 * exp(-0.9 * max(world.y, 0.0)));
    let surface = mix(fogged, in.color.rgb, in.finish.x);

    // An entity's tag is a tint: an sRGB colour, and how much of it to use.
    let tint = unpack4x8unorm(get_tag(in.instance));
    let shade = mix(0.55 + 0.45 * light.g, 1.0, in.finish.x);
    let color = mix(surface, pow(tint.rgb, vec3(2.2)) * shade, tint.a);

    var out: Fragment;
    out.position = view.clip_from_world * world;
    out.color = vec4(color, in.color.a);
    @if(SHADOWS) {
        out.world = world;
        out.normal = vec4(normal, moonlight.g / light.g * (1.0 - in.finish.x));
    }
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    var color = in.color.rgb;
    @if(SHADOWS) {
        let depth = (view.view_from_world * in.world).z;
        let shadow = 1.0 - fetch_directional_shadow(0u, in.world, in.normal.xyz, depth, in.position.xy);
        color *= 1.0 - 0.85 * shadow * in.normal.w;
    }
    return vec4(color, in.color.a);
}
