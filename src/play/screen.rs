//! The game screen, and its list of moves.

use bevy::prelude::*;
use fanorona_engine::{Game, Rules};

use super::{
    RESULT, Recalled,
    live::say_button,
    referee::{Referee, Referees, ShownGame},
    rotate_offer::RotateOffer,
    status::Narrator,
};
use crate::{
    base::{Dialog, Locale, Navigation, Screen, Settings, Shortcut},
    hud::{Hud, Tone},
    kit::{Item, Sheet, UiAction, add_dialog_over, add_screen},
    rules::GameKind,
    view::{BoardView, words},
};

const WIDTH_FOR_FIVE_TOOLS: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    for screen in Referee::SCREENS {
        add_screen(app, screen, draw);
        add_dialog_over(app, screen, Dialog::MOVES, draw_moves);
    }
}

fn draw(
    mut hud: Hud,
    narrator: Narrator,
    referees: Referees,
    view: Res<BoardView>,
    settings: Res<Settings>,
    locale: Res<Locale>,
    navigation: Res<Navigation>,
    recalled: Res<Recalled>,
    mut offer: RotateOffer,
) {
    let (shown, is_local) = (referees.game_on(navigation.screen()), navigation.screen() == Screen::PLAY);
    if is_local && shown.is_none() {
        return hud.send(Some(UiAction::go(Screen::HOME)));
    }
    if navigation.is_open(RESULT) {
        return;
    }
    let awaited = Game::new(Rules::STANDARD);
    let game = shown.map_or(&awaited, |shown| shown.record.game());
    let is_by_link = shown.is_some_and(|shown| shown.record.kind == GameKind::ByLink);
    let layout =
        hud.lay_out_for_turns(is_local && settings.coach || game.rules().vela.is_some() || is_by_link);
    let corner = hud.header(&layout);
    hud.players(&layout, corner, &locale.say(&words::game(game.rules())));
    let mut status = narrator.status(shown, layout.bars.is_some());
    let offers_rotate = offer.stands(&layout, game, view.choices.is_some());
    if offers_rotate && status.buttons.is_empty() && status.tone == Tone::Plain {
        status.detail += &format!("\n{}", say!(locale, "rotate-offer"));
    }
    hud.status(&layout, status);
    hud.sayings(&layout, corner);
    hud.moves(&layout, recalled.move_list(game));

    let third = if is_local && layout.panel.is_some() {
        UiAction::shortcut(Shortcut::NewGame, &locale, |button| button)
    } else {
        UiAction::open(Dialog::MOVES).offered_if(shown.is_some(), say!(locale, "moves"))
    };
    let for_players = shown.and_then(|shown| players_tools(shown, &view, &locale));
    let (change_view, button) = hud.view_button(&layout);
    let mut for_all =
        vec![third, (change_view, if offers_rotate { button.primary().first(false) } else { button })];
    if layout.on_end && for_players.is_some() {
        for_all.remove(0);
    } else if layout.can_rotate && layout.tools.width() >= WIDTH_FOR_FIVE_TOOLS {
        for_all.insert(1, hud.other_view_button());
    }
    hud.tools(&layout, for_players.into_iter().chain([for_all]).collect());
}

/// A live game has no hint, and its watchers have no tools.
fn players_tools(game: ShownGame, view: &BoardView, locale: &Locale) -> Option<Vec<Item>> {
    let first = match game.live {
        None => UiAction::shortcut(Shortcut::Hint, locale, |button| button.enabled(view.choices.is_some())),
        Some(live) if live.side().is_some() => say_button(live, locale),
        Some(_) => return None,
    };
    Some(vec![
        first,
        UiAction::shortcut(Shortcut::Undo, locale, |button| button.enabled(game.undoer().is_some())),
    ])
}

fn draw_moves(mut sheet: Sheet, recalled: Res<Recalled>, referees: Referees, locale: Res<Locale>) {
    match referees.game_on(sheet.navigation.screen()) {
        Some(game) => recalled.move_list(game.record.game()).show_dialog(&mut sheet, &locale),
        None => sheet.navigation.close(),
    }
}
