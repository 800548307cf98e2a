//! Has redb check a database, in a copy in memory, so that the file is never changed and a full disk is no obstacle.

use std::{collections::BTreeMap, fs::File, mem::ManuallyDrop};

use redb::{ReadableDatabase, ReadableTable, StorageBackend, TableError, backends::InMemoryBackend};

use crate::{
    database::{Fallible, TABLE, guarded},
    folder::{CRASHES, Folder},
};

/// redb refuses a file whose unused end was cut off, but checks and accepts one that is too long.
const PADDING_BYTES: u64 = 1 << 20;
/// One could be an ordinary kill.
const MOST_CRASHES: u64 = 2;

/// `None` stands for a value that is not text: version 0.1.0 could write damage back with a new checksum.
pub type Verified = BTreeMap<String, Option<String>>;

/// The entries, if all of redb's checksums hold.
pub fn verify(bytes: &[u8]) -> Option<Verified> {
    guarded(|| check_and_read(bytes)).ok()
}

/// redb may follow a damaged pointer and ask for more memory than there is, which ends the process. Such a file must
/// not stop every start, so unfinished checks are counted.
pub fn verify_at_start(bytes: &[u8], folder: &Folder) -> Option<Verified> {
    let counter = File::options().write(true).create(true).truncate(false).open(folder.join(CRASHES));
    if let Ok(counter) = counter {
        let crashes = counter.metadata().map_or(0, |counter| counter.len());
        if crashes >= MOST_CRASHES {
            return None;
        }
        let _ = counter.set_len(crashes + 1);
    }
    let entries = verify(bytes);
    let _ = folder.remove(CRASHES);
    entries
}

fn check_and_read(bytes: &[u8]) -> Fallible<Verified> {
    let copy = InMemoryBackend::new();
    copy.set_len((bytes.len() as u64 + PADDING_BYTES).next_multiple_of(PADDING_BYTES))?;
    copy.write(0, bytes)?;
    // Closing a damaged database could end the process, so one that fails is leaked.
    let mut database = ManuallyDrop::new(redb::Builder::new().set_cache_size(0).create_with_backend(copy)?);
    database.check_integrity()?;
    let entries = read(&database)?;
    drop(ManuallyDrop::into_inner(database));
    Ok(entries)
}

fn read(database: &redb::Database) -> Fallible<Verified> {
    let table = match database.begin_read()?.open_table(TABLE) {
        Err(TableError::TableDoesNotExist(_)) => return Ok(Verified::new()),
        table => table?,
    };
    let mut entries = Verified::new();
    for entry in table.iter()? {
        let (key, value) = entry?;
        let text = match rmp::decode::read_str_from_slice(value.value()) {
            Ok((text, [])) => Some(text.to_owned()),
            _ => None,
        };
        entries.insert(key.value().to_owned(), text);
    }
    Ok(entries)
}
