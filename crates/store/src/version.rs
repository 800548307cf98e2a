//! `saves.version`: locked while a game runs, and readable without opening a store that a newer game made.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::Path,
};

use crate::StoreError;

const VERSION_FILE: &str = "saves.version";

pub struct VersionFile {
    file: File,
    /// The version, until it has been written. A full disk can delay that.
    unwritten: Option<u32>,
}

impl VersionFile {
    pub fn lock(folder: &Path, version: u32) -> Result<Self, StoreError> {
        let unavailable = |error| StoreError::Unavailable(format!("{}: {error}", folder.display()));
        fs::create_dir_all(folder).map_err(unavailable)?;
        let file = File::options().read(true).append(true).create(true).open(folder.join(VERSION_FILE));
        let file = file.map_err(unavailable)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse,
            TryLockError::Error(error) => unavailable(error),
        })?;
        let found = match io::read_to_string(&file) {
            Ok(text) => text.lines().last().and_then(|line| line.trim().parse::<u32>().ok()),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => None,
            Err(error) => return Err(unavailable(error)),
        };
        if found > Some(version) {
            return Err(StoreError::Newer);
        }
        Ok(Self { file, unwritten: (found != Some(version)).then_some(version) })
    }

    /// Must succeed before the store is written to.
    pub fn write(&mut self) -> io::Result<()> {
        if let Some(version) = self.unwritten {
            // After a line that was cut short, "1" and "1" would otherwise read as version 11.
            let gap = if self.file.metadata()?.len() == 0 { "" } else { "\n" };
            self.file.write_all(format!("{gap}{version}\n").as_bytes())?;
            self.unwritten = None;
        }
        Ok(())
    }
}

impl Drop for VersionFile {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is being started shares the file.
        let _ = self.file.unlock();
    }
}
