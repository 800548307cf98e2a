//! The game for a screen reader: one tree of all that is on screen, which each platform hands to its system, and words
//! for what happens.

mod announcements;
mod board;
mod builder;
mod readings;
pub mod spoken;
mod tree;
mod typed_turn;

use bevy::prelude::*;

pub use self::{
    tree::{AccessibilityTree, Node, NodeRole, TreeUpdated},
    typed_turn::TYPE_TURN,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((announcements::plugin, readings::plugin, tree::plugin, typed_turn::plugin));
}
