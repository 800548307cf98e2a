// What the board stands on, with its shadow. STYLE: 0 a raffia mat on planks, 1 rock, 2 a silk lamba on dark wood.
// PLAIN leaves out the finest detail.
#import fanorona::light::{Spot, surface, light, grain, to_lamp, to_eye, as_seated, pool, sunlight, diffuse, gleam, bare_rock, box_distance, inside}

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

#if STYLE == 0
// The colour of the strip that lies this far from the mat's middle, where its edge is at `edge`.
fn dyed(strip: f32, edge: f32) -> vec3<f32> {
    let from_edge = edge - abs(strip + 0.5);
    var colour = vec3(0.4, 0.27, 0.11) * (0.8 + 0.4 * chance(strip));
    colour = mix(colour, vec3(0.2, 0.045, 0.025), 0.85 * step(abs(abs(from_edge - 7.0) - 2.5), 1.0));
    return mix(colour, vec3(0.07, 0.1, 0.055), 0.85 * step(abs(from_edge - 7.0), 1.0));
}

fn covering(seated: vec2<f32>, pixel: f32) -> vec4<f32> {
    let strips = 6.5;
    let at = turned(seated, 0.06);
    let edge = round((light.frame.zw + vec2(3.6, 3.3)) * strips);
    let out = box_distance(at, edge / strips, 0.2);
    let cell = floor(at * strips);
    let within = fract(at * strips) - 0.5;
    let detail = 1.0 - smoothstep(0.3, 0.9, pixel * strips);
    // A twill: each strip goes over two and under two.
    let phase = fract((cell.x + cell.y) * 0.25 + 0.125);
    let over = step(0.5, phase);
    let lengthwise = mix(within.x, within.y, over) + (fract(phase * 2.0) - 0.5) * 2.0;
    let crosswise = mix(within.y, within.x, over);
    let relief = (1.0 - 2.2 * pow(abs(crosswise), 2.5)) * (1.1 - 0.35 * lengthwise * lengthwise) * (0.92 + 0.2 * over);
    var mat = mix(dyed(cell.y, edge.y), dyed(cell.x, edge.x), mix(0.5, over, detail)) * mix(0.88, relief, detail);
    mat = mix(mat, vec3(0.2, 0.1, 0.035) * (0.8 + detail * abs(fract((at.x + at.y) * 5.0) - 0.5)), band(out, -0.2, 0.1, pixel));
#ifdef PLAIN
    let wood = 0.5;
#else
    let pattern = grain(seated * vec2(0.04, 0.11) + floor(seated.y / 1.7) * step(0.0, out) * 0.37);
    let wood = pattern.r;
    mat *= 0.8 + 0.4 * pattern.b;
#endif
    let boards = planks(seated, 1.7, wood, vec3(0.085, 0.028, 0.012), vec3(0.22, 0.085, 0.032), pixel) * (0.5 + 0.5 * smoothstep(0.0, 0.2, out));
    return mix(vec4(boards, 0.05), vec4(mat, 0.012), inside(out, pixel));
}
#else if STYLE == 2
fn covering(seated: vec2<f32>, pixel: f32) -> vec4<f32> {
    let fold = sin(seated.x * 1.1 + sin(seated.y * 0.7) * 1.6) * 0.6 + sin(seated.x * 2.3 - seated.y * 0.9) * 0.4;
    let at = turned(seated, -0.07) + vec2(0.0, fold * 0.035);
    let edge = light.frame.zw + vec2(4.6, 3.0);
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
#endif

@fragment
fn fragment(in: Spot) -> @location(0) vec4<f32> {
    let at = in.world_position.xz;
    let pixel = max(length(dpdx(at)), length(dpdy(at)));
    let normal = normalize(in.world_normal);
#if STYLE == 1
    // The same colours as the edge of a board that is cut in it.
    let rock = bare_rock(at, vec3(0.054, 0.048, 0.051), vec3(0.254, 0.216, 0.195), 1.0);
    let bent = at * 0.21 + sin(at.yx * 0.63) * 0.22 + sin(at.yx * 2.3 + at * 1.7) * 0.025;
    let crack = inside(abs(fract(bent.x * 0.55 + bent.y * 0.3 + 0.2) - 0.5) * 7.0 - 0.02, pixel * 2.0);
    let stuff = vec4(rock * (1.0 - 0.7 * crack), 0.0);
#else
    let stuff = covering(as_seated(at), pixel);
#endif

    let board = surface.measures.xy + surface.measures.z + surface.measures.w;
    let thrown = smoothstep(-0.25, 0.3, box_distance(at + to_lamp().xz / to_lamp().y * 0.42, board, 0.4));
    let from_board = box_distance(at, board, 0.4);
    let contact = 0.4 + 0.6 * smoothstep(-0.08, 0.25, from_board);
#if STYLE == 0
    let sun = sunlight(in.world_position) * thrown;
#else
    // Only the veranda has shutters.
    let sun = thrown;
#endif
    var colour = stuff.rgb * diffuse(normal, sun) * contact;
#ifndef PLAIN
    colour += light.sun.rgb * sun * stuff.a * gleam(normal, to_eye(in.world_position), 14.0);
#endif
    // The eye is kept on the board.
    colour *= pool(in.world_position) * (1.0 - 0.4 * smoothstep(0.6, 6.0, from_board));
    return vec4(colour, 1.0);
}
