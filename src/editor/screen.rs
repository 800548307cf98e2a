//! The editor's screen and its menu.

use bevy::prelude::*;
use fanorona_engine::Side;

use super::{Draft, EditorCommand, SCREEN};
use crate::{
    base::{Locale, Settings, Shortcut},
    hud::{Hud, Menu, Status, Tone, add_menu},
    kit::{Button, UiAction, add_screen},
    online::Online,
    requests::{PlayFrom, SendToClub, Share, StudyRequest},
    rules::GameRecord,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, SCREEN, draw);
    add_menu(app, SCREEN, draw_menu);
}

fn draw(mut hud: Hud, draft: Res<Draft>, online: Res<Online>, settings: Res<Settings>, locale: Res<Locale>) {
    let layout = hud.lay_out(false);
    let title = hud.header(&layout);
    hud.title(title, &say!(locale, "editor"));
    hud.bars(&layout);
    hud.facts(&layout, &[(say!(locale, "editor-about"), false)]);

    let game = draft.game(settings.rules);
    let (tone, detail) = match draft.refusal.as_ref().or(game.as_ref().err()) {
        Some(cause) => (Tone::Bad, locale.say(cause)),
        None => (Tone::Plain, say!(locale, "editor-advice")),
    };
    let play = game.map_or_else(
        |_| UiAction::close_all().offered_if(false, say!(locale, "editor-play")),
        |game| {
            if online.organises_a_club() {
                UiAction::send(SendToClub(Box::new(game))).primary(say!(locale, "club-send-here"))
            } else {
                UiAction::send(PlayFrom(Box::new(game))).primary(say!(locale, "editor-play"))
            }
        },
    );
    let mover = UiAction::send(EditorCommand::SwapMover).labelled(say!(
        locale,
        "status-side-to-move",
        side = draft.to_move
    ));
    let title = say!(locale, "editor-placing", side = draft.brush);
    hud.status(&layout, Status { title, detail, tone, buttons: vec![mover, play] });

    let brushes = Side::ALL.map(|side| {
        (
            UiAction::send(EditorCommand::Brush(side)),
            Button::new(say!(locale, "side", side = side)).selected(side == draft.brush),
        )
    });
    let clear = UiAction::send(EditorCommand::Clear).labelled(say!(locale, "editor-clear"));
    let undo =
        UiAction::shortcut(Shortcut::Undo, &locale, |button| button.enabled(!draft.earlier.is_empty()));
    hud.tools(&layout, vec![brushes.into(), vec![clear, undo]]);
}

fn draw_menu(mut menu: Menu, draft: Res<Draft>, settings: Res<Settings>, locale: Res<Locale>) {
    let mut entries = vec![UiAction::send(EditorCommand::UsualSetUp).labelled(say!(locale, "editor-usual"))];
    if let Ok(game) = draft.game(settings.rules) {
        let record = GameRecord::between_people(game);
        entries.extend([
            UiAction::send(StudyRequest::Analyse(Box::new(record.clone()))).labelled(say!(locale, "analyse")),
            UiAction::send_and_stay(Share::of(&record)).labelled(say!(locale, "share")),
        ]);
    }
    entries.push(UiAction::send(EditorCommand::Clear).labelled(say!(locale, "editor-clear")));
    menu.show(entries);
}
