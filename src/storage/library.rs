//! Typed, versioned entries on top of a store. No failure here stops play, and none costs what is already stored.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use chrono::Utc;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Losses, MemoryStore, StorageError, Store, StoreDamage,
    bin::Deleted,
    keys::{self, SEATS},
};
use crate::{
    base::Phrase,
    rules::{GameId, GameRecord},
};

/// Raise this, with a migration, for any change that an older game could not read or would drop.
pub const FORMAT_VERSION: u32 = 3;

const FORMAT: &str = "format";
/// This many entries are stored sooner one by one.
const FEW: usize = 8;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

/// Data of which two copies can be put together without loss.
pub trait Merge: Serialize + DeserializeOwned {
    fn merge(&mut self, other: &Self);
}

/// The store would not give an entry, which may well be there and whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unreadable;

/// What the store has yet to accept under one key.
enum Change {
    Put(String),
    Remove,
    /// Made to whatever is stored by then, which another tab may have changed, or which could not be read before.
    Edit(Vec<Edit>),
}

/// Making one twice must do no more than making it once.
type Edit = Box<dyn Fn(Option<&str>) -> String + Send + Sync>;

#[derive(Resource)]
pub struct Library {
    pub(super) store: Box<dyn Store>,
    /// Oldest first. Reads see them, and each later write offers them again.
    unsaved: Vec<(String, Change)>,
    /// Why nothing is being saved, while that lasts.
    error: Option<StorageError>,
    /// Changes wait among the unsaved until the batch ends.
    is_in_batch: bool,
    pub(super) revision: u64,
    notices: Vec<Phrase>,
    failed_reads: BTreeSet<String>,
    pub(super) losses: Losses,
    /// Games deleted while the store was full. Storing these would undo the room that deleting made.
    pub(super) bin_in_memory: Vec<Deleted>,
    /// The game in play, as this copy last saw it in the store.
    pub(super) current: Option<(GameId, String)>,
    /// The games played here whose latest steps the store has yet to accept.
    pub(super) waiting_games: BTreeMap<GameId, GameRecord>,
    pub(super) may_need_recount: bool,
}

impl Library {
    /// Without a store the game plays on from memory, and says why.
    pub fn new(store: Result<Box<dyn Store>, StorageError>) -> Self {
        Self::open(store, Losses::default())
    }

    /// For a store that has checked its files.
    pub fn with_damage(store: Box<dyn Store>, damage: StoreDamage) -> Self {
        Self::open(Ok(store), Losses::of(damage))
    }

    fn open(store: Result<Box<dyn Store>, StorageError>, losses: Losses) -> Self {
        let mut library = Self {
            store: Box::new(MemoryStore::default()),
            unsaved: Vec::new(),
            error: None,
            is_in_batch: false,
            revision: 0,
            notices: Vec::new(),
            failed_reads: BTreeSet::new(),
            losses,
            bin_in_memory: Vec::new(),
            current: None,
            waiting_games: BTreeMap::new(),
            may_need_recount: true,
        };
        match store {
            Ok(store) => library.store = store,
            Err(error) => library.leave_store(error),
        }
        if library.try_read::<()>(FORMAT).is_ok() && library.text(FORMAT) != Ok(Some(encode(&()))) {
            library.write(FORMAT, &());
        }
        library.recall_losses();
        library.repair();
        library
    }

    pub fn error(&self) -> Option<&StorageError> {
        self.error.as_ref()
    }

    /// Whether there is a store behind this library, even one that refuses changes.
    pub fn has_store(&self) -> bool {
        self.error.as_ref().is_none_or(|error| *error == StorageError::WriteFailed)
    }

    /// Changes with every write.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn report(&mut self, error: StorageError) {
        self.notices.push(error.phrase());
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Vec<Phrase> {
        std::mem::take(&mut self.notices)
    }

    fn leave_store(&mut self, error: StorageError) {
        self.store = Box::new(MemoryStore::default());
        self.error = Some(error.clone());
        self.report(error);
    }

    /// `None` if the store cannot list them, or not just now.
    pub(super) fn stored_keys(&self) -> Option<Vec<String>> {
        self.store.keys()
    }

