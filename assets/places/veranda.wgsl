// A raffia mat on planks, hills in the afternoon, and bowls of coiled raffia.
#import fanorona::light::{Fragment, light, grain, as_seated, sunlight, box_distance, inside}
#import fanorona::ground::{chance, turned, band, planks, ground_pixel, lit_ground}
#import fanorona::backdrop::{Weather, vista, hills, dithered}
#import fanorona::bowl::{bowl_point, lit_bowl}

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
    let edge = round((light.frame.zw + vec2(3.6, 2.15)) * strips);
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

@fragment
fn ground(in: Fragment) -> @location(0) vec4<f32> {
    return lit_ground(in, covering(as_seated(in.world_position.xz), ground_pixel(in)), sunlight(in.world_position));
}

@fragment
fn backdrop(in: Fragment) -> @location(0) vec4<f32> {
    let weather = Weather(vec3(0.95, 0.82, 0.58), vec3(0.2, 0.44, 0.74), vec3(0.3, 0.44, 0.5), vec3(0.03, 0.085, 0.025), vec3(0.21, 0.3, 0.045), 0.0);
    return dithered(in, hills(vista(in), weather));
}

@fragment
fn bowl(in: Fragment) -> @location(0) vec4<f32> {
    let here = bowl_point(in);
    // Patterns too fine for the screen are left out.
    let detail = 1.0 - smoothstep(0.02, 0.06, here.pixel);
    let around = atan2(here.at.y, here.at.x) / 6.2832;
    let coil = here.radius * 9.0 - in.world_position.y * 5.0;
    let stitch = abs(fract(around * (6.0 + 5.0 * floor(coil))) - 0.5);
    var colour = vec3(0.56, 0.36, 0.14) * (1.0 - detail * (0.9 * abs(fract(coil) - 0.5) + 0.3 * stitch - 0.2));
    colour = mix(colour, vec3(0.3, 0.04, 0.03), here.rim * inside(abs(fract(around * 14.0) - 0.5) - 0.22, here.pixel * 2.5));
    return lit_bowl(in, here, colour, 0.02);
}
