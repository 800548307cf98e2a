// In 2D a stone is painted on a square, which is cheap and has a smooth edge.
// Its measures: whether it is black, whether it is plain, its polish, and its veins.
#import fanorona::light::{Fragment, surface, light, grain, to_lamp, to_eye, pool, soft_sunlight, gleam, inside}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let black = surface.measures.x;
    let plain = surface.measures.y;
#ifdef FLAT
    let disc = (in.uv - 0.5) * 2.2;
    let pixel = length(dpdx(disc));
    let cover = inside(length(disc) - 1.0, pixel);
    let normal = normalize(vec3(disc.x, sqrt(max(1.0 - dot(disc, disc), 0.0)) * 1.3 + 0.1, disc.y));
    let eye = vec3(0.0, 1.0, 0.0);
    let pattern = vec3(0.5);
    let brightness = pool(vec3(0.0));
#else
    let cover = 1.0;
    let normal = normalize(in.world_normal);
    let eye = to_eye(in.world_position);
    let pattern = mix(grain(in.uv * vec2(0.17, 0.0425)), vec3(0.5), plain);
    let brightness = mix(pool(in.world_position) * soft_sunlight(in.world_position), 0.95, 0.4);
#endif

    let vein = 1.0 - smoothstep(0.0, 0.035, abs(pattern.b - 0.62));
    let figure = mix(pattern.b + 0.15, pattern.b * 0.35 + pattern.g * pattern.g * 1.1, black);
    let albedo = mix(surface.colours[0].rgb, surface.colours[1].rgb, figure) * (0.94 + 0.12 * pattern.g - surface.measures.w * vein);

    // Light soaks some way round a stone, and further round a white one.
    let soak = mix(0.6, 0.15, black);
    let lit = max((dot(normal, to_lamp()) + soak) / (1.0 + soak), 0.0);
    // The eye takes a white stone for white, so the light's colour is only half let through.
    let sun = mix(light.sun.rgb, vec3(1.0), 0.55 + 0.45 * plain);
    let falling = sun * lit * lit * 0.86 + mix(light.shade.rgb, vec3(0.32), 0.5) * (0.6 + 0.5 * normal.y) + light.bounce.rgb * (0.5 - 0.5 * normal.y);
    let rim = pow(1.0 - clamp(dot(normal, eye), 0.0, 0.999), 3.0);
    let polish = surface.measures.z;
    let sheen = gleam(normal, eye, 12.0);
    let shine = (gleam(normal, eye, 70.0 * polish) * 0.13 * polish * polish + sheen * 0.04) * (0.55 + 0.9 * pattern.g);
    let flash = surface.colours[2].rgb * sheen * smoothstep(0.35, 0.7, pattern.b);
    var colour = (albedo * falling + sun * shine + flash + light.bounce.rgb * rim * 0.09) * mix(brightness, 1.0, plain);
    // The small stones in a bowl shade each other.
    colour *= mix(1.0, 0.25 + 0.75 * smoothstep(0.1, 0.95, normal.y), smoothstep(0.75, 0.6, in.strength));
    // On the plain board each stone is outlined in its opposite.
    colour = mix(colour, vec3(black * 0.85), plain * smoothstep(0.2, 0.3, rim));
    return vec4(colour, cover);
}
