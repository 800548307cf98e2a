//! Makes pieces out of the tunes, a bar at a time.

use super::tunes::{BARS, FIGURES, TUNES, Tune};
use crate::{
    random::Random,
    valiha::{Note, Valiha},
};

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    /// The thumbs alone, for the tune's last four bars.
    Opening,
    Plain,
    Thirds,
    Sixths,
    /// With passing notes in its leaps.
    Running,
}

use Manner::{Opening, Plain, Running, Sixths, Thirds};

/// Each verse is one of the piece's two tunes, and how it is played.
const FORMS: [&[(usize, Manner)]; 5] = [
    &[(0, Plain), (0, Thirds), (1, Running), (0, Sixths)],
    &[(0, Opening), (0, Thirds), (1, Plain), (1, Sixths), (0, Running)],
    &[(0, Sixths), (1, Thirds), (0, Running)],
    &[(1, Opening), (0, Plain), (0, Running), (1, Thirds)],
    &[(0, Thirds), (0, Running), (1, Sixths), (1, Plain), (0, Thirds)],
];

pub struct Arranger {
    /// Indices of the tunes, from the longest unheard. The last two are the piece's.
    order: [usize; TUNES.len()],
    /// What is left of the piece.
    verses: &'static [(usize, Manner)],
    bar: usize,
    /// In seconds.
    pulse: f32,
    figure: usize,
}

impl Arranger {
    pub fn new(random: &mut Random) -> Self {
        let mut order = std::array::from_fn(|index| index);
        for index in 1..TUNES.len() {
            order.swap(index, random.below(index + 1));
        }
        Self { order, verses: &[], bar: 0, pulse: 0.0, figure: 0 }
    }

    /// Hands the valiha a bar, and gives the seconds until the next.
    pub fn play_bar(&mut self, valiha: &mut Valiha, random: &mut Random) -> f32 {
        if self.verses.is_empty() {
            self.begin_piece(random);
        }
        let (which, manner) = self.verses[0];
        if self.bar == 0 {
            self.figure = random.below(FIGURES.len());
            self.bar = if manner == Opening { BARS / 2 } else { 0 };
        }
        let tune = &TUNES[self.order[TUNES.len() - 2 + which]];
        let (last_verse, last_bar) = (self.verses.len() == 1, self.bar == BARS - 1);
        let mut bar = Bar {
            valiha,
            random,
            root: tune.chords[self.bar],
            pulse: self.pulse * if last_verse && self.bar == BARS - 2 { 1.12 } else { 1.0 },
            // A verse swells towards its sixth bar.
            weight: [0.85, 0.9, 0.95, 0.9, 0.95, 1.0, 0.92, 0.8][self.bar],
        };
        let mut seconds = 6.0 * bar.pulse;
        if last_verse && last_bar {
            bar.close();
            seconds += random.between(6.0, 14.0);
        } else {
            bar.accompany(FIGURES[self.figure]);
            if manner != Opening {
                bar.sing(tune, self.bar, manner);
            }
        }
        self.bar = (self.bar + 1) % BARS;
        if last_bar {
            self.verses = &self.verses[1..];
        }
        seconds
    }

    fn begin_piece(&mut self, random: &mut Random) {
        for _ in 0..2 {
            // One of the three longest unheard goes to the end.
            for index in random.below(3)..TUNES.len() - 1 {
                self.order.swap(index, index + 1);
            }
        }
        self.verses = FORMS[random.below(FORMS.len())];
        self.pulse = random.between(0.21, 0.28);
    }
}

struct Bar<'a> {
    valiha: &'a mut Valiha,
    random: &'a mut Random,
    root: i32,
    pulse: f32,
    weight: f32,
}

