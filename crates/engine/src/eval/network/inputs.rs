//! What the network is told about a position.

use crate::board::{Generator, POINT_COUNT, SYMMETRIES, indices, ordinal};
use crate::eval::STONE;
use crate::eval::survey::{Survey, count};
use crate::{Position, Rules};

/// A stone is the mover's or not, threatened or not, and trapped or not.
const STONE_KINDS: usize = 8;

/// Each side's stones, each side's havens, the lead, and the largest capture: one input for each value.
const TALLIES: usize = 6;
const TALLY_VALUES: usize = 16;

pub const INPUTS: usize = STONE_KINDS * POINT_COUNT + TALLIES * TALLY_VALUES;

/// A 9x5 position as the network sees it.
pub struct Inputs {
    active: [u16; POINT_COUNT + TALLIES],
    count: usize,
    /// Which head judges it.
    pub head: usize,
    /// The score that the network's output corrects, in hundredths of a stone.
    pub baseline: i32,
}

impl Inputs {
    /// `mirror` picks one of the position's four mirror images, which all have the same value.
    pub fn new(position: Position, mirror: usize) -> Inputs {
        let (generator, board) = (Generator::new(Rules::STANDARD), position.board());
        let survey = Survey::new(&generator, board, generator.phase(board, position.side_to_move()));
        let (mut active, mut count) = ([0; POINT_COUNT + TALLIES], 0);
        each_active(&survey, mirror % SYMMETRIES, |input| {
            active[count] = input as u16;
            count += 1;
        });
        let baseline = baseline(&survey) + crate::eval::handmade::hunt(&survey);
        Inputs { active, count, head: head(&survey), baseline }
    }

    /// The inputs that are on.
    pub fn active(&self) -> &[u16] {
        &self.active[..self.count]
    }
}

/// Reports the inputs that are on: one for each tally and one for each stone.
#[inline(always)]
pub(super) fn each_active(survey: &Survey, symmetry: usize, mut visit: impl FnMut(usize)) {
    let Survey { own, foe, .. } = survey;
    let tallies: [i32; TALLIES] = [
        count(own.stones),
        count(foe.stones),
        count(own.havens),
        count(foe.havens),
        survey.lead + TALLY_VALUES as i32 / 2,
        survey.largest_capture as i32,
    ];
    for (tally, value) in tallies.into_iter().enumerate() {
        let value = value.clamp(0, TALLY_VALUES as i32 - 1) as usize;
        visit(STONE_KINDS * POINT_COUNT + tally * TALLY_VALUES + value);
    }
    let (threatened, trapped) = (own.threatened | foe.threatened, own.trapped | foe.trapped);
    for index in indices(own.stones | foe.stones) {
        let is_in = |set: u64| (set >> index & 1) as usize;
        let kind = is_in(own.stones) + 2 * is_in(threatened) + 4 * is_in(trapped);
        visit(ordinal(index, symmetry) * STONE_KINDS + kind);
    }
}

#[inline(always)]
pub(super) fn head(survey: &Survey) -> usize {
    usize::from(survey.largest_capture > 0)
}

/// The stone count after the capture in hand. It keeps scores in stones, and sensible far from the training data.
#[inline(always)]
pub(super) fn baseline(survey: &Survey) -> i32 {
    (survey.lead + survey.largest_capture as i32) * STONE
}
