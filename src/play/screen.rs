//! The game screen and its menu.

use bevy::prelude::*;
use fanorona_table::Action as TableAction;

use super::status::Narrator;
use crate::{
    base::{Dialog, Host, Locale, Navigation, Screen, Settings, Shortcut},
    hud::{Hud, Menu, RESIGN, RESULT, Recalled, ask_about_resigning},
    kit::{self, Action, Sheet, add_dialog_over, add_screen},
    requests::{PlayFrom, Share, StudyRequest},
    rules::{GameKind, InPlay, Intent},
    say,
    view::{BoardView, words},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::PLAY, draw);
    add_dialog_over(app, Screen::PLAY, Dialog::MENU, draw_menu);
    add_dialog_over(app, Screen::PLAY, Dialog::MOVES, draw_moves);
    add_dialog_over(app, Screen::PLAY, RESIGN, draw_resigning);
}

fn draw(
    mut hud: Hud,
    narrator: Narrator,
    in_play: Res<InPlay>,
    view: Res<BoardView>,
    settings: Res<Settings>,
    locale: Res<Locale>,
    navigation: Res<Navigation>,
    recalled: Res<Recalled>,
) {
    let Some(record) = in_play.get() else { return hud.send(Some(Action::go(Screen::HOME))) };
    if navigation.is_open(RESULT) {
        return;
    }
    let game = record.game();
    let layout = hud
        .lay_out_with_host(settings.coach || game.rules().vela.is_some() || record.kind == GameKind::ByLink);
    let corner = hud.header(&layout);
    hud.players(&layout, corner, &locale.say(&words::game(game.rules())));
    hud.status(&layout, narrator.status(record));
    hud.moves(&layout, recalled.move_list(record.game()));

    let hint = Action::shortcut(Shortcut::Hint, &locale, |button| button.enabled(view.choices.is_some()));
    let undo = Action::shortcut(Shortcut::Undo, &locale, |button| button.enabled(record.undoer().is_some()));
    let third = match layout.panel {
        Some(_) => Action::shortcut(Shortcut::NewGame, &locale, |button| button),
        None => Action::open(Dialog::MOVES).labelled(say!(locale, "moves")),
    };
    let view = hud.view_button();
    hud.tools(&layout, vec![vec![hint, undo], vec![third, view]]);
}

fn draw_menu(mut menu: Menu, in_play: Res<InPlay>, locale: Res<Locale>, host: Res<Host>) {
    let Some(record) = in_play.get() else { return };
    let may_resign = record.person_who(|allowed| allowed.resign).is_some();
    let mut rows = vec![
        vec![
            Action::shortcut(Shortcut::NewGame, &locale, |button| button),
            Action::open(RESIGN).offered_if(may_resign, say!(locale, "resign")),
        ],
        vec![
            Action::open(Dialog::MOVES).labelled(say!(locale, "moves")),
            Action::send(StudyRequest::Analyse(Box::new(record.clone()))).labelled(say!(locale, "analyse")),
            Action::send_and_stay(Share::of(record)).labelled(say!(locale, "share")),
        ],
    ];
    if may_resign && record.opponent().is_none() {
        let offerer = record.person_who(|allowed| allowed.offer_draw);
        let offer = offerer
            .map_or(Action::close_all(), |side| Action::send(Intent::Act(side, TableAction::OfferDraw)));
        rows.push(vec![
            offer.offered_if(offerer.is_some(), say!(locale, "draw-offer")),
            Action::send_and_stay(PlayFrom(Box::new(record.game().clone())))
                .labelled(say!(locale, "play-from-here")),
        ]);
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

fn draw_moves(mut sheet: Sheet, recalled: Res<Recalled>, in_play: Res<InPlay>, locale: Res<Locale>) {
    if let Some(record) = in_play.get() {
        recalled.move_list(record.game()).show_dialog(&mut sheet, &locale);
    }
}

fn draw_resigning(mut sheet: Sheet, locale: Res<Locale>, in_play: Res<InPlay>) {
    let side = in_play.get().and_then(|record| record.person_who(|allowed| allowed.resign));
    let resignation = side.map(|side| (side, Action::send(Intent::Act(side, TableAction::Resign))));
    ask_about_resigning(&mut sheet, &locale, resignation);
}
