// The things round the board. Its measures: how speckled it is, its gloss, whether it is metal, and its own glow.
#import fanorona::light::{Fragment, surface, light, grain, to_eye, pool, sunlight, diffuse, gleam}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.world_position;
    let normal = normalize(in.world_normal);
    let pattern = grain((at.xz + at.y * vec2(0.35, 0.8)) * vec2(0.3, 0.075));
    let albedo = mix(surface.colours[0].rgb, surface.colours[1].rgb, mix(pattern.b, smoothstep(0.2, 0.8, pattern.g), surface.measures.x));
    let sun = mix(sunlight(at), 1.0, 0.3);
    // Little light gets in where a thing meets the ground.
    let open = 0.55 + 0.45 * smoothstep(-0.36, -0.05, at.y);
    let falling = diffuse(normal, sun) + light.bounce.rgb * (0.5 - 0.5 * normal.y);
    let shine = gleam(normal, to_eye(at), 30.0) * surface.measures.y * sun * mix(vec3(1.0), albedo * 2.0, surface.measures.z);
    return vec4((albedo * falling + light.sun.rgb * shine) * open * pool(at) + albedo * surface.measures.w, 1.0);
}
