//! The screens and dialogs that belong to no one activity.

mod banner;
mod help;
mod home;
mod library;
mod new_game;
mod settings;

use bevy::prelude::*;

pub use self::library::GAME;
use crate::{base::Dialog, kit::add_dialog};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((home::plugin, new_game::plugin, library::plugin, banner::plugin));
    add_dialog(app, Dialog::HELP, help::draw);
    add_dialog(app, Dialog::SETTINGS, settings::draw);
}
