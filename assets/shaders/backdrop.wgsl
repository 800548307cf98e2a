// What the places' `backdrop` shaders share. They paint what lies beyond the ground.
#define_import_path fanorona::backdrop
#import fanorona::light::{Fragment, view, as_seated, inside}

// Lower than it should be, so that a player who looks down at the board still sees some sky.
const HORIZON: f32 = -0.27;

fn ridge(heading: f32, seed: f32) -> f32 {
    return sin(heading * 7.0 + seed) * 0.55 + sin(heading * 17.0 + seed * 2.3) * 0.3 + abs(sin(heading * 23.0 + seed * 4.1)) * 0.22;
}

// Five ranges under a sky. With a `dawn` of 1 the sun shows, and lights the mist.
fn hills(in: Fragment, glow: vec3<f32>, zenith: vec3<f32>, haze: vec3<f32>, near: vec3<f32>, dawn: f32) -> vec3<f32> {
    let ray = normalize(in.world_position - view.world_position);
    let level = as_seated(ray.xz);
    let heading = atan2(level.x, -level.y);
    let height = ray.y - HORIZON;
    let pixel = length(vec2(dpdx(ray.y), dpdy(ray.y)));
    let from_sun = length(vec2(heading - 0.14, height - 0.018));
    let sunward = 1.0 / (1.0 + from_sun * from_sun * 9.0);
    var colour = mix(glow * (0.55 + 0.45 * sunward), zenith, smoothstep(0.0, 0.16 + 0.2 * sunward, height));
    if dawn > 0.0 {
        colour += vec3(1.0, 0.7, 0.35) * (inside(from_sun - 0.016, 0.003) + 0.4 / (1.0 + from_sun * from_sun * 700.0));
    }
    let mist = mix(haze, glow * 0.8, sunward * (0.15 + 0.35 * dawn));
    for (var range = 0; range < 5; range++) {
        let nearness = f32(range) / 4.0;
        let below = ridge(heading * (1.0 - 0.5 * nearness), f32(range) * 1.9) * (0.008 + 0.016 * nearness) - nearness * (0.05 + 0.08 * nearness) - height;
        // Mist lies in each valley.
        let hill = mix(mix(mist, near, 0.2 + 0.72 * nearness), mist, smoothstep(0.0, 0.04 + 0.5 * nearness * nearness, below) * 0.5);
        colour = mix(colour, hill, inside(-below, pixel));
    }
    return colour;
}

// Hides the bands in a smooth gradient.
fn dithered(in: Fragment, colour: vec3<f32>) -> vec4<f32> {
    let dither = fract(dot(in.position.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4(colour * (1.0 + dither * 0.03), 1.0);
}
