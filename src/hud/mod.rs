//! What every screen with a live board has around it: the players, the status card, the turns, the tools and a menu.

mod coordinates;
mod frame;
mod guide;
mod installing;
mod labels;
mod layout;
mod menu;
mod moves;
mod players;
mod status;

pub use self::{
    coordinates::{Coordinate, coordinates},
    frame::Hud,
    guide::{Guide, next_step},
    installing::install_button,
    menu::Menu,
    moves::{Cell, Line, MoveList},
    status::{Status, Tone},
};

pub(crate) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins(installing::plugin);
}
