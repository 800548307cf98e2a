//! The sound of each place.

mod air;
mod scenes;
mod singer;

use air::Air;
use singer::Singer;

use crate::{
    BLOCK, SECOND, Stage,
    chance::{Chance, Drift},
    room::Room,
};

const FADE_IN_SECONDS: f32 = 1.5;

/// Endless air and creatures, made as they are played, so that there is no loop.
pub struct Ambience {
    gust: Drift,
    airs: [Air; 2],
    singers: Vec<Singer>,
    /// Blurs the creatures, which puts them far off.
    distance: Room,
    chance: Chance,
    level: f32,
    block: [f32; BLOCK],
    played: usize,
}

impl Ambience {
    pub fn new(stage: Stage, seed: u64) -> Self {
        let scene = match stage {
            Stage::Veranda => &scenes::VERANDA,
            Stage::Rock => &scenes::ROCK,
            Stage::Palace => &scenes::PALACE,
        };
        let mut chance = Chance::new(seed);
        Self {
            gust: Drift::new(scene.gust),
            airs: scene.draughts.each_ref().map(Air::new),
            singers: scene.songs.iter().map(|song| Singer::new(song, &mut chance)).collect(),
            distance: Room::new(1.1, 0.18),
            chance,
            level: 0.0,
            block: [0.0; BLOCK],
            played: BLOCK,
        }
    }

    fn make_block(&mut self) {
        self.block = [0.0; BLOCK];
        for singer in &mut self.singers {
            singer.add_to(&mut self.block, &mut self.chance);
        }
        self.distance.echo(&mut self.block);
        let gust = self.gust.next_block(&mut self.chance);
        for air in &mut self.airs {
            air.add_to(&mut self.block, gust, &mut self.chance);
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
