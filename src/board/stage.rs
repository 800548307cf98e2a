//! The room that the interface leaves for the board.

use bevy::prelude::*;

/// Written by the screen on show. Rectangles are in the window's logical pixels.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Stage {
    pub area: Rect,
    pub board_use: BoardUse,
    /// Narrow screens give up the frame so that the points can be further apart.
    pub edge_to_edge: bool,
    pub on_end: bool,
    /// Banners and buttons that lie over the board.
    pub covered: Vec<Rect>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum BoardUse {
    /// Only to look at, from a showy angle.
    #[default]
    Scenery,
    Play,
    /// Choosing a point sends `PointTouched`, and moves no stone.
    Points,
    /// No stone can be moved, and the arrows go through the game.
    Browse,
    /// No stone can be moved, and the keys go to the buttons.
    Watch,
}

impl BoardUse {
    pub fn takes_keys(self) -> bool {
        !matches!(self, Self::Scenery | Self::Watch)
    }
}

impl Stage {
    pub fn is_clear_at(&self, position: Vec2) -> bool {
        self.area.contains(position) && !self.covered.iter().any(|cover| cover.contains(position))
    }
}
