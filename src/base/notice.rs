//! Passing messages that do not stop play, such as trouble with saving.

use bevy::prelude::*;

use super::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_message::<Alert>()
        .add_message::<AlertsRead>()
        .add_message::<Announcement>();
}

/// Shown in a banner for a while, or until there is a newer one.
#[derive(Message, Debug, Clone, PartialEq)]
pub struct Notice(pub Phrase);

/// A notice that must be read, such as of a loss. A newer one only delays it.
#[derive(Message, Debug, Clone, PartialEq)]
pub struct Alert(pub Phrase);

/// Every alert has had its time on screen, or has been closed.
#[derive(Message, Debug, Clone, Copy)]
pub struct AlertsRead;

/// Spoken by a screen reader, where the platform has one.
#[derive(Message, Debug, Clone, PartialEq)]
pub struct Announcement(pub String);
