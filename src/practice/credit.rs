//! What an attempt does to the player's ratings, streaks and list of mistakes.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_coach::{DRILLS, lessons};

use super::{Attempt, SeriesKind, Source};
use crate::{
    base::Calendar,
    storage::{Learning, MistakeId},
};

#[derive(SystemParam)]
pub(super) struct Credit<'w> {
    pub learning: ResMut<'w, Learning>,
    pub calendar: Res<'w, Calendar>,
}

impl Credit<'_> {
    /// Only an attempt's first outcome counts. A hint is a miss, and so is a skip.
    pub fn note_outcome(&mut self, attempt: &mut Attempt, solved: bool) {
        if !attempt.settle(solved) {
            return;
        }
        let (learning, today) = (&mut *self.learning, self.calendar.today());
        learning.days_practised.insert(today);
        let mistake = match attempt.source {
            Source::Puzzle { id, .. } => MistakeId::Puzzle(id),
            Source::Moment(retry) => MistakeId::Moment(retry.game, retry.turn),
            _ => return,
        };
        match attempt.series.as_ref().map(|series| (&series.kind, series.solved())) {
            Some((SeriesKind::Mistakes(_), _)) => {
                return learning.notebook.note_retry(mistake, today, solved);
            }
            Some((SeriesKind::Rush { .. }, score)) => learning.best_rush = learning.best_rush.max(score),
            _ => {
                let rate = |puzzle| learning.puzzles.record(puzzle, solved, *self.calendar);
                attempt.rating_change = attempt.puzzle.as_ref().and_then(rate);
            }
        }
        if let (MistakeId::Puzzle(id), false) = (mistake, solved) {
            learning.notebook.miss_puzzle(id, today);
        }
    }

    /// At whichever try.
    pub fn note_solved(&mut self, attempt: &mut Attempt) {
        self.note_outcome(attempt, true);
        match attempt.source {
            Source::Lesson { lesson, task } => self.learning.solve_task(&lessons()[lesson], task),
            Source::Puzzle { day, .. } => self.learning.days_solved.extend(day),
            Source::Drill { drill, .. } => _ = self.learning.drills_done.insert(DRILLS[drill].key.to_owned()),
            Source::Moment(_) | Source::Opening { .. } => {}
        }
    }
}

/// The rating points that a hint or a skip would cost now.
pub(super) fn hint_cost(attempt: &Attempt, learning: &Learning) -> Option<usize> {
    let puzzle = attempt
        .puzzle
        .as_ref()
        .filter(|puzzle| attempt.is_rated() && !learning.puzzles.has_tried(puzzle.id()))?;
    Some(learning.puzzles.rating().record(puzzle.rating, false).unsigned_abs() as usize)
        .filter(|&cost| cost > 0)
}
