//! What each entry is kept under. `docs/formats.md` lists them.

use crate::rules::GameId;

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
pub(super) const SERIES: &str = "series";
pub(super) const CHALLENGES_BEGUN: &str = "challenges-begun";
pub(super) const ACTIVE_TAB: &str = "active-tab";
pub(super) const LOSSES: &str = "losses";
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
