//! Reverberation: four echoes that feed one another.

use crate::SECOND;

/// In samples. Being prime, their echoes seldom coincide.
const DELAYS: [usize; 4] = [557, 839, 1201, 1613];
const MEMORY: usize = 2048;
/// Keeps a dying echo above the subnormal numbers, which are very slow on some processors.
const FLOOR: f32 = 1e-15;

pub struct Reverb {
    echoes: Vec<[f32; 4]>,
    now: usize,
    kept: [f32; 4],
    /// Walls give back less of the treble.
    dulled: [f32; 4],
    wet: f32,
}

impl Reverb {
    /// A sound dies away in `seconds`, and `wet` is the strength of its first echoes.
    pub fn new(seconds: f32, wet: f32) -> Self {
        let kept = DELAYS.map(|delay| 0.5 * 0.001_f32.powf(delay as f32 / (seconds * SECOND)));
        Self { echoes: vec![[0.0; 4]; MEMORY], now: 0, kept, dulled: [0.0; 4], wet }
    }

    pub fn echo(&mut self, sound: &mut [f32]) {
        for sample in sound {
            let hear = |line: usize| {
                let echo = self.echoes[(self.now + MEMORY - DELAYS[line]) % MEMORY][line];
                0.6 * self.kept[line] * echo + 0.4 * self.dulled[line]
            };
            let (a, b, c, d) = (hear(0), hear(1), hear(2), hear(3));
            self.dulled = [a, b, c, d];
            let fed = *sample + FLOOR;
            self.echoes[self.now] =
                [fed + a + b + c + d, fed + a - b + c - d, fed + a + b - c - d, fed + a - b - c + d];
            self.now = (self.now + 1) % MEMORY;
            *sample += 2.0 * self.wet * (a - b + c - d);
        }
    }
}
