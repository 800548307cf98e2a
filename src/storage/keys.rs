//! What each entry is kept under. `docs/formats.md` lists them.

use super::{KeptReview, Learning, Seats, bin::Deleted, library::decode};
use crate::{
    base::Settings,
    rules::{GameId, GameRecord, Progress},
};

pub(super) const SETTINGS: &str = "settings";
pub(super) const PROGRESS: &str = "progress";
pub(super) const LEARNING: &str = "learning";
pub(super) const ALL: &str = "games";
pub(super) const UNFINISHED: &str = "unfinished";
pub(super) const BY_LINK: &str = "by-link";
pub(super) const SEATS: &str = "seats";
pub(super) const CURRENT: &str = "current";
pub(super) const BIN: &str = "deleted";
/// Version 1's bin, which held games alone.
pub(super) const OLD_BIN: &str = "bin";
pub(super) const BOOKMARK: &str = "bookmark";
pub(super) const RECOUNTED: &str = "worked-out";
pub(super) const TOLD_OF_EVICTION: &str = "told-of-eviction";

pub(super) fn game(id: GameId) -> String {
    format!("game/{}", id.0)
}

pub(super) fn game_in(key: &str) -> Option<GameId> {
    key.strip_prefix("game/")?.parse().ok().map(GameId)
}

pub(super) fn review(id: GameId) -> String {
    format!("review/{}", id.0)
}

pub(super) fn is_review(key: &str) -> bool {
    key.starts_with("review/")
}

/// The second entry of one that is kept twice.
pub(super) fn copy(key: &str) -> String {
    format!("{key}-copy")
}

/// Whether this text is what its key should hold, for a store that is picking through a damaged file.
pub fn is_whole(key: &str, text: &str) -> bool {
    match key.strip_suffix("-copy").unwrap_or(key) {
        SETTINGS => decode::<Settings>(text).is_some(),
        PROGRESS => decode::<Progress>(text).is_some(),
        LEARNING => decode::<Learning>(text).is_some(),
        ALL | UNFINISHED | BY_LINK => decode::<Vec<GameId>>(text).is_some(),
        SEATS => decode::<Seats>(text).is_some(),
        BIN => decode::<Vec<Deleted>>(text).is_some(),
        OLD_BIN => decode::<Vec<GameRecord>>(text).is_some(),
        _ if is_review(key) => decode::<KeptReview>(text).is_some(),
        _ if key.starts_with("game/") => {
            decode::<GameRecord>(text).is_some_and(|record| game(record.id) == key)
        }
        _ => key.starts_with("damaged/") || decode::<serde::de::IgnoredAny>(text).is_some(),
    }
}
