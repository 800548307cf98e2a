//! Finds the kept game that an arriving one is a copy of, by what both hold. A record has no id of ours, and the ids
//! that version 1 gave to imported games cannot be worked out again.

use bevy::platform::collections::HashMap;
use fanorona_engine::{BySide, Position, Rules, Side, Turn};

use super::fgn::{UNKNOWN, played_at, player_tags};
use crate::{
    base::stable_hash,
    rules::{GameId, GameKind, GameRecord},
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
pub(super) struct Duplicates {
    by_fingerprint: HashMap<u64, Vec<(GameId, Option<i64>)>>,
    all: Vec<KeptGame>,
}

/// Enough of a kept game to know it at another stage.
struct KeptGame {
    id: GameId,
    day: Option<i64>,
    players: BySide<String>,
    start: (Rules, Position),
    turns: Vec<Turn>,
    /// A later record may move it on. That never happens to a game that was played here.
    is_open_import: bool,
}

fn is_same_day(kept: Option<i64>, day: i64) -> bool {
    kept.is_some_and(|kept| kept.abs_diff(day) <= SAME_DAY_SECONDS)
}

/// An imported record is named by its text, so that every device gives it the same id.
pub(super) fn id_of_record(record: &GameRecord) -> GameId {
    GameId(stable_hash(&record.notes))
}

impl Duplicates {
    pub fn add(&mut self, kept: &GameRecord) {
        let (game, day) = (kept.game(), played_at(kept));
        self.by_fingerprint.entry(fingerprint(kept)).or_default().push((kept.id, day));
        self.all.push(KeptGame {
            id: kept.id,
            day,
            players: player_tags(kept),
            start: (game.rules(), game.start()),
            turns: game.turns().to_vec(),
            is_open_import: kept.kind == GameKind::Imported && kept.is_unfinished(),
        });
    }

    pub fn take(&mut self, arriving: &GameRecord) -> Option<GameId> {
        self.take_alike(arriving).or_else(|| self.at_another_stage(arriving))
    }

    /// Each kept game is taken once, so a file with two games that are alike keeps both. A game with no date
    /// may be of any day.
    fn take_alike(&mut self, arriving: &GameRecord) -> Option<GameId> {
        let alike = self.by_fingerprint.get_mut(&fingerprint(arriving))?;
        let index = match played_at(arriving) {
            Some(day) => alike
                .iter()
                .rposition(|&(_, kept)| is_same_day(kept, day))
                .or_else(|| alike.iter().rposition(|(_, kept)| kept.is_none())),
            None => alike.len().checked_sub(1),
        }?;
        Some(alike.remove(index).0)
    }

    /// Many games begin alike, so this one must be of the same day and players, or have come from this very record.
    fn at_another_stage(&self, arriving: &GameRecord) -> Option<GameId> {
        if arriving.kind != GameKind::Imported {
            return None;
        }
        let (game, id, day) = (arriving.game(), id_of_record(arriving), played_at(arriving));
        let (players, is_unfinished) = (player_tags(arriving), arriving.is_unfinished());
        let is_it = |kept: &&KeptGame| {
            // A friend's name comes only with their first reply.
            let is_named_alike = |side| players[side] == kept.players[side] || players[side] == UNKNOWN;
            let is_earlier = is_unfinished && kept.turns.starts_with(game.turns());
            (is_earlier || kept.is_open_import && game.turns().starts_with(&kept.turns))
                && kept.start == (game.rules(), game.start())
                && (kept.id == id
                    || day.is_some_and(|day| is_same_day(kept.day, day))
                        && Side::ALL.into_iter().all(is_named_alike))
        };
        self.all.iter().find(is_it).map(|kept| kept.id)
    }
}
