// The lamp that lights every surface, and the inputs they all share.
#define_import_path fanorona::light
#import bevy_render::view::View

struct Paint {
    colours: array<vec4<f32>, 5>,
    measures: vec4<f32>,
}

// One point of a surface.
struct Spot {
    @builtin(position) position: vec4<f32>,
    @location(0) world_position: vec3<f32>,
    @location(1) world_normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<uniform> surface: Paint;
@group(0) @binding(2) var grain_texture: texture_2d<f32>;
@group(0) @binding(3) var grain_sampler: sampler;

const WARM: vec3<f32> = vec3(1.0, 0.93, 0.82);
const DUSK: vec3<f32> = vec3(0.3, 0.28, 0.3);

// Red is wood, green the speckle of stone, blue broad mottling. A tile is four times as tall as wide.
fn grain(at: vec2<f32>) -> vec3<f32> {
    return textureSample(grain_texture, grain_sampler, at).rgb;
}

// The lamp stays at the viewer's upper left, whichever way the board is turned. `stones.rs` casts shadows to match.
fn to_lamp() -> vec3<f32> {
    let right = view.world_from_view[0].xyz;
    return -0.44 * right + 0.36 * vec3(right.z, 0.0, -right.x) + vec3(0.0, 0.823, 0.0);
}

fn to_eye(position: vec3<f32>) -> vec3<f32> {
    return normalize(view.world_position - position);
}

// The pool of light is brightest a little towards the lamp.
fn pool(position: vec3<f32>) -> f32 {
    let offset = position.xz - to_lamp().xz * 2.0;
    return 1.06 / (1.0 + 0.011 * dot(offset, offset));
}

fn diffuse(normal: vec3<f32>) -> vec3<f32> {
    return WARM * max(dot(normal, to_lamp()), 0.0) * 0.92 + DUSK * (0.6 + 0.4 * normal.y);
}

fn gleam(normal: vec3<f32>, eye: vec3<f32>, tightness: f32) -> f32 {
    return pow(max(dot(normal, normalize(to_lamp() + eye)), 0.0001), tightness);
}

// Signed distance to a box with round corners.
fn box_distance(at: vec2<f32>, half_size: vec2<f32>, corner: f32) -> f32 {
    let beyond = abs(at) - half_size + corner;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

// 1 inside a shape and 0 outside, smoothed over one pixel.
fn inside(distance: f32, pixel: f32) -> f32 {
    return clamp(0.5 - distance / pixel, 0.0, 1.0);
}
