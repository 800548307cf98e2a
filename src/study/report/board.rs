//! The board beside the report. It shows the turn at which the game turned, or else the best one, or else the end.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect};
use fanorona_coach::Grade;

use super::cards::turned_at;
use crate::{
    base::Locale,
    hud::Hud,
    kit::{text, theme},
    study::Study,
    view::{BoardUse, BoardView, Viewport},
};

const CAPTION_HEIGHT: f32 = 48.0;

enum Shown {
    TurningPoint(usize),
    BestTurn(usize),
    End,
}

fn shown(study: &Study) -> Shown {
    match (study.finished_review().and_then(turned_at), &study.highlight) {
        (Some(index), _) => Shown::TurningPoint(index),
        (None, Some(highlight)) => Shown::BestTurn(highlight.index),
        (None, None) => Shown::End,
    }
}

pub fn view(study: &Study) -> BoardView {
    let (Shown::TurningPoint(index) | Shown::BestTurn(index)) = shown(study) else {
        return BoardView::of(&study.game, BoardUse::Watch);
    };
    let mut view = BoardView::of(&study.before(index), BoardUse::Watch);
    let steps = study.game.turns()[index].steps().to_vec();
    (view.last_turn, view.last_taken) = default();
    if study.grade_of(study.played[index + 1]).is_some_and(|grade| grade >= Grade::Inaccuracy) {
        view.marks.hurts = steps;
    } else {
        view.marks.arrows.push(steps);
    }
    view
}

/// `card` is where the report stands.
pub fn draw_board(hud: &mut Hud, study: &Study, card: Rect, locale: &Locale) {
    let room = hud.canvas.rect.shrink(20.0).with_max_x(card.left() - 20.0);
    let (board, caption) = room
        .with_min_y(room.top() + room.height() * 0.22)
        .split_top_bottom_at_y(room.bottom() - CAPTION_HEIGHT);
    let viewport = Viewport { area: hud.canvas.to_window(board), has_vista: hud.has_vista(), ..default() };
    let ui = hud.show_board(viewport);
    let about =
        |what, index| format!("{what} · {}", say!(locale, "turn-number", number = study.turn_number(index)));
    let words = match shown(study) {
        Shown::TurningPoint(index) => about(say!(locale, "turned"), index),
        Shown::BestTurn(index) => about(say!(locale, "best-turn"), index),
        Shown::End => say!(locale, "report-last-position"),
    };
    text::paint_plated(&ui, caption, Align2::CENTER_CENTER, &words, theme::display(20.0));
}
