//! What the network is told about a position.

use crate::board::{Generator, POINT_COUNT, STRIDE, SYMMETRIES, indices, ordinal, rectangle, spread};
use crate::eval::STONE;
use crate::eval::exchange::Exchange;
use crate::eval::features::{Features, count};
use crate::{Position, Rules};

/// A stone is the mover's or not, threatened or not, and trapped or not.
const STONE_KINDS: usize = 8;

/// Each side's stones, each side's havens, the lead, and the largest capture: one input for each value.
const TALLIES: usize = 6;
const TALLY_VALUES: usize = 16;

/// The inputs that every position has. Quiet positions and those with a capture each have their own set.
const BASIC: usize = STONE_KINDS * POINT_COUNT + TALLIES * TALLY_VALUES;

/// In a quiet position, each side can step to an empty point safely, at a price, or not at all. Out of the reach of
/// both, it has no input.
const REACH: usize = 2 * BASIC;
const REACH_KINDS: usize = 8;

/// Otherwise a point may be where the best capture starts, where it ends, or a victim.
const CAPTURE: usize = REACH + REACH_KINDS * POINT_COUNT;
const CAPTURE_KINDS: usize = 3;

/// The paths that capture, and what the best one takes and loses.
const EXCHANGE: usize = CAPTURE + CAPTURE_KINDS * POINT_COUNT;
const EXCHANGE_TALLIES: usize = 3;
const EXCHANGE_VALUES: usize = 8;

pub const INPUTS: usize = EXCHANGE + EXCHANGE_TALLIES * EXCHANGE_VALUES;

/// A 9x5 position as the network sees it.
pub struct Inputs {
    active: [u16; 2 * POINT_COUNT + TALLIES + EXCHANGE_TALLIES],
    count: usize,
    /// Which head judges it.
    pub head: usize,
    /// The score that the network's output corrects, in hundredths of a stone.
    pub baseline: i32,
}

impl Inputs {
    /// A position's four mirror images have the same value, so it is turned until the mover's stones lie left of
    /// and below the other side's. Where they are level, `mirror` picks the image.
    pub fn new(position: Position, mirror: usize) -> Inputs {
        let (generator, board) = (Generator::new(Rules::STANDARD), position.board());
        let features = Features::new(&generator, board);
        let exchange = Exchange::new(&generator, board, generator.phase(board, position.side_to_move()));
        let sight = Sight { features: &features, exchange };
        let baseline = sight.baseline() + crate::eval::handmade::hunt(&features);
        let mut inputs = Inputs { active: [0; _], count: 0, head: sight.head(), baseline };
        sight.each_active(mirror % SYMMETRIES, |input| {
            inputs.active[inputs.count] = input as u16;
            inputs.count += 1;
        });
        inputs
    }

    /// The inputs that are on.
    pub fn active(&self) -> &[u16] {
        &self.active[..self.count]
    }
}

/// All that the inputs are made from.
pub(in crate::eval) struct Sight<'a> {
    pub features: &'a Features,
    pub exchange: Option<Exchange>,
}

