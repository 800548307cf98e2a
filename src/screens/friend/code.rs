//! Joining a friend's game by its code.

use bevy::prelude::*;
use fanorona_protocol::Code;

use super::{SERVER, lobby::LobbyCommand};
use crate::{
    base::{Dialog, Locale, Navigation, Phase, Settings},
    kit::{self, Sheet, UiAction, add_dialog},
    online::Servers,
    requests::Invited,
};

pub const CODE: Dialog = Dialog::new("Code");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Letters>().add_systems(Update, follow.in_set(Phase::React));
    add_dialog(app, CODE, draw);
}

#[derive(Resource, Default)]
struct Letters(String);

fn follow(
    mut invitations: MessageReader<Invited>,
    mut letters: ResMut<Letters>,
    mut navigation: ResMut<Navigation>,
) {
    if !navigation.is_open(CODE) {
        letters.0.clear();
    }
    for invited in invitations.read() {
        if let Invited::ByCode(code) = invited {
            letters.0 = code.as_str().to_owned();
            navigation.open(CODE);
        }
    }
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    servers: Servers,
    settings: Res<Settings>,
    mut letters: ResMut<Letters>,
) {
    let main = Code::read(&letters.0).map(|code| match servers.chosen(&settings) {
        Some(_) => {
            UiAction::send_and_stay(LobbyCommand::Peek(code)).primary(say!(locale, "live-see-invitation"))
        }
        None => UiAction::open(SERVER).primary(say!(locale, "live-choose-server")),
    });
    sheet.show(&say!(locale, "live-enter-code"), Sheet::NARROW, main, |ui| {
        kit::code_pad(ui, &locale, &mut letters.0);
        None
    });
}
