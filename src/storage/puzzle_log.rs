//! Each puzzle's first outcome. The rating is worked out from them, so two copies merge with nothing counted twice.

use std::collections::{BTreeMap, BTreeSet};

use fanorona_coach::{Puzzle, PuzzleId, PuzzleRating};
use serde::{Deserialize, Serialize};

use crate::base::Calendar;

/// Some rushes' worth. With many more, a rush would have no easy puzzle left to begin with.
const SEEN_LATELY: usize = 120;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleLog {
    /// Version 1 kept only the rating that its puzzles had come to, and which those were.
    earlier_rating: PuzzleRating,
    earlier_puzzles: BTreeSet<PuzzleId>,
    tries: BTreeMap<PuzzleId, Try>,
    /// The latest to be set, each with its time.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    seen: BTreeMap<PuzzleId, i64>,
}

/// Milliseconds since 1970, the puzzle's difficulty, and whether it was solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Try(i64, i32, bool);

impl PuzzleLog {
    pub(super) fn of_version_1(earlier_rating: PuzzleRating, earlier_puzzles: BTreeSet<PuzzleId>) -> Self {
        Self { earlier_rating, earlier_puzzles, ..Self::default() }
    }

    pub fn has_tried(&self, id: PuzzleId) -> bool {
        self.tries.contains_key(&id) || self.earlier_puzzles.contains(&id)
    }

    pub fn was_seen_lately(&self, id: PuzzleId) -> bool {
        self.seen.contains_key(&id)
    }

    pub fn note_seen(&mut self, id: PuzzleId, calendar: Calendar) {
        let time = self
            .seen
            .values()
            .map(|earlier| earlier.saturating_add(1))
            .fold(calendar.now().timestamp_millis(), i64::max);
        self.keep_seen(id, time);
    }

    fn keep_seen(&mut self, id: PuzzleId, time: i64) {
        self.seen.entry(id).and_modify(|latest| *latest = time.max(*latest)).or_insert(time);
        if self.seen.len() > SEEN_LATELY
            && let Some((_, oldest)) = self.seen.iter().map(|(&id, &time)| (time, id)).min()
        {
            self.seen.remove(&oldest);
        }
    }

    /// Gives the change in rating, unless the puzzle had been tried already.
    pub fn record(&mut self, puzzle: &Puzzle, solved: bool, calendar: Calendar) -> Option<i32> {
        if self.has_tried(puzzle.id()) {
            return None;
        }
        // It must come last even if the device's clock has been put back.
        let latest = self.tries.values().map(|earlier| earlier.0.saturating_add(1)).max();
        let time = calendar.now().timestamp_millis().max(latest.unwrap_or(i64::MIN));
        let change = self.rating().record(puzzle.rating, solved);
        self.tries.insert(puzzle.id(), Try(time, puzzle.rating, solved));
        Some(change)
    }

    pub fn rating(&self) -> PuzzleRating {
        self.ratings().last().map_or(self.earlier_rating, |(_, rating)| rating)
    }

    /// The day of the log's first puzzle, and the rating before it and after each.
    pub fn history(&self) -> Option<(u32, Vec<i32>)> {
        let (times, after): (Vec<_>, Vec<_>) = self.ratings().unzip();
        let points = [self.earlier_rating].into_iter().chain(after).map(|rating| rating.points);
        Some((Calendar::day_of(times.first()? / 1000), points.collect()))
    }

    fn ratings(&self) -> impl Iterator<Item = (i64, PuzzleRating)> {
        let counted = self.tries.iter().filter(|(id, _)| !self.earlier_puzzles.contains(id));
        let mut tries: Vec<Try> = counted.map(|(_, &first)| first).collect();
        tries.sort_unstable();
        tries.into_iter().scan(self.earlier_rating, |rating, Try(time, difficulty, solved)| {
            rating.record(difficulty, solved);
            Some((time, *rating))
        })
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let (ours, theirs) = (self.earlier_rating, other.earlier_rating);
        let better_known =
            std::cmp::max_by_key(ours, theirs, |rating| (rating.attempts, rating.points, rating.streak));
        self.earlier_rating =
            PuzzleRating { best_streak: ours.best_streak.max(theirs.best_streak), ..better_known };
        self.earlier_puzzles.extend(&other.earlier_puzzles);
        for (&id, &time) in &other.seen {
            self.keep_seen(id, time);
        }
        for (&id, &theirs) in &other.tries {
            self.tries.entry(id).and_modify(|ours| *ours = theirs.min(*ours)).or_insert(theirs);
        }
    }
}
