//! A solo valiha.

mod arranger;
mod tunes;

use arranger::Arranger;

use crate::{BLOCK, BLOCK_SECONDS, random::Random, reverb::Reverb, valiha::Valiha};

const LEVEL: f32 = 0.022;

/// Endless music, arranged as it is played, so that there is no loop.
pub struct Music {
    arranger: Arranger,
    valiha: Valiha,
    reverb: Reverb,
    random: Random,
    /// In seconds.
    until_bar: f32,
    block: [f32; BLOCK],
    played: usize,
}

impl Music {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self {
            arranger: Arranger::new(&mut random),
            valiha: Valiha::new(),
            reverb: Reverb::new(1.3, 0.08),
            random,
            until_bar: 0.0,
            block: [0.0; BLOCK],
            played: BLOCK,
        }
    }

    fn make_block(&mut self) {
        if self.until_bar <= 0.0 {
            self.until_bar += self.arranger.play_bar(&mut self.valiha, &mut self.random);
        }
        self.until_bar -= BLOCK_SECONDS;
        self.block = [0.0; BLOCK];
        self.valiha.add_to(&mut self.block, &mut self.random);
        self.reverb.echo(&mut self.block);
    }
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == BLOCK {
            self.make_block();
            self.played = 0;
        }
        self.played += 1;
        Some(LEVEL * self.block[self.played - 1])
    }
}
