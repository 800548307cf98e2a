//! The player's climb up the ladder, results and records.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use fanorona_coach::{Challenge, challenges};
use fanorona_engine::{Level, Rating, Side, Variant};
use serde::{Deserialize, Serialize};

use super::{GameId, GameKind, GameRecord, Reward, Score, results::Results};
use crate::{
    base::{Calendar, Place, StoneSet},
    view::Computer,
};

const NEWCOMERS_RATING: i32 = 600;
const PLAYERS_RATING: i32 = 1200;

/// Wins are kept by game, so none counts twice and two copies merge without loss.
#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    wins: BTreeMap<GameId, Win>,
    /// Ladder and sparring games in which the player has done anything. The player is White in the first, and colours swap from there.
    games_begun: u32,
    results: Results,
    /// The most stones taken in one turn, in a game from the usual set-up.
    best_chain: usize,
    /// Those on which a turn of a game was played here.
    days_played: BTreeSet<u32>,
    /// The player knew the game before the first launch, so the rating starts higher.
    pub played_before: bool,
    /// The ids of those that have been met.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    challenges: BTreeSet<String>,
    /// How often each character has spoken on each kind of occasion, so that it goes through all its lines.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    remarks: BTreeMap<String, u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Win {
    variant: Variant,
    level: Level,
    star: bool,
}

impl Progress {
    fn wins_over(&self, variant: Variant, level: Level) -> impl Iterator<Item = &Win> {
        self.wins.values().filter(move |win| win.variant == variant && win.level == level)
    }

    pub fn wins(&self, variant: Variant, level: Level) -> usize {
        self.wins_over(variant, level).count()
    }

    pub fn total_wins(&self) -> usize {
        self.wins.len()
    }

    pub fn has_star(&self, variant: Variant, level: Level) -> bool {
        self.wins_over(variant, level).any(|win| win.star)
    }

    /// The highest open level.
    pub fn next_level(&self, variant: Variant) -> Level {
        let [lower @ .., top] = Level::ALL;
        lower.into_iter().find(|&level| self.wins(variant, level) == 0).unwrap_or(top)
    }

    /// The furthest that has been won, on any board.
    pub fn furthest_place(&self) -> Place {
        Variant::ALL.into_iter().map(|variant| Place::of(self.next_level(variant))).max().unwrap_or_default()
    }

    /// How many games against this opponent first ended so.
    pub fn games(&self, variant: Variant, level: Level, score: Score) -> usize {
        // Version 1 kept only the win of a game that was deleted.
        let is_only_a_win = |&(&id, win): &(&GameId, &Win)| {
            (win.variant, win.level, Score::Won) == (variant, level, score) && !self.results.has(id)
        };
        self.results.games(variant, Computer::Character(level), score)
            + self.wins.iter().filter(is_only_a_win).count()
    }

    /// The same for the sparring partner.
    pub fn sparring_games(&self, variant: Variant, score: Score) -> usize {
        self.results.sparring_games(variant, score)
    }

    pub fn has_met(&self, challenge: &Challenge) -> bool {
        self.challenges.contains(challenge.id)
    }

    pub fn challenges_met(&self) -> usize {
        challenges().iter().filter(|challenge| self.has_met(challenge)).count()
    }

    pub fn has_stones(&self, set: StoneSet) -> bool {
        self.challenges_met() >= set.price()
    }

    /// Gives the stones that this wins, if any.
    pub fn meet(&mut self, challenge: &Challenge) -> Option<StoneSet> {
        let is_new = self.challenges.insert(challenge.id.to_owned());
        StoneSet::ALL.into_iter().find(|set| is_new && set.price() == self.challenges_met())
    }

    /// Counts one more remark of this kind, and says how many came before it.
    pub fn count_remark(&mut self, level: Level, occasion: &str) -> u32 {
        let count = self.remarks.entry(format!("{level}-{occasion}")).or_default();
        std::mem::replace(count, count.wrapping_add(1))
    }

    pub fn days_played(&self) -> &BTreeSet<u32> {
        &self.days_played
    }

    /// Says whether that is a new day.
    pub fn note_day(&mut self, day: u32) -> bool {
        self.days_played.insert(day)
    }

