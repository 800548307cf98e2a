//! The kept games: one entry each, and lists of their ids, so that no step costs more as the library grows.
//!
//! A game is written before it is listed, and unlisted before it is removed. So a listed game that is absent has been
//! lost, and one that a kill leaves unlisted is found at the next start.

use std::collections::BTreeMap;

use bevy::platform::collections::HashSet;
use fanorona_coach::{Fault, Review};
use fanorona_engine::{Game, Side};
use serde::{Deserialize, Serialize};

use super::{
    Library, Unreadable,
    keys::{self, ALL, BY_LINK, CURRENT, UNFINISHED},
    library::{decode, encode},
};
use crate::rules::{GameId, GameKind, GameRecord};

/// A review, and the game as it was when reviewed: an undo can change it afterwards.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptReview {
    pub game: Game,
    pub review: Review,
}

impl KeptReview {
    pub fn is_of(&self, game: &Game) -> bool {
        let (turns, review) = (game.turns(), &self.review);
        self.game.turns() == turns
            && (review.turns.len(), review.scores.len()) == (turns.len(), turns.len() + 1)
    }

    /// The advantage given away by each kind of mistake: the player's own, or both sides' in a game between others.
    pub fn costs(&self, own: Option<Side>) -> BTreeMap<Fault, u32> {
        let mut costs = BTreeMap::new();
        for index in self.review.marked(own) {
            if let Some(illustration) = self.review.illustrate(&self.game, index) {
                *costs.entry(illustration.fault).or_default() += self.review.cost(index);
            }
        }
        costs
    }
}

impl Library {
    /// Every kept game, in the order added.
    pub fn game_ids(&mut self) -> Vec<GameId> {
        self.try_game_ids().unwrap_or_default()
    }

    pub fn try_game_ids(&mut self) -> Result<Vec<GameId>, Unreadable> {
        self.list(ALL)
    }

    pub fn unfinished_ids(&mut self) -> Vec<GameId> {
        self.list(UNFINISHED).unwrap_or_default()
    }

    pub fn games_by_link(&mut self) -> Result<Vec<GameRecord>, Unreadable> {
        self.list(BY_LINK)?.into_iter().filter_map(|id| self.try_game(id).transpose()).collect()
    }

    fn list(&mut self, list: &str) -> Result<Vec<GameId>, Unreadable> {
        Ok(if list == ALL { self.read_either_copy(ALL) } else { self.try_read(list) }?.unwrap_or_default())
    }

    pub fn game(&mut self, id: GameId) -> Option<GameRecord> {
        self.try_game(id).ok().flatten()
    }

    pub fn try_game(&mut self, id: GameId) -> Result<Option<GameRecord>, Unreadable> {
        self.try_read(&keys::game(id))
    }

    pub fn games(&mut self) -> Vec<GameRecord> {
        self.game_ids().into_iter().filter_map(|id| self.game(id)).collect()
    }

    /// The game that was last in play.
    pub fn current_game(&mut self) -> Option<GameRecord> {
        let id = self.read(CURRENT)?;
        self.game(id)
    }

    pub fn save_games(&mut self, records: &[GameRecord]) {
        records.iter().for_each(|record| self.write_game(record));
        self.list_games(records);
    }

    /// Follow this with [`list_games`](Self::list_games), which costs little more for many than for one.
    pub fn write_game(&mut self, record: &GameRecord) {
        self.write(&keys::game(record.id), record);
    }

    pub fn list_games(&mut self, records: &[GameRecord]) {
        self.relist(UNFINISHED, records.iter().map(|record| (record.id, record.is_unfinished())));
        self.relist(BY_LINK, records.iter().map(|record| (record.id, record.kind == GameKind::ByLink)));
        self.relist(ALL, records.iter().map(|record| (record.id, true)));
    }

    pub(super) fn unlist(&mut self, ids: &[GameId]) {
        for list in [UNFINISHED, BY_LINK, ALL] {
            self.relist(list, ids.iter().map(|&id| (id, false)));
        }
    }

    /// Puts each id at the end of a list, or takes it off.
    pub(super) fn relist(&mut self, list: &str, changes: impl IntoIterator<Item = (GameId, bool)>) {
        let listed: Option<HashSet<GameId>> = self.list(list).ok().map(HashSet::from_iter);
        let is_needed = |(id, wanted): &(GameId, bool)| {
            listed.as_ref().is_none_or(|listed| listed.contains(id) != *wanted)
        };
        let changes: Vec<(GameId, bool)> = changes.into_iter().filter(is_needed).collect();
        if changes.is_empty() {
            return;
        }
        let change = move |ids: &mut Vec<GameId>| {
            let mut listed: HashSet<GameId> = ids.iter().copied().collect();
            for &(id, wanted) in &changes {
                if !wanted {
                    listed.remove(&id);
                } else if listed.insert(id) {
                    ids.push(id);
                }
            }
            ids.retain(|id| listed.contains(id));
        };
        if list == ALL { self.edit_both_copies(ALL, change) } else { self.edit(list, change) }
    }

