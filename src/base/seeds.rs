//! Chance: repeatable for games and puzzles, and not for names.

use bevy::prelude::*;
use crc::{CRC_64_XZ, Crc, NoTable};

/// Gives each new game its seed: counting up from a chosen one, or at random.
#[derive(Resource)]
pub struct Seeds(u64);

impl Seeds {
    pub fn new(first: Option<u64>) -> Self {
        Self(first.unwrap_or_else(random))
    }

    pub fn take(&mut self) -> u64 {
        let seed = self.0;
        self.0 = seed.wrapping_add(1);
        seed
    }
}

pub fn random() -> u64 {
    getrandom::u64().expect("every supported platform has a source of randomness")
}

/// The same in every version, and on every platform.
pub fn stable_hash(text: &str) -> u64 {
    Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(text.as_bytes())
}
