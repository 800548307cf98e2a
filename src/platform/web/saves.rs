//! Opens the store in the browser's local storage.

use bevy_pkv::PkvStore;

use super::host;
use crate::storage::{Library, Store, Trouble};

const SITE: &str = "fanorona";
const FOLDER: &str = "saves/";

struct LocalStore(PkvStore);

impl Store for LocalStore {
    /// An entry that bevy_pkv cannot unwrap is handed over as it is, so that it alone is moved aside.
    fn get(&self, key: &str) -> Result<Option<String>, Trouble> {
        Store::get(&self.0, key)
            .or_else(|trouble| host::raw_entry(&format!("{SITE}.{FOLDER}{key}")).map(Some).ok_or(trouble))
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        Store::set(&mut self.0, key, text)
    }

    fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        Store::remove(&mut self.0, key)
    }
}

pub(super) fn open_library() -> Library {
    // Opening a blocked store would panic.
    Library::new(match host::storage_is_allowed() {
        true => Ok(Box::new(LocalStore(PkvStore::new(SITE, FOLDER)))),
        false => Err(Trouble::Blocked),
    })
}
