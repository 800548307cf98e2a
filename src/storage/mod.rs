//! Saves progress, settings and games as versioned RON, after every step.

mod bin;
mod bookmarks;
mod challenges;
mod eviction;
mod games;
mod keys;
mod learning;
mod library;
mod losses;
mod mistake_log;
mod profile;
mod puzzle_log;
mod recount;
mod repair;
mod room;
mod saving;
mod seats;
mod store;
mod tabs;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::losses::Losses;
pub(crate) use self::saving::plugin;
pub use self::{
    bin::Deletion,
    bookmarks::{OpenBookmark, add_bookmark},
    eviction::{EvictionWarning, SeatTaken},
    games::KeptReview,
    learning::{Learning, Tip},
    library::{FORMAT_VERSION, Library, Merge, Unreadable, is_newer},
    losses::StoreDamage,
    mistake_log::{Cost, Due, MistakeId, MistakeLog},
    profile::Achievements,
    puzzle_log::PuzzleLog,
    seats::{KeptClub, KeptSeat, KnownServer, Seats},
    store::{MemoryStore, StorageError, Store},
    tabs::Returned,
};
use crate::rules::{Amendment, GameRecord, InPlay, Intent};

/// Every kept game, the one in play among them.
#[derive(SystemParam)]
pub struct Games<'w> {
    pub library: ResMut<'w, Library>,
    in_play: Res<'w, InPlay>,
    intents: MessageWriter<'w, Intent>,
}

impl Games<'_> {
    /// A game that is not kept yet is kept from now on.
    pub fn amend(&mut self, record: &GameRecord, amendment: Amendment) {
        if self.in_play.get().is_some_and(|in_play| in_play.id == record.id) {
            self.intents.write(Intent::Amend(amendment));
        } else {
            self.library.amend_game(record, |kept| kept.amend(&amendment));
        }
    }
}
