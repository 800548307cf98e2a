//! The characters' voices: a few syllables with no words.

use std::f32::consts::PI;

use super::mix::Mix;
use crate::{SECOND, filter::Filter, samples};

/// The first two formants of a, e, i, o and u, in hertz.
const VOWELS: [[f32; 2]; 5] =
    [[800.0, 1250.0], [480.0, 1900.0], [300.0, 2300.0], [480.0, 850.0], [330.0, 720.0]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Voice {
    Tenrec,
    Lemur,
    Chameleon,
    AyeAye,
    Fossa,
    Falcon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intonation {
    Level,
    Rising,
    Falling,
}

struct Throat {
    hertz: f32,
    /// The formants are so many times a person's.
    smallness: f32,
    syllables: usize,
    /// Of one syllable.
    seconds: f32,
    /// How far the pitch arches within a syllable, as a share of it.
    swoop: f32,
    breath: f32,
    /// How often a second the sound flutters, as in a purr or a trill.
    flutter: f32,
}

impl Voice {
    pub const ALL: [Self; 6] =
        [Self::Tenrec, Self::Lemur, Self::Chameleon, Self::AyeAye, Self::Fossa, Self::Falcon];

    fn throat(self) -> Throat {
        let (hertz, smallness, syllables, seconds, swoop, breath, flutter) = match self {
            Self::Tenrec => (620.0, 1.5, 5, 0.085, 0.12, 0.05, 0.0),
            Self::Lemur => (410.0, 1.25, 4, 0.12, 0.3, 0.04, 0.0),
            Self::Chameleon => (150.0, 0.9, 2, 0.3, 0.05, 0.1, 0.0),
            Self::AyeAye => (300.0, 1.15, 4, 0.1, 0.04, 0.5, 0.0),
            Self::Fossa => (105.0, 0.8, 3, 0.19, 0.14, 0.2, 27.0),
            Self::Falcon => (820.0, 1.35, 3, 0.16, 0.2, 0.12, 41.0),
        };
        Throat { hertz, smallness, syllables, seconds, swoop, breath, flutter }
    }
}

pub fn speak(mix: &mut Mix, voice: Voice, intonation: Intonation) {
    let throat = voice.throat();
    let climb = match intonation {
        Intonation::Level => 0.0,
        Intonation::Rising => 0.35,
        Intonation::Falling => -0.35,
    };
    let mut sound = Vec::new();
    for index in 0..throat.syllables {
        let along = index as f32 / (throat.syllables - 1) as f32;
        let hertz = throat.hertz * (1.0 + climb * (along - 0.5)) * mix.random.about(0.04);
        let mut formants = VOWELS[mix.random.below(VOWELS.len())]
            .map(|formant| Filter::new(formant * throat.smallness, 0.3));
        let mut lips = Filter::new(3200.0, 1.4);
        // A phrase lingers on its last syllable.
        let length = samples(throat.seconds * mix.random.about(0.15) * (1.0 + 0.5 * along.floor()));
        let mut phase = 0.0_f32;
        for sample in 0..length {
            let arch = (PI * sample as f32 / length as f32).sin();
            phase = (phase + hertz * (1.0 + throat.swoop * (arch - 0.6)) / SECOND).fract();
            let source = 1.0 - 2.0 * phase + throat.breath * mix.random.noise();
            let flutter = 0.6 + 0.4 * (2.0 * PI * throat.flutter * sample as f32 / SECOND).cos();
            sound.push(lips.low(formants[0].band(source) + 0.5 * formants[1].band(source)) * arch * flutter);
        }
        sound.resize(sound.len() + samples(0.025), 0.0);
    }
    mix.add(&sound);
}
