//! The files of a store.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use chrono::Utc;

use crate::replace::rename;

pub const DATABASE: &str = "saves.redb";
pub const DATABASE_DRAFT: &str = "saves.redb.new";
pub const LOG: &str = "saves.log";
pub const LOG_DRAFT: &str = "saves.log.new";
/// Its length counts the starts that ended while redb was reading a file that nothing had checked.
pub const CRASHES: &str = "saves.crashes";

#[derive(Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn join(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Opens for writing too, so that a write-protected store is known from the start.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut file = match File::options().read(true).write(true).open(self.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        let mut bytes = Vec::new();
        match file.read_to_end(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => Err(error),
            // A bad sector is damage like any other: the file seems to be cut short there.
            _ => Ok(Some(bytes)),
        }
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.join(name)))
    }

    /// An unused path, such as `saves.redb.damaged-DATE`.
    pub fn dated_path(&self, name: &str, label: &str) -> PathBuf {
        let mut name = format!("{name}.{label}-{}", Utc::now().format("%Y%m%d-%H%M%S%.3f"));
        while self.join(&name).exists() {
            name.push('+');
        }
        self.join(&name)
    }
}

/// Moves a file if a move is pending, and then clears `pending`.
pub fn move_aside(file: &Path, pending: &mut Option<PathBuf>) -> io::Result<()> {
    if let Some(path) = pending {
        unless_absent(rename(file, path))?;
        *pending = None;
    }
    Ok(())
}

fn unless_absent(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