impl Bar<'_> {
    fn accompany(&mut self, figure: &[u8; 6]) {
        for (pulse, &sign) in figure.iter().enumerate() {
            if let Some(above) = degree(sign) {
                // Every chord lies in the octave under the tune.
                let degree = (self.root + above) % 7 - 7;
                self.pluck(pulse as f32, degree, if pulse == 0 { 1.0 } else { 0.65 }, 0.15);
            }
        }
    }

    fn sing(&mut self, tune: &Tune, bar: usize, manner: Manner) {
        let signs = tune.melody[bar];
        let at = |pulse: usize| signs.get(pulse).copied().and_then(degree);
        for pulse in 0..6 {
            let Some(note) = at(pulse) else { continue };
            let time = pulse as f32;
            let (held, strong) = (pulse < 5 && at(pulse + 1).is_none(), pulse % 3 == 0);
            self.pluck(time, note, if held || strong { 1.0 } else { 0.75 }, 0.45);

            if matches!(manner, Thirds | Sixths) && (held || strong) {
                let wanted = if manner == Thirds { [2, 5] } else { [5, 2] };
                // Where the wanted interval would leave the chord, the other one is in it.
                let below = wanted.into_iter().find(|below| self.in_chord(note - below)).unwrap_or(wanted[0]);
                self.pluck(time + 0.06, note - below, 0.55, 0.3);
            }
            if manner == Running && held && self.random.happens(0.75) {
                match at(pulse + 2) {
                    Some(next) if (next - note).abs() > 1 => {
                        self.pluck(time + 1.0, next - (next - note).signum(), 0.6, 0.35);
                    }
                    None if pulse < 4 => {
                        let answer = if self.in_chord(note - 2) { note - 2 } else { note - 3 };
                        self.pluck(time + 1.0, answer, 0.5, 0.3);
                    }
                    _ => {}
                }
            }
        }
    }

    /// The tonic chord, rolled slowly upwards.
    fn close(&mut self) {
        for (string, degree) in [-7, -3, 2, 4, 7].into_iter().enumerate() {
            self.pluck(0.3 * string as f32, degree, 0.7, 0.3);
        }
    }

    fn in_chord(&self, degree: i32) -> bool {
        matches!((degree - self.root).rem_euclid(7), 0 | 2 | 4)
    }

    fn pluck(&mut self, pulses: f32, degree: i32, strength: f32, edge: f32) {
        // The lilt: the middle of each three pulses comes a little late.
        let lilt = if pulses as usize % 3 == 1 { 0.06 } else { 0.0 };
        self.valiha.play(Note {
            wait: (pulses + lilt) * self.pulse + self.random.between(0.0, 0.012),
            degree,
            strength: strength * self.weight * self.random.about(0.12),
            edge: edge * self.random.about(0.3),
            // Low strings ring longest.
            ring: 2.8 - 0.07 * degree as f32,
        });
    }
}

fn degree(sign: u8) -> Option<i32> {
    char::from(sign).to_digit(16).map(|digit| digit as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bar_starts_in_its_chord_and_every_tune_comes_home() {
        for tune in &TUNES {
            assert_eq!(tune.chords[BARS - 1], 0);
            for (signs, root) in tune.melody.iter().zip(tune.chords) {
                let text = signs.escape_ascii();
                assert!(signs.iter().all(|&sign| sign == b'.' || degree(sign).is_some()), "{text}");
                let first = signs.iter().find_map(|&sign| degree(sign)).unwrap();
                assert!(matches!((first - root).rem_euclid(7), 0 | 2 | 4), "{text}");
            }
        }
    }

    #[test]
    fn a_tune_rests_for_at_least_three_pieces() {
        let mut random = Random::new(1);
        let mut arranger = Arranger::new(&mut random);
        let mut last_heard = [None; TUNES.len()];
        for piece in 0..200 {
            arranger.begin_piece(&mut random);
            for &tune in &arranger.order[TUNES.len() - 2..] {
                assert!(last_heard[tune].replace(piece).is_none_or(|before| piece - before > 3));
            }
        }
        assert!(last_heard.iter().all(|piece| *piece > Some(180)));
    }
}
