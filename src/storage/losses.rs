//! What damage has cost. It stays on record in the store until the player has been shown it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Library, StorageError,
    keys::{self, BIN, LEARNING, LOSSES, OLD_BIN, PROGRESS, SETTINGS},
};
use crate::base::Phrase;

/// What a store found wrong on opening, which may be nothing.
#[derive(Debug)]
pub struct StoreDamage {
    /// Where a damaged file is kept.
    pub kept_at: Option<String>,
    pub unreadable: Vec<String>,
    pub outdated: Vec<String>,
    pub may_lack_others: bool,
}

#[derive(Debug, Default)]
pub(super) struct Losses {
    all: LossRecord,
    /// As it was last stored, or shown.
    recorded: LossRecord,
    /// Reviews have been removed from a full store.
    pub has_made_room: bool,
    told: Vec<Phrase>,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
struct LossRecord {
    /// By key.
    lost: BTreeSet<String>,
    /// Found only in a copy that may be older.
    outdated: BTreeSet<String>,
    may_lack_others: bool,
    /// Where damaged data was first put.
    place: Option<String>,
}

impl Losses {
    pub fn of(StoreDamage { kept_at, unreadable, outdated, may_lack_others }: StoreDamage) -> Self {
        let (lost, outdated) = (unreadable.into_iter().collect(), outdated.into_iter().collect());
        Self { all: LossRecord { lost, outdated, may_lack_others, place: kept_at }, ..Self::default() }
    }

    pub fn set_aside(&mut self, place: String, key: &str) {
        self.all.place.get_or_insert(place);
        self.add(key);
    }

    pub fn add(&mut self, key: &str) {
        self.all.lost.insert(key.to_owned());
    }

    pub fn found(&mut self, key: &str) {
        self.all.lost.remove(key);
    }

    pub fn doubts(&self, key: &str) -> bool {
        self.all.lost.contains(key) || self.all.outdated.contains(key)
    }

    fn sentences(&self) -> Vec<Phrase> {
        let games = |keys: &BTreeSet<String>| keys.iter().filter_map(|key| keys::game_in(key)).count();
        let (lost, outdated) = (games(&self.all.lost), games(&self.all.outdated));
        let reviews = self.all.lost.iter().filter(|key| keys::is_review(key)).count();
        let sentences = [
            (lost > 0, phrase!("lost-games", count = lost)),
            (outdated > 0, phrase!("outdated-games", count = outdated)),
            (reviews > 0, phrase!("lost-reviews", count = reviews)),
            (self.doubts(PROGRESS), phrase!("lost-wins")),
            (self.doubts(LEARNING), phrase!("lost-lessons")),
            (self.doubts(SETTINGS), phrase!("lost-settings")),
            (self.all.lost.contains(BIN) || self.all.lost.contains(OLD_BIN), phrase!("lost-deleted")),
            (self.all.may_lack_others, phrase!("lost-others")),
        ];
        sentences.into_iter().filter_map(|(is_so, sentence)| is_so.then_some(sentence)).collect()
    }
}

impl Library {
    /// Takes in what an earlier run found, and nobody was shown.
    pub(super) fn recall_losses(&mut self) {
        let Some(earlier) = self.read::<LossRecord>(LOSSES) else { return };
        let all = &mut self.losses.all;
        all.lost.extend(earlier.lost.iter().cloned());
        all.outdated.extend(earlier.outdated.iter().cloned());
        all.may_lack_others |= earlier.may_lack_others;
        all.place = all.place.take().or(earlier.place.clone());
        self.losses.recorded = earlier;
    }

    pub(super) fn record_losses(&mut self) {
        if self.losses.all != self.losses.recorded && !self.losses().is_empty() {
            self.losses.recorded = self.losses.all.clone();
            self.write(LOSSES, &self.losses.recorded.clone());
        }
    }

    /// The damage and losses that have yet to be put before the player.
    pub fn take_losses(&mut self) -> Vec<Phrase> {
        self.record_losses();
        let all = self.damage().map(|damage| damage.phrase()).into_iter().chain(self.losses());
        let all = all.chain(self.losses.has_made_room.then(|| phrase!("storage-made-room")));
        let untold: Vec<Phrase> = all.filter(|loss| !self.losses.told.contains(loss)).collect();
        self.losses.told.extend(untold.iter().cloned());
        untold
    }

    pub fn losses_were_shown(&mut self) {
        if self.losses.recorded != LossRecord::default() {
            self.remove(LOSSES);
        }
    }

    /// What has been lost to damage.
    pub fn losses(&self) -> Vec<Phrase> {
        self.losses.sentences()
    }

    /// Where damaged data has been put.
    pub fn damage(&self) -> Option<StorageError> {
        self.losses.all.place.clone().map(StorageError::Damaged)
    }
}
