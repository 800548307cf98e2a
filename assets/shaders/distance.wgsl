// What lies beyond the ground. STYLE: 0 hills in the afternoon, 1 hills at dawn, 2 a wall of dark planks.
#import fanorona::light::{Spot, view, light, grain, as_seated, inside}

// Lower than it should be, so that a player who looks down at the board still sees some sky.
const HORIZON: f32 = -0.27;

fn ridge(heading: f32, seed: f32) -> f32 {
    return sin(heading * 7.0 + seed) * 0.55 + sin(heading * 17.0 + seed * 2.3) * 0.3 + abs(sin(heading * 23.0 + seed * 4.1)) * 0.22;
}

@fragment
fn fragment(in: Spot) -> @location(0) vec4<f32> {
    let ray = normalize(in.world_position - view.world_position);
    let level = as_seated(ray.xz);
    let dither = fract(dot(in.position.xy, vec2(0.7548777, 0.5698403))) - 0.5;
#if STYLE == 2
    let eye = as_seated(view.world_position.xz);
    let reach = (-light.frame.w - 5.0 - eye.y) / min(level.y, -0.02);
    let wall = vec2(eye.x + level.x * reach, view.world_position.y + ray.y * reach);
    let plank = wall.x / 1.3;
    let wood = grain(wall.yx * vec2(0.04, 0.11) + floor(plank) * 0.37).r;
    let seam = smoothstep(0.0, 0.05, 0.5 - abs(fract(plank) - 0.5));
    // A carved frieze of chevrons runs along it.
    let frieze = step(abs(wall.y - 1.9), 0.55) * (0.2 + 1.5 * abs(fract(wall.y * 1.8 + abs(fract(plank * 2.0) - 0.5) * 1.6) - 0.5));
    let from_flame = wall - vec2(-0.3 * light.frame.z, 1.6);
    let lit = 0.22 + 1.5 / (1.0 + dot(from_flame, from_flame) * 0.035);
    let colour = mix(vec3(0.03, 0.011, 0.005), vec3(0.1, 0.04, 0.015), wood) * (0.35 + 0.65 * seam + frieze) * lit;
#else
#if STYLE == 0
    let glow = vec3(0.95, 0.78, 0.48);
    let zenith = vec3(0.36, 0.56, 0.72);
    let haze = vec3(0.3, 0.42, 0.4);
    let near = vec3(0.05, 0.13, 0.02);
#else
    let glow = vec3(1.0, 0.5, 0.22);
    let zenith = vec3(0.14, 0.15, 0.34);
    let haze = vec3(0.4, 0.27, 0.36);
    let near = vec3(0.035, 0.045, 0.085);
#endif
    let heading = atan2(level.x, -level.y);
    let height = ray.y - HORIZON;
    let pixel = length(vec2(dpdx(ray.y), dpdy(ray.y)));
    let from_sun = length(vec2(heading - 0.14, height - 0.018));
    let sunward = 1.0 / (1.0 + from_sun * from_sun * 9.0);
    var colour = mix(glow * (0.55 + 0.45 * sunward), zenith, smoothstep(0.0, 0.16 + 0.2 * sunward, height));
#if STYLE == 1
    colour += vec3(1.0, 0.7, 0.35) * (inside(from_sun - 0.016, 0.003) + 0.4 / (1.0 + from_sun * from_sun * 700.0));
#endif
    let mist = mix(haze, glow * 0.8, sunward * (0.15 + 0.35 * f32(#STYLE)));
    for (var range = 0; range < 5; range++) {
        let nearness = f32(range) / 4.0;
        let below = ridge(heading * (1.0 - 0.5 * nearness), f32(range) * 1.9) * (0.008 + 0.016 * nearness) - nearness * (0.05 + 0.08 * nearness) - height;
        // Mist lies in each valley.
        let hill = mix(mix(mist, near, 0.2 + 0.72 * nearness), mist, smoothstep(0.0, 0.04 + 0.5 * nearness * nearness, below) * 0.5);
        colour = mix(colour, hill, inside(-below, pixel));
    }
#endif
    return vec4(colour * (1.0 + dither * 0.03), 1.0);
}
