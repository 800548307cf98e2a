//! The kept games: one entry each, and lists of their ids, so that no step costs more as the library grows.

use bevy::platform::collections::HashSet;
use fanorona_coach::Review;
use fanorona_engine::Game;
use serde::{Deserialize, Serialize};

use super::{Library, Merge, Trouble};
use crate::rules::{GameId, GameRecord};

const ALL: &str = "games";
/// The store cannot list its keys, so without a second list one damaged entry would hide every game.
const ALL_AGAIN: &str = "games-copy";
const UNFINISHED: &str = "unfinished";
const CURRENT: &str = "current";
const BIN: &str = "bin";
/// How many deleted games can be brought back.
const BIN_SIZE: usize = 10;

/// A review, and the game as it was when reviewed: an undo can change it afterwards.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptReview {
    pub game: Game,
    pub review: Review,
}

impl Library {
    /// Every kept game, in the order added.
    pub fn game_ids(&mut self) -> Vec<GameId> {
        self.read(ALL).or_else(|| self.read(ALL_AGAIN)).unwrap_or_default()
    }

    pub fn unfinished_ids(&mut self) -> Vec<GameId> {
        self.read(UNFINISHED).unwrap_or_default()
    }

    pub fn game(&mut self, id: GameId) -> Option<GameRecord> {
        self.read(&game_key(id))
    }

    pub fn games(&mut self) -> Vec<GameRecord> {
        self.game_ids().into_iter().filter_map(|id| self.game(id)).collect()
    }

    /// The game that was last in play.
    pub fn current_game(&mut self) -> Option<GameRecord> {
        let id = self.read(CURRENT)?;
        self.game(id)
    }

    /// Lists the games before writing them: after a kill, a listed game that is absent does no harm.
    pub fn save_games(&mut self, records: &[GameRecord]) {
        self.relist(ALL, records.iter().map(|record| (record.id, true)));
        self.relist(UNFINISHED, records.iter().map(|record| (record.id, record.is_unfinished())));
        for record in records {
            self.write(&game_key(record.id), record);
        }
    }

    /// Changes a game as it is stored now, which another tab may have played on.
    pub fn amend_game(&mut self, fallback: &GameRecord, change: impl FnOnce(&mut GameRecord)) {
        let mut record = self.game(fallback.id).unwrap_or_else(|| fallback.clone());
        change(&mut record);
        self.save_games(&[record]);
    }

    /// Puts each id on a list, or takes it off.
    fn relist(&mut self, list: &str, changes: impl IntoIterator<Item = (GameId, bool)>) {
        let before = if list == ALL { self.game_ids() } else { self.unfinished_ids() };
        let (mut ids, mut listed) = (before.clone(), before.iter().copied().collect::<HashSet<_>>());
        for (id, wanted) in changes {
            if !wanted {
                listed.remove(&id);
            } else if listed.insert(id) {
                ids.push(id);
            }
        }
        ids.retain(|id| listed.contains(id));
        if ids != before {
            self.write_shared(list, &ids);
            if list == ALL {
                self.write_shared(ALL_AGAIN, &ids);
            }
        }
    }

    /// Saves the game in play. If another tab has played on in it, it is saved as a copy, which is returned.
    pub(super) fn save_current_game(&mut self, record: &GameRecord) -> &GameRecord {
        let stored = self.game(record.id);
        let mut record = record.clone();
        let seen = self.current.take().filter(|seen| seen.id == record.id);
        match stored {
            Some(stored) if stored == record => {}
            Some(stored) if seen.is_some_and(|seen| seen != stored) => {
                record.id = GameId::random();
                record.helped |= stored.helped;
                self.save_games(std::slice::from_ref(&record));
            }
            Some(stored) if stored.is_unfinished() == record.is_unfinished() => {
                self.write(&game_key(record.id), &record);
            }
            _ => self.save_games(std::slice::from_ref(&record)),
        }
        if self.read(CURRENT) != Some(record.id) {
            self.write(CURRENT, &record.id);
        }
        self.current.insert(record)
    }

    /// The games that can be brought back, the latest deleted last.
    pub fn bin(&mut self) -> Vec<GameRecord> {
        self.bin_in_memory.clone().or_else(|| self.read(BIN)).unwrap_or_default()
    }

    fn set_bin(&mut self, bin: Vec<GameRecord>) {
        if self.bin_in_memory.is_some() || self.trouble() == Some(&Trouble::WriteFailed) {
            self.remove(BIN);
            self.bin_in_memory = Some(bin);
        } else {
            self.write(BIN, &bin);
        }
    }

    pub fn delete_game(&mut self, id: GameId) {
        let mut bin = self.bin();
        bin.extend(self.game(id));
        bin.drain(..bin.len().saturating_sub(BIN_SIZE));
        self.set_bin(bin);
        self.remove(&game_key(id));
        self.remove(&review_key(id));
        self.relist(ALL, [(id, false)]);
        self.relist(UNFINISHED, [(id, false)]);
    }

    pub fn restore_last_deleted(&mut self) {
        let mut bin = self.bin();
        if let Some(mut record) = bin.pop() {
            // It may have been imported again since, and played on.
            if self.game(record.id).is_some_and(|kept| kept != record) {
                record.id = GameId::random();
            }
            self.save_games(&[record]);
            self.set_bin(bin);
        }
    }

    pub fn review(&mut self, record: &GameRecord) -> Option<KeptReview> {
        let fits = |kept: &KeptReview| {
            let turns = record.game.turns();
            let lengths = (kept.review.turns.len(), kept.review.scores.len());
            kept.game.turns() == turns && lengths == (turns.len(), turns.len() + 1)
        };
        self.read(&review_key(record.id)).filter(fits)
    }

    pub fn save_review(&mut self, id: GameId, review: &KeptReview) {
        self.write(&review_key(id), review);
    }
}

impl Merge for Vec<GameId> {
    fn merge(&mut self, other: &Self) {
        let listed: HashSet<GameId> = self.iter().copied().collect();
        self.extend(other.iter().filter(|id| !listed.contains(*id)));
    }
}

fn game_key(id: GameId) -> String {
    format!("game/{}", id.0)
}

fn review_key(id: GameId) -> String {
    format!("review/{}", id.0)
}
