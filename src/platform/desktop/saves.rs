//! Opens the store in its folder.

use std::path::PathBuf;

use directories::ProjectDirs;
use fanorona_store::{Damage, DiskStore, StoreError};

use crate::storage::{FORMAT_VERSION, Library, StorageError, Store, StoreDamage};

impl From<StoreError> for StorageError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::InUse => Self::SecondCopy,
            StoreError::Newer => Self::Newer,
            StoreError::WriteFailed(_) => Self::WriteFailed,
            StoreError::Unavailable(cause) => Self::Unavailable(cause),
        }
    }
}

impl Store for DiskStore {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.get(key).map(str::to_owned))
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        Ok(self.set(key, text)?)
    }

    fn set_all(&mut self, entries: &[(&str, &str)]) -> Result<(), StorageError> {
        Ok(self.set_all(entries)?)
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        Ok(self.remove(key)?)
    }

    fn keys(&self) -> Option<Vec<String>> {
        Some(self.keys().map(str::to_owned).collect())
    }
}

pub(super) fn saves_folder(chosen: Option<PathBuf>) -> Option<PathBuf> {
    chosen.or_else(|| Some(ProjectDirs::from("", "", "Fanorona")?.data_dir().to_owned()))
}

pub fn open_library(folder: Option<PathBuf>) -> Library {
    let Some(folder) = saves_folder(folder) else {
        return Library::new(Err(StorageError::Unavailable("no home folder".to_owned())));
    };
    match DiskStore::open(&folder, FORMAT_VERSION) {
        Ok((store, Damage { kept_files, unreadable, outdated, may_lack_others })) => {
            let kept_at = kept_files.last().map(|path| path.display().to_string());
            Library::with_damage(
                Box::new(store),
                StoreDamage { kept_at, unreadable, outdated, may_lack_others },
            )
        }
        Err(error) => Library::new(Err(error.into())),
    }
}
