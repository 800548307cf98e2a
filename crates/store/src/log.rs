//! `saves.log`: a header, and then a record for each change. A change counts once the header's length covers it, so
//! an append that was cut short is ignored, and a file that was cut short is noticed.

use std::{
    fs::{self, File},
    io::{self, Seek, SeekFrom, Write},
    path::PathBuf,
};

use crate::{
    Change, Entries,
    folder::{Folder, LOG, LOG_DRAFT, move_aside},
    record,
    replace::rename,
};

/// The log is compacted once it is twice the size of its entries, and this much more.
const SLACK_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Header {
    length: u64,
    /// The database file's checksum, while that is closed and known to hold the same entries.
    pub database_checksum: Option<u64>,
}

impl Header {
    /// Always of one size, so that it can be written in place.
    fn encode(self) -> Vec<u8> {
        let checksum = self.database_checksum.map_or("open".to_owned(), |sum| format!("{sum:016x}"));
        record::encode([("", Some(format!("{:016x} {checksum:16}", self.length).as_str()))])
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let ("", Some(text)) = record::decode(bytes).next()?? else { return None };
        let (length, checksum) = text.split_once(' ')?;
        let number = |digits| u64::from_str_radix(digits, 16).ok();
        Some(Self { length: number(length)?, database_checksum: number(checksum) })
    }
}

/// What can be read of a log.
#[derive(Default)]
pub struct LogContents<'a> {
    /// `None` if any of the log is damaged.
    pub header: Option<Header>,
    pub changes: Vec<Change<'a>>,
}

impl<'a> LogContents<'a> {
    pub fn read(bytes: &'a [u8]) -> Self {
        let header = Header::decode(bytes).filter(|header| header.length <= bytes.len() as u64);
        let counted = header.map_or(bytes, |header| &bytes[..header.length as usize]);
        let mut log = Self { header, ..Self::default() };
        for record in record::decode(counted).skip(1) {
            match record {
                Some(change) => log.changes.push(change),
                None => log.header = None,
            }
        }
        log
    }
}

pub struct Log {
    folder: Folder,
    header: Header,
}

impl Log {
    pub fn resume(folder: &Folder, header: Header) -> Self {
        Self { folder: folder.clone(), header }
    }

    /// The old log stays until the new one is whole, and is then kept if it is given a path.
    pub fn create(
        folder: &Folder,
        entries: &Entries,
        database_checksum: Option<u64>,
        keep_old_as: &mut Option<PathBuf>,
    ) -> io::Result<Self> {
        let records = record::encode(entries.iter().map(|(key, text)| (key.as_str(), Some(text.as_str()))));
        let mut header = Header { length: 0, database_checksum };
        header.length = (header.encode().len() + records.len()) as u64;
        let (draft, path) = (folder.join(LOG_DRAFT), folder.join(LOG));
        let mut write = || {
            let mut file = File::create(&draft)?;
            file.write_all(&header.encode())?;
            file.write_all(&records)?;
            file.sync_all()?;
            move_aside(&path, keep_old_as)?;
            rename(&draft, &path)
        };
        write().inspect_err(|_| drop(fs::remove_file(&draft)))?;
        Ok(Self::resume(folder, header))
    }

    pub fn database_checksum(&self) -> Option<u64> {
        self.header.database_checksum
    }

    pub fn set_database_checksum(&mut self, database_checksum: Option<u64>) -> io::Result<()> {
        if database_checksum == self.header.database_checksum {
            return Ok(());
        }
        self.commit(&[], database_checksum)
    }

    /// All of the changes count, or none.
    pub fn append(&mut self, changes: &[Change]) -> io::Result<()> {
        self.commit(&record::encode(changes.iter().copied()), None)
    }

    /// Drops the records that later ones have replaced. A failure leaves the log as it was.
    pub fn compact_if_due(&mut self, entries: &Entries) {
        let needed: usize = entries.iter().map(|(key, text)| key.len() + text.len() + record::OVERHEAD).sum();
        if self.header.length > 2 * needed as u64 + SLACK_BYTES
            && let Ok(compacted) = Self::create(&self.folder, entries, self.database_checksum(), &mut None)
        {
            *self = compacted;
        }
    }

    fn commit(&mut self, records: &[u8], database_checksum: Option<u64>) -> io::Result<()> {
        let header = Header { length: self.header.length + records.len() as u64, database_checksum };
        // A log that was deleted meanwhile is made again at the next start, from the database.
        let mut file =
            File::options().write(true).create(true).truncate(false).open(self.folder.join(LOG))?;
        file.seek(SeekFrom::Start(self.header.length))?;
        file.write_all(records)?;
        file.rewind()?;
        file.write_all(&header.encode())?;
        file.sync_data()?;
        self.header = header;
        Ok(())
    }
}
