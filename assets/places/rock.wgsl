// Bare rock, hills at dawn, and bowls of stone.
#import fanorona::light::{Fragment, grain, bare_rock, inside}
#import fanorona::ground::{ground_pixel, lit_ground}
#import fanorona::backdrop::{Weather, vista, hills, dithered}
#import fanorona::bowl::{bowl_point, lit_bowl}

@fragment
fn ground(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.world_position.xz;
    let pixel = ground_pixel(in);
    // The same colours as the edge of a board that is cut in it.
    let rock = bare_rock(at, vec3(0.054, 0.048, 0.051), vec3(0.254, 0.216, 0.195), 1.0);
    let bent = at * 0.21 + sin(at.yx * 0.63) * 0.22 + sin(at.yx * 2.3 + at * 1.7) * 0.025;
    let crack = inside(abs(fract(bent.x * 0.55 + bent.y * 0.3 + 0.2) - 0.5) * 7.0 - 0.02, pixel * 2.0);
    return lit_ground(in, vec4(rock * (1.0 - 0.7 * crack), 0.0), 1.0);
}

@fragment
fn backdrop(in: Fragment) -> @location(0) vec4<f32> {
    let weather = Weather(vec3(1.0, 0.5, 0.22), vec3(0.14, 0.15, 0.34), vec3(0.36, 0.25, 0.38), vec3(0.025, 0.032, 0.07), vec3(0.17, 0.125, 0.085), 0.17);
    return dithered(in, hills(vista(in), weather));
}

@fragment
fn bowl(in: Fragment) -> @location(0) vec4<f32> {
    let here = bowl_point(in);
    let stone = grain(here.at * vec2(0.4, 0.1));
    let colour = mix(vec3(0.2, 0.14, 0.11), vec3(0.5, 0.38, 0.29), stone.g * 0.6 + stone.b * 0.4) * (1.0 - 0.25 * here.rim);
    return lit_bowl(in, here, colour, 0.015);
}
