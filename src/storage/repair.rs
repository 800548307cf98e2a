//! Second copies of what cannot be made again, and the check at each start that the lists match the games.

use bevy::platform::collections::HashSet;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Learning, Library, Unreadable,
    keys::{self, ALL, BY_LINK, CURRENT, LEARNING, LOSSES, PROGRESS, UNFINISHED},
};
use crate::rules::{GameId, GameKind, GameRecord, Progress};

impl Library {
    /// Puts the entry back from its copy, if only that is whole.
    pub(super) fn read_either_copy<T: Serialize + DeserializeOwned>(
        &mut self,
        key: &str,
    ) -> Result<Option<T>, Unreadable> {
        if let Some(data) = self.try_read(key)? {
            return Ok(Some(data));
        }
        let copy = self.try_read(&keys::copy(key))?;
        if let Some(data) = &copy {
            self.write(key, data);
            self.losses.found(key);
        }
        Ok(copy)
    }

    pub(super) fn edit_both_copies<T: Serialize + DeserializeOwned + Default>(
        &mut self,
        key: &str,
        edit: impl Fn(&mut T) + Clone + Send + Sync + 'static,
    ) {
        self.edit(key, edit.clone());
        self.edit(&keys::copy(key), edit);
    }

    fn renew_copy<T: Serialize + DeserializeOwned + PartialEq>(&mut self, key: &str) {
        if let Ok(Some(data)) = self.read_either_copy::<T>(key)
            && self.try_read::<T>(&keys::copy(key)).is_ok_and(|copy| copy.as_ref() != Some(&data))
        {
            self.write(&keys::copy(key), &data);
        }
    }

    /// A step that cannot read all it needs is left for the next start.
    pub(super) fn repair(&mut self) {
        self.renew_copy::<Vec<GameId>>(ALL);
        self.renew_copy::<Progress>(PROGRESS);
        self.renew_copy::<Learning>(LEARNING);
        self.make_short_list(UNFINISHED, "", GameRecord::is_unfinished).ok();
        self.make_short_list(BY_LINK, "ByLink", |record| record.kind == GameKind::ByLink).ok();
        self.match_lists_to_games().ok();
        self.recount_lost_wins();
    }

    /// Makes a list that is damaged, or that the store's version lacked. Only games with `clue` in their text are read.
    fn make_short_list(
        &mut self,
        list: &str,
        clue: &str,
        belongs: fn(&GameRecord) -> bool,
    ) -> Result<(), Unreadable> {
        if self.try_read::<Vec<GameId>>(list)?.is_none() {
            let mut ids = Vec::new();
            for id in self.try_game_ids()? {
                let is_likely = self.text(&keys::game(id))?.is_some_and(|text| text.contains(clue));
                if is_likely && self.try_game(id)?.as_ref().is_some_and(belongs) {
                    ids.push(id);
                }
            }
            self.write(list, &ids);
        }
        Ok(())
    }

    fn match_lists_to_games(&mut self) -> Result<(), Unreadable> {
        let listed = self.try_game_ids()?;
        let stored = self.stored_keys().ok_or(Unreadable)?;
        let mut unlisted: HashSet<GameId> = stored.iter().filter_map(|key| keys::game_in(key)).collect();
        let lost: Vec<GameId> = listed.into_iter().filter(|id| !unlisted.remove(id)).collect();
        lost.iter().for_each(|&id| self.losses.add(&keys::game(id)));
        self.record_losses();
        // Until the loss is on record, the lists are all that shows it.
        if !self.is_unsaved(LOSSES) {
            self.unlist(&lost);
        }

        let (current, bin) =
            (self.try_read(CURRENT)?, if unlisted.is_empty() { Vec::new() } else { self.bin() });
        let mut found = Vec::new();
        for id in unlisted {
            match self.try_game(id)? {
                Some(record) if record.is_blank() && current == Some(id) => {}
                Some(record) if record.is_blank() || bin.contains(&record) => self.remove(&keys::game(id)),
                Some(record) => found.push(record),
                None => {}
            }
        }
        found.sort_by_key(|record| (record.started, record.id));
        self.list_games(&found);
        Ok(())
    }

    /// The ladder games themselves still show who won.
    fn recount_lost_wins(&mut self) {
        if self.losses.doubts(PROGRESS) {
            let mut progress: Progress = self.achievements().unwrap_or_default();
            for record in self.games() {
                progress.note_saved(&record);
            }
            self.add_to(&progress);
        }
    }
}
