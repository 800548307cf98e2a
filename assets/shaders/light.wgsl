// The light that falls on every surface, and the inputs they all share.
#define_import_path fanorona::light
#import bevy_render::view::View

struct Paint {
    colours: array<vec4<f32>, 5>,
    measures: vec4<f32>,
}

struct Light {
    // The way to the sun or the lamp, and how fast its light falls off.
    lamp: vec4<f32>,
    // Its colour, and 1 if it comes through shutters.
    sun: vec4<f32>,
    shade: vec4<f32>,
    // What the ground throws back up.
    bounce: vec4<f32>,
    // What lies round the board in 2D.
    ground: vec4<f32>,
    // The cosine and sine of the board's turn, and its half size as the player is seated.
    frame: vec4<f32>,
    // The pixel at the middle of the horizon, one over its height above the ground's far edge, and the breeze's seconds.
    vista: vec4<f32>,
}

// One point of a surface.
struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) world_position: vec3<f32>,
    @location(1) world_normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    // The copy's scale in height, which is free to give a flat shape its strength.
    @location(3) strength: f32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<uniform> surface: Paint;
@group(0) @binding(2) var grain_texture: texture_2d<f32>;
@group(0) @binding(3) var grain_sampler: sampler;
@group(0) @binding(4) var<uniform> light: Light;

// Red is wood, green the speckle of stone, blue broad mottling. A tile is four times as tall as wide.
fn grain(at: vec2<f32>) -> vec3<f32> {
    return textureSample(grain_texture, grain_sampler, at).rgb;
}

fn to_lamp() -> vec3<f32> {
    return light.lamp.xyz;
}

// A place on the ground, with x to the player's right and y towards the player, however the board is turned.
fn as_seated(at: vec2<f32>) -> vec2<f32> {
    return vec2(at.x * light.frame.x - at.y * light.frame.y, at.x * light.frame.y + at.y * light.frame.x);
}

fn to_eye(position: vec3<f32>) -> vec3<f32> {
    return normalize(view.world_position - position);
}

// The light is brightest a little towards the lamp.
fn pool(position: vec3<f32>) -> f32 {
    let offset = position.xz - to_lamp().xz * 4.0;
    return 1.06 / (1.0 + light.lamp.w * dot(offset, offset));
}

// How much of the sun gets here through the slats of two shutters.
fn sunlight(position: vec3<f32>) -> f32 {
    let at = as_seated(position.xz - to_lamp().xz * position.y / to_lamp().y);
    let along = dot(at, vec2(0.807, 0.59));
    let across = dot(at, vec2(-0.59, 0.807));
    let slat = smoothstep(0.1, 0.3, abs(fract(along * 0.82 + across * 0.1) - 0.5));
    let leaves = smoothstep(0.0, 0.9, 3.1 - abs(abs(across + 0.9) - 3.25)) * (1.0 - smoothstep(3.0, 13.0, abs(along + 2.0)));
    return mix(1.0, 0.3 + 0.95 * slat * leaves, light.sun.w);
}

// On the board and the stones the slats are faint, so that they are never taken for lines.
fn soft_sunlight(position: vec3<f32>) -> f32 {
    return mix(1.0, sunlight(position), 0.26);
}

fn diffuse(normal: vec3<f32>, sun: f32) -> vec3<f32> {
    return light.sun.rgb * max(dot(normal, to_lamp()), 0.0) * sun + light.shade.rgb * (0.6 + 0.4 * normal.y);
}

// Grey rock with patches of lichen, as many as `growth` allows.
fn bare_rock(at: vec2<f32>, dark: vec3<f32>, pale: vec3<f32>, growth: f32) -> vec3<f32> {
    let fine = grain(at * vec2(0.34, 0.085));
    let broad = grain(at * vec2(0.072, 0.018) + 0.37);
    var colour = mix(dark, pale, 0.02 + smoothstep(0.15, 0.8, fine.g) * 0.5 + broad.b * 0.5);
    let crust = broad.g * 0.3 + fine.b * 0.34 + fine.g * 0.12 + (broad.b - 0.5) * 0.28;
    colour = mix(colour, vec3(0.25, 0.29, 0.19) * (0.55 + fine.g), smoothstep(0.49, 0.51, crust) * growth * 0.7);
    return mix(colour, vec3(0.38, 0.19, 0.05) * (0.45 + fine.g), smoothstep(0.25, 0.23, crust) * growth * 0.75);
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
