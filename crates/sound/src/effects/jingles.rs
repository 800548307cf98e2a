//! What the valiha plays when something happens.

use super::mix::Mix;
use crate::valiha::{HIGHEST, Note, Valiha};

/// A note higher for each link. More stones add lower strings, so that a whole row is a chord.
pub fn capture(mix: &mut Mix, link: usize, stones: usize) {
    let degree = link.min(HIGHEST as usize) as i32;
    let mut valiha = Valiha::new();
    valiha.play(Note { wait: 0.0, degree, strength: 1.0, edge: 0.8, ring: 1.4 });
    let mut wait = 0.0;
    for (needed, below) in [(2, 7), (3, 5), (5, 2)] {
        if stones >= needed {
            wait += 0.045;
            valiha.play(Note { wait, degree: degree - below, strength: 0.45, edge: 0.5, ring: 1.1 });
        }
    }
    mix.record(valiha);
}

pub struct Jingle {
    /// In seconds.
    pulse: f32,
    edge: f32,
    /// Of the last chord. The others are shorter, to keep a run clear.
    ring: f32,
    /// The pulses until the next chord, and the degrees of this one from the lowest. The highest carries the tune.
    chords: &'static [(u8, &'static [i8])],
}

impl Jingle {
    pub fn play(&self, mix: &mut Mix) {
        let mut valiha = Valiha::new();
        let mut start = 0.0;
        for (index, &(pulses, degrees)) in self.chords.iter().enumerate() {
            let ring = if index + 1 == self.chords.len() { self.ring } else { 0.6 * self.ring };
            for (string, &degree) in degrees.iter().enumerate() {
                let strength = if string + 1 == degrees.len() { 1.0 } else { 0.55 } * mix.random.about(0.1);
                let wait = start + 0.016 * string as f32;
                valiha.play(Note { wait, degree: degree.into(), strength, edge: self.edge, ring });
            }
            start += f32::from(pulses) * self.pulse;
        }
        mix.record(valiha);
    }
}

pub const SOLVED: Jingle =
    Jingle { pulse: 0.09, edge: 0.6, ring: 1.4, chords: &[(1, &[4]), (1, &[7]), (0, &[4, 9])] };

pub const PERSONAL_BEST: Jingle = Jingle {
    pulse: 0.065,
    edge: 0.9,
    ring: 1.6,
    chords: &[(1, &[7]), (1, &[9]), (1, &[11]), (2, &[14]), (1, &[11]), (0, &[9, 14])],
};

pub const STAR: Jingle = Jingle { pulse: 0.06, edge: 1.0, ring: 1.6, chords: &[(1, &[11]), (0, &[14, 18])] };

pub const WIN: Jingle = Jingle {
    pulse: 0.11,
    edge: 0.8,
    ring: 2.4,
    chords: &[
        (1, &[-7, 0]),
        (1, &[2]),
        (1, &[4]),
        (2, &[2, 7]),
        (1, &[5, 10]),
        (2, &[-3, 6, 8]),
        (1, &[4, 6]),
        (0, &[-7, 0, 4, 9, 14]),
    ],
};

/// It comes home to the tonic: a game lost is a game played.
pub const LOSS: Jingle = Jingle {
    pulse: 0.24,
    edge: 0.15,
    ring: 2.4,
    chords: &[(1, &[0, 5]), (1, &[2, 4]), (2, &[-2, 1, 3]), (0, &[-7, -3, 0])],
};

/// It ends on an open fifth, which is neither major nor minor.
pub const DRAW: Jingle =
    Jingle { pulse: 0.2, edge: 0.4, ring: 2.0, chords: &[(1, &[2, 4]), (1, &[3, 5]), (0, &[-3, 1, 4])] };

pub const UNLOCK: Jingle = Jingle {
    pulse: 0.075,
    edge: 0.8,
    ring: 2.4,
    chords: &[
        (1, &[0]),
        (1, &[2]),
        (1, &[4]),
        (1, &[3]),
        (1, &[5]),
        (1, &[7]),
        (1, &[6]),
        (1, &[8]),
        (2, &[11]),
        (0, &[0, 7, 9, 11, 14]),
    ],
};

/// The opening of the music's first tune, and then a climb to the top of the instrument.
#[rustfmt::skip]
pub const ENDING: Jingle = Jingle {
    pulse: 0.15,
    edge: 0.8,
    ring: 3.2,
    chords: &[
        (2, &[-7, 2, 4]), (1, &[2, 7]), (2, &[-3, 2, 7]), (1, &[7, 9]),
        (2, &[-4, 5, 10]), (2, &[0, 8]), (2, &[-2, 5, 7]),
        (1, &[-7, 7, 9]), (1, &[4]), (1, &[7]), (1, &[-4, 10, 12]), (1, &[7]), (1, &[10]),
        (2, &[-3, 9, 11]), (2, &[1, 10, 12]), (3, &[-3, 4, 8, 13]),
        (0, &[-7, -3, 0, 4, 7, 9, 14]),
    ],
};
