//! What the player has learnt and solved.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use fanorona_coach::{Lesson, PuzzleId, PuzzleRating};
use serde::{Deserialize, Serialize};

use super::{Merge, MistakeLog, PuzzleLog};

/// More than any lesson of version 1 has.
const MOST_EXERCISES: usize = 16;

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredLearning")]
pub struct Learning {
    /// The basics have been offered.
    pub welcomed: bool,
    /// Those that have been given.
    pub tips: BTreeSet<Tip>,
    pub puzzles: PuzzleLog,
    pub notebook: MistakeLog,
    /// The most puzzles solved in one rush.
    pub best_rush: usize,
    /// Those on which any exercise was tried.
    pub days_practised: BTreeSet<u32>,
    /// The days whose puzzle was solved. A traveller can come to them out of order.
    pub days_solved: BTreeSet<u32>,
    /// By their keys.
    pub drills_done: BTreeSet<String>,
    /// The indices of those solved, by the lesson's id.
    exercises: BTreeMap<String, BTreeSet<usize>>,
}

/// What is said only once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tip {
    Rotate,
    InAppBrowser,
}

#[derive(Default, Deserialize)]
#[serde(default, rename = "Learning")]
struct StoredLearning {
    welcomed: bool,
    tips: BTreeSet<Tip>,
    puzzles: PuzzleLog,
    notebook: MistakeLog,
    best_rush: usize,
    days_practised: BTreeSet<u32>,
    days_solved: BTreeSet<u32>,
    drills_done: BTreeSet<String>,
    exercises: BTreeMap<String, BTreeSet<usize>>,
    // Version 1 kept only a rating, the last day, and how far each lesson had got.
    rating: PuzzleRating,
    puzzles_tried: BTreeSet<PuzzleId>,
    daily_solved: Option<u32>,
    lessons: BTreeMap<String, usize>,
}

impl From<StoredLearning> for Learning {
    fn from(stored: StoredLearning) -> Self {
        let StoredLearning { welcomed, tips, notebook, best_rush, drills_done, .. } = stored;
        let StoredLearning { mut puzzles, mut days_practised, mut days_solved, mut exercises, .. } = stored;
        puzzles.merge(&PuzzleLog::of_version_1(stored.rating, stored.puzzles_tried));
        if let Some(day) = stored.daily_solved {
            days_practised.insert(day);
            days_solved.insert(day);
        }
        for (lesson, count) in stored.lessons {
            exercises.entry(lesson).or_default().extend(0..count.min(MOST_EXERCISES));
        }
        Self {
            welcomed,
            tips,
            puzzles,
            notebook,
            best_rush,
            days_practised,
            days_solved,
            drills_done,
            exercises,
        }
    }
}

impl Learning {
    /// The indices of the lesson's exercises that have yet to be solved.
    pub fn tasks_left(&self, lesson: &Lesson) -> impl Iterator<Item = usize> {
        let solved = self.exercises.get(lesson.id);
        (0..lesson.tasks.len()).filter(move |task| solved.is_none_or(|solved| !solved.contains(task)))
    }

    /// The days in a row whose puzzle was solved. Today's may be yet to come.
    pub fn days_running(&self, today: u32) -> usize {
        let last = today.saturating_sub(u32::from(!self.days_solved.contains(&today)));
        (0..=last).rev().take_while(|day| self.days_solved.contains(day)).count()
    }

    pub fn solve_task(&mut self, lesson: &Lesson, task: usize) {
        self.exercises.entry(lesson.id.to_owned()).or_default().insert(task);
    }
}

impl Merge for Learning {
    fn merge(&mut self, other: &Self) {
        self.welcomed |= other.welcomed;
        self.tips.extend(&other.tips);
        self.puzzles.merge(&other.puzzles);
        self.notebook.merge(&other.notebook);
        self.best_rush = self.best_rush.max(other.best_rush);
        self.days_practised.extend(&other.days_practised);
        self.days_solved.extend(&other.days_solved);
        self.drills_done.extend(other.drills_done.iter().cloned());
        for (lesson, solved) in &other.exercises {
            self.exercises.entry(lesson.clone()).or_default().extend(solved);
        }
    }
}
