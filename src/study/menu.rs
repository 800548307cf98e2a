//! A study's menu.

use bevy::prelude::*;
use fanorona_engine::BySide;
use fanorona_table::{Seat, Table};

use super::{Mode, SCREEN, Study, StudyCommand};
use crate::{
    base::{Dialog, Locale},
    hud::{Menu, add_menu},
    kit::UiAction,
    requests::{EditRequest, PlayFrom, PlayRequest, Share},
    rules::GameKind,
    view::Computer,
};

pub(super) fn plugin(app: &mut App) {
    add_menu(app, SCREEN, draw);
}

/// The line in the list of moves, which in an analysis need not be the one that was played.
fn share(study: &Study) -> Share {
    let end = study.line_ahead().last().copied().unwrap_or(study.node);
    let mut record = study.source.clone();
    if study.played.last() != Some(&end) {
        // It is nobody's turn in a correspondence.
        let seats = BySide::from_fn(|side| record.computer(side).map_or(Seat::Person, Computer::seat));
        (record.kind, record.table) = (GameKind::Free, Table::new(seats, study.record.tree.game_at(end)));
    }
    Share { record: Box::new(record), position: study.shown().position() }
}

fn draw(mut menu: Menu, study: Res<Study>, locale: Res<Locale>) {
    let other_mode = match study.mode {
        Mode::Replay => UiAction::send(StudyCommand::Mode(Mode::Analysis)).labelled(say!(locale, "analyse")),
        Mode::Analysis => UiAction::send(StudyCommand::Mode(Mode::Replay)).labelled(say!(locale, "replay")),
    };
    let go_on = if study.source.can_be_continued() {
        UiAction::send(PlayRequest::Resume(Box::new(study.source.clone())))
            .labelled(say!(locale, "back-to-game"))
    } else {
        UiAction::open(Dialog::NEW_GAME).labelled(say!(locale, "new-game"))
    };
    let shown = study.shown();
    menu.show([
        go_on,
        other_mode,
        UiAction::open(Dialog::MOVES).labelled(say!(locale, "moves")),
        UiAction::send_and_stay(share(&study)).labelled(say!(locale, "share")),
        UiAction::send(StudyCommand::TurnBoard).labelled(say!(locale, "turn-board")),
        UiAction::send_and_stay(PlayFrom(Box::new(shown.clone())))
            .offered_if(shown.outcome().is_none(), say!(locale, "play-from-here")),
        UiAction::send(EditRequest::of(shown.position())).labelled(say!(locale, "edit-position")),
    ]);
}
