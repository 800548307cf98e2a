//! The player's mistakes: what each kind has cost, and when each comes back.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;
use fanorona_coach::{Fault, PuzzleId};
use serde::{Deserialize, Serialize};

use super::{KeptReview, Learning, Library};
use crate::{
    base::{Calendar, Navigation},
    rules::{GameId, GameKind, GameRecord},
};

/// The days until a mistake comes back: after a miss, and after one and two successes running. A third ends it.
const GAPS: [u32; 3] = [1, 3, 7];

/// A position that the player has got wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MistakeId {
    /// By the index of its turn.
    Moment(GameId, usize),
    Puzzle(PuzzleId),
}

/// Everything is kept by game, puzzle or day, so two copies merge with nothing counted twice.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MistakeLog {
    reviews: BTreeMap<GameId, Reviewed>,
    /// With the day of the first miss.
    missed_puzzles: BTreeMap<PuzzleId, u32>,
    /// Whether it was solved, on each day that it came back.
    retries: BTreeMap<MistakeId, BTreeMap<u32, bool>>,
}

/// The player's side of one review. Of two of one game the greater is kept, which is the one of more turns.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Reviewed {
    turns: usize,
    started: i64,
    costs: BTreeMap<Fault, u32>,
    moments: Vec<usize>,
}

/// What one kind of mistake has cost in some games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cost {
    pub fault: Fault,
    /// In points of advantage.
    pub total: u32,
    pub games: usize,
}

impl MistakeLog {
    /// Only a game that one person played here says anything about that person.
    pub fn note_review(&mut self, record: &GameRecord, kept: &KeptReview) {
        let Some(own) = record.lone_person() else { return };
        if record.kind == GameKind::Imported {
            return;
        }
        let reviewed = Reviewed {
            turns: kept.game.turns().len(),
            started: record.started,
            costs: kept.costs(Some(own)),
            moments: kept.review.key_moments(&kept.game, Some(own)),
        };
        self.keep_review(record.id, &reviewed);
    }

    fn keep_review(&mut self, id: GameId, reviewed: &Reviewed) {
        if self.reviews.get(&id).is_none_or(|kept| kept < reviewed) {
            self.reviews.insert(id, reviewed.clone());
        }
    }

    pub fn has_review(&self, id: GameId) -> bool {
        self.reviews.contains_key(&id)
    }

    /// Over the latest reviewed games begun by `until`: how many those are, and each kind, the costliest first.
    pub fn costs(&self, most_games: usize, until: i64) -> (usize, Vec<Cost>) {
        let mut games: Vec<_> = self.reviews.values().filter(|game| game.started <= until).collect();
        games.sort_by_key(|game| Reverse(game.started));
        games.truncate(most_games);
        let cost = |&fault: &Fault| {
            let each: Vec<u32> = games.iter().filter_map(|game| game.costs.get(&fault).copied()).collect();
            let total = each.iter().fold(0_u32, |sum, &cost| sum.saturating_add(cost));
            (total > 0).then_some(Cost { fault, total, games: each.len() })
        };
        let mut costs: Vec<_> = Fault::ALL.iter().filter_map(cost).collect();
        costs.sort_by_key(|cost| Reverse(cost.total));
        (games.len(), costs)
    }

    /// One that had been solved for good starts again.
    pub fn miss_puzzle(&mut self, id: PuzzleId, day: u32) {
        if self.due_day(MistakeId::Puzzle(id)).is_none() {
            self.note_retry(MistakeId::Puzzle(id), day, false);
        }
        self.keep_puzzle(id, day);
    }

    fn keep_puzzle(&mut self, id: PuzzleId, day: u32) {
        self.missed_puzzles.entry(id).and_modify(|first| *first = day.min(*first)).or_insert(day);
    }

    /// A miss outweighs a success of the same day.
    pub fn note_retry(&mut self, mistake: MistakeId, day: u32, solved: bool) {
        *self.retries.entry(mistake).or_default().entry(day).or_insert(solved) &= solved;
    }

    /// Those not yet solved for good, each with the day from which it is due. The latest come first.
    fn open_mistakes(&self) -> Vec<(MistakeId, u32)> {
        let moments = self.reviews.iter().flat_map(|(&id, game)| {
            let day = Calendar::day_of(game.started);
            game.moments.iter().map(move |&turn| (MistakeId::Moment(id, turn), day))
        });
        let puzzles = self.missed_puzzles.iter().map(|(&id, &day)| (MistakeId::Puzzle(id), day));
        let mut mistakes: Vec<_> = moments.chain(puzzles).collect();
        mistakes.sort_by_key(|&(_, day)| Reverse(day));
        mistakes.into_iter().filter_map(|(mistake, _)| Some((mistake, self.due_day(mistake)?))).collect()
    }

    fn due_day(&self, mistake: MistakeId) -> Option<u32> {
        let (mut due, mut running) = (Some(0), 0);
        for (&day, &solved) in self.retries.get(&mistake).into_iter().flatten() {
            // Another device may have set it again too soon, which shows nothing.
            if !solved || due.is_some_and(|due| day >= due) {
                running = if solved { running + 1 } else { 0 };
                due = GAPS.get(running).map(|&gap| day.saturating_add(gap));
            }
        }
        due
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.reviews.iter().for_each(|(&id, reviewed)| self.keep_review(id, reviewed));
        other.missed_puzzles.iter().for_each(|(&id, &day)| self.keep_puzzle(id, day));
        for (&mistake, days) in &other.retries {
            days.iter().for_each(|(&day, &solved)| self.note_retry(mistake, day, solved));
        }
    }
}

/// The mistakes that can be asked for. As a resource it is up to date while a dialog is open.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Due {
    /// One sitting's worth.
    pub now: Vec<MistakeId>,
    /// If there are none, the days until there are.
    pub next_in: Option<u32>,
}

impl Due {
    const SITTING: usize = 5;

    /// A deleted game takes its key moments with it, until it is brought back.
    pub fn of(notebook: &MistakeLog, library: &mut Library, today: u32) -> Self {
        let mut can_be_set = |&(mistake, _): &(MistakeId, u32)| match mistake {
            MistakeId::Moment(game, turn) => library
                .try_review(game)
                .ok()
                .flatten()
                .is_some_and(|kept| kept.review.retry(&kept.game, turn).is_some()),
            MistakeId::Puzzle(_) => true,
        };
        let (due, mut later): (Vec<_>, Vec<_>) =
            notebook.open_mistakes().into_iter().partition(|&(_, day)| day <= today);
        let now: Vec<_> =
            due.into_iter().filter(&mut can_be_set).take(Self::SITTING).map(|(mistake, _)| mistake).collect();
        later.sort_by_key(|&(_, day)| day);
        let next_in =
            now.is_empty().then(|| later.into_iter().find(can_be_set)).flatten().map(|(_, day)| day - today);
        Self { now, next_in }
    }
}

pub(super) fn find_due(
    navigation: Res<Navigation>,
    learning: Res<Learning>,
    calendar: Res<Calendar>,
    mut library: ResMut<Library>,
    mut due: ResMut<Due>,
) {
    if navigation.dialog().is_some() && (navigation.is_changed() || learning.is_changed()) {
        *due = Due::of(&learning.notebook, &mut library, calendar.today());
    }
}
