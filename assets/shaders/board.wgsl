// The field with its grooves and the frame with its carved band.
// STYLE: 0 pale wood, 1 bedrock, 2 inlaid wood, 3 rosewood, 4 granite, 5 plain.
#import fanorona::light::{Fragment, surface, light, grain, to_lamp, to_eye, pool, soft_sunlight, diffuse, gleam, bare_rock, box_distance, inside}

const CORNER: f32 = 0.1;
const BRASS: vec3<f32> = vec3(0.5, 0.28, 0.06);

fn nearer(a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    return select(b, a, dot(a, a) < dot(b, b));
}

// The way from the nearest line to here. On every board the diagonals pass through the centre.
fn from_line(at: vec2<f32>) -> vec2<f32> {
    let on_grid = clamp(at, -surface.measures.xy, surface.measures.xy);
    if any(on_grid != at) {
        return at - on_grid;
    }
    let straight = at - round(at);
    let slanted = vec2(at.x + at.y, at.x - at.y) * 0.5;
    let across = slanted - round(slanted);
    return nearer(nearer(vec2(straight.x, 0.0), vec2(0.0, straight.y)), nearer(across.xx, vec2(across.y, -across.y)));
}

fn figure(at: vec2<f32>) -> f32 {
#if STYLE == 4
    let stone = grain(at * vec2(0.56, 0.14));
    return 0.12 + smoothstep(0.1, 0.8, stone.g) * 0.55 + grain(at * vec2(0.1, 0.025)).b * 0.3;
#else if STYLE == 5
    return 0.5;
#else if STYLE == 1
    return 0.5;
#else
    return grain(at * vec2(0.085, 0.14) + vec2(0.3, 0.1) * f32(#STYLE + 1)).r;
#endif
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.world_position.xz;
    let pixel = max(length(dpdx(at)), length(dpdy(at)));
    let field = surface.measures.xy + surface.measures.z;
    let width = surface.measures.w;
    let out = box_distance(at, field, CORNER);
    let beyond = abs(at) - field;
    let at_end = beyond.x > beyond.y;
    let lamp = to_lamp();

    // Each rail's grain runs along it, and on down its outer face.
    let rail = select(at, at.yx, at_end) + vec2(3.0, 7.0 + in.world_position.y);
    let pattern = figure(select(at, rail, out > 0.0));
    var normal = normalize(in.world_normal);
    var colour = mix(surface.colours[1].rgb, surface.colours[0].rgb, pattern);
    var polish = 0.035;
#if STYLE == 1
    // Hands have worn the lichen off the field. Its edge is the ground's own colour.
    let wild = smoothstep(-0.35, 0.6, out);
    let dark = mix(surface.colours[1].rgb, surface.colours[4].rgb, wild);
    colour = bare_rock(at, dark, mix(surface.colours[0].rgb, surface.colours[3].rgb, wild), 0.1 + 0.9 * wild);
    polish = 0.02 * (1.0 - wild);
#else if STYLE == 2
    polish = 0.07;
#endif

    if out < 0.0 {
        let way = from_line(at);
        let distance = length(way);
#if STYLE == 5
        let half_width = max(0.03, pixel * 0.9);
#else if STYLE == 1
        let half_width = max(0.031, pixel * 0.7);
#else
        let half_width = max(0.023, pixel * 0.62);
#endif
        let groove = inside(distance - half_width, pixel);
        // Positive on the wall and lip that face the lamp.
        let facing = -dot(way, lamp.xz) / max(distance, 0.001);
        let lip = inside(distance - half_width - 0.015, pixel);
        colour *= 1.0 + lip * facing * 0.8;
        colour = mix(colour, surface.colours[2].rgb * (1.0 + facing * 1.3 * distance / half_width), groove);
        polish *= 1.0 - groove;
#if STYLE != 1
        // The frame shades the field's edge, most on the lamp's side.
        colour *= 1.0 - 0.5 * smoothstep(-0.14, 0.03, box_distance(at + lamp.xz * 0.09, field, CORNER));
        colour = mix(surface.colours[4].rgb, colour, inside(out + pixel * 0.5, pixel));
#endif
    } else {
#if STYLE != 1
        colour = mix(surface.colours[4].rgb, surface.colours[3].rgb, pattern);
        polish = 0.06;
#if STYLE != 5
        // A row of chip-carved triangles, a whole number to each rail.
        let rail_length = select(field.x, field.y, at_end) - 0.06;
        let along = select(at.x, at.y, at_end);
        let pitch = rail_length / round(rail_length / 0.25);
        let sideways = (fract(along / pitch) - 0.5) * pitch;
        let up = out - 0.085;
        let slope = (abs(sideways) * 1.3 + up - 0.155) * 0.61;
        let cut = inside(max(max(slope, -up), abs(along) - rail_length), pixel);
        let chip = select(vec2(-sign(sideways) * 0.8, -0.6), vec2(0.0, 1.0), -up > slope);
        let outwards = sign(select(at.y, at.x, at_end));
        let lean = select(vec2(chip.x, chip.y * outwards), vec2(chip.y * outwards, chip.x), at_end);
        normal = normalize(normal + vec3(lean.x, 0.0, lean.y) * cut * 1.1);
#if STYLE == 2
        colour = mix(colour, BRASS, cut);
#else
        colour *= 1.0 - 0.52 * cut;
#endif
#endif
#endif
    }

#if STYLE == 5
    let lit = vec3(0.35 + 0.65 * normal.y);
#else ifdef FLAT
    let lit = diffuse(normal, 1.0) * pool(vec3(0.0)) * 0.95;
#else
    let lit = diffuse(normal, soft_sunlight(in.world_position)) * pool(in.world_position);
    colour += gleam(normal, to_eye(in.world_position), 26.0) * polish * (0.5 + pattern);
#endif
    colour *= lit;
#ifdef FLAT
    colour = mix(light.ground.rgb, colour, inside(out - width + pixel, pixel));
#endif
    return vec4(colour, 1.0);
}
