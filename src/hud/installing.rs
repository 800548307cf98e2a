//! The offer to install the site as an app.

use bevy::prelude::*;

use crate::{
    base::{Dialog, Host, InstallMethod, Locale, PlatformRequest},
    kit::{self, Item, Sheet, UiAction, add_dialog},
};

const INSTALL: Dialog = Dialog::new("Install");

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, INSTALL, draw);
}

/// `None` where the game is installed already, or cannot be.
pub fn install_button(host: &Host, locale: &Locale) -> Option<Item> {
    host.install_method.map(|_| UiAction::open(INSTALL).labelled(say!(locale, "install")))
}

fn draw(mut sheet: Sheet, locale: Res<Locale>, host: Res<Host>) {
    let Some(method) = host.install_method else { return sheet.navigation.close() };
    let button = UiAction::send_and_stay(PlatformRequest::Install).primary(say!(locale, "install"));
    let button = (method == InstallMethod::ByPrompt).then_some(button);
    sheet.show(&say!(locale, "install"), Sheet::NARROW, button, |ui| {
        kit::paragraph(ui, &say!(locale, "install-about"));
        if method == InstallMethod::ByHand {
            kit::paragraph(ui, &say!(locale, "install-on-iphone"));
            kit::paragraph(ui, &say!(locale, "install-keeps-apart"));
        }
        None
    });
}
