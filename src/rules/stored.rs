//! A game as saves and backups hold it, in every released version.

use std::collections::BTreeSet;

use fanorona_engine::{BySide, Game, Side};
use fanorona_table::{Clock, Concession, MatchScore, Offer, Seat, Table, TakeBacks};
use serde::{Deserialize, Serialize};

use super::{GameId, GameKind, GameRecord};

#[derive(Serialize, Deserialize)]
#[serde(rename = "GameRecord")]
pub(super) struct StoredGame {
    id: GameId,
    started: i64,
    kind: GameKind,
    white: Seat,
    black: Seat,
    seed: u64,
    near: Side,
    helped: bool,
    game: Game,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    concession: Option<Concession>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<MatchScore>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    turns_board: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    names: Option<BySide<String>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    notes: String,
    // From version 2 on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    take_backs: Option<TakeBacks>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    identity: Option<u64>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    said: BTreeSet<String>,
}

impl StoredGame {
    fn upgrade_from_version_1(&mut self) {
        // It sat a person on both sides of a game by link, with the owner's at the bottom. A finished game may have
        // been someone else's altogether.
        if self.kind == GameKind::ByLink && self.take_backs.is_none() {
            let is_over = self.concession.is_some() || self.game.outcome().is_some();
            let seats =
                BySide::seen_by(self.near, if is_over { Seat::Remote } else { Seat::Person }, Seat::Remote);
            (self.white, self.black) = (seats[Side::White], seats[Side::Black]);
            self.take_backs = Some(TakeBacks::UntilSent { unsent: false });
        }
        // It called imported games free. No other has these tags in its notes.
        let has_tag = |tag| self.notes.lines().any(|line| line.starts_with(tag));
        if self.kind == GameKind::Free && ["[White ", "[Black ", "[Date "].into_iter().any(has_tag) {
            self.kind = GameKind::Imported;
        }
    }
}

impl From<StoredGame> for GameRecord {
    fn from(mut stored: StoredGame) -> Self {
        stored.upgrade_from_version_1();
        let StoredGame { id, started, kind, seed, near, helped, turns_board, identity, .. } = stored;
        let StoredGame { title, notes, said, .. } = stored;
        let table = Table::new(BySide::new(stored.white, stored.black), stored.game)
            .with_take_backs(stored.take_backs.unwrap_or_default())
            .with_clock(stored.clock)
            .with_score(stored.score)
            .with_offer(stored.offer)
            .with_concession(stored.concession);
        let names = stored.names.unwrap_or_default();
        Self {
            id,
            started,
            kind,
            table,
            seed,
            near,
            turns_board,
            helped,
            title,
            names,
            notes,
            identity,
            said,
        }
    }
}

impl From<GameRecord> for StoredGame {
    fn from(record: GameRecord) -> Self {
        let GameRecord { id, started, kind, seed, near, turns_board, helped, identity, .. } = record;
        let GameRecord { table, title, names, notes, said, .. } = record;
        Self {
            id,
            started,
            kind,
            white: table.seats()[Side::White],
            black: table.seats()[Side::Black],
            seed,
            near,
            helped,
            game: table.game().clone(),
            concession: table.concession(),
            clock: table.clock().cloned(),
            score: table.score_before(),
            turns_board,
            title,
            names: Some(names).filter(|names| *names != BySide::default()),
            notes,
            take_backs: Some(table.take_backs()).filter(|&take_backs| take_backs != TakeBacks::Free),
            offer: table.offer(),
            identity,
            said,
        }
    }
}
