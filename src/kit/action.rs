//! What a button does. Drawing only sends actions; they are carried out once the frame is drawn.

use std::sync::Arc;

use bevy::prelude::*;

use super::Button;
use crate::base::{Dialog, Locale, Navigation, Screen, Shortcut};

#[derive(Message, Clone)]
pub struct UiAction(Arc<dyn Fn(&mut World) + Send + Sync>);

/// A button, and what it does.
pub type Item = (UiAction, Button);

impl UiAction {
    fn navigate(change: impl Fn(&mut Navigation) + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |world| change(&mut world.resource_mut())))
    }

    /// Closes all dialogs, and sends a message.
    pub fn send(message: impl Message + Clone) -> Self {
        Self(Arc::new(move |world| {
            world.resource_mut::<Navigation>().close_all();
            world.write_message(message.clone());
        }))
    }

    /// Sends a message, and leaves the dialogs as they are.
    pub fn send_and_stay(message: impl Message + Clone) -> Self {
        Self(Arc::new(move |world| _ = world.write_message(message.clone())))
    }

    /// Sends a message, and closes only the dialog on top.
    pub fn send_and_close(message: impl Message + Clone) -> Self {
        Self(Arc::new(move |world| {
            world.resource_mut::<Navigation>().close();
            world.write_message(message.clone());
        }))
    }

    pub fn open(dialog: Dialog) -> Self {
        Self::navigate(move |navigation| navigation.open(dialog))
    }

    /// In the place of the dialog on top.
    pub fn open_instead(dialog: Dialog) -> Self {
        Self::navigate(move |navigation| {
            navigation.close();
            navigation.open(dialog);
        })
    }

    /// Closes the dialog on top.
    pub fn close() -> Self {
        Self::navigate(Navigation::close)
    }

    pub fn close_all() -> Self {
        Self::navigate(Navigation::close_all)
    }

    pub fn go(screen: Screen) -> Self {
        Self::navigate(move |navigation| navigation.go(screen))
    }

    /// The button that does the same as a key, and shows that key.
    pub fn shortcut(shortcut: Shortcut, locale: &Locale, dress: impl FnOnce(Button) -> Button) -> Item {
        (Self::send(shortcut), dress(Button::new(locale.say(&shortcut.label())).shortcut(shortcut)))
    }

    pub fn labelled(self, label: String) -> Item {
        (self, Button::new(label))
    }

    pub fn primary(self, label: String) -> Item {
        (self, Button::new(label).primary())
    }

    pub fn offered_if(self, enabled: bool, label: String) -> Item {
        (self, Button::new(label).enabled(enabled))
    }
}

pub(super) fn carry_out(mut actions: MessageReader<UiAction>, mut commands: Commands) {
    for UiAction(action) in actions.read().cloned() {
        commands.queue(move |world: &mut World| action(world));
    }
}
