//! Seeded randomness.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::BLOCK_SECONDS;

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// From -1 to 1.
    pub fn noise(&mut self) -> f32 {
        self.0.next_u32() as i32 as f32 * (1.0 / 2_147_483_648.0)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (0.5 + 0.5 * self.noise())
    }

    /// A factor within `spread` of 1.
    pub fn about(&mut self, spread: f32) -> f32 {
        1.0 + spread * self.noise()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn happens(&mut self, odds: f32) -> bool {
        self.between(0.0, 1.0) < odds
    }
}

/// A value that wanders smoothly between 0 and 1.
pub struct Drift {
    from: f32,
    to: f32,
    along: f32,
    step: f32,
    seconds: f32,
}

impl Drift {
    /// It turns about once in so many `seconds`.
    pub fn new(seconds: f32) -> Self {
        Self { from: 0.5, to: 0.5, along: 1.0, step: 0.0, seconds }
    }

    pub fn next_block(&mut self, random: &mut Random) -> f32 {
        self.along += self.step;
        if self.along >= 1.0 {
            (self.from, self.to, self.along) = (self.to, random.between(0.0, 1.0), 0.0);
            self.step = BLOCK_SECONDS / (self.seconds * random.about(0.5));
        }
        self.from + (self.to - self.from) * self.along * self.along * (3.0 - 2.0 * self.along)
    }
}
