//! The menu of a game on this device.

use bevy::prelude::*;

use crate::{
    base::{Dialog, Host, Locale, Screen, Shortcut},
    hud::Menu,
    kit::{self, UiAction, add_dialog_over},
    play::referee::Referees,
    requests::{PlayFrom, Share, StudyRequest},
};

pub(super) fn plugin(app: &mut App) {
    add_dialog_over(app, Screen::PLAY, Dialog::MENU, draw);
}

fn draw(mut menu: Menu, referees: Referees, locale: Res<Locale>, host: Res<Host>) {
    let Some(game) = referees.game_on(Screen::PLAY) else { return };
    let record = game.record;
    let mut rows = vec![
        vec![UiAction::shortcut(Shortcut::NewGame, &locale, |button| button), game.resign_button(&locale)],
        vec![
            UiAction::open(Dialog::MOVES).labelled(say!(locale, "moves")),
            UiAction::send(StudyRequest::Analyse(Box::new(record.clone()))).labelled(say!(locale, "analyse")),
            UiAction::send_and_stay(Share::of(record)).labelled(say!(locale, "share")),
        ],
    ];
    if game.may_resign() && record.opponent().is_none() {
        let play_from = UiAction::send_and_stay(PlayFrom(Box::new(record.game().clone())));
        rows.push(vec![game.draw_button(&locale), play_from.labelled(say!(locale, "play-from-here"))]);
    }
    menu.show_with(rows, |ui, settings| {
        if record.opponent().is_some() {
            settings.coach ^= kit::toggle(ui, &say!(locale, "coach"), settings.coach);
            settings.remarks ^= kit::toggle(ui, &say!(locale, "remarks"), settings.remarks);
        } else if record.friend().is_some() {
            kit::text_field(ui, &locale, &host, &say!(locale, "your-name"), &mut settings.name);
        }
    });
}
