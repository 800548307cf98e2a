//! The games in a file, one at a time, whether it holds records or a backup.

use std::collections::BTreeMap;

use fanorona_records::{Reader, RecordError, Warning};
use ron::value::RawValue;

use super::{
    backup::{RawBackup, from_line, is_backup},
    from_record,
};
use crate::{
    base::Phrase,
    rules::{GameId, GameRecord},
    storage::KeptReview,
};

const WARNINGS_SHOWN: usize = 3;

/// Why a file is refused.
#[derive(Debug)]
pub enum FileError {
    Record(RecordError),
    Backup(Phrase),
}

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Record(error) => error.message(),
            FileError::Backup(message) => message,
        }
    }
}

pub(super) struct IncomingGame {
    pub record: GameRecord,
    pub review: Option<KeptReview>,
}

pub(super) enum FileReader {
    Records { reader: Reader, seed: u64 },
    Backup { games: Vec<Box<RawValue>>, reviews: BTreeMap<GameId, Box<RawValue>>, read: usize },
}

impl FileReader {
    /// With the rest of the backup, if it is one. The name matters only if the contents do not tell.
    pub fn of(name: &str, bytes: &[u8], seed: u64) -> Result<(Self, Option<RawBackup>), FileError> {
        let has_a_record =
            || Reader::new(bytes).is_ok_and(|mut reader| reader.next().is_some_and(|first| first.is_ok()));
        if is_backup(bytes) || name.to_lowercase().ends_with(".ron") && !has_a_record() {
            let mut backup = RawBackup::read(bytes).map_err(FileError::Backup)?;
            let (games, reviews) = (std::mem::take(&mut backup.games), std::mem::take(&mut backup.reviews));
            return Ok((Self::Backup { games, reviews, read: 0 }, Some(backup)));
        }
        Ok((Self::Records { reader: Reader::new(bytes).map_err(FileError::Record)?, seed }, None))
    }

    pub fn progress(&self) -> f32 {
        match self {
            Self::Records { reader, .. } => reader.progress(),
            Self::Backup { games, read, .. } => *read as f32 / games.len().max(1) as f32,
        }
    }

    /// What was left out or put right.
    pub fn warnings(&self) -> Vec<Phrase> {
        let Self::Records { reader, .. } = self else { return Vec::new() };
        reader.remarks().iter().take(WARNINGS_SHOWN).map(Warning::message).collect()
    }

    pub fn read_next(&mut self) -> Result<Option<IncomingGame>, FileError> {
        match self {
            Self::Records { reader, seed } => {
                let record = reader.next().transpose().map_err(FileError::Record)?;
                Ok(record.map(|record| IncomingGame { record: from_record(&record, *seed), review: None }))
            }
            Self::Backup { games, reviews, read } => {
                let Some(line) = games.get(*read) else { return Ok(None) };
                *read += 1;
                let record: GameRecord = from_line(line, *read).map_err(FileError::Backup)?;
                let review = reviews.get(&record.id).map(|line| from_line(line, *read)).transpose();
                Ok(Some(IncomingGame { record, review: review.map_err(FileError::Backup)? }))
            }
        }
    }
}
