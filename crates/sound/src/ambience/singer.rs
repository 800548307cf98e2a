//! A bird or a cricket: a gliding tone, in syllables.

use std::f32::consts::TAU;

use crate::{BLOCK, BLOCK_SECONDS, SECOND, random::Random};

/// The hertz at its start, middle and end; its seconds; and the seconds of silence after it.
pub type Syllable = ([f32; 3], f32, f32);

pub struct Song {
    pub call: &'static [Syllable],
    /// The most calls in a bout.
    pub calls: usize,
    /// The least and the most seconds between bouts.
    pub rest: (f32, f32),
    pub level: f32,
    /// How far the pitch and the pace of one bout may be from the last, as a share.
    pub freedom: f32,
}

pub struct Singer {
    song: &'static Song,
    /// Syllables left in this bout.
    left: usize,
    /// Seconds of silence left.
    wait: f32,
    pitch: f32,
    level: f32,
    /// The syllable being sung.
    hertz: [f32; 3],
    along: f32,
    step: f32,
    /// The sine and cosine of the tone's phase.
    wave: (f32, f32),
}

impl Singer {
    pub fn new(song: &'static Song, random: &mut Random) -> Self {
        let wait = random.between(0.0, song.rest.1);
        Self {
            song,
            left: 0,
            wait,
            pitch: 1.0,
            level: 0.0,
            hertz: [0.0; 3],
            along: 1.0,
            step: 0.0,
            wave: (0.0, 1.0),
        }
    }

    pub fn add_to(&mut self, block: &mut [f32; BLOCK], random: &mut Random) {
        if self.along >= 1.0 {
            self.wait -= BLOCK_SECONDS;
            if self.wait > 0.0 {
                return;
            }
            self.begin_syllable(random);
        }
        let [start, middle, end] = self.hertz;
        let (mut sine, mut cosine) = self.wave;
        for sample in block {
            let (gone, left) = (self.along, 1.0 - self.along);
            if left <= 0.0 {
                break;
            }
            let hertz =
                start * left * (left - gone) + 4.0 * middle * gone * left + end * gone * (gone - left);
            // Two shears turn the wave without a sine, and cannot make it grow.
            let turn = hertz * (TAU / SECOND);
            sine += turn * cosine;
            cosine -= turn * sine;
            let swell = 4.0 * gone * left;
            *sample += self.level * swell * swell * sine;
            self.along += self.step;
        }
        self.wave = (sine, cosine);
    }

    fn begin_syllable(&mut self, random: &mut Random) {
        let Song { call, calls, rest, level, freedom } = *self.song;
        if self.left == 0 {
            self.left = call.len() * (1 + random.below(calls));
            self.pitch = random.about(freedom);
            // Each bout comes from nearer or farther off.
            self.level = level * random.between(0.4, 1.0);
        }
        self.left -= 1;
        let (hertz, seconds, silence) = call[call.len() - 1 - self.left % call.len()];
        let pitch = self.pitch * random.about(0.25 * freedom);
        self.hertz = hertz.map(|hertz| hertz * pitch);
        (self.along, self.wave) = (0.0, (0.0, 1.0));
        self.step = 1.0 / (seconds * random.about(freedom) * SECOND);
        self.wait = if self.left == 0 {
            random.between(rest.0, rest.1)
        } else {
            silence * random.about(0.04 + freedom)
        };
    }
}
