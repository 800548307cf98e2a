//! The live game's screen. It has no hint and no way to the engine.

use bevy::prelude::*;
use fanorona_engine::{Game, Rules};
use fanorona_protocol::Status;

use super::{SAY, SCREEN, status::Narrator};
use crate::{
    base::{Dialog, Locale, Navigation, Shortcut},
    hud::{Hud, RESULT, Recalled},
    kit::{Action, Item, Sheet, add_dialog_over, add_screen},
    online::{LiveGame, Online},
    rules::GameRecord,
    say,
    view::words,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, SCREEN, draw);
    add_dialog_over(app, SCREEN, Dialog::MOVES, draw_moves);
}

fn game_on_show(online: &Online) -> Option<&Game> {
    online.shown()?.record.as_ref().map(GameRecord::game)
}

pub(super) fn say_button(game: &LiveGame, locale: &Locale) -> Item {
    let has_company = matches!(game.status(), Some(Status::Playing | Status::Over)) && !game.is_gone();
    Action::open(SAY).offered_if(has_company, say!(locale, "live-say"))
}

fn draw(
    mut hud: Hud,
    narrator: Narrator,
    online: Res<Online>,
    locale: Res<Locale>,
    navigation: Res<Navigation>,
    recalled: Res<Recalled>,
) {
    if navigation.is_open(RESULT) {
        return;
    }
    let game = game_on_show(&online);
    let layout = hud.lay_out(game.is_some_and(|game| game.rules().vela.is_some()));
    let corner = hud.header(&layout);
    hud.players(&layout, corner, &locale.say(&words::game(game.map_or(Rules::STANDARD, Game::rules))));
    hud.status(&layout, narrator.status(layout.bars.is_some()));
    hud.sayings(&layout, corner);
    hud.moves(&layout, recalled.move_list(game.unwrap_or(&Game::new(Rules::STANDARD))));

    let own = online.shown().filter(|game| game.side().is_some()).map(|game| {
        let undo =
            Action::shortcut(Shortcut::Undo, &locale, |button| button.enabled(game.allowed().take_back));
        vec![say_button(game, &locale), undo]
    });
    let moves = Action::open(Dialog::MOVES).offered_if(game.is_some(), say!(locale, "moves"));
    let for_all = vec![moves, hud.view_button()];
    hud.tools(&layout, own.into_iter().chain([for_all]).collect());
}

fn draw_moves(mut sheet: Sheet, recalled: Res<Recalled>, online: Res<Online>, locale: Res<Locale>) {
    match game_on_show(&online) {
        Some(game) => recalled.move_list(game).show_dialog(&mut sheet, &locale),
        None => sheet.navigation.close(),
    }
}
