//! Everything the player has, as one RON file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    locale::Phrase,
    phrase,
    practice::Learning,
    rules::{GameId, GameRecord, Progress},
    settings::Settings,
    storage::{FORMAT_VERSION, KeptReview, Library, is_newer},
};

pub const MAX_BACKUP_BYTES: usize = 64 << 20;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    version: u32,
    pub settings: Settings,
    pub progress: Progress,
    pub learning: Learning,
    pub games: Vec<GameRecord>,
    pub reviews: BTreeMap<GameId, KeptReview>,
}

impl Backup {
    pub fn of(library: &mut Library, settings: &Settings, progress: &Progress, learning: &Learning) -> Self {
        let games = library.games();
        let reviews = games.iter().filter_map(|record| Some((record.id, library.review(record)?))).collect();
        let (settings, progress, learning) = (settings.clone(), progress.clone(), learning.clone());
        Self { version: FORMAT_VERSION, settings, progress, learning, games, reviews }
    }

    /// One game a line.
    pub fn to_text(&self) -> String {
        ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().depth_limit(2))
            .expect("saved types are plain data")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(phrase!("backup-too-large", most = MAX_BACKUP_BYTES >> 20));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        match ron::from_str::<Self>(&text) {
            Ok(backup) if backup.version <= FORMAT_VERSION => Ok(backup),
            Err(error) if !is_newer(&text) => {
                Err(phrase!("backup-damaged", line = error.span.start.line, cause = error.code.to_string()))
            }
            _ => Err(phrase!("backup-newer")),
        }
    }
}
