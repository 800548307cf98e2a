//! The three shapes of window that screens are laid out for.

use bevy_egui::egui::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WindowShape {
    Upright,
    /// As a phone held sideways.
    Sideways,
    Wide,
}

impl WindowShape {
    pub fn of(screen: Rect) -> Self {
        if screen.width() < screen.height() * 1.1 {
            Self::Upright
        } else if screen.width() >= 860.0 && screen.height() >= 540.0 {
            Self::Wide
        } else {
            Self::Sideways
        }
    }
}
