//! Every call into bevy_pkv and redb. Give them only a file that has passed the check: they trust what they read.

use std::{error::Error, path::Path};

use bevy_pkv::{GetError, PkvStore};
use redb::TableDefinition;

use crate::{folder::STORE_FILE, quiet::quietly};

/// bevy_pkv's one table, whose values are MessagePack strings.
pub const TABLE_NAME: &str = "redb";
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new(TABLE_NAME);

pub enum OpenFailure {
    InUse,
    /// Such as a full disk. It says nothing against the file.
    System(String),
    Refused(String),
}

/// After one failed write it refuses everything, and has to be dropped.
pub struct Database(Option<PkvStore>);

impl Database {
    /// Opening writes, so it fails on a full disk.
    pub fn open(folder: &Path) -> Result<Self, OpenFailure> {
        match quietly(|| PkvStore::new_in_dir_with_filename(folder, STORE_FILE)) {
            Ok(store) => Ok(Self(Some(store))),
            // The panic's text is the only report there is.
            Err(panic) if panic.contains("DatabaseAlreadyOpen") => Err(OpenFailure::InUse),
            Err(panic) if ["Os {", "Io(", "PreviousIo"].iter().any(|sign| panic.contains(sign)) => {
                Err(OpenFailure::System(system_message(panic)))
            }
            Err(panic) => Err(OpenFailure::Refused(panic)),
        }
    }

    pub fn get(&self, key: &str) -> Result<Option<String>, String> {
        guarded(|| match self.0.as_ref().ok_or("closed")?.get(key) {
            Err(GetError::NotFound) => Ok(None),
            text => Ok(Some(text?)),
        })
    }

    /// `None` removes the entry.
    pub fn put(&mut self, key: &str, text: Option<&str>) -> Result<(), String> {
        let store = self.0.as_mut().ok_or("closed")?;
        guarded(|| match text {
            Some(text) => Ok(store.set_string(key, text)?),
            None => Ok(store.remove(key)?),
        })
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // Closing only spares the next start some work, so its failure loses nothing.
        let _ = quietly(|| drop(self.0.take()));
    }
}

/// Writes in one transaction, which bevy_pkv cannot. The file must not be open.
pub fn write_all<'a>(
    file: &Path,
    entries: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<(), String> {
    guarded(|| {
        let database = redb::Database::create(file)?;
        let transaction = database.begin_write()?;
        let mut table = transaction.open_table(TABLE)?;
        for (key, text) in entries {
            let mut value = Vec::with_capacity(text.len() + 5);
            rmp::encode::write_str(&mut value, text)?;
            table.insert(key, value.as_slice())?;
        }
        drop(table);
        Ok(transaction.commit()?)
    })
}

fn guarded<T>(work: impl FnOnce() -> Result<T, Box<dyn Error>>) -> Result<T, String> {
    quietly(work).map_err(system_message)?.map_err(|error| {
        // bevy_pkv's own text is only the name of the error's type.
        let mut cause = &*error;
        while let Some(source) = cause.source() {
            cause = source;
        }
        cause.to_string()
    })
}

/// Picks "No space left on device" out of a panic's text.
fn system_message(panic: String) -> String {
    let message = panic.split_once("message: \"").and_then(|(_, rest)| rest.split('"').next());
    message.map(str::to_owned).unwrap_or(panic)
}
