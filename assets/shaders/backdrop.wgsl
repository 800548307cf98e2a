// What the places' `backdrop` shaders share. They paint what lies beyond the ground.
#define_import_path fanorona::backdrop
#import fanorona::light::{Fragment, light, grain_texture, grain_sampler, inside}

struct Weather {
    glow: vec3<f32>,
    zenith: vec3<f32>,
    haze: vec3<f32>,
    // The nearest land, in shade and in the light.
    shade: vec3<f32>,
    lit: vec3<f32>,
    // The sun's or the moon's radius, or 0 if it is out of sight.
    disc: f32,
}

// The land is painted square to the screen. The horizon is at height 0, and the ground's far edge at -1.
fn vista(in: Fragment) -> vec2<f32> {
    return (in.position.xy - light.vista.xy) * vec2(1.0, -1.0) * light.vista.z;
}

fn mottle(at: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(grain_texture, grain_sampler, at, 0.0).rgb;
}

// A wave from -1 to 1, far cheaper than a sine.
fn wave(along: f32) -> f32 {
    let part = abs(fract(along) - 0.5) * 2.0;
    return part * part * (6.0 - 4.0 * part) - 1.0;
}

fn bird(at: vec2<f32>, beat: f32, pixel: f32) -> f32 {
    let across = abs(at.x);
    let wing = across * (0.55 + 0.6 * beat) - across * across * 7.0;
    return inside(max(abs(at.y - wing) - 0.011 + across * 0.1, across - 0.085), pixel);
}

fn sky(at: vec2<f32>, weather: Weather, sunward: f32, from_sun: f32) -> vec3<f32> {
    let seconds = light.vista.w;
    var colour = mix(weather.glow * (0.55 + 0.45 * sunward), weather.zenith, smoothstep(0.0, 0.9 + 1.1 * sunward, at.y));
    if weather.disc > 0.0 {
        colour += (weather.glow + 0.2) * (inside(from_sun - weather.disc, 0.02) + 0.45 / (1.0 + from_sun * from_sun * 9.0));
    }
#ifndef PLAIN
    let puff = mottle(vec2(at.x * 0.045 + seconds * 0.004, at.y * 0.075));
    let cloud = smoothstep(0.52, 0.72, puff.b + puff.g * 0.08) * smoothstep(0.15, 0.5, at.y);
    colour = mix(colour, weather.glow * (0.6 + 0.4 * sunward) + weather.zenith * 0.3, cloud * 0.7);
    let flock = vec2(fract((at.x + 3.4 - seconds * 0.22) / 16.0 + 0.5) * 16.0 - 8.0, at.y - 0.55);
    if abs(flock.x) < 0.7 {
        let birds = bird(flock, wave(seconds * 1.7), light.vista.z)
            + bird(flock + vec2(0.3, -0.12), wave(seconds * 1.9 + 0.3), light.vista.z)
            + bird(flock + vec2(0.52, 0.05), wave(seconds * 1.6 + 0.6), light.vista.z);
        colour = mix(colour, weather.shade, birds * 0.8);
    }
#endif
    return colour;
}

// Four ranges under a sky. Their spurs catch the light, and the nearest have woods and terraces of rice.
fn hills(at: vec2<f32>, weather: Weather) -> vec3<f32> {
    let from_sun = length(at - vec2(2.3, 0.42));
    let sunward = 1.0 / (1.0 + from_sun * from_sun * 0.12);
    let mist = mix(weather.haze, weather.glow * 0.8, sunward * (0.15 + weather.disc * 1.6));
    // The range that is seen here, how far below its crest, and what shows behind that crest.
    var nearness = -1.0;
    var below = 0.0;
    var behind = -1.0;
    for (var range = 0; range < 4; range++) {
        let near = f32(range) / 3.0;
        let along = at.x * (1.0 - 0.3 * near) + near * 37.0;
        let crest = wave(along * 0.11) * 0.16 + wave(along * 0.27) * 0.07 + abs(wave(along * 0.19 + 0.3)) * (near - 1.0) * 0.16 + wave(along * 1.3) * 0.008;
        let depth = crest + 0.2 - near * (0.55 + 0.25 * near) - at.y;
        if depth > 0.0 {
            behind = nearness;
            nearness = near;
            below = depth;
        }
    }
    let edge = min(below / light.vista.z, 1.0);
    var far = mix(mist, weather.shade, 0.14 + 0.4 * behind);
    if behind < 0.0 && edge < 1.0 {
        far = sky(at, weather, sunward, from_sun);
    }
    if nearness < 0.0 {
        return far;
    }
    let rough = mottle(vec2(at.x * 0.13 + nearness * 3.7, below * 0.075 + nearness));
    let spur = wave(at.x * (0.75 - 0.4 * nearness) + below * 1.3 + rough.b * 1.1 + nearness * 5.0);
    var land = mix(weather.shade, weather.lit, smoothstep(-0.5, 0.5, spur) * 0.75 + 0.25 * rough.g);
    if nearness > 0.5 {
        let level = (below + rough.b * 0.1) * 11.0;
        let field = fract(floor(level) * 0.37 + floor(at.x * 0.9 + floor(level) * 0.61) * 0.43);
        let paddy = mix(weather.lit * (0.8 + 0.7 * field), weather.glow * 0.6 + weather.zenith * 0.3, step(0.84, field) * 0.3);
        let terrace = mix(paddy, weather.shade, smoothstep(0.6, 0.9, fract(level)) * 0.6);
        land = mix(land, terrace, smoothstep(0.1, 0.2, below) * smoothstep(-0.5, 0.1, spur));
        land = mix(land, weather.shade * 0.7, smoothstep(0.6, 0.66, rough.g - spur * 0.14) * 0.7);
    }
    // Mist lies in each valley.
    let clearness = (0.24 + 0.62 * nearness) * (1.0 - 0.55 * (1.0 - nearness) * smoothstep(0.05, 0.4, below));
    return mix(far, mix(mist, land, clearness), edge);
}

// Hides the bands in a smooth gradient.
fn dithered(in: Fragment, colour: vec3<f32>) -> vec4<f32> {
    let dither = fract(dot(in.position.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4(colour * (1.0 + dither * 0.03), 1.0);
}
