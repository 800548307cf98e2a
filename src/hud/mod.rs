//! What every screen with a live board has around it: the players, the status card, the turns, the tools and a menu.

mod confetti;
mod coordinates;
mod frame;
mod guide;
mod installing;
mod labels;
mod layout;
mod legend;
mod menu;
mod moves;
mod players;
mod quitting;
mod seat;
mod status;
mod status_state;
mod tools;
mod turn;
mod walking;

use bevy::prelude::*;

pub use self::{
    confetti::{CONFETTI_SECONDS, confetti},
    coordinates::{Coordinate, coordinates},
    frame::Hud,
    guide::{Guide, next_step},
    installing::install_button,
    layout::Layout,
    legend::Legend,
    menu::{Menu, add_menu},
    moves::{MoveCell, MoveList, MoveText},
    quitting::Quitting,
    seat::Seat,
    status::{Status, Tone},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<status_state::Announced>();
    app.add_plugins((installing::plugin, quitting::plugin, tools::plugin));
}
