// A bowl, of a middle tone that shows both colours of stone. STYLE: 0 coiled raffia, 1 stone, 2 turned wood.
// In 2D it is painted on a square.
#import fanorona::light::{Spot, light, grain, to_lamp, to_eye, pool, soft_sunlight, diffuse, gleam, inside}

@fragment
fn fragment(in: Spot) -> @location(0) vec4<f32> {
#ifdef FLAT
    let at = in.uv * 2.0 - 1.0;
#else
    let at = in.uv;
#endif
    let radius = length(at);
    let pixel = max(length(dpdx(at)), length(dpdy(at)));
    let rim = smoothstep(0.82, 0.86, radius);
    // Patterns too fine for the screen are left out.
    let detail = 1.0 - smoothstep(0.02, 0.06, pixel);
    let around = atan2(at.y, at.x) / 6.2832;
#ifdef FLAT
    // The light is in the world, and the bowl turns with the player.
    let outwards = vec2(at.x * light.frame.x + at.y * light.frame.y, at.y * light.frame.x - at.x * light.frame.y);
    let slope = outwards * mix(-radius * radius * 1.5, (radius - 0.91) * 9.0, rim);
    let normal = normalize(vec3(slope.x, 1.0, slope.y));
    let cover = inside(radius - 1.0 + pixel, pixel);
    let sun = pool(vec3(0.0));
#else
    let normal = normalize(in.world_normal);
    let cover = 1.0;
    let sun = soft_sunlight(in.world_position) * mix(pool(in.world_position), 1.0, 0.3);
#endif

#if STYLE == 0
    let coil = radius * 9.0 - in.world_position.y * 5.0;
    let stitch = abs(fract(around * (6.0 + 5.0 * floor(coil))) - 0.5);
    var colour = vec3(0.56, 0.36, 0.14) * (1.0 - detail * (0.9 * abs(fract(coil) - 0.5) + 0.3 * stitch - 0.2));
    colour = mix(colour, vec3(0.3, 0.04, 0.03), rim * inside(abs(fract(around * 14.0) - 0.5) - 0.22, pixel * 2.5));
    let gloss = 0.02;
#else if STYLE == 1
    let stone = grain(at * vec2(0.4, 0.1));
    let colour = mix(vec3(0.2, 0.14, 0.11), vec3(0.5, 0.38, 0.29), stone.g * 0.6 + stone.b * 0.4) * (1.0 - 0.25 * rim);
    let gloss = 0.015;
#else
    var colour = mix(vec3(0.2, 0.075, 0.025), vec3(0.5, 0.26, 0.09), grain(at * vec2(0.1, 0.16)).r);
    colour = mix(colour, vec3(0.05, 0.016, 0.008), rim);
    colour = mix(colour, vec3(0.7, 0.42, 0.1), inside(abs(radius - 0.92) - 0.018, pixel));
    let gloss = 0.12;
#endif
    let hollow = mix(0.62 + 0.3 * radius * radius, 1.0, rim);
    let shine = gleam(normal, to_eye(in.world_position), 30.0) * gloss;
    return vec4((colour * hollow * (diffuse(normal, 0.9) + light.bounce.rgb * 0.3) + light.sun.rgb * shine) * sun, cover);
}
