// Draws egui's meshes, in place of bevy_egui's shader. That one filters the font atlas and converts
// every pixel's colour twice, which a software renderer feels. Glyphs sit on whole
// pixels and are only ever white, so one texel and one conversion for each vertex look the same.

struct Screen {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

@group(0) @binding(0) var<uniform> screen: Screen;
@group(1) @binding(0) var atlas: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(linear) color: vec4<f32>,
    @location(1) @interpolate(linear) uv: vec2<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) srgb: vec4<f32>) -> Fragment {
    let light = select(pow((srgb.rgb + 0.055) / 1.055, vec3(2.4)), srgb.rgb / 12.92, srgb.rgb < vec3(0.04045));
    let position = vec4(point * screen.scale + screen.offset, 0.0, 1.0);
    return Fragment(position, vec4(light, srgb.a), uv);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    return in.color * textureLoad(atlas, vec2<i32>(in.uv * vec2<f32>(textureDimensions(atlas))), 0);
}
