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
mod recall;
mod resigning;
mod result;
mod status;
mod turn;
mod walking;

pub use self::{
    confetti::confetti,
    coordinates::{Coordinate, coordinates},
    frame::Hud,
    guide::{Guide, next_step},
    installing::install_button,
    layout::Layout,
    legend::Legend,
    menu::Menu,
    moves::{Cell, Line, MoveList},
    recall::Recalled,
    resigning::{RESIGN, ask_about_resigning},
    result::{Celebration, MORE, RESULT, ResultCard},
    status::{Status, Tone},
};

pub(crate) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((installing::plugin, recall::plugin, result::plugin));
}
