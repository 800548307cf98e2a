//! Opens the store in the browser's local storage, with all that bevy_pkv needs there.

use bevy_pkv::{GetError, PkvStore};

use super::page;
use crate::storage::{Library, StorageError, Store};

const SITE: &str = "fanorona";
const FOLDER: &str = "saves/";

struct LocalStore(PkvStore);

impl Store for LocalStore {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        match self.0.get(key) {
            Ok(text) => Ok(Some(text)),
            Err(GetError::NotFound) => Ok(None),
            // An entry that bevy_pkv cannot unwrap is handed over as it is, so that it alone is moved aside.
            Err(error) => page::raw_entry(&format!("{SITE}.{FOLDER}{key}"))
                .map(Some)
                .ok_or(StorageError::Unavailable(error.to_string())),
        }
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0.set_string(key, text).map_err(|_| StorageError::WriteFailed)
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.0.remove(key).map_err(|_| StorageError::WriteFailed)
    }

    fn has_quota(&self) -> bool {
        true
    }

    /// bevy_pkv cannot list them.
    fn keys(&self) -> Option<Vec<String>> {
        page::stored_keys(&format!("{SITE}.{FOLDER}"))
    }
}

pub(super) fn open_library() -> Library {
    // Opening a blocked store would panic.
    Library::new(if page::storage_is_allowed() {
        Ok(Box::new(LocalStore(PkvStore::new(SITE, FOLDER))))
    } else {
        Err(StorageError::Blocked)
    })
}
