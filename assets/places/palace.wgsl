// A silk lamba on dark wood, a wall of planks with windows on the night, and bowls of turned wood.
#import fanorona::light::{Fragment, view, light, grain, as_seated, inside}
#import fanorona::ground::{turned, band, planks, ground_pixel, lit_ground}
#import fanorona::backdrop::{Weather, vista, hills, dithered}
#import fanorona::bowl::{bowl_point, lit_bowl}

fn covering(seated: vec2<f32>, pixel: f32) -> vec4<f32> {
    let fold = sin(seated.x * 1.1 + sin(seated.y * 0.7) * 1.6) * 0.6 + sin(seated.x * 2.3 - seated.y * 0.9) * 0.4;
    let at = turned(seated, -0.07) + vec2(0.0, fold * 0.035);
    let edge = light.frame.zw + vec2(4.6, 2.1);
    let from_edge = edge.y - abs(at.y);
    let stripe = abs(fract(from_edge / 3.0) - 0.5) * 3.0;
    let gold = vec3(0.3, 0.15, 0.028);
    var silk = vec3(0.15, 0.009, 0.014);
    silk = mix(silk, vec3(0.012, 0.01, 0.018), band(stripe, -1.0, 0.62, pixel));
    silk = mix(silk, vec3(0.015, 0.085, 0.06), band(stripe, 0.7, 0.88, pixel));
    silk = mix(silk, gold, band(stripe, 0.62, 0.68, pixel) + band(stripe, 0.4, 0.43, pixel));
    silk = mix(silk, vec3(0.3, 0.2, 0.13), band(stripe, 1.0, 1.035, pixel));
    // Lozenges float on the dark stripe, as on an akotifahana.
    let lozenge = abs(fract(at.x * 1.25) - 0.5) * 0.8 + stripe;
    silk = mix(silk, gold * 0.8, band(lozenge, 0.24, 0.31, pixel * 1.4));
    silk = mix(silk, vec3(0.16, 0.015, 0.03), band(lozenge, -1.0, 0.14, pixel * 1.4));
    let detail = 1.0 - smoothstep(0.012, 0.035, pixel);
    silk *= 0.88 + 0.17 * fold + detail * 0.3 * abs(fract(at.y * 16.0) - 0.5);
    let tassel = abs(fract(at.y * 4.0 + sin(at.x * 3.0 + floor(at.y * 4.0)) * 0.08) - 0.5) * 0.25 - 0.06;
    let out = max(-from_edge, min(abs(at.x) - edge.x, max(abs(at.x) - edge.x - 0.9, tassel)));
#ifdef PLAIN
    let wood = 0.5;
#else
    let wood = grain(seated * vec2(0.04, 0.11) + floor(seated.y / 1.4) * 0.37).r;
#endif
    let boards = planks(seated, 1.4, wood, vec3(0.03, 0.011, 0.006), vec3(0.11, 0.042, 0.018), pixel) * (0.45 + 0.55 * smoothstep(0.0, 0.15, out));
    return mix(vec4(boards, 0.04), vec4(silk * 1.1, 0.008), inside(out, pixel));
}

@fragment
fn ground(in: Fragment) -> @location(0) vec4<f32> {
    return lit_ground(in, covering(as_seated(in.world_position.xz), ground_pixel(in)), 1.0);
}

@fragment
fn backdrop(in: Fragment) -> @location(0) vec4<f32> {
    let ray = normalize(in.world_position - view.world_position);
    let level = as_seated(ray.xz);
    let eye = as_seated(view.world_position.xz);
    let reach = (-light.frame.w - 2.7 - eye.y) / min(level.y, -0.02);
    let wall = vec2(eye.x + level.x * reach, view.world_position.y + ray.y * reach);
    let wood = grain(wall.yx * vec2(0.04, 0.11) + floor(wall.x / 1.3) * 0.37).r;
    let window = max(abs(abs(wall.x) - 4.3) - 1.25, abs(wall.y - 2.1) - 1.35 + max(wall.y - 2.5, 0.0) * abs(abs(wall.x) - 4.3) * 0.9);
    if window < 0.0 {
        let night = Weather(vec3(0.13, 0.16, 0.3), vec3(0.008, 0.012, 0.05), vec3(0.03, 0.045, 0.11), vec3(0.004, 0.008, 0.02), vec3(0.02, 0.035, 0.06), 0.13);
        return dithered(in, hills(vista(in) * 1.3 + vec2(-1.2, 0.65), night) * smoothstep(0.0, -0.03, window));
    }
    let plank = wall.x / 1.3;
    let seam = smoothstep(0.0, 0.05, 0.5 - abs(fract(plank) - 0.5));
    // Carved chevrons run along it, and round each window.
    let carved = max(step(abs(wall.y - 0.36), 0.2), step(window, 0.24));
    let frieze = carved * (0.5 + 2.2 * abs(fract(wall.y * 2.6 + abs(fract(plank * 3.0) - 0.5) * 1.6) - 0.5));
    let from_flame = wall - vec2(-0.5 * light.frame.z, 1.4);
    let flicker = 1.0 + 0.07 * sin(light.vista.w * 9.0) + 0.05 * sin(light.vista.w * 14.3);
    let lit = 0.4 + 1.7 * flicker / (1.0 + dot(from_flame, from_flame) * 0.05);
    let colour = mix(vec3(0.03, 0.011, 0.005), vec3(0.1, 0.04, 0.015), wood) * (0.35 + 0.65 * seam + frieze) * lit;
    return dithered(in, colour);
}

@fragment
fn bowl(in: Fragment) -> @location(0) vec4<f32> {
    let here = bowl_point(in);
    var colour = mix(vec3(0.2, 0.075, 0.025), vec3(0.5, 0.26, 0.09), grain(here.at * vec2(0.1, 0.16)).r);
    colour = mix(colour, vec3(0.05, 0.016, 0.008), here.rim);
    colour = mix(colour, vec3(0.7, 0.42, 0.1), inside(abs(here.radius - 0.92) - 0.018, here.pixel));
    return lit_bowl(in, here, colour, 0.12);
}
