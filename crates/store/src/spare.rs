//! Spare copies, in a form where damage to one entry leaves the rest readable.

use std::{
    fs,
    path::{Path, PathBuf},
    str,
};

use xxhash_rust::xxh3::xxh3_64;

use crate::{Entries, file::Contents, replace::replace_through};

/// Small, and not to be had again by opening a file.
pub const VITAL_KEYS: [&str; 3] = ["learning", "progress", "settings"];

// Neither byte occurs in UTF-8.
const END_OF_FIELD: u8 = 0xFE;
const END_OF_ENTRY: u8 = 0xFF;

pub struct Spares {
    /// Every entry, as of the last start or exit.
    all: PathBuf,
    /// The vital entries, as of their last change.
    vital: PathBuf,
}

pub struct Spare {
    pub entries: Entries,
    /// The checksum of the store that this is a full copy of. `None` if any of it is missing.
    pub copy_of: Option<u128>,
}

impl Spares {
    pub fn new(folder: &Path) -> Self {
        Self { all: folder.join("saves.spare"), vital: folder.join("saves.spare-progress") }
    }

    pub fn keep_all(&self, contents: &Contents) {
        self.keep_vital(|key| contents.entries.get(key).cloned());
        write(&self.all, &contents.entries, contents.checksum);
    }

    pub fn keep_vital(&self, text_of: impl Fn(&str) -> Option<String>) {
        let entries = VITAL_KEYS.iter().filter_map(|&key| Some((key.to_owned(), text_of(key)?)));
        write(&self.vital, &entries.collect(), 0);
    }

    pub fn all(&self) -> Spare {
        read(&self.all)
    }

    pub fn vital(&self) -> Entries {
        read(&self.vital).entries
    }

    pub fn hold_anything(&self) -> bool {
        !(self.vital().is_empty() && self.all().entries.is_empty())
    }
}

/// A failure keeps the older spare and is not reported: the store itself has the entries.
fn write(file: &Path, entries: &Entries, copy_of: u128) {
    let heading = format!("{copy_of:x} {}", entries.len());
    let mut bytes = Vec::new();
    let entries = entries.iter().map(|(key, text)| (key.as_str(), text.as_str()));
    for (key, text) in [("", heading.as_str())].into_iter().chain(entries) {
        let start = bytes.len();
        for field in [key, text] {
            bytes.extend(field.as_bytes());
            bytes.push(END_OF_FIELD);
        }
        bytes.extend(checksum(&bytes[start..]).as_bytes());
        bytes.push(END_OF_ENTRY);
    }
    if !fs::read(file).is_ok_and(|old| old == bytes) {
        let _ = replace_through(&file.with_added_extension("part"), file, &bytes);
    }
}

fn read(file: &Path) -> Spare {
    let bytes = fs::read(file).unwrap_or_default();
    let mut records = bytes.split(|&byte| byte == END_OF_ENTRY).map(record);
    let heading = records.next().flatten().and_then(|(_, heading)| heading.split_once(' '));
    let entries: Entries = records.flatten().map(|(key, text)| (key.to_owned(), text.to_owned())).collect();
    let copy_of = heading
        .filter(|(_, count)| count.parse() == Ok(entries.len()))
        .and_then(|(checksum, _)| u128::from_str_radix(checksum, 16).ok());
    Spare { entries, copy_of }
}

fn record(bytes: &[u8]) -> Option<(&str, &str)> {
    let (body, sum) = bytes.split_last_chunk::<16>()?;
    let mut fields = body.split(|&byte| byte == END_OF_FIELD).map(|field| str::from_utf8(field).ok());
    (checksum(body).as_bytes() == sum).then_some((fields.next()??, fields.next()??))
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}
