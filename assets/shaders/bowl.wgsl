// What the places' `bowl` shaders share. A bowl needs a middle tone, which shows both colours of stone.
// In 2D it is painted on a square.
#define_import_path fanorona::bowl
#import fanorona::light::{Fragment, light, to_eye, pool, soft_sunlight, diffuse, gleam, inside}

struct BowlPoint {
    // From the centre, where the edge is at 1.
    at: vec2<f32>,
    radius: f32,
    pixel: f32,
    // 1 on the rim and 0 in the hollow.
    rim: f32,
}

fn bowl_point(in: Fragment) -> BowlPoint {
#ifdef FLAT
    let at = in.uv * 2.0 - 1.0;
#else
    let at = in.uv;
#endif
    let radius = length(at);
    return BowlPoint(at, radius, max(length(dpdx(at)), length(dpdy(at))), smoothstep(0.82, 0.86, radius));
}

fn lit_bowl(in: Fragment, here: BowlPoint, colour: vec3<f32>, gloss: f32) -> vec4<f32> {
    let radius = here.radius;
#ifdef FLAT
    // The light is in the world, and the bowl turns with the player.
    let at = here.at;
    let outwards = vec2(at.x * light.frame.x + at.y * light.frame.y, at.y * light.frame.x - at.x * light.frame.y);
    let slope = outwards * mix(-radius * radius * 1.5, (radius - 0.91) * 9.0, here.rim);
    let normal = normalize(vec3(slope.x, 1.0, slope.y));
    let cover = inside(radius - 1.0 + here.pixel, here.pixel);
    let sun = pool(vec3(0.0));
#else
    let normal = normalize(in.world_normal);
    let cover = 1.0;
    let sun = soft_sunlight(in.world_position) * mix(pool(in.world_position), 1.0, 0.3);
#endif
    let hollow = mix(0.62 + 0.3 * radius * radius, 1.0, here.rim);
    let shine = gleam(normal, to_eye(in.world_position), 30.0) * gloss;
    return vec4((colour * hollow * (diffuse(normal, 0.9) + light.bounce.rgb * 0.3) + light.sun.rgb * shine) * sun, cover);
}
