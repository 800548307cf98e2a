//! The files of a store, and the order of renames that makes replacing one safe against a kill.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use chrono::Utc;

use crate::{Entries, database::write_all, file, replace::rename};

pub const STORE_FILE: &str = "saves.redb";
/// A store being built is named after the file that it is built from, with this added.
const DRAFT_SUFFIX: &str = ".new";

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn store(&self) -> PathBuf {
        self.0.join(STORE_FILE)
    }

    /// Puts back the damaged file of a rescue that was cut short, so that it is rescued again.
    pub fn undo_unfinished_rescue(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.0)? {
            let name = entry?.file_name();
            let Some(rest) = name.to_str().and_then(|name| name.strip_suffix(DRAFT_SUFFIX)) else { continue };
            if rest.starts_with(STORE_FILE) {
                let damaged = self.0.join(rest);
                if !self.store().try_exists()? && damaged.try_exists()? {
                    rename(&damaged, &self.store())?;
                }
                fs::remove_file(self.0.join(name))?;
            }
        }
        Ok(())
    }

    /// Opens for writing too, so that a write-protected store is known from the start.
    pub fn read_store(&self) -> io::Result<Vec<u8>> {
        file::read(File::options().read(true).append(true).create(true).open(self.store())?)
    }

    pub fn name_for_damaged(&self) -> PathBuf {
        let mut name = format!("{STORE_FILE}.damaged-{}", Utc::now().format("%Y%m%d-%H%M%S%.3f"));
        while self.0.join(&name).exists() {
            name.push('+');
        }
        self.0.join(name)
    }

    /// Makes a new store of the entries. The old file is kept if it is given a name. It can be tried again.
    pub fn rebuild(&self, entries: &Entries, keep_as: Option<&PathBuf>) -> Result<(), String> {
        let mut draft = keep_as.cloned().unwrap_or_else(|| self.store());
        draft.as_mut_os_string().push(DRAFT_SUFFIX);
        let in_words = |error: io::Error| error.to_string();
        File::create(&draft).map_err(in_words)?;
        if let Some(place) = keep_as
            && self.store().try_exists().map_err(in_words)?
        {
            rename(&self.store(), place).map_err(in_words)?;
        }
        write_all(&draft, entries.iter().map(|(key, text)| (key.as_str(), text.as_str())))
            .and_then(|()| rename(&draft, &self.store()).map_err(in_words))
            // Emptied, to give back the room that it took.
            .inspect_err(|_| drop(File::create(&draft)))
    }
}
