//! What a review comes to: accuracy, where the game turned, and the moments most worth a second look.

use std::cmp::Reverse;

use fanorona_engine::{Game, Side};

use super::{AHEAD, Grade, Review};
use crate::choices::rewound;
use crate::{Illustration, advantage};

/// From an advantage of this much, about four stones, a game counts as decided.
const DECIDED: i32 = 80;
/// A turn that gives away this much advantage is half accurate.
const HALF_ACCURATE: i32 = 30;
const MAX_KEY_MOMENTS: usize = 3;

impl Review {
    /// The advantage of the player of turn `index`, before it and after it.
    pub(super) fn standing(&self, index: usize) -> Option<[i32; 2]> {
        let sign = if self.turns.get(index)?.side == Side::White { 1 } else { -1 };
        let [before, after] = *self.scores.get(index..)?.first_chunk()?;
        Some([before, after].map(|score| sign * advantage(score)))
    }

    pub(super) fn is_open(advantage: i32) -> bool {
        advantage.abs() < DECIDED
    }

    /// The grade to show. There is none for a turn played when all was lost.
    pub fn grade(&self, index: usize) -> Option<Grade> {
        let [before, _] = self.standing(index)?;
        (before > -DECIDED).then(|| self.turns[index].grade)
    }

    /// The advantage that turn `index` gave away, within the bounds of its grade.
    pub fn cost(&self, index: usize) -> u32 {
        let Some((grade, [before, after])) = self.grade(index).zip(self.standing(index)) else { return 0 };
        (before - after).clamp(*grade.costs().start(), *grade.costs().end()).unsigned_abs()
    }

    /// In percent, over the turns in which `side` had a choice and the game was not yet decided. `None` if there were none.
    pub fn accuracy(&self, side: Side) -> Option<u32> {
        let counts = |&index: &usize| {
            self.turns[index].side == side
                && self.grade(index).is_some_and(|grade| grade != Grade::Forced)
                && self.standing(index).is_some_and(|standing| standing.iter().any(|&at| at < DECIDED))
        };
        let half = HALF_ACCURATE.pow(2) as u32;
        let percent = |index| 100 * half / (half + self.cost(index).pow(2));
        let percents: Vec<u32> = (0..self.turns.len()).filter(counts).map(percent).collect();
        (percents.iter().sum::<u32>() + percents.len() as u32 / 2).checked_div(percents.len() as u32)
    }

    /// The side that is ahead at the end, and the turn from which it stayed so. `None` if neither is, or it always was.
    pub fn decisive_turn(&self) -> Option<(Side, usize)> {
        let leaders: Vec<_> = self.advantages().map(leader).collect();
        let winner = (*leaders.last()?)?;
        Some((winner, leaders.iter().rposition(|&leader| leader != Some(winner))?))
    }

    /// The index of the last turn before which `side` was ahead.
    pub fn last_lead(&self, side: Side) -> Option<usize> {
        self.advantages().collect::<Vec<_>>().into_iter().rposition(|at| leader(at) == Some(side))
    }

    /// The indices of the marked turns of `own`, or of both sides.
    pub fn marked(&self, own: Option<Side>) -> Vec<usize> {
        let is_marked = |&index: &usize| {
            let turn = &self.turns[index];
            own.is_none_or(|own| own == turn.side) && turn.mistake.is_some() && self.grade(index).is_some()
        };
        (0..self.turns.len()).filter(is_marked).collect()
    }

    /// At most three of those, in order: the decisive one and the costliest. Inaccuracies count only if there is nothing
    /// worse, and a turn that only the engine can fault does not count.
    pub fn key_moments(&self, game: &Game, own: Option<Side>) -> Vec<usize> {
        let (mut marked, decisive) = (self.marked(own), self.decisive_turn().map(|(_, index)| index));
        let is_grave = |index: &usize| self.turns[*index].grade >= Grade::Mistake;
        if marked.iter().any(is_grave) {
            marked.retain(|index| is_grave(index) || Some(*index) == decisive);
        }
        marked.sort_by_key(|&index| Reverse((Some(index) == decisive, self.cost(index))));
        let has_a_point = |&index: &usize| self.illustrate(game, index).is_some_and(|told| told.has_a_point);
        let mut marked: Vec<usize> = marked.into_iter().filter(has_a_point).take(MAX_KEY_MOMENTS).collect();
        marked.sort_unstable();
        marked
    }

    /// What was wrong with turn `index` of `game`, if it was marked.
    pub fn illustrate(&self, game: &Game, index: usize) -> Option<Illustration> {
        let explanation = &self.turns.get(index)?.mistake.as_ref()?.explanation;
        if self.grade(index).is_none() || game.turns().get(index) != explanation.played.first() {
            return None;
        }
        explanation.illustrate(&rewound(game, index))
    }
}

fn leader(whites: i32) -> Option<Side> {
    (whites.abs() >= AHEAD).then_some(if whites > 0 { Side::White } else { Side::Black })
}