    fn first_rating(&self) -> Rating {
        Rating::nearest(if self.played_before { PLAYERS_RATING } else { NEWCOMERS_RATING })
    }

    pub fn rating(&self) -> Rating {
        self.results.ratings(self.first_rating()).last().map_or(self.first_rating(), |(_, rating)| rating)
    }

    /// The day of the first rated game, and the rating before it and after each.
    pub fn rating_history(&self) -> Option<(u32, Vec<i32>)> {
        let (times, after): (Vec<_>, Vec<_>) = self.results.ratings(self.first_rating()).unzip();
        let ratings = [self.first_rating()].into_iter().chain(after).map(|rating| rating.get().into());
        Some((Calendar::day_of(*times.first()?), ratings.collect()))
    }

    /// The strength that gives the player an even game.
    pub fn even_match(&self) -> Rating {
        Rating::nearest((i32::from(self.rating().get()) + 5) / 10 * 10)
    }

    pub fn best_chain(&self) -> usize {
        self.best_chain
    }

    /// Takes in a game's longest chain, and says whether that is a new best.
    pub(super) fn note_chain(&mut self, record: &GameRecord) -> bool {
        let before = self.best_chain;
        self.best_chain = before.max(record.own_best_chain());
        self.best_chain > before
    }

    /// Takes in a saved game's result, longest chain and day.
    pub fn note_saved(&mut self, record: &GameRecord) {
        self.note_chain(record);
        self.results.add(record, None);
        self.note_win(record);
        if record.kind != GameKind::Imported && record.has_own_move() {
            self.note_day(Calendar::day_of(record.started));
        }
    }

    pub fn next_side(&self) -> Side {
        if self.games_begun.is_multiple_of(2) { Side::White } else { Side::Black }
    }

    /// The player has now had this colour, so the next game is with the other.
    pub(super) fn use_colour(&mut self, side: Side) {
        self.games_begun = self.games_begun.saturating_add(u32::from(self.next_side() == side));
    }

    pub(super) fn counts_as_won(&self, id: GameId) -> bool {
        self.wins.contains_key(&id)
    }

    /// Gives the win, if the game is a new one on the ladder.
    fn note_win(&mut self, record: &GameRecord) -> Option<Win> {
        if record.score() != Some(Score::Won)
            || record.kind != GameKind::Ladder
            || self.counts_as_won(record.id)
        {
            return None;
        }
        let win = Win {
            variant: record.game().rules().variant,
            level: record.opponent()?.level()?,
            star: !record.helped,
        };
        self.wins.insert(record.id, win);
        Some(win)
    }

    /// Counts a game that has just ended, once.
    pub fn credit(&mut self, record: &GameRecord, calendar: Calendar) -> Reward {
        let variant = record.game().rules().variant;
        let (rating, place, open_before) = (self.rating(), self.furthest_place(), self.next_level(variant));
        let mut reward = Reward::default();
        if self.results.add(record, Some(calendar.now().timestamp_millis())) {
            reward.rating = Some((rating, self.rating()));
        }
        if let Some(Win { level, star, .. }) = self.note_win(record) {
            reward.ends_climb = level == Level::Sovereign && self.wins(variant, level) == 1;
            reward.star = star;
            reward.unlocked = Some(self.next_level(variant)).filter(|&open| open != open_before);
            reward.place = Some(self.furthest_place()).filter(|&furthest| furthest != place);
        }
        reward
    }

    /// Takes in another copy. The order in which copies are merged makes no difference.
    pub fn add(&mut self, other: &Self) {
        for (id, win) in &other.wins {
            self.wins.entry(*id).and_modify(|ours| *ours = (*ours).max(*win)).or_insert(*win);
        }
        self.games_begun = self.games_begun.max(other.games_begun);
        self.results.merge(&other.results);
        self.best_chain = self.best_chain.max(other.best_chain);
        self.days_played.extend(&other.days_played);
        self.played_before |= other.played_before;
        self.challenges.extend(other.challenges.iter().cloned());
        for (kind, &count) in &other.remarks {
            let ours = self.remarks.entry(kind.clone()).or_default();
            *ours = count.max(*ours);
        }
    }
}
