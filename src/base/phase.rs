//! The order of a frame. The interface is drawn after all of it, and what is pressed there opens the next frame.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Phase::Intend, Phase::Direct, Switching, Phase::Apply, Phase::React, Publishing, Phase::Show)
            .chain(),
    );
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices become commands for the activity on show.
    Intend,
    /// That activity, and the computer, act on them.
    Direct,
    /// The table in play turns intents into events.
    Apply,
    /// Saving and searching follow the events.
    React,
    /// The board, the sound and the speech catch up with the view.
    Show,
}

/// Activities take up requests to open. This follows [`Phase::Direct`], so no command reaches the wrong board.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Switching;

/// The activity on show writes its view of the board, just before [`Phase::Show`].
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Publishing;
