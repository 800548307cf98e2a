// Soft spots (STYLE 1) and markers, each drawn on a square from -1 to 1. `materials.rs` numbers the shapes.
#import fanorona::light::{Fragment, surface, to_lamp, box_distance, inside}

const OUTLINE: vec3<f32> = vec3(0.035, 0.014, 0.005);

fn cross_distance(at: vec2<f32>, arm: f32) -> f32 {
    let folded = abs(at);
    return length(folded - min((folded.x + folded.y) * 0.5, arm));
}

fn triangle_distance(at: vec2<f32>, size: f32) -> f32 {
    return max(abs(at.y) * 0.866 + at.x * 0.5, -at.x) - size;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.uv * 2.0 - 1.0;
    let radius = length(at);
    let tint = surface.colours[0];
#if STYLE == 1
    let soft = 1.0 - smoothstep(0.3, 1.0, radius);
    return vec4(tint.rgb, min(tint.a * in.strength, 1.0) * soft);
#else
    let pixel = length(vec2(dpdx(at.y), dpdy(at.y)));
    // The radius never changes the result. It hides that the branches depend on a uniform alone, for which
    // Mesa's software driver would compile the shader again on every draw, and leak it.
    let shape = u32(surface.measures.x + radius * 0.25);
    var colour = tint.rgb;
    var distance = 1.0;
    var outline = 0.035;
    var glow = 0.0;
    if shape == 0u { // A hollow, lit on its far wall.
        distance = radius - 0.8;
        colour *= 1.0 + 3.2 * max(-dot(at, to_lamp().xz), -0.15);
        outline = 0.0;
    } else if shape == 2u { // A dashed path.
        distance = max(abs(at.y) - 0.5, (abs(fract(at.x * 2.5) - 0.5) - 0.29) * 3.0);
        outline = 0.0;
    } else if shape == 3u { // Where the last turn's stone stood.
        distance = abs(radius - 0.68) - 0.13;
        outline = 0.0;
    } else if shape == 4u { // A solid path.
        distance = abs(at.y) - 0.6;
        outline = 0.22;
    } else if shape == 5u { // A visited point.
        distance = radius - 0.75;
        outline = 0.1;
    } else if shape == 6u { // A stone that may move.
        distance = abs(radius - 0.82) - 0.048;
        outline = 0.026;
    } else if shape == 7u { // The stone in hand.
        distance = radius - 0.6;
        outline = 0.0;
        glow = 0.9 * (1.0 - smoothstep(0.5, 1.0, radius));
    } else if shape == 8u { // A target.
        distance = radius - 0.5;
        outline = 0.05;
        glow = 0.7 * (1.0 - smoothstep(0.3, 1.0, radius));
    } else if shape == 9u { // Where a stone was taken.
        distance = cross_distance(at, 0.55) - 0.16;
        outline = 0.1;
    } else if shape == 10u { // The cursor's four corners.
        distance = max(abs(box_distance(at, vec2(0.86), 0.22)) - 0.05, 0.42 - min(abs(at.x), abs(at.y)));
    } else if shape == 11u { // An arrow's head.
        distance = triangle_distance(at, 0.4);
        outline = 0.07;
    } else if shape == 12u { // A victim.
        distance = min(cross_distance(at, 0.27) - 0.06, abs(radius - 0.87) - 0.05);
    } else if shape == 14u { // A bold dashed path.
        distance = max(abs(at.y) - 0.6, (abs(fract(at.x * 2.0) - 0.5) - 0.32) * 3.0);
        outline = 0.22;
    } else if shape == 15u { // A stone to be won.
        distance = min(radius - 0.2, abs(radius - 0.87) - 0.06);
    } else { // A stone in danger.
        let stroke = length(vec2(at.x, at.y - clamp(at.y, -0.32, 0.02))) - 0.07;
        let dot = length(at - vec2(0.0, 0.24)) - 0.08;
        distance = max(triangle_distance(vec2(-at.y, at.x), 0.42), -min(stroke, dot));
        outline = 0.08;
    }
    let fill = inside(distance, pixel);
    let edge = inside(distance - outline, pixel);
    let ink = select(mix(OUTLINE, colour, fill), colour, outline == 0.0);
    let alpha = edge + glow * glow * (1.0 - edge);
    return vec4(mix(colour, ink, edge / max(alpha, 0.0001)), alpha * tint.a);
#endif
}
