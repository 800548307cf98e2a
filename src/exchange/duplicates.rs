//! Finds the kept game that an arriving one is a copy of, by what both hold. A record has no id of ours, and the ids
//! that version 1 gave to imported games cannot be worked out again.

use bevy::platform::collections::HashMap;
use fanorona_engine::Side;

use super::fgn::{played_at, player_tags};
use crate::{
    base::stable_hash,
    rules::{GameId, GameRecord},
};

/// A record's date is the player's own, so two that name one game may be a day and a time zone apart.
const SAME_DAY_SECONDS: u64 = 26 * 3600;

/// Covers what a record keeps of the play, the result and the players.
fn fingerprint(record: &GameRecord) -> u64 {
    let (turns, players) = (fanorona_records::to_fragment(record.game()), player_tags(record));
    let result = record.table.conclusion().map(|end| end.to_string()).unwrap_or_default();
    stable_hash(&[turns.as_str(), &result, &players[Side::White], &players[Side::Black]].join("\n"))
}

#[derive(Default)]
pub(super) struct Duplicates(HashMap<u64, Vec<(GameId, Option<i64>)>>);

impl Duplicates {
    pub fn add(&mut self, kept: &GameRecord) {
        self.0.entry(fingerprint(kept)).or_default().push((kept.id, played_at(kept)));
    }

    /// Each kept game is taken once, so a file with two games that are alike keeps both. A game with no date
    /// may be of any day.
    pub fn take(&mut self, arriving: &GameRecord) -> Option<GameId> {
        let alike = self.0.get_mut(&fingerprint(arriving))?;
        let index = match played_at(arriving) {
            Some(day) => alike
                .iter()
                .rposition(|(_, kept)| kept.is_some_and(|kept| kept.abs_diff(day) <= SAME_DAY_SECONDS))
                .or_else(|| alike.iter().rposition(|(_, kept)| kept.is_none())),
            None => alike.len().checked_sub(1),
        }?;
        Some(alike.remove(index).0)
    }
}
