//! What a press means, whichever device made it.

use std::collections::VecDeque;

use bevy::prelude::*;
use fanorona_engine::{Point, Turn};

use crate::base::{MenuCommand, Shortcut};

/// Positions are in the window's logical pixels; directions are on screen, with y downwards.
#[derive(Debug, Clone, PartialEq)]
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
    /// As in [`MenuCommand::Spell`](crate::base::MenuCommand::Spell).
    Spell(Option<char>),
    Back,
    /// To the next or previous legal stone or target.
    Cycle(i32),
    /// To the next or previous button.
    Tab(i32),
    /// Between the board and the buttons around it.
    SwitchFocus,
    Shortcut(Shortcut),
    /// From a screen reader: for the interface, to put the cursor on a point, and to choose one.
    Menu(MenuCommand),
    FocusPoint(Point),
    ChoosePoint(Point),
    /// A turn that has been typed.
    Play(Turn),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct CommandQueue(VecDeque<Command>);

impl CommandQueue {
    pub fn push(&mut self, command: Command) {
        self.0.push_back(command);
    }
}
