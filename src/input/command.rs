//! What a press means, whichever device made it.

use std::collections::VecDeque;

use bevy::prelude::*;
use fanorona_engine::Point;

/// Positions are in the window's logical pixels; directions are on screen, with y downwards.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    /// The pointer is here, or has left.
    Point(Option<Vec2>),
    Press(Vec2),
    Release(Vec2),
    /// The press will not end in a release: a second finger, or a touch that the system took.
    Abandon,
    /// Turns and tilts the camera, in radians.
    Orbit(Vec2),
    /// The wheel has turned a notch, towards the player if positive.
    Wheel(i32),
    /// An arrow key.
    Arrow(IVec2),
    /// A stick or d-pad, which can also point along a diagonal. `repeat` is set while it is held.
    Aim {
        direction: IVec2,
        repeat: bool,
    },
    Confirm,
    Back,
    /// To the next or previous legal stone or target.
    Cycle(i32),
    /// To the next or previous button.
    Tab(i32),
    /// Between the board and the buttons around it.
    SwitchFocus,
    Shortcut(Shortcut),
}

/// A key or button with a fixed meaning. The screen on show decides what it does.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    Approach,
    Withdraw,
    EndTurn,
    Hint,
    Undo,
    NewGame,
    Menu,
    SwitchView,
    ResetCamera,
    FullScreen,
    Mute,
    Paste,
    Browse(Browse),
}

/// A way to move through a game's turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Browse {
    First,
    Previous,
    StepBack,
    StepOn,
    Next,
    Last,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct CommandQueue(VecDeque<Command>);

impl CommandQueue {
    pub fn push(&mut self, command: Command) {
        self.0.push_back(command);
    }
}

/// The device last used. Prompts name its buttons.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

impl Default for Device {
    fn default() -> Self {
        if crate::platform::is_touch_first() { Self::Touch } else { Self::Mouse }
    }
}

impl Device {
    pub fn needs_focus(self) -> bool {
        matches!(self, Self::Keyboard | Self::Gamepad)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuCommand {
    Move(IVec2),
    Tab(i32),
    Confirm,
    /// Gives the keys back to the board.
    Leave,
}

/// The meeting point of input and interface.
#[derive(Resource, Debug, Default)]
pub struct MenuInput {
    /// For the interface to take, one a frame.
    pub command: Option<MenuCommand>,
    /// Set by the interface: a button has the focus.
    pub focused: bool,
    /// Set by the interface: a text field is taking the keys.
    pub typing: bool,
}

/// A point was chosen on a board that is not being played on.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub struct PointTouched(pub Point);
