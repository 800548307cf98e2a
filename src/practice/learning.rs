//! What the player has learnt and solved.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use fanorona_coach::{Lesson, PuzzleId, Rating};
use serde::{Deserialize, Serialize};

use crate::storage::{Achievements, Merge};

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The basics have been offered.
    pub welcomed: bool,
    pub rating: Rating,
    /// Those that have counted towards the rating.
    pub puzzles_tried: BTreeSet<PuzzleId>,
    /// The last day whose puzzle was solved.
    pub daily_solved: Option<u32>,
    /// By their keys.
    pub drills_done: BTreeSet<String>,
    /// How many exercises are done, by the lesson's id.
    lessons: BTreeMap<String, usize>,
}

impl Learning {
    pub fn tasks_done(&self, lesson: &Lesson) -> usize {
        self.lessons.get(lesson.id).map_or(0, |&done| done.min(lesson.tasks.len()))
    }

    pub(super) fn reach(&mut self, lesson: &str, tasks_done: usize) {
        let done = self.lessons.entry(lesson.to_owned()).or_default();
        *done = tasks_done.max(*done);
    }
}

impl Achievements for Learning {
    const KEY: &str = "learning";
}

impl Merge for Learning {
    fn merge(&mut self, other: &Self) {
        self.welcomed |= other.welcomed;
        let best_streak = self.rating.best_streak.max(other.rating.best_streak);
        let better_known =
            if other.rating.attempts > self.rating.attempts { other.rating } else { self.rating };
        self.rating = Rating { best_streak, ..better_known };
        self.puzzles_tried.extend(&other.puzzles_tried);
        self.daily_solved = self.daily_solved.max(other.daily_solved);
        self.drills_done.extend(other.drills_done.iter().cloned());
        for (lesson, &done) in &other.lessons {
            self.reach(lesson, done);
        }
    }
}
