//! Makes the tab last used the only writer, and keeps the others in step with it.
//!
//! A tab that is used writes a new mark in the store, and is active until it finds another's there. That needs no lock,
//! which a page on plain HTTP would not have, and nothing of a tab that has been closed.

use bevy::{input::gamepad::GamepadEvent, prelude::*, window::WindowEvent};

use super::{Learning, Library, Merge, keys::ACTIVE_TAB, library::encode, saving::SavedSettings};
use crate::{
    base::{Delivery, Pace, Settings, Tab, random},
    rules::{Intent, Progress},
};

/// The player has come back to this tab from another.
#[derive(Message, Debug, Clone, Copy)]
pub struct Returned;

impl Library {
    fn active_tab(&self) -> Option<String> {
        self.store.get(ACTIVE_TAB).ok().flatten()
    }

    /// Gives the mark that then stands. Every mark is as long as the last, so a full store takes it too.
    fn claim_tab(&mut self) -> String {
        // It is not tried again later, when another tab may be in use.
        self.store.set(ACTIVE_TAB, &encode(&format!("{:016x}", random()))).ok();
        self.active_tab().unwrap_or_default()
    }
}

fn is_use(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(button) => button.state.is_pressed(),
        WindowEvent::KeyboardInput(key) => key.state.is_pressed(),
        WindowEvent::TouchInput(_) => true,
        WindowEvent::WindowFocused(focus) => focus.focused,
        WindowEvent::WindowOccluded(occlusion) => !occlusion.occluded,
        _ => false,
    }
}

/// It runs before input is read, so nothing is ever played in a game that has moved on.
pub(super) fn follow_store(
    mut window: MessageReader<WindowEvent>,
    mut gamepad: MessageReader<GamepadEvent>,
    mut deliveries: MessageReader<Delivery>,
    mut library: ResMut<Library>,
    mut tab: ResMut<Tab>,
    mut pace: ResMut<Pace>,
    mut intents: MessageWriter<Intent>,
    mut returns: MessageWriter<Returned>,
    mut own_mark: Local<Option<String>>,
) {
    let uses = window.read().filter(|event| is_use(event)).count()
        + gamepad.read().filter(|event| matches!(event, GamepadEvent::Button(_))).count()
        + deliveries
            .read()
            .filter(|delivery| {
                matches!(delivery, Delivery::Text(_) | Delivery::File { .. } | Delivery::Node(..))
            })
            .count();
    let own = own_mark.get_or_insert_with(|| library.claim_tab());
    let is_overtaken = library.active_tab().is_some_and(|mark| mark != *own);
    // Even if the stored game is as this tab left it, the clock here has run on since.
    let must_reload = is_overtaken && *tab == Tab::Active;
    if let Some(stored) = library.reload_current(must_reload) {
        intents.write(stored.map_or(Intent::Clear, |record| Intent::Follow(Box::new(record))));
        pace.keep_drawing();
    }
    if is_overtaken && uses > 0 {
        *own = library.claim_tab();
        returns.write(Returned);
    }
    if tab.set_if_neq(if is_overtaken && uses == 0 { Tab::Following } else { Tab::Active }) {
        pace.keep_drawing();
    }
}

/// Takes in what the player has won, learnt and chosen in other tabs.
pub(super) fn take_in_profile(
    mut library: ResMut<Library>,
    mut progress: ResMut<Progress>,
    mut learning: ResMut<Learning>,
    mut settings: ResMut<Settings>,
    mut saved: ResMut<SavedSettings>,
) {
    library.revision += 1;
    progress.merge(&library.achievements().unwrap_or_default());
    learning.merge(&library.achievements().unwrap_or_default());
    if let Ok(stored) = library.settings() {
        settings.take_unchanged(&saved.0.clone(), &Settings { full_screen: saved.0.full_screen, ..stored });
        saved.0 = settings.clone();
    }
}