impl Sight<'_> {
    /// Reports the inputs that are on.
    #[inline(always)]
    pub(super) fn each_active(&self, mirror: usize, mut visit: impl FnMut(usize)) {
        let Features { own, foe, lead, points } = *self.features;
        let (symmetry, stones) = (self.symmetry(mirror), own.stones | foe.stones);
        let basic = BASIC * usize::from(self.exchange.is_some());
        let tallies: [i32; TALLIES] = [
            count(own.stones),
            count(foe.stones),
            count(own.havens),
            count(foe.havens),
            lead + TALLY_VALUES as i32 / 2,
            self.largest_capture(),
        ];
        for (tally, value) in tallies.into_iter().enumerate() {
            let value = value.clamp(0, TALLY_VALUES as i32 - 1) as usize;
            visit(basic + STONE_KINDS * POINT_COUNT + tally * TALLY_VALUES + value);
        }
        let (threatened, trapped) = (own.threatened | foe.threatened, own.trapped | foe.trapped);
        for index in indices(stones) {
            let is_in = |set: u64| (set >> index & 1) as usize;
            let kind = is_in(own.stones) + 2 * is_in(threatened) + 4 * is_in(trapped);
            visit(basic + ordinal(index, symmetry) * STONE_KINDS + kind);
        }
        let Some(Exchange { after, paths, taken, retaken, .. }) = self.exchange else {
            let (own_reach, foe_reach) = (spread(own.stones), spread(foe.stones));
            for index in indices((own_reach | foe_reach) & points & !stones) {
                let is_in = |set: u64| (set >> index & 1) as usize;
                let kind = is_in(own_reach) + is_in(own.havens) + 3 * (is_in(foe_reach) + is_in(foe.havens));
                visit(REACH + ordinal(index, symmetry) * REACH_KINDS + kind - 1);
            }
            return;
        };
        for index in indices((own.stones ^ after.foe) | (foe.stones ^ after.own)) {
            let is_in = |set: u64| (set >> index & 1) as usize;
            visit(
                CAPTURE
                    + ordinal(index, symmetry) * CAPTURE_KINDS
                    + is_in(own.stones)
                    + 2 * is_in(foe.stones),
            );
        }
        let tallies: [usize; EXCHANGE_TALLIES] = [paths - 1, taken as usize - 1, retaken as usize];
        for (tally, value) in tallies.into_iter().enumerate() {
            visit(EXCHANGE + tally * EXCHANGE_VALUES + value.min(EXCHANGE_VALUES - 1));
        }
    }

    /// Even for a quiet position and odd for one with a capture, the fewest stones first.
    #[inline(always)]
    pub(super) fn head(&self) -> usize {
        let stones = count(self.features.own.stones | self.features.foe.stones);
        let crowding = usize::from(stones > 7) + usize::from(stones > 10) + usize::from(stones > 16);
        2 * crowding + usize::from(self.exchange.is_some())
    }

    /// The stone count after the capture in hand. It keeps scores in stones, and sensible far from the training data.
    #[inline(always)]
    pub(super) fn baseline(&self) -> i32 {
        (self.features.lead + self.largest_capture()) * STONE
    }

    #[inline(always)]
    fn largest_capture(&self) -> i32 {
        self.exchange.map_or(0, |exchange| exchange.largest)
    }

    #[inline(always)]
    fn symmetry(&self, mirror: usize) -> usize {
        // The points whose file, or rank, has each binary digit.
        const FILE: u64 = rectangle(1, 5);
        const RANK: u64 = rectangle(9, 1);
        const FILE_DIGITS: [u64; 4] = [FILE * 0b1010_1010, FILE * 0b1100_1100, FILE * 0b1111_0000, FILE << 8];
        const RANK_DIGITS: [u64; 4] =
            [RANK << STRIDE | RANK << (3 * STRIDE), rectangle(9, 2) << (2 * STRIDE), RANK << (4 * STRIDE), 0];
        let (own, foe) = (self.features.own.stones, self.features.foe.stones);
        let flips = |digits: [u64; 4], if_level: usize| {
            let sum = |set: u64| (0..4).map(|digit| count(set & digits[digit]) << digit).sum::<i32>();
            usize::from(sum(own) * count(foe) + if_level as i32 > sum(foe) * count(own))
        };
        flips(FILE_DIGITS, mirror & 1) + 2 * flips(RANK_DIGITS, mirror >> 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirror_images_have_the_same_inputs() {
        let inputs = |text| {
            let mut active = Inputs::new(Position::parse(text, None).unwrap(), 0).active().to_vec();
            active.sort_unstable();
            active
        };
        for images in [
            ["6B2/8B/9/W8/2W6 w", "2B6/B8/9/8W/6W2 w", "2W6/W8/9/8B/6B2 w", "6W2/8W/9/B8/2B6 w"],
            ["9/8B/9/W1B6/2W6 w", "9/B8/9/6B1W/6W2 w", "2W6/W1B6/9/8B/9 w", "6W2/6B1W/9/B8/9 w"],
        ] {
            assert!(images.iter().all(|image| inputs(image) == inputs(images[0])));
        }
    }
}
