//! Asks before a resignation.

use bevy::prelude::*;
use fanorona_table::Action as TableAction;

use crate::{
    base::{Dialog, Locale},
    kit::{self, Action, Sheet, add_dialog},
    rules::{InPlay, Intent},
    say,
};

pub(super) const RESIGN: Dialog = Dialog::new("Resign");

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, RESIGN, draw);
}

fn draw(mut sheet: Sheet, locale: Res<Locale>, in_play: Res<InPlay>) {
    let Some(side) = in_play.get().and_then(|record| record.person_who(|allowed| allowed.resign)) else {
        return sheet.navigation.close_all();
    };
    let buttons = [
        Action::close_all().labelled(say!(locale, "keep-playing")),
        Action::send(Intent::Act(side, TableAction::Resign)).primary(say!(locale, "resign")),
    ];
    sheet.show(&say!(locale, "resign-title"), Sheet::NARROW, buttons, |ui| {
        kit::note(ui, &say!(locale, "resign-about", side = side));
        None
    });
}
