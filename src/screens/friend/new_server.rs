//! Asking before a link leads to a server that the player has not used.

use bevy::prelude::*;
use fanorona_protocol::Invitation;

use super::lobby::{Lobby, LobbyCommand};
use crate::{
    base::{Dialog, Locale},
    kit::{self, Sheet, UiAction},
};

pub const NEW_SERVER: Dialog = Dialog::new("NewServer");

pub(super) fn draw(mut sheet: Sheet, locale: Res<Locale>, lobby: Res<Lobby>) {
    let Some(invitation) = &lobby.unconfirmed else { return sheet.navigation.close() };
    let is_to_play = !matches!(invitation, Invitation::Watch(..));
    let label = if is_to_play { say!(locale, "live-see-invitation") } else { say!(locale, "live-watch") };
    let open = UiAction::send(LobbyCommand::Open(invitation.clone())).primary(label);
    let buttons = [UiAction::close().labelled(say!(locale, "live-not-now")), open];
    sheet.show(&say!(locale, "live-new-server"), Sheet::NARROW, buttons, |ui| {
        kit::text_card(
            ui,
            (&say!(locale, "live-server"), kit::theme::MUTED),
            &invitation.server().to_string(),
            false,
        );
        kit::paragraph(ui, &say!(locale, "live-new-server-about"));
        None
    });
}
