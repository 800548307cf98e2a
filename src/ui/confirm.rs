//! Questions asked before something that is hard to take back.

use bevy::prelude::*;

use super::{
    Action, add_dialog,
    kit::{Sheet, note},
    new_game::Offered,
};
use crate::{
    locale::Locale,
    navigation::Dialog,
    rules::{Intent, Session},
    say,
};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Resign, draw_resign);
    add_dialog(app, Dialog::Leave, draw_leave);
    add_dialog(app, Dialog::DrawOffer, draw_offer);
}

fn ask(sheet: &mut Sheet, locale: &Locale, title: &str, explanation: &str, yes: String, action: Action) {
    let buttons = [Action::CloseAll.labelled(say!(locale, "keep-playing")), action.primary(yes)];
    sheet.show(title, Sheet::NARROW, buttons, |ui| {
        note(ui, explanation);
        None
    });
}

fn draw_resign(mut sheet: Sheet, locale: Res<Locale>, session: Res<Session>) {
    let about = say!(locale, "resign-about", side = session.resigner());
    ask(
        &mut sheet,
        &locale,
        &say!(locale, "resign-title"),
        &about,
        say!(locale, "resign"),
        Action::Intent(Intent::Resign),
    );
}

fn draw_leave(mut sheet: Sheet, locale: Res<Locale>, offered: Res<Offered>) {
    let Some(setup) = offered.0.clone() else { return };
    let (title, about) = (say!(locale, "leave-title"), say!(locale, "leave-about"));
    ask(&mut sheet, &locale, &title, &about, say!(locale, "new-game"), Action::Start(Box::new(setup)));
}

fn draw_offer(mut sheet: Sheet, locale: Res<Locale>, session: Res<Session>) {
    let title = say!(locale, "draw-title", side = session.side_to_move());
    let about = say!(locale, "draw-about", side = session.side_to_move().other());
    ask(&mut sheet, &locale, &title, &about, say!(locale, "draw-accept"), Action::Intent(Intent::AgreeDraw));
}
