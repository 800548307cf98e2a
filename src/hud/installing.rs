//! The offer to install the site as an app.

use bevy::prelude::*;

use crate::{
    base::{Dialog, Errand, Host, Installing, Locale},
    kit::{self, Action, Item, Sheet, add_dialog},
    say,
};

const INSTALL: Dialog = Dialog::new("Install");

pub(crate) fn plugin(app: &mut App) {
    add_dialog(app, INSTALL, draw);
}

/// `None` where the game is installed already, or cannot be.
pub fn install_button(host: &Host, locale: &Locale) -> Option<Item> {
    host.installing.map(|_| Action::open(INSTALL).labelled(say!(locale, "install")))
}

fn draw(mut sheet: Sheet, locale: Res<Locale>, host: Res<Host>) {
    let Some(installing) = host.installing else { return sheet.navigation.close() };
    let button = Action::send_and_stay(Errand::Install).primary(say!(locale, "install"));
    let button = (installing == Installing::ByPrompt).then_some(button);
    sheet.show(&say!(locale, "install"), Sheet::NARROW, button, |ui| {
        kit::paragraph(ui, &say!(locale, "install-about"));
        if installing == Installing::ByHand {
            kit::paragraph(ui, &say!(locale, "install-on-iphone"));
            kit::paragraph(ui, &say!(locale, "install-keeps-apart"));
        }
        None
    });
}