    pub(super) fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.iter().any(|(unsaved, _)| unsaved == key)
    }

    /// An entry as it will be once all is saved.
    pub(super) fn text(&mut self, key: &str) -> Result<Option<String>, Unreadable> {
        let change = self.unsaved.iter().find(|(unsaved, _)| unsaved == key);
        let text =
            change.map_or_else(|| self.store.get(key), |(_, change)| outcome(&*self.store, key, change));
        if text.is_err() && self.failed_reads.insert(key.to_owned()) && self.failed_reads.len() == 1 {
            self.notices.push(phrase!("storage-read-failed"));
        }
        text.map_err(|_| Unreadable)
    }

    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.try_read(key).ok().flatten()
    }

    /// A damaged entry is moved aside, and is then absent.
    pub fn try_read<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Unreadable> {
        let Some(text) = self.text(key)? else { return Ok(None) };
        let data = decode(&text);
        if data.is_none() && is_newer(&text) {
            self.leave_store(StorageError::Newer);
        } else if data.is_none() {
            let place = format!("damaged/{}/{key}", Utc::now().timestamp_millis());
            // With no room for the copy, the entry stays where it is until there is.
            self.change(&place, Change::Put(text));
            self.remove_after(key, &place);
            self.losses.set_aside(place, key);
        }
        Ok(data)
    }

    pub fn write<T: Serialize>(&mut self, key: &str, data: &T) {
        self.change(key, Change::Put(encode(data)));
    }

    /// For an entry that other tabs write too. An absent one starts from its default.
    pub(super) fn edit<T: Serialize + DeserializeOwned + Default>(
        &mut self,
        key: &str,
        edit: impl Fn(&mut T) + Send + Sync + 'static,
    ) {
        self.edit_text(key, move |text| {
            let mut data = text.and_then(decode).unwrap_or_default();
            edit(&mut data);
            encode(&data)
        });
    }

    pub(super) fn edit_text(
        &mut self,
        key: &str,
        edit: impl Fn(Option<&str>) -> String + Send + Sync + 'static,
    ) {
        self.change(key, Change::Edit(vec![Box::new(edit)]));
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.change(key, Change::Remove);
    }

    /// Removes an entry, but not before what is waiting under another key has been stored.
    pub(super) fn remove_after(&mut self, key: &str, first: &str) {
        self.change_after(key, Change::Remove, &[first]);
    }

    /// The same for a write.
    pub(super) fn write_after<T: Serialize>(&mut self, key: &str, data: &T, firsts: &[&str]) {
        self.change_after(key, Change::Put(encode(data)), firsts);
    }

    fn change_after(&mut self, key: &str, change: Change, firsts: &[&str]) {
        if firsts.iter().any(|first| self.is_unsaved(first)) {
            self.unsaved.retain(|(unsaved, _)| unsaved != key);
            self.unsaved.push((key.to_owned(), change));
        } else {
            self.change(key, change);
        }
    }

    fn change(&mut self, key: &str, change: Change) {
        self.revision += 1;
        let place = self.unsaved.iter().position(|(unsaved, _)| unsaved == key);
        let change = match (place.map(|place| self.unsaved.remove(place).1), change) {
            (Some(Change::Edit(mut edits)), Change::Edit(more)) => {
                edits.extend(more);
                Change::Edit(edits)
            }
            (Some(Change::Put(text)), Change::Edit(edits)) => Change::Put(edited(Some(text), &edits)),
            (Some(Change::Remove), Change::Edit(edits)) => Change::Put(edited(None, &edits)),
            (_, change) => change,
        };
        // A small change may fit where an earlier, larger one does not.
        if !self.is_in_batch && self.save(key, &change).is_ok() {
            return self.catch_up();
        }
        self.unsaved.insert(place.unwrap_or(self.unsaved.len()), (key.to_owned(), change));
        if !self.is_in_batch {
            self.note_refusal();
        }
    }

    fn note_refusal(&mut self) {
        if self.error.is_none() {
            self.error = Some(StorageError::WriteFailed);
            self.report(StorageError::WriteFailed);
        }
    }

    /// Holds changes back until [`end_batch`](Self::end_batch), which waits for the disk only once.
    pub fn begin_batch(&mut self) {
        self.is_in_batch = true;
    }

    pub fn end_batch(&mut self) {
        self.is_in_batch = false;
        let to_put = |(key, change): &(String, Change)| outcome(&*self.store, key, change).ok().flatten();
        let texts: Vec<String> = self.unsaved.iter().map_while(to_put).collect();
        let entries: Vec<(&str, &str)> =
            self.unsaved.iter().zip(&texts).map(|((key, _), text)| (key.as_str(), text.as_str())).collect();
        if entries.len() > FEW && self.store.set_all(&entries).is_ok() {
            self.unsaved.drain(..texts.len());
        }
        self.catch_up();
        if !self.unsaved.is_empty() {
            self.note_refusal();
        }
    }

    fn save(&mut self, key: &str, change: &Change) -> Result<(), StorageError> {
        match outcome(&*self.store, key, change)? {
            Some(text) => self.store.set(key, &text).or_else(|_| self.set_in_place_of_reviews(key, &text)),
            None => self.store.remove(key),
        }
    }

    /// Offers the store what it has refused, in order. Under a quota, live seats come first and reviews last.
    pub fn catch_up(&mut self) {
        let mut unsaved = std::mem::take(&mut self.unsaved);
        if self.store.has_quota() {
            unsaved.sort_by_key(|(key, change)| {
                (keys::is_review(key), key != SEATS || matches!(change, Change::Remove))
            });
        }
        let saved = unsaved.iter().take_while(|(key, change)| self.save(key, change).is_ok()).count();
        self.unsaved = unsaved.split_off(saved);
        if self.unsaved.is_empty() && self.error == Some(StorageError::WriteFailed) {
            self.error = None;
            // A failure that was over before the player could be told of it is not news.
            match self.notices.iter().position(|notice| *notice == StorageError::WriteFailed.phrase()) {
                Some(untold) => _ = self.notices.remove(untold),
                None => self.notices.push(phrase!("storage-resumed")),
            }
        }
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        self.copy_overtaken_games();
        self.record_losses();
        self.catch_up();
    }
}

fn edited(text: Option<String>, edits: &[Edit]) -> String {
    edits.iter().fold(text, |text, edit| Some(edit(text.as_deref()))).unwrap_or_default()
}

fn outcome(store: &dyn Store, key: &str, change: &Change) -> Result<Option<String>, StorageError> {
    Ok(match change {
        Change::Put(text) => Some(text.clone()),
        Change::Remove => None,
        Change::Edit(edits) => Some(edited(store.get(key)?, edits)),
    })
}

pub(super) fn encode<T: Serialize>(data: &T) -> String {
    ron::to_string(&Envelope { version: FORMAT_VERSION, data }).expect("saved types are plain data")
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    let envelope = ron::from_str::<Envelope<T>>(text).ok()?;
    (envelope.version <= FORMAT_VERSION).then_some(envelope.data)
}

pub fn is_newer(text: &str) -> bool {
    ron::from_str::<VersionOnly>(text).is_ok_and(|entry| entry.version > FORMAT_VERSION)
}
