// The game's one shader: a night-time diorama, flat-shaded. Light is worked out for each vertex,
// so that a software renderer has almost nothing to do for each pixel.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::view}

#ifdef SHADOWS
#import bevy_pbr::shadows::fetch_directional_shadow
#endif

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
#ifdef SHADOWS
    @location(1) world: vec4<f32>,
    // `w` is the share of the colour that is moonlight.
    @location(2) normal: vec4<f32>,
#endif
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = mesh_functions::get_world_from_local(in.instance);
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
    let tint = unpack4x8unorm(mesh_functions::get_tag(in.instance));
    let shade = mix(0.55 + 0.45 * light.g, 1.0, in.finish.x);
    let color = mix(surface, pow(tint.rgb, vec3(2.2)) * shade, tint.a);
#ifdef SHADOWS
    let moonlit = moonlight.g / light.g * (1.0 - in.finish.x);
    return Fragment(view.clip_from_world * world, vec4(color, in.color.a), world, vec4(normal, moonlit));
#else
    return Fragment(view.clip_from_world * world, vec4(color, in.color.a));
#endif
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef SHADOWS
    let depth = (view.view_from_world * in.world).z;
    let shadow = 1.0 - fetch_directional_shadow(0u, in.world, in.normal.xyz, depth, in.position.xy);
    return vec4(in.color.rgb * (1.0 - 0.85 * shadow * in.normal.w), in.color.a);
#else
    return in.color;
#endif
}
