//! The room that the interface leaves for the board.

use bevy::prelude::*;

/// Written by the screen on show. Rectangles are in the window's logical pixels.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Viewport {
    pub area: Rect,
    /// Narrow screens give up the frame so that the points can be further apart.
    pub edge_to_edge: bool,
    /// How far the bowls may reach above and below the area, at its top right and bottom left.
    pub bowl_room: f32,
    pub on_end: bool,
    /// The board is seen from lower down, with the place beyond it.
    pub has_vista: bool,
    /// A page covers the whole scene, so none of it is drawn.
    pub is_hidden: bool,
    /// Banners and buttons that lie over the board.
    pub covered: Vec<Rect>,
}

impl Viewport {
    pub fn is_clear_at(&self, position: Vec2) -> bool {
        self.area.contains(position) && !self.is_covered_at(position)
    }

    pub fn is_covered_at(&self, position: Vec2) -> bool {
        self.covered.iter().any(|cover| cover.contains(position))
    }
}
