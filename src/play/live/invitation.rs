//! What the friend needs: a link, its QR code, and a code to type.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use fanorona_client::GameAddress;
use fanorona_protocol::Invitation;

use crate::{
    base::{Dialog, Host, Locale, Navigation, Phase, Screen},
    exchange::Handover,
    kit::{self, Sheet, add_dialog_over},
    online::{self, Online, Servers},
};

pub const INVITATION: Dialog = Dialog::new("Invitation");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_while_waiting.in_set(Phase::React));
    add_dialog_over(app, Screen::LIVE, INVITATION, draw);
}

/// Once the friend is there, nothing is left to cover the board.
fn open_while_waiting(
    online: Res<Online>,
    mut navigation: ResMut<Navigation>,
    mut waited_in: Local<Option<GameAddress>>,
) {
    let waiting = online
        .shown()
        .filter(|game| game.is_invitation() && game.ticket().code.is_some())
        .map(|game| game.at());
    if waited_in.as_ref() != waiting && navigation.screen() == Screen::LIVE {
        navigation.close_all();
        if waiting.is_some() {
            navigation.open(INVITATION);
        }
    }
    *waited_in = waiting.cloned();
}

fn draw(mut sheet: Sheet, online: Res<Online>, servers: Servers, locale: Res<Locale>, host: Res<Host>) {
    let waiting = online.shown().and_then(|game| {
        Some((game.ticket().code.as_ref()?, game.state()?, game.side()?, &game.at().server))
    });
    let Some((code, state, side, server)) = waiting else { return sheet.navigation.close() };
    let link = servers.link(&Invitation::Join(code.clone(), server.clone()));
    let buttons = Handover::buttons(&link, &host, &locale);

    let words = |ui: &mut Ui| {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 48.0));
        kit::paint_code(ui, row, code.as_str());
        if online::is_this_device(server) {
            kit::warning(ui, &say!(locale, "live-only-here"));
        }
        kit::paragraph(ui, &say!(locale, "live-invitation-about", server = server.to_string()));
        kit::paragraph(
            ui,
            &say!(locale, "live-you-play", terms = online::terms(&state.terms, &locale), side = side),
        );
    };
    sheet.show(&say!(locale, "live-invite"), Sheet::NARROW, buttons, |ui| {
        kit::qr_with(ui, &link, words);
        None
    });
}
