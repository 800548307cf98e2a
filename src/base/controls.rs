//! Where input and the interface meet.

use std::time::Duration;

use bevy::prelude::*;

use super::Host;

/// The device last used. Prompts name its buttons.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

impl FromWorld for Device {
    fn from_world(world: &mut World) -> Self {
        Self::usual_on(world.resource())
    }
}

impl Device {
    pub fn usual_on(host: &Host) -> Self {
        if host.touch_first { Self::Touch } else { Self::Mouse }
    }

    pub fn needs_focus(self) -> bool {
        matches!(self, Self::Keyboard | Self::Gamepad)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuCommand {
    Move(IVec2),
    Tab(i32),
    Confirm,
    /// A screen reader moves the focus to the control with this id, or presses it.
    Focus(u64),
    Press(u64),
    /// Gives the keys back to the board.
    Leave,
    /// A letter for a code, or with `None` its last one rubbed out.
    Spell(Option<char>),
}

#[derive(Resource, Debug, Default)]
pub struct MenuInput {
    /// For the interface to take, one a frame.
    pub command: Option<MenuCommand>,
    /// For the interface to take: the id of a text field, and what a screen reader has put in it.
    pub typed: Option<(u64, String)>,
    /// Set by the interface: a button has the focus.
    pub focused: bool,
    /// Set by the interface: a text field is taking the keys.
    pub typing: bool,
    /// Set by the interface: a code is taking the letters, and no other keys.
    pub spelling: bool,
}

/// What a screen reader asks of a node of the accessibility tree.
#[derive(Debug, Clone, PartialEq)]
pub enum NodeAction {
    Focus,
    Press,
    SetText(String),
}

/// A tap or click that a second one may yet follow by accident.
#[derive(Debug, Clone, Copy)]
pub struct RecentTap {
    place: Vec2,
    time_left: Duration,
    /// Taps carry no time of their own, so on a slow device the second may be read many frames' time later.
    frames_left: u32,
}

impl RecentTap {
    const REACH: f32 = 32.0;

    pub fn at(place: Vec2) -> Self {
        Self { place, time_left: Duration::from_millis(400), frames_left: 3 }
    }

    /// This tap a frame later, unless it is no longer recent.
    pub fn aged(self, by: Duration) -> Option<Self> {
        let (time_left, frames_left) =
            (self.time_left.saturating_sub(by), self.frames_left.saturating_sub(1));
        (!time_left.is_zero() || frames_left > 0).then_some(Self { time_left, frames_left, ..self })
    }

    pub fn is_repeated_at(self, place: Vec2) -> bool {
        self.place.distance(place) < Self::REACH
    }
}
