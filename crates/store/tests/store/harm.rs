//! Ways to damage a file.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub const PAGE: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Harm {
    FlippedBit,
    FiveInvertedBytes,
    ChangedHeaderByte,
    ZeroedHeader,
    LastPageCut,
    ZeroedPage,
    Scribble,
    SecondHalfCut,
    FirstHalfZeroed,
}

impl Harm {
    pub const ALL: [Self; 9] = [
        Self::FlippedBit,
        Self::FiveInvertedBytes,
        Self::ChangedHeaderByte,
        Self::ZeroedHeader,
        Self::LastPageCut,
        Self::ZeroedPage,
        Self::Scribble,
        Self::SecondHalfCut,
        Self::FirstHalfZeroed,
    ];

    pub fn is_seeded(self) -> bool {
        !matches!(self, Self::ZeroedHeader | Self::LastPageCut | Self::SecondHalfCut | Self::FirstHalfZeroed)
    }

    pub fn apply(self, whole: &[u8], seed: u64) -> Vec<u8> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (bit, change) = (1 << random.random_range(0..8), random.random_range(1..=255));
        let mut file = whole.to_vec();
        // Most of a file is zeros that nothing reads.
        let used: Vec<usize> = (0..whole.len()).filter(|&at| whole[at] != 0).collect();
        let spots: [usize; 5] = std::array::from_fn(|_| used[random.random_range(0..used.len())]);
        match self {
            Self::FlippedBit => file[spots[0]] ^= bit,
            Self::FiveInvertedBytes => spots.into_iter().for_each(|at| file[at] ^= 0xFF),
            Self::ChangedHeaderByte => file[random.random_range(0..320)] ^= change,
            Self::ZeroedHeader => file.iter_mut().take(PAGE).for_each(|byte| *byte = 0),
            Self::LastPageCut => file.truncate(whole.len().saturating_sub(PAGE)),
            Self::ZeroedPage => file.chunks_mut(PAGE).nth(spots[0] / PAGE).unwrap().fill(0),
            Self::Scribble => file[spots[0]..].iter_mut().take(64).for_each(|byte| *byte = random.random()),
            Self::SecondHalfCut => file.truncate(used[used.len() / 2]),
            Self::FirstHalfZeroed => file[..used[used.len() / 2]].fill(0),
        }
        file
    }
}
