//! A browser is asked to keep the saves once there is a finished game in them. Its refusal is told only once.

use bevy::prelude::*;
use fanorona_table::Event;

use super::{Library, keys::TOLD_OF_EVICTION};
use crate::{
    base::{Announcement, Errand, Host, Keeping, Locale, Navigation, Notice, Screen},
    phrase,
    rules::{GameEvent, InPlay},
};

#[derive(Resource, Default)]
pub struct EvictionWarning {
    /// It goes in this game's result, where a notice would cover the win.
    pub is_due: bool,
}

pub(super) fn guard(
    mut events: MessageReader<GameEvent>,
    host: Res<Host>,
    in_play: Res<InPlay>,
    navigation: Res<Navigation>,
    locale: Res<Locale>,
    mut library: ResMut<Library>,
    mut warning: ResMut<EvictionWarning>,
    mut errands: MessageWriter<Errand>,
    mut notices: MessageWriter<Notice>,
    mut announcements: MessageWriter<Announcement>,
    mut before: Local<Keeping>,
) {
    for event in events.read() {
        match event {
            GameEvent::Table(Event::Ended(_)) if host.keeping == Keeping::Unasked && library.has_store() => {
                errands.write(Errand::KeepSaves);
            }
            GameEvent::Opened(_) => warning.is_due = false,
            _ => {}
        }
    }
    let is_just_refused =
        std::mem::replace(&mut *before, host.keeping) != host.keeping && host.keeping == Keeping::Refused;
    if !is_just_refused || library.read::<bool>(TOLD_OF_EVICTION).is_some() {
        return;
    }
    library.write(TOLD_OF_EVICTION, &true);
    warning.is_due =
        navigation.screen() == Screen::PLAY && in_play.get().is_some_and(|record| !record.is_unfinished());
    let words = phrase!("storage-evictable");
    if warning.is_due {
        announcements.write(Announcement(locale.say(&words)));
    } else {
        notices.write(Notice(words));
    }
}
