//! Which pitches a sound holds.

use std::f64::consts::TAU;

use fanorona_sound::RATE;

/// The strength at each of `pitches`, through a Hann window, by Goertzel's method.
pub fn strengths(sound: &[f32], pitches: &[f32]) -> Vec<f32> {
    let length = sound.len() as f64;
    let window =
        |(index, &sample): (usize, &f32)| f64::from(sample) * (1.0 - (TAU * index as f64 / length).cos());
    let windowed: Vec<f64> = sound.iter().enumerate().map(window).collect();
    let strength = |&hertz: &f32| {
        let turn = 2.0 * (TAU * f64::from(hertz) / f64::from(RATE)).cos();
        let (last, before) =
            windowed.iter().fold((0.0, 0.0), |(last, before), sample| (sample + turn * last - before, last));
        (2.0 * (last * last + before * before - turn * last * before).abs().sqrt() / length) as f32
    };
    pitches.iter().map(strength).collect()
}

/// The strongest pitch, in semitones above the D over middle C, to a hundredth.
pub fn pitch(sound: &[f32]) -> f32 {
    let strongest = |semitones: Vec<f32>| {
        let pitches: Vec<f32> = semitones.iter().copied().map(hertz).collect();
        strengths(sound, &pitches).into_iter().zip(semitones).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    };
    let near = strongest((-12..48).map(|semitones| semitones as f32).collect());
    strongest((-30..=30).map(|cents| near + cents as f32 / 100.0).collect())
}

pub fn hertz(semitones: f32) -> f32 {
    440.0 * ((semitones - 7.0) / 12.0).exp2()
}

/// Roughly the hertz round which the energy lies, from how fast the wave changes.
pub fn brightness(sound: &[f32]) -> f32 {
    let change: f32 = sound.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
    let energy: f32 = sound.iter().map(|sample| sample * sample).sum();
    (change / energy).sqrt() * RATE as f32 / TAU as f32
}

/// The peak of what lies near the top of the spectrum. A break in the wave shows there, and a note does not.
pub fn sharpest(sound: &[f32]) -> f32 {
    const EIGHTH_DIFFERENCE: [f32; 9] = [1.0, -8.0, 28.0, -56.0, 70.0, -56.0, 28.0, -8.0, 1.0];
    let edge =
        |run: &[f32]| run.iter().zip(EIGHTH_DIFFERENCE).map(|(sample, weight)| sample * weight).sum::<f32>();
    // A step of one gives 35.
    sound.windows(9).map(|run| edge(run).abs() / 35.0).fold(0.0, f32::max)
}
