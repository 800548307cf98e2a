// Dark planks in a pool of lamplight, with the board's shadow on them.
#import fanorona::light::{Spot, surface, grain, to_lamp, box_distance}

const PLANK: f32 = 2.9;

@fragment
fn fragment(in: Spot) -> @location(0) vec4<f32> {
    let at = in.world_position.xz;
    let board = surface.measures.xy + surface.measures.z + surface.measures.w;
    let across = at.y / PLANK + 0.5;
    let plank = floor(across);
    let wood = grain(at * vec2(0.045, 0.1) + plank * vec2(0.37, 0.21)).r;
    let seam = smoothstep(0.0, 0.012, 0.5 - abs(across - plank - 0.5));
    var colour = mix(vec3(0.024, 0.0115, 0.006), vec3(0.062, 0.032, 0.016), wood) * (0.45 + 0.55 * seam);

    let thrown = smoothstep(-0.3, 0.55, box_distance(at + to_lamp().xz * 0.6, board, 0.4));
    let contact = smoothstep(-0.08, 0.2, box_distance(at, board, 0.4));
    colour *= (0.25 + 0.75 * thrown) * (0.35 + 0.65 * contact);

    // The light falls away to the interface's own ground, so that text over it stays easy to read.
    let lit = 1.0 - smoothstep(0.55, 1.0, length(at / (board + vec2(4.2, 3.6))));
    let dither = fract(dot(in.position.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4(mix(surface.colours[0].rgb, colour + dither * 0.0012, lit), 1.0);
}
