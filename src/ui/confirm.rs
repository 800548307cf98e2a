//! Questions asked before something that is hard to take back.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::{
    kit::{Button, Sheet, text, theme},
    new_game::Starter,
};
use crate::{locale::Locale, rules::Intent, say};

/// Says whether the player agreed. Declining closes the dialog.
fn ask(sheet: &mut Sheet, locale: &Locale, title: &str, explanation: &str, yes: String) -> bool {
    let buttons = [(false, Button::new(say!(locale, "keep-playing"))), (true, Button::new(yes).primary())];
    let answer = sheet.show(title, Sheet::NARROW, buttons, |ui| {
        text::add(ui, explanation, theme::body(15.0), theme::MUTED, Align::Min);
    });
    if answer == Some(false) {
        sheet.dialogs.close_all();
    }
    answer == Some(true)
}

pub(super) fn draw_resign(mut sheet: Sheet, locale: Res<Locale>, mut intents: MessageWriter<Intent>) {
    if ask(&mut sheet, &locale, &say!(locale, "resign-title"), &say!(locale, "resign-about"), say!(locale, "resign")) {
        intents.write(Intent::Resign);
        sheet.dialogs.close_all();
    }
}

pub(super) fn draw_leave(mut sheet: Sheet, locale: Res<Locale>, mut starter: Starter) {
    if ask(&mut sheet, &locale, &say!(locale, "leave-title"), &say!(locale, "leave-about"), say!(locale, "new-game")) {
        starter.accept(&mut sheet.dialogs);
    }
}
