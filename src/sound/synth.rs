//! Every sound, as a sum of fading sine waves.

use std::{f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};

use crate::view::Cue;

pub const RATE: u32 = 44_100;
/// D above middle C.
const TONIC: f32 = 293.66;
/// Semitones of the major scale, to which a valiha is tuned.
const SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

#[derive(Asset, TypePath, Clone)]
pub struct Clip {
    samples: Arc<[f32]>,
    played: usize,
}

#[derive(Default)]
struct Mix(Vec<f32>);

impl Mix {
    /// A wave that falls to a thousandth of its strength over `seconds`.
    fn ring(&mut self, start: f32, hertz: f32, strength: f32, seconds: f32) {
        let (first, length) = ((start * RATE as f32) as usize, (seconds * RATE as f32) as usize);
        self.0.resize(self.0.len().max(first + length), 0.0);
        // Turning a shrinking vector avoids a sine and an exponential for each sample.
        let turn = Vec2::from_angle(TAU * hertz / RATE as f32) * 0.001_f32.powf(1.0 / length as f32);
        let mut wave = Vec2::X * strength;
        for sample in &mut self.0[first..first + length] {
            *sample += wave.y;
            wave = turn.rotate(wave);
        }
    }

    /// A stone meeting wood: a few short, unrelated modes.
    fn knock(&mut self, start: f32, pitch: f32, strength: f32) {
        for (hertz, part, seconds) in
            [(190.0, 0.5, 0.11), (437.0, 0.45, 0.07), (1130.0, 0.3, 0.035), (2710.0, 0.16, 0.015)]
        {
            self.ring(start, hertz * pitch, strength * part, seconds);
        }
    }

    /// A wire string plucked near its end, whose high partials die first.
    fn pluck(&mut self, start: f32, degree: i32, strength: f32) {
        let semitones = SCALE[degree.rem_euclid(7) as usize] + 12 * degree.div_euclid(7);
        let hertz = TONIC * (semitones as f32 / 12.0).exp2();
        for partial in (1..=8u8).map(f32::from).filter(|partial| partial * hertz < 12_000.0) {
            let part = (partial * 0.55).sin() / partial.powf(1.35);
            self.ring(
                start,
                hertz * partial * (1.0 + 0.0004 * partial * partial),
                strength * part,
                1.3 / partial.sqrt(),
            );
        }
    }

    fn tune(&mut self, beat: f32, degrees: &[i32]) {
        for (index, &degree) in degrees.iter().enumerate() {
            self.pluck(index as f32 * beat, degree, 0.3);
        }
    }
}

impl Clip {
    pub fn of(cue: Cue) -> Self {
        let mut mix = Mix::default();
        match cue {
            Cue::Step => mix.knock(0.0, 1.0, 0.55),
            Cue::Capture { link } => {
                mix.knock(0.0, 3.1, 0.16);
                mix.pluck(0.01, link.min(20) as i32, 0.5);
            }
            Cue::Refusal => {
                mix.knock(0.0, 0.62, 0.4);
                mix.knock(0.1, 0.55, 0.35);
            }
            Cue::Win => mix.tune(0.11, &[0, 2, 4, 7, 4, 7, 9]),
            Cue::Loss => mix.tune(0.22, &[2, 1, 0, -2]),
            Cue::Draw => mix.tune(0.2, &[4, 1, 4]),
            Cue::Unlock => mix.tune(0.09, &[0, 2, 4, 7, 2, 4, 7, 9, 4, 7, 9, 11, 14]),
        }
        Self { samples: mix.0.into(), played: 0 }
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(Duration::from_secs_f32(self.samples.len() as f32 / RATE as f32))
    }
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}
