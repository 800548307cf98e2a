//! Measurements, shared by the tests and the `record` example.

use fanorona_sound::{Ambience, Effect, Intonation, Music, RATE, Soundscape, Voice, effect};

pub const EFFECTS: [Effect; 19] = [
    Effect::PickUp,
    Effect::Knock,
    Effect::Capture { link: 0, stones: 1 },
    Effect::Capture { link: 7, stones: 5 },
    Effect::Bowl { held: 0 },
    Effect::Bowl { held: 12 },
    Effect::Button,
    Effect::Refusal,
    Effect::LowClock,
    Effect::Solved,
    Effect::PersonalBest,
    Effect::Star,
    Effect::Win,
    Effect::Loss,
    Effect::Draw,
    Effect::Unlock,
    Effect::Ending,
    Effect::Voice(Voice::Tenrec, Intonation::Rising),
    Effect::Voice(Voice::Fossa, Intonation::Falling),
];

/// The stones taken at each link: the longest chain of 14, the heaviest, and the longest that there can be.
pub const CHAINS: [&[usize]; 3] = [&[1; 14], &[7, 4, 3], &[1; 22]];

pub fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

pub fn decibels(level: f32) -> f32 {
    20.0 * level.log10()
}

pub fn peak(sound: &[f32]) -> f32 {
    assert!(sound.iter().all(|sample| sample.is_finite()));
    sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn rms(sound: &[f32]) -> f32 {
    (sound.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / sound.len() as f64).sqrt() as f32
}

pub fn offset(sound: &[f32]) -> f32 {
    (sound.iter().copied().map(f64::from).sum::<f64>() / sound.len() as f64).abs() as f32
}

/// The RMS of the loudest tenth of a second, which is nearer than the peak to how loud a short sound seems.
pub fn loudest(sound: &[f32]) -> f32 {
    let window = samples(0.1);
    let energy = |start: usize| sound[start..].iter().take(window).map(|sample| sample * sample).sum::<f32>();
    ((0..sound.len()).step_by(window / 4).map(energy).fold(0.0, f32::max) / window as f32).sqrt()
}

/// A chain with `pace` seconds between its steps, and then every reward at once, over music and ambience.
pub fn chain(soundscape: Soundscape, links: &[usize], pace: f32, seed: u64) -> Vec<f32> {
    // The ambience has faded in by then.
    let mut time = 1.5;
    let mut cues = Vec::new();
    let mut held = 0;
    for (link, &stones) in links.iter().enumerate() {
        cues.extend([Effect::PickUp, Effect::Knock, Effect::Capture { link, stones }].map(|cue| (time, cue)));
        for stone in 0..stones {
            cues.push((time + pace + 0.02 * stone as f32, Effect::Bowl { held }));
            held += 1;
        }
        time += pace;
    }
    cues.extend([Effect::PersonalBest, Effect::Win, Effect::Star, Effect::Unlock].map(|cue| (time, cue)));

    let behind =
        Music::new(seed).zip(Ambience::new(soundscape, seed)).map(|(music, ambience)| music + ambience);
    let mut mix: Vec<f32> = behind.take(samples(time + 3.0)).collect();
    for (count, (start, cue)) in (0..).zip(cues) {
        let sound = effect(cue, soundscape.timbre(seed.is_multiple_of(2)), 1000 * seed + count);
        for (sum, sample) in mix[samples(start)..].iter_mut().zip(sound) {
            *sum += sample;
        }
    }
    mix
}
