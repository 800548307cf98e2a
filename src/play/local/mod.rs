//! What only a game on this device has: the computer, its coach and its ladder, and play by link.

mod computers;
mod epilogue;
mod giving_up;
mod menu;
mod remarks;
mod result_buttons;
mod starting;
mod status;

use bevy::prelude::*;

pub(super) use self::{computers::Computers, result_buttons::LocalResult, status::LocalNarrator};
pub use self::{epilogue::EPILOGUE, remarks::Occasion, starting::LEAVE, status::waiting_for};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((starting::plugin, menu::plugin, computers::plugin));
    app.add_plugins((epilogue::plugin, giving_up::plugin, remarks::plugin));
}
