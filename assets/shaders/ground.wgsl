// What the places' `ground` shaders share. PLAIN leaves out the finest detail.
#define_import_path fanorona::ground
#import fanorona::light::{Fragment, surface, light, to_lamp, to_eye, pool, diffuse, gleam, box_distance, inside}

fn chance(seed: f32) -> f32 {
    let part = fract(seed * 0.1031);
    return fract(part * (part + 33.33) * part * 66.6);
}

fn turned(at: vec2<f32>, angle: f32) -> vec2<f32> {
    return vec2(at.x * cos(angle) - at.y * sin(angle), at.x * sin(angle) + at.y * cos(angle));
}

// 1 between two distances from the middle.
fn band(distance: f32, near: f32, far: f32, pixel: f32) -> f32 {
    return inside(abs(distance - (near + far) * 0.5) - (far - near) * 0.5, pixel);
}

fn planks(at: vec2<f32>, width: f32, wood: f32, dark: vec3<f32>, pale: vec3<f32>, pixel: f32) -> vec3<f32> {
    let across = at.y / width;
    let seam = inside((0.5 - abs(fract(across) - 0.5)) * width - 0.02, pixel * 1.5);
    return mix(dark, pale, wood * 0.8 + chance(floor(across)) * 0.3) * (1.0 - 0.7 * seam);
}

// How much of the ground one pixel covers.
fn ground_pixel(in: Fragment) -> f32 {
    return max(length(dpdx(in.world_position.xz)), length(dpdy(in.world_position.xz)));
}

// Adds the light and the board's shadow to a colour, whose alpha is its gloss.
fn lit_ground(in: Fragment, albedo: vec4<f32>, sunshine: f32) -> vec4<f32> {
    let at = in.world_position.xz;
    let normal = normalize(in.world_normal);
    let board = surface.measures.xy + surface.measures.z + surface.measures.w;
    let thrown = smoothstep(-0.25, 0.3, box_distance(at + to_lamp().xz / to_lamp().y * 0.42, board, 0.4));
    let from_board = box_distance(at, board, 0.4);
    let contact = 0.4 + 0.6 * smoothstep(-0.08, 0.25, from_board);
    let sun = sunshine * thrown;
    var colour = albedo.rgb * diffuse(normal, sun) * contact;
#ifndef PLAIN
    colour += light.sun.rgb * sun * albedo.a * gleam(normal, to_eye(in.world_position), 14.0);
#endif
    // The eye is kept on the board.
    colour *= pool(in.world_position) * (1.0 - 0.4 * smoothstep(0.6, 6.0, from_board));
    return vec4(colour, 1.0);
}
