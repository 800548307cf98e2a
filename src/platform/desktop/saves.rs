//! Opens the store in its folder.

use std::path::PathBuf;

use directories::ProjectDirs;
use fanorona_store::{DiskStore, StoreError};

use crate::storage::{FORMAT_VERSION, Library, Store, Trouble, is_whole};

impl From<StoreError> for Trouble {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::InUse => Self::SecondCopy,
            StoreError::Newer => Self::Newer,
            StoreError::WriteFailed(_) => Self::WriteFailed,
            StoreError::Unavailable(cause) => Self::Unavailable(cause),
            other => Self::Unavailable(other.to_string()),
        }
    }
}

impl Store for DiskStore {
    fn get(&self, key: &str) -> Result<Option<String>, Trouble> {
        Ok(self.get(key)?)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        Ok(self.set(key, text)?)
    }

    fn set_all(&mut self, entries: &[(&str, &str)]) -> Result<(), Trouble> {
        Ok(self.set_all(entries)?)
    }

    fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        Ok(self.remove(key)?)
    }

    fn keys(&self) -> Option<Vec<String>> {
        self.keys().ok()
    }
}

pub fn open_library(folder: Option<PathBuf>) -> Library {
    let Some(folder) = folder.or_else(|| Some(ProjectDirs::from("", "", "Fanorona")?.data_dir().to_owned()))
    else {
        return Library::new(Err(Trouble::Unavailable("no home folder".to_owned())));
    };
    let (store, rescue) = match DiskStore::open(&folder, FORMAT_VERSION, &is_whole) {
        Ok(opened) => opened,
        Err(error) => return Library::new(Err(error.into())),
    };
    let rescue = rescue.map(|rescue| crate::storage::Rescue {
        place: rescue.damaged_file.display().to_string(),
        unreadable: rescue.unreadable,
        outdated: rescue.outdated,
        may_lack_others: rescue.may_lack_others,
    });
    Library::rescued(Box::new(store), rescue)
}
