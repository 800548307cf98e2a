//! Deleted games, which can be brought back whole.

use serde::{Deserialize, Serialize};

use super::{
    KeptReview, Library, Unreadable,
    keys::{self, ALL, BIN, OLD_BIN},
};
use crate::rules::{GameId, GameRecord};

/// How many deleted games can be brought back.
const BIN_SIZE: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Deleted {
    record: GameRecord,
    review: Option<KeptReview>,
    /// Its index among all games.
    place: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deletion {
    Restorable,
    /// The store is full, so it can be brought back only until the game is closed.
    RestorableForNow,
    /// The store would not give what had to be kept, so nothing was deleted.
    Refused,
}

impl Library {
    /// The games that can be brought back, the latest deleted last.
    pub fn bin(&mut self) -> Vec<GameRecord> {
        let stored = self.stored_bin().unwrap_or_default();
        stored.into_iter().chain(self.bin_in_memory.clone()).map(|deleted| deleted.record).collect()
    }

    fn stored_bin(&mut self) -> Result<Vec<Deleted>, Unreadable> {
        if let Some(bin) = self.try_read(BIN)? {
            return Ok(bin);
        }
        let old = self.try_read::<Vec<GameRecord>>(OLD_BIN)?.unwrap_or_default();
        Ok(old.into_iter().map(|record| Deleted { record, review: None, place: None }).collect())
    }

    fn store_bin(&mut self, bin: &[Deleted]) {
        self.write(BIN, &&bin[bin.len().saturating_sub(BIN_SIZE)..]);
        self.remove_after(OLD_BIN, BIN);
    }

    pub fn delete_game(&mut self, id: GameId) -> Deletion {
        self.try_delete(id).unwrap_or(Deletion::Refused)
    }

    fn try_delete(&mut self, id: GameId) -> Result<Deletion, Unreadable> {
        let (record, review) = (self.try_game(id)?.ok_or(Unreadable)?, self.try_review(id)?);
        let deleted =
            Deleted { record, review, place: self.try_game_ids()?.iter().position(|&listed| listed == id) };
        if self.error().is_none() && self.bin_in_memory.is_empty() {
            let bin = [self.stored_bin()?, vec![deleted]].concat();
            self.store_bin(&bin);
        } else {
            self.bin_in_memory.push(deleted);
        }
        self.unlist(&[id]);
        self.remove_after(&keys::game(id), ALL);
        self.remove_after(&keys::review(id), ALL);
        let is_stored = self.bin_in_memory.is_empty() && !self.is_unsaved(BIN);
        Ok(if is_stored { Deletion::Restorable } else { Deletion::RestorableForNow })
    }

    /// A kept game, or one that is brought back from the bin for the purpose.
    pub fn game_or_restored(&mut self, id: GameId) -> Result<Option<GameRecord>, Unreadable> {
        if self.try_game(id)?.is_none() {
            self.restore(id)?;
        }
        self.try_game(id)
    }

    /// Brings back the latest deleted game with this id, if there is one.
    pub fn restore(&mut self, id: GameId) -> Result<(), Unreadable> {
        let mut bin = self.stored_bin()?;
        let find = |bin: &[Deleted]| bin.iter().rposition(|deleted| deleted.record.id == id);
        let (in_memory, in_store) = (find(&self.bin_in_memory), find(&bin));
        let Deleted { mut record, review, place } = match (in_memory, in_store) {
            (Some(index), _) => self.bin_in_memory[index].clone(),
            (None, Some(index)) => bin[index].clone(),
            (None, None) => return Ok(()),
        };
        // An earlier version may have imported it again since.
        match self.try_game(id)? {
            Some(kept) if kept.continues(&record) => record = kept,
            Some(kept) if !record.continues(&kept) => record.id = GameId::random(),
            _ => {}
        }
        let id = record.id;
        if let Some(review) = &review {
            self.save_review(id, review);
        }
        self.save_games(&[record]);
        if let Some(place) = place {
            self.edit_both_copies(ALL, move |ids: &mut Vec<GameId>| {
                ids.retain(|&other| other != id);
                ids.insert(place.min(ids.len()), id);
            });
        }
        match (in_memory, in_store) {
            (Some(index), _) => _ = self.bin_in_memory.remove(index),
            // Until the store has it again, the bin's may be its only copy.
            (None, Some(index)) => {
                bin.remove(index);
                self.write_after(BIN, &bin, &[&keys::game(id), &keys::review(id)]);
                self.remove_after(OLD_BIN, BIN);
            }
            (None, None) => {}
        }
        Ok(())
    }
}
