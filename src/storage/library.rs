//! Typed, versioned entries on top of a store. No failure here stops play.

use std::collections::BTreeMap;

use bevy::prelude::*;
use chrono::Utc;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{MemoryStore, Store, Trouble};
use crate::rules::GameRecord;

/// Raise this, with a migration, for any change that an older game could not read or would drop.
pub const FORMAT_VERSION: u32 = 1;

const FORMAT: &str = "format";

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

/// An entry that the store refused.
struct Unsaved {
    text: String,
    /// Takes in what another tab has stored in the meantime.
    merge: Option<fn(&str, &str) -> Option<String>>,
}

#[derive(Resource)]
pub struct Library {
    store: Box<dyn Store>,
    /// They are read from here, and offered again with the next write.
    unsaved: BTreeMap<String, Unsaved>,
    /// Takes the stored bin's place once the store is full, so that deleting a game makes room.
    pub(super) bin_in_memory: Option<Vec<GameRecord>>,
    /// The game in play as this copy last saw it in the store.
    pub(super) current: Option<GameRecord>,
    /// Why nothing is being saved, while that lasts.
    trouble: Option<Trouble>,
    news: Vec<Trouble>,
}

impl Library {
    /// Without a store the game plays on from memory, and says why.
    pub fn new(store: Result<Box<dyn Store>, Trouble>) -> Self {
        let memory = Box::new(MemoryStore::default());
        let mut library = Self {
            store: memory,
            unsaved: BTreeMap::new(),
            bin_in_memory: None,
            current: None,
            trouble: None,
            news: Vec::new(),
        };
        match store {
            Ok(store) => library.store = store,
            Err(trouble) => library.leave_store(trouble),
        }
        if library.read::<()>(FORMAT).is_none() {
            library.write(FORMAT, &());
        }
        library
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub fn report(&mut self, trouble: Trouble) {
        self.news.push(trouble);
    }

    pub(super) fn take_news(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.news)
    }

    fn leave_store(&mut self, trouble: Trouble) {
        self.store = Box::new(MemoryStore::default());
        self.trouble = Some(trouble.clone());
        self.report(trouble);
    }

    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let stored =
            self.unsaved.get(key).map_or_else(|| self.store.get(key), |entry| Ok(Some(entry.text.clone())));
        let text = stored.unwrap_or_else(|trouble| {
            self.leave_store(trouble);
            None
        })?;
        match ron::from_str::<Envelope<T>>(&text) {
            Ok(envelope) if envelope.version <= FORMAT_VERSION => return Some(envelope.data),
            _ if is_newer(&text) => self.leave_store(Trouble::Newer),
            _ => self.move_aside(key, &text),
        }
        None
    }

    fn move_aside(&mut self, key: &str, text: &str) {
        let place = format!("damaged/{}/{key}", Utc::now().timestamp_millis());
        match self.store.set(&place, text).and_then(|()| self.store.remove(key)) {
            Ok(()) => self.report(Trouble::Damaged(place)),
            // With no room for a copy, the only way to keep it is to write nothing more.
            Err(trouble) => self.leave_store(trouble),
        }
    }

    pub fn write<T: Serialize>(&mut self, key: &str, data: &T) {
        self.put(key, Unsaved { text: encode(data), merge: None });
    }

    /// For an entry that other tabs write too.
    pub fn write_shared<T: Merge>(&mut self, key: &str, data: &T) {
        self.put(key, Unsaved { text: encode(data), merge: Some(merge_texts::<T>) });
    }

    fn put(&mut self, key: &str, entry: Unsaved) {
        if self.unsaved.contains_key(key) || self.store.set(key, &entry.text).is_err() {
            self.unsaved.insert(key.to_owned(), entry);
        }
        // After one refusal the rest would be refused too, and there may be thousands.
        while let Some(first) = self.unsaved.first_entry() {
            let (key, Unsaved { text, merge }) = (first.key(), first.get());
            let merged = merge.and_then(|merge| merge(text, &self.store.get(key).ok()??));
            if self.store.set(key, merged.as_ref().unwrap_or(text)).is_err() {
                if self.trouble.replace(Trouble::WriteFailed).is_none() {
                    self.report(Trouble::WriteFailed);
                }
                return;
            }
            first.remove();
        }
        self.trouble.take_if(|trouble| *trouble == Trouble::WriteFailed);
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if let Err(trouble) = self.store.remove(key) {
            self.report(trouble);
        }
    }
}

fn encode<T: Serialize>(data: &T) -> String {
    ron::to_string(&Envelope { version: FORMAT_VERSION, data }).expect("saved types are plain data")
}

fn merge_texts<T: Merge>(ours: &str, theirs: &str) -> Option<String> {
    let [ours, theirs] = [ours, theirs].map(|text| ron::from_str::<Envelope<T>>(text).ok());
    let mut data = ours?.data;
    data.merge(&theirs?.data);
    Some(encode(&data))
}

pub fn is_newer(text: &str) -> bool {
    ron::from_str::<VersionOnly>(text).is_ok_and(|entry| entry.version > FORMAT_VERSION)
}
