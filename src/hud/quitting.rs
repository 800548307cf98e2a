//! Leaving the game, on the desktop. It asks first only if something has not been saved, or a club depends on it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::{Dialog, Host, Hosting, Locale},
    kit::{self, Item, Sheet, UiAction, add_dialog},
    storage::Library,
};

const QUIT: Dialog = Dialog::new("Quit");
const QUIT_HOSTING: Dialog = Dialog::new("QuitHosting");

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, QUIT, ask);
    add_dialog(app, QUIT_HOSTING, ask_host);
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
            None if matches!(self.host.hosting, Hosting::On { .. }) => UiAction::open(QUIT_HOSTING),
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

fn ask_host(mut sheet: Sheet, locale: Res<Locale>) {
    let buttons = [
        UiAction::send_and_stay(AppExit::Success).labelled(say!(locale, "quit")),
        UiAction::close().primary(say!(locale, "cancel")),
    ];
    sheet.show(&say!(locale, "club-stop-hosting"), Sheet::NARROW, buttons, |ui| {
        kit::paragraph(ui, &say!(locale, "club-stop-hosting-about"));
        None
    });
}
