//! The desktop's saves: text under keys, kept twice, so that it outlives a full disk and a damaged file.
//! `docs/saves.md` says how.

mod database;
mod disk;
mod folder;
mod log;
mod panics;
mod record;
mod recovery;
mod replace;
mod spares;
mod verify;
mod version;

use std::{collections::BTreeMap, path::PathBuf};

pub use disk::DiskStore;
pub use replace::replace_file;

type Entries = BTreeMap<String, String>;

/// A key and its new text. `None` removes the entry.
type Change<'a> = (&'a str, Option<&'a str>);

fn apply(entries: &mut Entries, changes: &[Change]) {
    for &(key, text) in changes {
        match text {
            Some(text) => entries.insert(key.to_owned(), text.to_owned()),
            None => entries.remove(key),
        };
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("another copy of the game has the saves open")]
    InUse,
    #[error("the saves are from a newer version, and are left untouched")]
    Newer,
    #[error("the saves cannot be opened: {0}")]
    Unavailable(String),
    #[error("the saves cannot be written: {0}")]
    WriteFailed(String),
}

/// What was found wrong on opening, which is nothing by default. An entry not named here is exactly as last saved.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Damage {
    /// Where each damaged file is kept, unchanged.
    pub kept_files: Vec<PathBuf>,
    /// Keys of which no copy can be read.
    pub unreadable: Vec<String>,
    /// Keys taken from a copy that may be older than the last save.
    pub outdated: Vec<String>,
    /// Whether entries may be missing whose keys are lost too.
    pub may_lack_others: bool,
}
