//! The store as the game uses it: read from memory, and written to both the database and the log.

use std::{
    io, mem,
    path::{Path, PathBuf},
};

use xxhash_rust::xxh3::xxh3_64;

use crate::{
    Change, Damage, Entries, StoreError, apply,
    database::Database,
    folder::{CRASHES, DATABASE, Folder, LOG, move_aside},
    log::{Log, LogContents},
    recovery::recover,
    spares,
    verify::{verify, verify_at_start},
    version::VersionFile,
};

/// A checksum that no file is expected to have, so that a damaged database is still known as such after a kill.
const MATCHES_NOTHING: u64 = 0;

pub struct DiskStore {
    folder: Folder,
    entries: Entries,
    /// `None` until a whole log has been written. A full disk can delay that, and each of the repairs below.
    log: Option<Log>,
    database: Database,
    must_rebuild_database: bool,
    keep_log_as: Option<PathBuf>,
    keep_database_as: Option<PathBuf>,
    version: VersionFile,
}

impl DiskStore {
    /// Checks both files, and rebuilds either from the other. It opens on a full disk too.
    pub fn open(folder: &Path, format_version: u32) -> Result<(Self, Damage), StoreError> {
        let version = VersionFile::lock(folder, format_version)?;
        let folder = Folder(folder.to_owned());
        let mut store = Self {
            entries: Entries::new(),
            log: None,
            database: Database::new(&folder),
            must_rebuild_database: true,
            keep_log_as: None,
            keep_database_as: None,
            version,
            folder,
        };
        let damage = store
            .load()
            .map_err(|error| StoreError::Unavailable(format!("{}: {error}", store.folder.0.display())))?;
        // On a full disk, the first write that finds room does this.
        let _ = store.repair();
        // Only here, so that no save ever waits for it.
        if let Some(log) = &mut store.log {
            log.compact_if_due(&store.entries);
        }
        Ok((store, damage))
    }

    /// Whether a game has kept anything in this folder. Opening it would make a store there.
    pub fn exists(folder: &Path) -> bool {
        [DATABASE, LOG].iter().any(|name| folder.join(name).exists())
            || spares::exist(&Folder(folder.to_owned()))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries.get(key).map(String::as_str)
    }

    /// In order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    /// `Ok` means that the entry is in both files. After an error, the next start finds the old text or the new.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        self.write(&[(key, Some(text))])
    }

    pub fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        // After a failed write, a file may hold an entry that is not in memory.
        if !self.must_rebuild_database && !self.entries.contains_key(key) {
            return Ok(());
        }
        self.write(&[(key, None)])
    }

    /// Stores all of the entries or none, and waits for the disk no more often than for one.
    pub fn set_all(&mut self, entries: &[(&str, &str)]) -> Result<(), StoreError> {
        self.write(&entries.iter().map(|&(key, text)| (key, Some(text))).collect::<Vec<_>>())
    }

    /// Reads the entries, and notes what needs repair.
    fn load(&mut self) -> io::Result<Damage> {
        let folder = &self.folder;
        let log_file = folder.read(LOG)?;
        // Older games leave a file of zeros if they are killed while making it. One with no bytes has been cut.
        let is_unfinished = |bytes: &Vec<u8>| {
            bytes.iter().all(|&byte| byte == 0) && (!bytes.is_empty() || log_file.is_some())
        };
        let database_file = folder.read(DATABASE)?.filter(|bytes| !is_unfinished(bytes));
        let log = log_file.as_deref().map(LogContents::read).unwrap_or_default();
        let has_spares = spares::exist(folder);
        apply(&mut self.entries, &log.changes);

        let mut damage = Damage::default();
        let mut is_database_damaged = false;
        if let Some(header) = log.header
            && !has_spares
        {
            // redb can crash on a damaged file, so it is given none that differs from what was closed.
            if let (Some(checksum), Some(bytes)) = (header.database_checksum, &database_file) {
                is_database_damaged = checksum != xxh3_64(bytes);
                self.must_rebuild_database = is_database_damaged;
            }
            self.log = Some(Log::resume(folder, header));
        } else if database_file.is_some() || log_file.is_some() || has_spares {
            let stored = database_file
                .as_ref()
                .filter(|bytes| !bytes.is_empty())
                .and_then(|bytes| verify_at_start(bytes, folder));
            let is_sound = stored.as_ref().is_some_and(|stored| stored.values().all(Option::is_some));
            is_database_damaged = database_file.is_some() && !is_sound;
            let logged = mem::take(&mut self.entries);
            (self.entries, damage) = recover(stored, &logged, folder);
            if log_file.is_some() && log.header.is_none() {
                self.keep_log_as = Some(folder.dated_path(LOG, "damaged"));
                damage.kept_files.extend(self.keep_log_as.clone());
            }
        }
        if is_database_damaged {
            self.keep_database_as = Some(folder.dated_path(DATABASE, "damaged"));
            damage.kept_files.extend(self.keep_database_as.clone());
        }
        Ok(damage)
    }

    /// Makes both files hold the entries. Nothing else is changed until the log does, so a kill loses nothing.
    fn repair(&mut self) -> io::Result<()> {
        self.version.write()?;
        let log = match &mut self.log {
            Some(log) => log,
            None => {
                let checksum = self.keep_database_as.is_some().then_some(MATCHES_NOTHING);
                let log = Log::create(&self.folder, &self.entries, checksum, &mut self.keep_log_as)?;
                spares::remove(&self.folder)?;
                self.folder.remove(CRASHES)?;
                self.log.insert(log)
            }
        };
        if self.must_rebuild_database {
            move_aside(&self.folder.join(DATABASE), &mut self.keep_database_as)?;
            log.set_database_checksum(None)?;
            self.database.rebuild(&self.entries)?;
            self.must_rebuild_database = false;
        }
        Ok(())
    }

    fn write(&mut self, changes: &[Change]) -> Result<(), StoreError> {
        let mut write = || {
            self.repair()?;
            let log = self.log.as_mut().expect("a repair leaves a log");
            log.set_database_checksum(None)?;
            // The database first: it then never lacks a change that the log has.
            self.must_rebuild_database = true;
            self.database.write(changes)?;
            log.append(changes)?;
            self.must_rebuild_database = false;
            apply(&mut self.entries, changes);
            Ok(())
        };
        write().map_err(|error: io::Error| StoreError::WriteFailed(error.to_string()))
    }
}

impl Drop for DiskStore {
    /// Records the checksum of a database that holds the entries. Any other is rebuilt at the next start.
    fn drop(&mut self) {
        self.database.close();
        if let Some(log) = &mut self.log
            && log.database_checksum().is_none()
            && let Ok(Some(bytes)) = self.folder.read(DATABASE)
            && let Some(stored) = verify(&bytes)
            && stored
                .into_iter()
                .eq(mem::take(&mut self.entries).into_iter().map(|(key, text)| (key, Some(text))))
        {
            let _ = log.set_database_checksum(Some(xxh3_64(&bytes)));
        }
    }
}
