//! The player's climb up the ladder.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fanorona_engine::{Level, Side, Variant};
use serde::{Deserialize, Serialize};

use super::{GameId, GameKind, GameRecord, Reward};

/// Wins are kept by game, so none counts twice and two copies merge without loss.
#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    wins: BTreeMap<GameId, Win>,
    /// Ladder games in which the player has done anything. The player is White in the first, and colours swap from there.
    games_begun: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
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

    /// Counts a finished game, if it is a ladder win that has not been counted yet.
    pub fn credit(&mut self, record: &GameRecord) -> Option<Reward> {
        let won = record.table.conclusion()?.winner() == record.lone_person();
        let level = record
            .opponent()
            .filter(|_| won && record.kind == GameKind::Ladder && !self.counts_as_won(record.id))?;
        let variant = record.game().rules().variant;
        let open_before = self.next_level(variant);
        let star = !record.helped;
        self.wins.insert(record.id, Win { variant, level, star });
        Some(Reward { unlocked: Some(self.next_level(variant)).filter(|&open| open != open_before), star })
    }

    /// Takes in another copy's wins.
    pub fn add(&mut self, other: &Self) {
        for (id, win) in &other.wins {
            self.wins.entry(*id).or_insert(*win);
        }
        self.games_begun = self.games_begun.max(other.games_begun);
    }
}
