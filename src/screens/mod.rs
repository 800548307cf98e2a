//! The screens, pages and dialogs that belong to no one activity.

mod banner;
mod climb;
mod club;
mod friend;
mod help;
mod home;
mod in_app_browser;
mod library;
mod new_game;
mod settings;
mod share;
mod surroundings;
mod update;
mod you;

use bevy::prelude::*;

pub use self::{
    banner::Banner,
    climb::Climb,
    club::WALL,
    friend::{CODE, CONTINUE_HERE, INVITE, INVITED, NEW_SERVER, SERVER, WAITING},
    home::WELCOME,
    library::GAME,
};
use crate::{
    base::{Dialog, Phase, Publishing},
    kit::{add_dialog, add_page},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((home::plugin, friend::plugin, new_game::plugin, library::plugin, banner::plugin));
    app.add_systems(Update, surroundings::choose.after(Publishing).before(Phase::Show));
    app.add_plugins((climb::plugin, club::plugin, share::plugin, in_app_browser::plugin, update::plugin));
    add_dialog(app, Dialog::HELP, help::draw);
    add_page(app, Dialog::SETTINGS, settings::draw);
    add_page(app, Dialog::YOU, you::draw);
}
