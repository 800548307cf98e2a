//! The screen for setting up a position.

use bevy::prelude::*;
use fanorona_engine::Side;

use super::{
    Action,
    play::{Status, Table, Tone},
};
use crate::{
    board::BoardUse,
    editor::{Draft, EditorCommand},
    input::Shortcut,
    locale::Locale,
    say,
    settings::Settings,
};

pub(super) fn draw(mut table: Table, draft: Res<Draft>, settings: Res<Settings>, locale: Res<Locale>) {
    let layout = table.lay_out(BoardUse::Points, false);
    let title = table.header(&layout);
    table.title(title, &say!(locale, "editor"));
    table.bars(&layout);
    table.facts(&layout, &[say!(locale, "editor-about")]);

    let game = draft.game(settings.rules);
    let (tone, detail) = match draft.refusal.as_ref().or(game.as_ref().err()) {
        Some(cause) => (Tone::Bad, locale.say(cause)),
        None => (Tone::Plain, say!(locale, "editor-advice")),
    };
    let play = game.map_or_else(
        |_| Action::CloseAll.offered_if(false, say!(locale, "editor-play")),
        |game| Action::PlayFrom(Box::new(game)).primary(say!(locale, "editor-play")),
    );
    let mover = Action::Editor(EditorCommand::SwapMover).labelled(say!(
        locale,
        "status-side-to-move",
        side = draft.to_move
    ));
    let title = say!(locale, "editor-placing", side = draft.brush);
    table.status(&layout, Status { title, detail, tone, buttons: vec![mover, play] });

    let brushes = Side::ALL.map(|side| {
        let (action, button) =
            Action::Editor(EditorCommand::Brush(side)).labelled(say!(locale, "side", side = side));
        (action, button.selected(side == draft.brush))
    });
    let clear = Action::Editor(EditorCommand::Clear).labelled(say!(locale, "editor-clear"));
    let undo = Action::Shortcut(Shortcut::Undo).labelled(say!(locale, "undo"));
    table.tools(&layout, vec![brushes.into(), vec![clear, undo]]);
}
