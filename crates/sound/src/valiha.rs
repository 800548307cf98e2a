//! The valiha: wire strings round a bamboo tube, tuned to a major scale.

use std::f32::consts::TAU;

use crate::{BLOCK, BLOCK_SECONDS, SECOND, random::Random};

/// D above middle C, which is degree 0.
const TONIC: f32 = 293.66;
const SEMITONES: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const LOWEST: i32 = -7;
pub const HIGHEST: i32 = 21;
/// One period of the lowest string fits in so many samples.
const LONGEST: usize = 304;
/// Samples that a string's filters are given before it sounds.
const LEAD: usize = 16;
/// More than ever sound at once, so that playing allocates nothing.
const WIRES: usize = 32;

#[derive(Clone, Copy)]
pub struct Note {
    /// Seconds to wait.
    pub wait: f32,
    /// Steps of the scale above the tonic.
    pub degree: i32,
    pub strength: f32,
    /// From 0, the flesh of the thumb, to 1, a fingernail.
    pub edge: f32,
    /// Seconds in which the string falls to a thousandth.
    pub ring: f32,
}

pub struct Valiha {
    waiting: Vec<Note>,
    wires: Vec<ValihaString>,
}

impl Valiha {
    pub fn new() -> Self {
        Self { waiting: Vec::with_capacity(WIRES), wires: Vec::with_capacity(WIRES) }
    }

    pub fn play(&mut self, note: Note) {
        self.waiting.push(note);
    }

    pub fn is_silent(&self) -> bool {
        self.waiting.is_empty() && self.wires.is_empty()
    }

    pub fn add_to(&mut self, block: &mut [f32; BLOCK], random: &mut Random) {
        self.waiting.retain_mut(|note| {
            note.wait -= BLOCK_SECONDS;
            if note.wait < 0.0 {
                // The finger stops a string before it plucks it again.
                for wire in self.wires.iter_mut().filter(|wire| wire.degree == note.degree) {
                    wire.life = 0.0;
                }
                self.wires.push(ValihaString::pluck(note, random));
            }
            note.wait >= 0.0
        });
        self.wires.retain_mut(|wire| {
            wire.add_to(block);
            wire.life > 0.0 || wire.level > 1e-4
        });
    }
}

/// A wave that runs round a loop, and loses a little treble each time.
struct ValihaString {
    degree: i32,
    wave: [f32; LONGEST],
    length: usize,
    at: usize,
    kept: f32,
    dulling: f32,
    dulled: f32,
    /// An all-pass filter supplies the fraction of a sample that puts the string in tune.
    tuning: f32,
    tuned: f32,
    strength: f32,
    level: f32,
    /// Seconds until it is damped.
    life: f32,
}

impl ValihaString {
    fn pluck(note: &Note, random: &mut Random) -> Self {
        let degree = note.degree.clamp(LOWEST, HIGHEST);
        let semitones = SEMITONES[degree.rem_euclid(7) as usize] + 12 * degree.div_euclid(7);
        let hertz = TONIC * (semitones as f32 / 12.0).exp2() * random.about(0.001);
        let turn = TAU * hertz / SECOND;
        let loss = |seconds: f32| 6.9 / (hertz * seconds);

        // The low-pass filter that makes a partial at 4 kHz die so soon. 0.158 is one less the cosine of its turn.
        let slope = loss(0.7 + 0.9 * note.edge) / 0.158;
        let dulling = (2.0 * slope + 1.0 - (4.0 * slope + 1.0).sqrt()) / (2.0 * slope);
        let delay = SECOND / hertz - (dulling * turn.sin()).atan2(1.0 - dulling * turn.cos()) / turn;
        let length = (delay - 0.5) as usize;
        let fraction = delay - length as f32;

        let mut shaped = [0.0; LEAD + LONGEST];
        shape(&mut shaped[..LEAD + length], hertz, note.edge, random);
        let mut wave = [0.0; LONGEST];
        wave.copy_from_slice(&shaped[LEAD..]);
        let kept = (1.0 - dulling) * (-loss(note.ring)).exp();
        let tuning = ((1.0 - fraction) * turn / 2.0).sin() / ((1.0 + fraction) * turn / 2.0).sin();
        // Filters that started empty would put a step in the wave, and it would buzz at every turn.
        let (mut dulled, mut tuned) = (0.0, 0.0);
        for sample in &shaped[..LEAD] {
            let before = dulled;
            dulled = kept * sample + dulling * before;
            tuned = tuning * (dulled - tuned) + before;
        }
        Self {
            degree,
            wave,
            length,
            at: 0,
            kept,
            dulling,
            dulled,
            tuning,
            tuned,
            strength: note.strength,
            level: 0.0,
            life: 0.75 * note.ring,
        }
    }

    fn add_to(&mut self, block: &mut [f32; BLOCK]) {
        // It speaks within a millisecond, and is damped within a few hundredths of a second.
        let (aim, haste) = if self.life > 0.0 { (self.strength, 0.03) } else { (0.0, 0.002) };
        self.life -= BLOCK_SECONDS;
        let Self { mut at, mut dulled, mut tuned, mut level, .. } = *self;
        for sample in block {
            let before = dulled;
            dulled = self.kept * self.wave[at] + self.dulling * dulled;
            tuned = self.tuning * (dulled - tuned) + before;
            self.wave[at] = tuned;
            at = if at + 1 == self.length { 0 } else { at + 1 };
            level += haste * (aim - level);
            *sample += level * tuned;
        }
        (self.at, self.dulled, self.tuned, self.level) = (at, dulled, tuned, level);
    }
}

/// The wave of a string plucked near its bridge, as the tube gives it out.
fn shape(wave: &mut [f32], hertz: f32, edge: f32, random: &mut Random) {
    let place = random.between(0.36, 0.5);
    let treble = 1800.0 + 4200.0 * edge;
    for partial in (1..=24u8).map(f32::from).take_while(|partial| partial * hertz < 10_000.0) {
        let pitch = partial * hertz;
        let resonance = |centre: f32, width: f32| 1.0 / (1.0 + ((pitch - centre) / width).powi(2));
        // A narrow tube gives little bass, and has a nasal middle.
        let tube = pitch / (pitch + 120.0) * (1.0 + 0.4 * resonance(850.0, 250.0) + resonance(2400.0, 600.0));
        let size =
            tube * (partial * place).sin() / (place * partial.powf(1.7) * (1.0 + (pitch / treble).powi(2)));
        // Partials that all began in step would make a spike, and use up headroom for no loudness.
        let (mut sine, mut cosine) = (partial * partial * 0.9).sin_cos();
        let (turn_sine, turn_cosine) = (TAU * pitch / SECOND).sin_cos();
        for sample in &mut *wave {
            *sample += size * sine;
            (sine, cosine) =
                (sine * turn_cosine + cosine * turn_sine, cosine * turn_cosine - sine * turn_sine);
        }
    }
}
