//! The desktop's saves: text under keys, which outlives a full disk and a damaged file. `docs/saves.md` says how.
//!
//! ```
//! use fanorona_store::DiskStore;
//!
//! let folder = tempfile::tempdir()?;
//! let (mut store, rescue) = DiskStore::open(folder.path(), 1, &|_key, text| text.ends_with(')'))?;
//! assert_eq!(rescue, None);
//! store.set("progress", "(wins:3)")?;
//! assert_eq!(store.get("progress")?.as_deref(), Some("(wins:3)"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod database;
mod disk;
mod file;
mod folder;
mod marker;
mod quiet;
mod replace;
mod salvage;
mod spare;

use std::{collections::BTreeMap, path::PathBuf};

pub use disk::DiskStore;
pub use replace::replace_file;

type Entries = BTreeMap<String, String>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("another copy of the game has the saves open")]
    InUse,
    #[error("the saves are from a newer version, and are left untouched")]
    Newer,
    #[error("the saves cannot be opened: {0}")]
    Unavailable(String),
    #[error("an entry cannot be read: {0}")]
    Unreadable(String),
    #[error("the saves cannot be written: {0}")]
    WriteFailed(String),
}

/// What became of a damaged store. An entry that is in the new store, and not named here, is exactly as last saved.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rescue {
    /// Where the damaged file is kept, unchanged.
    pub damaged_file: PathBuf,
    /// Keys known to have existed, of which no whole copy was found.
    pub unreadable: Vec<String>,
    /// Keys whose text could not be proved to be the last saved. It may be older, or since deleted.
    pub outdated: Vec<String>,
    /// Whether entries may be missing whose very keys are lost, so that `unreadable` cannot name them.
    pub may_lack_others: bool,
}
