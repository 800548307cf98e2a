//! Text kept under keys, and what can go wrong with it.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy_pkv::{GetError, PkvStore};

use crate::{locale::Phrase, phrase};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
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

impl Trouble {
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
    fn get(&self, key: &str) -> Result<Option<String>, Trouble>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), Trouble>;
    fn remove(&mut self, key: &str) -> Result<(), Trouble>;
}

/// bevy_pkv and the database under it panic on some damaged files, so each call is guarded.
impl Store for PkvStore {
    fn get(&self, key: &str) -> Result<Option<String>, Trouble> {
        catch_unwind(AssertUnwindSafe(|| match PkvStore::get(self, key) {
            Ok(text) => Ok(Some(text)),
            Err(GetError::NotFound) => Ok(None),
            Err(error) => Err(Trouble::Unavailable(error.to_string())),
        }))
        .unwrap_or_else(|_| Err(Trouble::Unavailable(format!("unreadable entry {key}"))))
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        guard_write(|| self.set_string(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        guard_write(|| PkvStore::remove(self, key).is_ok())
    }
}

fn guard_write(write: impl FnOnce() -> bool) -> Result<(), Trouble> {
    catch_unwind(AssertUnwindSafe(write)).unwrap_or(false).then_some(()).ok_or(Trouble::WriteFailed)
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
    fn get(&self, key: &str) -> Result<Option<String>, Trouble> {
        Ok(self.entries().get(key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        self.entries().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        self.entries().remove(key);
        Ok(())
    }
}
