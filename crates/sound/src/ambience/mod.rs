//! The sound of each place.

mod air;
mod scenes;
mod singer;

use air::Air;
use singer::Singer;

use crate::{
    BLOCK, SECOND, Soundscape,
    random::{Drift, Random},
    reverb::Reverb,
};

const FADE_IN_SECONDS: f32 = 1.5;

/// Endless air and creatures, made as they are played, so that there is no loop.
pub struct Ambience {
    gust: Drift,
    airs: [Air; 2],
    singers: Vec<Singer>,
    /// Blurs the creatures, which puts them far off.
    distance: Reverb,
    random: Random,
    level: f32,
    block: [f32; BLOCK],
    played: usize,
}

impl Ambience {
    pub fn new(soundscape: Soundscape, seed: u64) -> Self {
        let scene = match soundscape {
            Soundscape::Veranda => &scenes::VERANDA,
            Soundscape::Rock => &scenes::ROCK,
            Soundscape::Palace => &scenes::PALACE,
        };
        let mut random = Random::new(seed);
        Self {
            gust: Drift::new(scene.gust),
            airs: scene.draughts.each_ref().map(Air::new),
            singers: scene.songs.iter().map(|song| Singer::new(song, &mut random)).collect(),
            distance: Reverb::new(1.1, 0.18),
            random,
            level: 0.0,
            block: [0.0; BLOCK],
            played: BLOCK,
        }
    }

    fn make_block(&mut self) {
        self.block = [0.0; BLOCK];
        for singer in &mut self.singers {
            singer.add_to(&mut self.block, &mut self.random);
        }
        self.distance.echo(&mut self.block);
        let gust = self.gust.next_block(&mut self.random);
        for air in &mut self.airs {
            air.add_to(&mut self.block, gust, &mut self.random);
        }
    }
}

impl Iterator for Ambience {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == BLOCK {
            self.make_block();
            self.played = 0;
        }
        if self.level < 1.0 {
            self.level += 1.0 / (FADE_IN_SECONDS * SECOND);
        }
        self.played += 1;
        Some(self.level * self.block[self.played - 1])
    }
}
