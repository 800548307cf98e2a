// Quartz and basalt. In 2D a stone is painted on a square, which is cheap and has a smooth edge.
#import fanorona::light::{Spot, surface, grain, to_lamp, to_eye, pool, gleam, inside, WARM, DUSK}

// What the wood throws back up at a stone's rim.
const BOUNCE: vec3<f32> = vec3(0.34, 0.19, 0.08);

@fragment
fn fragment(in: Spot) -> @location(0) vec4<f32> {
    let black = surface.measures.x;
    let plain = surface.measures.y;
#ifdef FLAT
    let disc = (in.uv - 0.5) * 2.2;
    let pixel = length(dpdx(disc));
    let cover = inside(length(disc) - 1.0, pixel);
    let normal = normalize(vec3(disc.x, sqrt(max(1.0 - dot(disc, disc), 0.0)) * 1.3 + 0.1, disc.y));
    let eye = vec3(0.0, 1.0, 0.0);
    let pattern = vec3(0.5);
    let brightness = 1.0;
#else
    let cover = 1.0;
    let normal = normalize(in.world_normal);
    let eye = to_eye(in.world_position);
    let pattern = mix(grain(in.uv * vec2(0.17, 0.0425)), vec3(0.5), plain);
    let brightness = mix(pool(in.world_position), 1.0, 0.45);
#endif

    let vein = 1.0 - smoothstep(0.0, 0.035, abs(pattern.b - 0.62));
    let quartz = mix(vec3(0.72, 0.62, 0.46), vec3(0.88, 0.84, 0.75), pattern.b + 0.15) * (0.94 + 0.12 * pattern.g - 0.07 * vein);
    let basalt = vec3(0.017, 0.019, 0.024) * (0.35 + 0.7 * pattern.b + 1.0 * pattern.g * pattern.g * 2.0);
    let albedo = mix(mix(quartz, basalt, black), vec3(0.98 - 0.975 * black), plain);

    // Light soaks some way round a stone, and further round quartz.
    let soak = mix(0.45, 0.15, black);
    let lit = max((dot(normal, to_lamp()) + soak) / (1.0 + soak), 0.0);
    let light = WARM * lit * lit * 0.88 + DUSK * (0.55 + 0.45 * normal.y) + BOUNCE * (0.5 - 0.5 * normal.y);
    let rim = pow(1.0 - clamp(dot(normal, eye), 0.0, 0.999), 3.0);
    let shine = (gleam(normal, eye, 70.0) * 0.13 + gleam(normal, eye, 12.0) * 0.045) * (0.55 + 0.9 * pattern.g);
    var colour = (albedo * light + vec3(0.95, 0.97, 1.0) * shine + BOUNCE * rim * 0.09) * brightness;
    // On the plain board each stone is outlined in its opposite.
    colour = mix(colour, vec3(black * 0.85), plain * smoothstep(0.2, 0.3, rim));
    return vec4(colour, cover);
}