    /// Changes a game as it is stored now, which another tab may have played on.
    pub fn amend_game(&mut self, fallback: &GameRecord, change: impl FnOnce(&mut GameRecord)) {
        // The fallback may be older than a game that cannot be read just now.
        let Ok(stored) = self.try_game(fallback.id) else { return };
        let mut record = stored.unwrap_or_else(|| fallback.clone());
        change(&mut record);
        self.save_games(&[record]);
    }

    pub fn save_current_game(&mut self, record: &GameRecord) {
        let seen = self.current.as_ref().filter(|(id, _)| *id == record.id).map(|(_, text)| text.clone());
        let (key, text) = (keys::game(record.id), encode(record));
        if seen.as_ref() == Some(&text) {
            return;
        }
        let stored = self.text(&key).ok().flatten();
        let listing = |record: &GameRecord| (record.id, record.is_blank(), record.is_unfinished());
        let is_listed = seen.is_some()
            && stored.as_deref().and_then(decode).as_ref().map(listing) == Some(listing(record));
        match seen {
            _ if stored.as_ref() == Some(&text) => {}
            None => self.write_game(record),
            // A full store may take this only after another tab has played on.
            Some(seen) => {
                let ours = record.clone();
                let is_anothers = move |text: &&str| {
                    *text != seen && decode::<GameRecord>(text).is_some_and(|theirs| !ours.continues(&theirs))
                };
                self.waiting_games.remove(&record.id);
                self.edit_text(&key, move |stored| stored.filter(&is_anothers).unwrap_or(&text).to_owned());
                if self.is_unsaved(&key) {
                    self.waiting_games.insert(record.id, record.clone());
                }
            }
        }
        if !record.is_blank() && !is_listed {
            self.list_games(std::slice::from_ref(record));
        }
        self.set_current(Some(record));
    }

    /// Keeps as a game of its own each line that had no room, and that another tab has since played differently.
    pub(super) fn copy_overtaken_games(&mut self) {
        for (id, ours) in std::mem::take(&mut self.waiting_games) {
            match self.game(id) {
                Some(theirs) if !theirs.continues(&ours) => {
                    let helped = ours.helped || theirs.helped;
                    self.save_games(&[GameRecord { id: GameId::random(), helped, ..ours }]);
                }
                _ if self.is_unsaved(&keys::game(id)) => _ = self.waiting_games.insert(id, ours),
                _ => {}
            }
        }
    }

    /// A blank game is kept only while it is the current one.
    pub(super) fn set_current(&mut self, record: Option<&GameRecord>) {
        self.current = record.map(|record| (record.id, encode(record)));
        let (before, now) = (self.try_read::<GameId>(CURRENT), record.map(|record| record.id));
        if before == Ok(now) {
            return;
        }
        match now {
            Some(id) => self.write(CURRENT, &id),
            None => self.remove(CURRENT),
        }
        if let Ok(Some(id)) = before
            && self.game(id).is_some_and(|left| left.is_blank())
            && self.try_game_ids().is_ok_and(|ids| !ids.contains(&id))
        {
            self.remove(&keys::game(id));
        }
    }

    /// The game in play as it is stored, if that has changed or `regardless`: `None` once it has been deleted.
    pub(super) fn reload_current(&mut self, regardless: bool) -> Option<Option<GameRecord>> {
        self.copy_overtaken_games();
        let (id, seen) = self.current.clone()?;
        let stored = self.text(&keys::game(id)).ok()?;
        if stored.as_ref() == Some(&seen) && !regardless {
            return None;
        }
        let record = stored.as_deref().and_then(decode);
        self.current = stored.filter(|_| record.is_some()).map(|text| (id, text));
        // An entry that has been damaged or cleared away is no reason to drop the game, which the next step saves again.
        let is_deleted = record.is_none()
            && (decode(&seen).is_some_and(|seen: GameRecord| seen.is_blank())
                || self.bin().iter().any(|deleted| deleted.id == id));
        (record.is_some() || is_deleted).then_some(record)
    }

    /// Whether the store has all that was saved of this game.
    pub fn is_stored(&self, id: GameId) -> bool {
        !self.is_unsaved(&keys::game(id))
    }

    pub fn review(&mut self, record: &GameRecord) -> Option<KeptReview> {
        self.try_review(record.id).ok()?.filter(|kept| kept.is_of(record.game()))
    }

    /// The review as it was made, whatever has become of the game since.
    pub fn try_review(&mut self, id: GameId) -> Result<Option<KeptReview>, Unreadable> {
        Ok(self.try_read::<KeptReview>(&keys::review(id))?.filter(|kept| kept.is_of(&kept.game)))
    }

    pub fn save_review(&mut self, id: GameId, review: &KeptReview) {
        self.write(&keys::review(id), review);
    }
}
