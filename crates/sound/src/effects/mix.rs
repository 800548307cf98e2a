//! One effect, while it is being put together.

use std::f32::consts::TAU;

use crate::{BLOCK, SECOND, filter::Filter, random::Random, samples, valiha::Valiha};

/// One way in which a struck thing rings: its hertz, its strength, and the seconds in which it falls to a thousandth.
pub type Mode = (f32, f32, f32);

pub struct Mix {
    sound: Vec<f32>,
    pub random: Random,
}

impl Mix {
    pub fn new(seed: u64) -> Self {
        Self { sound: Vec::new(), random: Random::new(seed) }
    }

    /// Where a thing is struck decides how much each mode rings, so no two blows are alike.
    pub fn strike(&mut self, start: f32, modes: &[Mode], pitch: f32, mut strength: f32) {
        for &(hertz, part, seconds) in modes {
            // Modes that all began upwards would make a spike, and use up headroom for no loudness.
            strength = -strength;
            let (turn_sine, turn_cosine) = (TAU * hertz * pitch * self.random.about(0.02) / SECOND).sin_cos();
            let (mut sine, mut cosine) = (0.0, strength * part * self.random.about(0.3));
            let seconds = seconds * self.random.about(0.12);
            // Turning a shrinking vector avoids a sine and an exponential for each sample.
            let kept = 0.001_f32.powf(1.0 / (seconds * SECOND));
            let (turn_sine, turn_cosine) = (turn_sine * kept, turn_cosine * kept);
            for sample in span(&mut self.sound, start, 1.2 * seconds) {
                *sample += sine;
                (sine, cosine) =
                    (sine * turn_cosine + cosine * turn_sine, cosine * turn_cosine - sine * turn_sine);
            }
        }
    }

    /// A puff of noise round `hertz`: grit, fibre, or one surface rubbing on another.
    pub fn scuff(&mut self, start: f32, hertz: f32, strength: f32, seconds: f32) {
        let (mut band, mut top) = (Filter::new(hertz, 1.0), Filter::new(1.6 * hertz, 1.4));
        let step = 1.0 / (seconds * SECOND);
        let mut along = 0.0_f32;
        for sample in span(&mut self.sound, start, seconds) {
            let swell = (12.0 * along).min(1.0) * (1.0 - along).powi(3);
            *sample += strength * swell * top.low(band.band(self.random.noise()));
            along += step;
        }
    }

    /// Adds the valiha's notes, until the last has died.
    pub fn record(&mut self, mut valiha: Valiha) {
        let mut first = 0;
        while !valiha.is_silent() {
            self.sound.resize(self.sound.len().max(first + BLOCK), 0.0);
            if let Some(block) = self.sound[first..].first_chunk_mut() {
                valiha.add_to(block, &mut self.random);
            }
            first += BLOCK;
        }
    }

    pub fn add(&mut self, sound: &[f32]) {
        self.sound.resize(self.sound.len().max(sound.len()), 0.0);
        for (sum, sample) in self.sound.iter_mut().zip(sound) {
            *sum += sample;
        }
    }

    pub fn lasting_at_least(&mut self, seconds: f32) -> &mut [f32] {
        span(&mut self.sound, 0.0, seconds);
        &mut self.sound
    }

    /// The sound, centred on zero, ending in silence, and a little below `peak`.
    pub fn finish(mut self, peak: f32) -> Vec<f32> {
        let (mut offset, mut highest) = (0.0, f32::MIN_POSITIVE);
        for sample in &mut self.sound {
            *sample -= offset;
            // The tiny term keeps a long silence out of the slow subnormal numbers.
            offset += *sample * (TAU * 60.0 / SECOND) + 1e-15;
            if sample.abs() > highest {
                highest = sample.abs();
            }
        }
        let gain = peak * self.random.between(0.85, 1.0) / highest;
        let fade = gain / samples(0.01) as f32;
        let mut level = 0.0;
        for sample in self.sound.iter_mut().rev() {
            *sample *= level;
            level = if level + fade < gain { level + fade } else { gain };
        }
        self.sound
    }
}

fn span(sound: &mut Vec<f32>, start: f32, seconds: f32) -> &mut [f32] {
    let (first, end) = (samples(start), samples(start + seconds));
    sound.resize(sound.len().max(end), 0.0);
    &mut sound[first..end]
}
