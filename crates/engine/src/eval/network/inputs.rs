//! What the network is told about a position.

use crate::board::{Generator, POINT_COUNT, SYMMETRIES, indices, ordinal};
use crate::eval::STONE;
use crate::eval::survey::{Survey, count};
use crate::{Position, Rules};

/// For each side: its stones, the threatened ones and the trapped ones.
const PLANES: usize = 6;

/// Each side's stones, each side's havens, the lead, and the largest capture: one input for each value.
const TALLIES: usize = 6;
const TALLY_VALUES: usize = 16;

pub const INPUTS: usize = PLANES * POINT_COUNT + TALLIES * TALLY_VALUES;

/// A power of two above the most that can be on at once, which saves checking bounds.
pub(super) const MOST_ACTIVE: usize = 256;

/// A 9x5 position as the network sees it.
pub struct Inputs {
    active: [u16; MOST_ACTIVE],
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
        let mut active = [0; MOST_ACTIVE];
        let count = list(&survey, mirror % SYMMETRIES, &mut active);
        let baseline = baseline(&survey) + crate::eval::handmade::hunt(&survey);
        Inputs { active, count, head: head(&survey), baseline }
    }

    /// The inputs that are on.
    pub fn active(&self) -> &[u16] {
        &self.active[..self.count]
    }
}

/// Writes the inputs that are on, and returns how many there are.
#[inline(always)]
pub(super) fn list(survey: &Survey, symmetry: usize, active: &mut [u16; MOST_ACTIVE]) -> usize {
    let Survey { own, foe, .. } = survey;
    let planes: [u64; PLANES] =
        [own.stones, foe.stones, own.threatened, foe.threatened, own.trapped, foe.trapped];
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
        active[tally] = (PLANES * POINT_COUNT + tally * TALLY_VALUES + value) as u16;
    }
    let mut length = TALLIES;
    for (plane, set) in planes.into_iter().enumerate() {
        for index in indices(set) {
            active[length % MOST_ACTIVE] = (plane * POINT_COUNT + ordinal(index, symmetry)) as u16;
            length += 1;
        }
    }
    length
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
