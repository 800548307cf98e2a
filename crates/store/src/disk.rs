//! The store as the game uses it.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use xxhash_rust::xxh3::xxh3_64;

use crate::{
    Entries, Rescue, StoreError,
    database::{Database, OpenFailure, write_all},
    file::{self, Verdict},
    folder::Folder,
    marker::Marker,
    salvage::salvage,
    spare::{Spares, VITAL_KEYS},
};

pub struct DiskStore {
    folder: Folder,
    spares: Spares,
    /// `None` from a failed write until the next is tried.
    database: Option<Database>,
    /// Serves reads while the disk is too full for the database.
    in_memory: Option<Entries>,
    /// Set while the rescued entries are only in memory.
    damaged_file: Option<PathBuf>,
    /// A checksum for each key: bevy_pkv cannot list keys, and redb does not check what it reads.
    index: BTreeMap<String, u64>,
    marker: Marker,
}

impl DiskStore {
    /// Checks the whole store, and rescues a damaged one. It opens on a full disk too.
    ///
    /// `is_whole(key, text)` is asked only during a rescue, about copies that are not proved to be the last saved.
    pub fn open(
        folder: &Path,
        format_version: u32,
        is_whole: &dyn Fn(&str, &str) -> bool,
    ) -> Result<(Self, Option<Rescue>), StoreError> {
        let unavailable = |error| StoreError::Unavailable(format!("{}: {error}", folder.display()));
        let marker = Marker::lock(folder, format_version)?;
        let (spares, folder) = (Spares::new(folder), Folder(folder.to_owned()));
        folder.undo_unfinished_rescue().map_err(unavailable)?;
        let mut bytes = folder.read_store().map_err(unavailable)?;
        let mut verdict = file::check(&bytes);
        if let Verdict::Sound(contents) = &verdict
            && let Some(later) = file::later_commit(&bytes, contents)
            && folder.rebuild(&later, None).is_ok()
        {
            bytes = folder.read_store().map_err(unavailable)?;
            verdict = file::check(&bytes);
        }
        let index = BTreeMap::new();
        let mut store =
            Self { folder, spares, database: None, in_memory: None, damaged_file: None, index, marker };

        if !matches!(verdict, Verdict::Blank) || !store.spares.hold_anything() {
            match store.connect(verdict) {
                Err(OpenFailure::InUse) => return Err(StoreError::InUse),
                Err(OpenFailure::Refused(_)) => {}
                Err(OpenFailure::System(_)) => return Ok((store, None)),
                Ok(()) => {
                    store.in_memory = None;
                    return Ok((store, None));
                }
            }
        }
        let (entries, rescue) = salvage(&bytes, &store.spares, is_whole, store.folder.name_for_damaged());
        store.hold(entries);
        store.damaged_file = Some(rescue.damaged_file.clone());
        // On a full disk, the first write that finds room finishes the rescue.
        if store.reconnect().is_ok() {
            store.in_memory = None;
        }
        Ok((store, Some(rescue)))
    }

