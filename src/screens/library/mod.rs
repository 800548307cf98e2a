//! Games: the list, one game, and the ways in and out.

mod describe;
mod filter;
mod game;
mod list;
mod transfer;

use bevy::prelude::*;

pub(super) use self::describe::{needs_you, standing};
pub use self::game::GAME;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, game::plugin, transfer::plugin));
}
