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
mod status;
mod walking;

pub(crate) use self::installing::plugin;
pub use self::{
    confetti::{CONFETTI_SECONDS, confetti},
    coordinates::{Coordinate, coordinates},
    frame::Hud,
    guide::{Guide, next_step},
    installing::install_button,
    layout::Layout,
    legend::Legend,
    menu::Menu,
    moves::{MoveCell, MoveList, MoveText},
    status::{Status, Tone},
};
