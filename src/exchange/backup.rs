//! Everything the player has, as one RON file with a game on each line.

use std::collections::BTreeMap;

use fanorona_client::Secret;
use fanorona_protocol::{Key, ServerAddress};
use ron::{ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    base::{Phrase, Settings},
    rules::{GameId, GameRecord, Progress},
    storage::{FORMAT_VERSION, KeptReview, Learning, Seats, is_newer},
};

pub const MAX_BACKUP_BYTES: usize = 256 << 20;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup<Game = GameRecord, Review = KeptReview> {
    version: u32,
    #[serde(default)]
    pub player: BackedUpPlayer,
    pub settings: Settings,
    pub progress: Progress,
    pub learning: Learning,
    pub games: Vec<Game>,
    pub reviews: BTreeMap<GameId, Review>,
}

/// Who the player is online.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BackedUpPlayer {
    /// For whoever opens the file in an editor.
    private: String,
    pub secrets: Vec<Secret>,
    /// Those played on, with every key that may have a seat there.
    pub servers: Vec<(ServerAddress, Vec<Key>)>,
}

impl BackedUpPlayer {
    pub(super) fn of(seats: Seats) -> Self {
        let played_on = seats.servers.iter().filter(|known| known.is_played_on);
        Self {
            private: "Keep this file private. Whoever has it can play your live games as you.".to_owned(),
            servers: played_on.map(|known| (known.address.clone(), seats.keys_for(&known.address))).collect(),
            secrets: seats.secrets,
        }
    }
}

/// A backup whose games and reviews are still text. Nearly all the work is in those, and can be spread over frames.
pub(super) type RawBackup = Backup<Box<RawValue>, Box<RawValue>>;

/// Whether a file is a backup, whatever it is called. No record begins this way.
pub(super) fn is_backup(bytes: &[u8]) -> bool {
    let (opening, _) = fanorona_records::decode_text(&bytes[..bytes.len().min(400)]);
    opening.split_whitespace().collect::<String>().starts_with("(version:")
}

impl<Game, Review> Backup<Game, Review> {
    pub(super) fn without_games(settings: Settings, progress: Progress, learning: Learning) -> Self {
        Self {
            version: FORMAT_VERSION,
            player: BackedUpPlayer::default(),
            settings,
            progress,
            learning,
            games: Vec::new(),
            reviews: BTreeMap::new(),
        }
    }

    pub(super) fn has_no_play(&self) -> bool {
        self.games.is_empty()
            && self.player.servers.is_empty()
            && self.progress == Progress::default()
            && self.learning.days_practised.is_empty()
    }
}

impl<Game: Serialize + DeserializeOwned, Review: Serialize + DeserializeOwned> Backup<Game, Review> {
    pub fn to_text(&self) -> String {
        ron::ser::to_string_pretty(self, PrettyConfig::new().depth_limit(2))
            .expect("saved types are plain data")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(phrase!("backup-too-large", most = MAX_BACKUP_BYTES >> 20));
        }
        let (text, _) = fanorona_records::decode_text(bytes);
        match ron::from_str::<Self>(&text) {
            Ok(backup) if backup.version <= FORMAT_VERSION => Ok(backup),
            Ok(_) => Err(phrase!("backup-newer")),
            Err(_) if is_newer(&text) => Err(phrase!("backup-newer")),
            // It fails on its last line, with a bracket still open.
            Err(error)
                if error.span.end.line >= text.trim_end().lines().count()
                    && text.matches('(').count() > text.matches(')').count() =>
            {
                Err(phrase!("backup-cut-short"))
            }
            Err(error) => {
                Err(phrase!("backup-damaged", line = error.span.start.line, cause = error.code.to_string()))
            }
        }
    }
}

pub(super) fn to_line(item: &impl Serialize) -> Box<RawValue> {
    let text = ron::ser::to_string_pretty(item, PrettyConfig::new().depth_limit(0));
    text.ok().and_then(|text| RawValue::from_boxed_ron(text.into()).ok()).expect("saved types are plain data")
}

/// `number` counts the backup's games from 1.
pub(super) fn from_line<T: DeserializeOwned>(line: &RawValue, number: usize) -> Result<T, Phrase> {
    line.into_rust()
        .map_err(|error| phrase!("backup-damaged-game", number = number, cause = error.code.to_string()))
}
