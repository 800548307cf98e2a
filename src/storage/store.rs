//! Text kept under keys, and what can go wrong with it.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::base::Phrase;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("another copy of the game has the saves open, so this one will not save")]
    SecondCopy,
    #[error("the store cannot be opened, so nothing will be saved: {0}")]
    Unavailable(String),
    #[error("the browser blocks storage, so nothing will be saved")]
    Blocked,
    #[error("the saves are from a newer version, and are left untouched")]
    Newer,
    #[error("damaged data was moved aside, to {0}")]
    Damaged(String),
    #[error("the store is full or refuses changes")]
    WriteFailed,
}

impl StorageError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::SecondCopy => phrase!("storage-second-copy"),
            Self::Unavailable(cause) => phrase!("storage-unavailable", cause = cause.as_str()),
            Self::Blocked => phrase!("storage-blocked"),
            Self::Newer => phrase!("storage-newer"),
            Self::Damaged(place) => phrase!("storage-damaged", place = place.as_str()),
            Self::WriteFailed => phrase!("storage-write-failed"),
        }
    }
}

pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str) -> Result<(), StorageError>;

    /// After an error, some of the entries may have been stored.
    fn set_all(&mut self, entries: &[(&str, &str)]) -> Result<(), StorageError> {
        entries.iter().try_for_each(|(key, text)| self.set(key, text))
    }

    /// Whether a write fails for want of room that removing other entries would make.
    fn has_quota(&self) -> bool {
        false
    }

    /// Every key in use, if the store can tell.
    fn keys(&self) -> Option<Vec<String>> {
        None
    }
}

/// Stands in when nothing can be saved. Clones share their contents, as browser tabs do.
#[derive(Debug, Clone, Default)]
pub struct MemoryStore(Arc<Mutex<BTreeMap<String, String>>>);

impl MemoryStore {
    pub fn entries(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.entries().get(key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.entries().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.entries().remove(key);
        Ok(())
    }

    fn keys(&self) -> Option<Vec<String>> {
        Some(self.entries().keys().cloned().collect())
    }
}
