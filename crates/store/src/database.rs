//! `saves.redb`: writing it through bevy_pkv, or through redb where that is quicker.

use std::{error::Error, fs, io, path::Path};

use bevy_pkv::PkvStore;
use redb::{ReadableTable, Table, TableDefinition};

use crate::{
    Change, Entries,
    folder::{DATABASE, DATABASE_DRAFT, Folder},
    panics::catch_panic,
    replace::rename,
};

/// bevy_pkv's one table, whose values are MessagePack strings.
pub const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

pub struct Database {
    folder: Folder,
    /// Opened when it is first needed, because opening writes.
    store: Option<PkvStore>,
}

impl Database {
    pub fn new(folder: &Folder) -> Self {
        Self { folder: folder.clone(), store: None }
    }

    /// Makes all of the changes or none. After an error, call [`rebuild`](Self::rebuild).
    pub fn write(&mut self, changes: &[Change]) -> io::Result<()> {
        let &[(key, text)] = changes else {
            // bevy_pkv would wait for the disk once for each.
            self.close();
            return transact(&self.folder.join(DATABASE), |table| {
                changes.iter().try_for_each(|&change| put(table, change))
            });
        };
        guarded(|| {
            let open = || PkvStore::new_in_dir_with_filename(&self.folder.0, DATABASE);
            let store = self.store.get_or_insert_with(open);
            match text {
                Some(text) => Ok(store.set_string(key, text)?),
                None => Ok(store.remove(key)?),
            }
        })
    }

    /// Makes the file hold these entries and no others.
    pub fn rebuild(&mut self, entries: &Entries) -> io::Result<()> {
        self.close();
        let fill = |table: &mut Table<&str, &[u8]>| {
            table.retain(|key, _| entries.contains_key(key))?;
            entries.iter().try_for_each(|(key, text)| put(table, (key, Some(text))))
        };
        let (draft, path) = (self.folder.join(DATABASE_DRAFT), self.folder.join(DATABASE));
        self.folder.remove(DATABASE_DRAFT)?;
        transact(&draft, fill).and_then(|()| rename(&draft, &path)).or_else(|error| {
            let _ = fs::remove_file(&draft);
            // With no room for a second file, there may still be room in the first.
            if path.exists() { transact(&path, fill) } else { Err(error) }
        })
    }

    pub fn close(&mut self) {
        // Every change is on the disk already, so a failure here loses nothing.
        let _ = catch_panic(|| drop(self.store.take()));
    }
}

fn transact(file: &Path, work: impl FnOnce(&mut Table<&str, &[u8]>) -> Fallible) -> io::Result<()> {
    guarded(|| {
        let database = redb::Database::create(file)?;
        let transaction = database.begin_write()?;
        work(&mut transaction.open_table(TABLE)?)?;
        Ok(transaction.commit()?)
    })
}

fn put(table: &mut Table<&str, &[u8]>, (key, text): Change) -> Fallible {
    let Some(text) = text else { return Ok(table.remove(key).map(drop)?) };
    let mut value = Vec::with_capacity(text.len() + 5);
    rmp::encode::write_str(&mut value, text)?;
    // Writing the same again would take room.
    if table.get(key)?.is_none_or(|old| old.value() != value) {
        table.insert(key, value.as_slice())?;
    }
    Ok(())
}

pub fn guarded<T>(work: impl FnOnce() -> Fallible<T>) -> io::Result<T> {
    catch_panic(work).map_err(io::Error::other)?.map_err(|error| {
        // bevy_pkv's own text is only the name of the error's type.
        let mut cause = &*error;
        while let Some(source) = cause.source() {
            cause = source;
        }
        io::Error::other(cause.to_string())
    })
}
