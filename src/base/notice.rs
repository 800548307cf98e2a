//! Passing messages that do not stop play, such as trouble with saving.

use bevy::prelude::*;

use super::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_message::<Announcement>();
}

/// Shown in a banner for a while.
#[derive(Message, Debug, Clone, PartialEq)]
pub struct Notice(pub Phrase);

/// Spoken by a screen reader, where the platform has one.
#[derive(Message, Debug, Clone, PartialEq)]
pub struct Announcement(pub String);
