//! What damage has cost since the store was opened, in words.

use std::collections::BTreeSet;

use super::{
    Library, StorageError,
    keys::{self, BIN, LEARNING, OLD_BIN, PROGRESS, SETTINGS},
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
    /// By key.
    lost: BTreeSet<String>,
    /// Found only in a copy that may be older.
    outdated: BTreeSet<String>,
    may_lack_others: bool,
    /// Where damaged data was first put.
    place: Option<String>,
    told: Vec<Phrase>,
}

impl Losses {
    pub fn of(StoreDamage { kept_at, unreadable, outdated, may_lack_others }: StoreDamage) -> Self {
        let (lost, outdated) = (unreadable.into_iter().collect(), outdated.into_iter().collect());
        Self { lost, outdated, may_lack_others, place: kept_at, told: Vec::new() }
    }

    pub fn set_aside(&mut self, place: String, key: &str) {
        self.place.get_or_insert(place);
        self.add(key);
    }

    pub fn add(&mut self, key: &str) {
        self.lost.insert(key.to_owned());
    }

    pub fn found(&mut self, key: &str) {
        self.lost.remove(key);
    }

    pub fn doubts(&self, key: &str) -> bool {
        self.lost.contains(key) || self.outdated.contains(key)
    }

    fn sentences(&self) -> Vec<Phrase> {
        let games = |keys: &BTreeSet<String>| keys.iter().filter_map(|key| keys::game_in(key)).count();
        let (lost, outdated) = (games(&self.lost), games(&self.outdated));
        let reviews = self.lost.iter().filter(|key| keys::is_review(key)).count();
        let sentences = [
            (lost > 0, phrase!("lost-games", count = lost)),
            (outdated > 0, phrase!("outdated-games", count = outdated)),
            (reviews > 0, phrase!("lost-reviews", count = reviews)),
            (self.doubts(PROGRESS), phrase!("lost-wins")),
            (self.doubts(LEARNING), phrase!("lost-lessons")),
            (self.doubts(SETTINGS), phrase!("lost-settings")),
            (self.lost.contains(BIN) || self.lost.contains(OLD_BIN), phrase!("lost-deleted")),
            (self.may_lack_others, phrase!("lost-others")),
        ];
        sentences.into_iter().filter_map(|(is_so, sentence)| is_so.then_some(sentence)).collect()
    }

    pub fn take_notices(&mut self) -> Vec<Phrase> {
        let place = self.place.clone().map(|place| StorageError::Damaged(place).phrase());
        let notices: Vec<Phrase> =
            place.into_iter().chain(self.sentences()).filter(|notice| !self.told.contains(notice)).collect();
        self.told.extend(notices.iter().cloned());
        notices
    }
}

impl Library {
    /// What has been lost to damage since the store was opened.
    pub fn losses(&self) -> Vec<Phrase> {
        self.losses.sentences()
    }

    /// Where damaged data has been put, if any has been found since then.
    pub fn damage(&self) -> Option<StorageError> {
        self.losses.place.clone().map(StorageError::Damaged)
    }
}
