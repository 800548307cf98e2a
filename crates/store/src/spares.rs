//! The copies that version 0.2.0 writes whenever it runs. They are deleted once there is a log.

use std::{fs, io};

use crate::{Entries, apply, folder::Folder, record};

/// Every entry as of the last start or exit; then progress, lessons and settings as of their last change.
const SPARES: [&str; 2] = ["saves.spare", "saves.spare-progress"];

pub fn exist(folder: &Folder) -> bool {
    SPARES.iter().any(|name| folder.join(name).exists())
}

/// Brings older entries up to date with what is undamaged in the spares. Returns whether the full spare was whole.
pub fn apply_to(entries: &mut Entries, folder: &Folder) -> bool {
    let [full, progress] = SPARES.map(|name| fs::read(folder.join(name)).unwrap_or_default());
    let mut records = record::decode(&full);
    // The first record is a heading, which ends with the number of entries.
    let count = records.next().flatten().and_then(|(_, text)| text?.rsplit(' ').next()?.parse().ok());
    let changes: Vec<_> = records.flatten().collect();
    let is_whole = count == Some(changes.len());
    if is_whole {
        entries.clear();
    }
    apply(entries, &changes);
    apply(entries, &record::decode(&progress).skip(1).flatten().collect::<Vec<_>>());
    is_whole
}

pub fn remove(folder: &Folder) -> io::Result<()> {
    SPARES.iter().try_for_each(|name| folder.remove(name))
}