    pub fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        let Some(&expected) = self.index.get(key) else { return Ok(None) };
        let from_database = || self.database.as_ref().map_or(Ok(None), |database| database.get(key));
        let text =
            self.in_memory.as_ref().map_or_else(from_database, |entries| Ok(entries.get(key).cloned()));
        match text {
            Ok(Some(text)) if checksum(&text) == expected => Ok(Some(text)),
            Ok(_) => Err(StoreError::Unreadable(format!("{key}: it is not on the disk as it was saved"))),
            Err(cause) => Err(StoreError::Unreadable(format!("{key}: {cause}"))),
        }
    }

    /// In order.
    pub fn keys(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.index.keys().cloned().collect())
    }

    /// `Ok` means that the entry is on the disk. After an error it holds the old text or the new.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        self.write(&[(key, Some(text))], |database, _| {
            database.as_mut().ok_or("closed")?.put(key, Some(text))
        })
    }

    pub fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        if self.in_memory.is_none() && !self.index.contains_key(key) {
            return Ok(());
        }
        self.write(&[(key, None)], |database, _| database.as_mut().ok_or("closed")?.put(key, None))
    }

    /// Stores all of the entries or none, with one wait for the disk instead of one for each.
    pub fn set_all(&mut self, entries: &[(&str, &str)]) -> Result<(), StoreError> {
        let changes: Vec<_> = entries.iter().map(|&(key, text)| (key, Some(text))).collect();
        self.write(&changes, |database, folder| {
            *database = None;
            write_all(&folder.store(), entries.iter().copied())?;
            *database = Database::open(&folder.0).ok();
            Ok(())
        })
    }

    fn write(
        &mut self,
        changes: &[(&str, Option<&str>)],
        work: impl FnOnce(&mut Option<Database>, &Folder) -> Result<(), String>,
    ) -> Result<(), StoreError> {
        if self.database.is_none() {
            self.reconnect().map_err(StoreError::WriteFailed)?;
        }
        let outcome = work(&mut self.database, &self.folder);
        if outcome.is_ok() {
            self.in_memory = None;
            for &(key, text) in changes {
                match text {
                    Some(text) => self.index.insert(key.to_owned(), checksum(text)),
                    None => self.index.remove(key),
                };
            }
        } else {
            self.database = None;
        }
        if self.database.is_none() && self.in_memory.is_none() {
            self.read_into_memory();
        }
        if outcome.is_ok() && changes.iter().any(|(key, _)| VITAL_KEYS.contains(key)) {
            self.spares.keep_vital(|key| self.get(key).ok()?);
        }
        outcome.map_err(StoreError::WriteFailed)
    }

    fn hold(&mut self, entries: Entries) {
        self.index = entries.iter().map(|(key, text)| (key.clone(), checksum(text))).collect();
        self.in_memory = Some(entries);
    }

    fn read_into_memory(&mut self) {
        let bytes = self.folder.read_store().unwrap_or_default();
        if let Verdict::Sound(contents) = file::check(&bytes) {
            return self.hold(contents.entries);
        }
        // Damage since the start. The rescue is left to the next start, which can report it.
        let is_current = |key: &str, text: &str| self.index.get(key) == Some(&checksum(text));
        self.in_memory = Some(salvage(&bytes, &self.spares, &is_current, PathBuf::new()).0);
    }

    fn reconnect(&mut self) -> Result<(), String> {
        if let (Some(entries), Some(place)) = (&self.in_memory, &self.damaged_file) {
            self.marker.mark().map_err(|error| error.to_string())?;
            self.folder.rebuild(entries, Some(place))?;
            self.damaged_file = None;
        }
        let bytes = self.folder.read_store().map_err(|error| error.to_string())?;
        self.connect(file::check(&bytes)).map_err(|failure| match failure {
            OpenFailure::InUse => StoreError::InUse.to_string(),
            OpenFailure::System(cause) | OpenFailure::Refused(cause) => cause,
        })
    }

    /// Unless the file is damaged, its entries are in memory afterwards, whether or not the database opens.
    fn connect(&mut self, verdict: Verdict) -> Result<(), OpenFailure> {
        let is_blank = matches!(verdict, Verdict::Blank);
        match verdict {
            Verdict::Sound(contents) => {
                // Not on the way back from a full disk, when the store needs what room there is.
                if self.in_memory.is_none() {
                    self.spares.keep_all(&contents);
                }
                self.hold(contents.entries);
            }
            Verdict::Blank if self.index.is_empty() => self.hold(Entries::new()),
            Verdict::Blank | Verdict::Damaged => {
                return Err(OpenFailure::Refused(
                    "the file is damaged; the next start will rescue it".to_owned(),
                ));
            }
        }
        self.marker.mark().map_err(|error| OpenFailure::System(error.to_string()))?;
        if is_blank {
            // Built aside, so that a half-made store never looks like a damaged one.
            self.folder.rebuild(&Entries::new(), None).map_err(OpenFailure::System)?;
        }
        self.database = Some(Database::open(&self.folder.0)?);
        Ok(())
    }
}

impl Drop for DiskStore {
    fn drop(&mut self) {
        if self.database.take().is_some()
            && let Ok(bytes) = self.folder.read_store()
            && let Verdict::Sound(contents) = file::check(&bytes)
        {
            self.spares.keep_all(&contents);
        }
    }
}

fn checksum(text: &str) -> u64 {
    xxh3_64(text.as_bytes())
}
