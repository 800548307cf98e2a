//! Naming a server, and how to have one.

use bevy::prelude::*;

use crate::{
    base::{Dialog, Host, Locale, Settings},
    kit::{self, Sheet, UiAction},
    online::Servers,
};

pub const SERVER: Dialog = Dialog::new("Server");

pub(super) fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    servers: Servers,
    mut settings: ResMut<Settings>,
) {
    let (mut typed, chosen) = (settings.server.clone(), servers.chosen(&settings));
    let done = UiAction::close().primary(say!(locale, "done"));
    sheet.show(&say!(locale, "live-server"), Sheet::NARROW, [done], |ui| {
        kit::text_field(ui, &locale, &host, &say!(locale, "live-server-address"), &mut typed);
        match &chosen {
            Some(server) if !servers.is_reachable(server) => {
                kit::warning(ui, &say!(locale, "live-not-secure", server = server.to_string()));
            }
            Some(server) => kit::paragraph(ui, &say!(locale, "live-through", server = server.to_string())),
            None if settings.server.trim().is_empty() => {}
            None => kit::warning(ui, &say!(locale, "live-bad-address")),
        }
        kit::paragraph(ui, &say!(locale, "live-server-about"));
        kit::paragraph(ui, &say!(locale, "live-hosting"));
        None
    });
    if settings.server != typed {
        settings.server = typed;
    }
}
