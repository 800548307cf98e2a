//! Leaving the game, on the desktop. It asks first only if something has not been saved.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::{Dialog, Host, Locale},
    kit::{self, Item, Sheet, UiAction, add_dialog},
    storage::Library,
};

const QUIT: Dialog = Dialog::new("Quit");

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, QUIT, ask);
}

#[derive(SystemParam)]
pub struct Quitting<'w> {
    host: Res<'w, Host>,
    library: Res<'w, Library>,
    locale: Res<'w, Locale>,
}

impl Quitting<'_> {
    pub fn button(&self) -> Option<Item> {
        let quit = match self.library.error() {
            Some(_) => UiAction::open(QUIT),
            None => UiAction::send_and_stay(AppExit::Success),
        };
        self.host.can_quit.then(|| quit.labelled(say!(self.locale, "quit")))
    }
}

fn ask(mut sheet: Sheet, library: Res<Library>, locale: Res<Locale>) {
    let buttons = [
        UiAction::send_and_stay(AppExit::Success).labelled(say!(locale, "quit")),
        UiAction::open(Dialog::LIBRARY).primary(say!(locale, "games")),
    ];
    sheet.show(&say!(locale, "quit-unsaved"), Sheet::NARROW, buttons, |ui| {
        if let Some(trouble) = library.error() {
            kit::warning(ui, &locale.say(&trouble.phrase()));
        }
        kit::paragraph(ui, &say!(locale, "quit-unsaved-about"));
        None
    });
}
