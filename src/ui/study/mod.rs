//! The screen for replaying, reviewing and analysing a game.

mod graph;
mod lines;
mod status;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use fanorona_coach::Grade;
use fanorona_records::NodeId;

use super::{
    Action, add_dialog, add_screen,
    kit::{Button, icon, theme},
    play::{Cell, Guide, MoveList, Table},
};
use crate::{
    board::BoardUse,
    input::{Browse, Shortcut},
    locale::Locale,
    navigation::{Dialog, Screen},
    rules::Session,
    say,
    study::{Evaluation, Mode, ReviewState, Study, StudyCommand},
};

/// Six buttons need this much room; with less, the two that jump to the ends are left out.
const WIDTH_FOR_ALL_ARROWS: f32 = 6.0 * theme::TOUCH + 5.0 * theme::GAP;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Study, draw);
    add_dialog(app, Dialog::Lines, lines::draw_dialog);
}

/// The usual sign after a turn, and its colour.
fn grade_mark(grade: Grade) -> Option<(&'static str, Color32)> {
    match grade {
        Grade::Forced | Grade::Good => None,
        Grade::Best => Some((icon::CHECK, theme::HINT)),
        Grade::Inaccuracy => Some(("?!", theme::ACTION_LIT)),
        Grade::Mistake => Some(("?", theme::CAPTURE)),
        Grade::Blunder => Some(("??", theme::CAPTURE)),
    }
}

/// The line through the current position, with the other turns tried along it.
pub(super) fn move_list(study: &Study) -> MoveList {
    let tree = &study.record.tree;
    let written = |node: NodeId| tree.turn(node).map(ToString::to_string).unwrap_or_default();
    let go_to = |node| Action::Study(StudyCommand::GoTo(node));
    let cell = |node: NodeId| {
        let imported = tree.mark(node).map(|mark| (mark.symbol(), theme::TEXT));
        let (sign, ink) = study
            .review_of(node)
            .and_then(|turn| grade_mark(turn.grade))
            .or(imported)
            .unwrap_or(("", theme::TEXT));
        let others = tree.siblings(node).iter().filter(|&&other| other != node);
        Cell {
            text: format!("{} {sign}", written(node)),
            ink,
            current: node == study.node,
            action: Some(go_to(node)),
            others: others.map(|&other| (format!("({})", written(other)), go_to(other))).collect(),
        }
    };
    let line = tree.path_to(study.node).into_iter().chain(study.line_ahead());
    MoveList { start: tree.start(), cells: line.map(cell).collect() }
}

fn draw(
    mut table: Table,
    guide: Guide,
    study: Res<Study>,
    evaluation: Res<Evaluation>,
    session: Res<Session>,
    locale: Res<Locale>,
    mut standing: Local<(i32, String)>,
) {
    // The bar goes with the stones, which may be behind the game.
    if guide.performer().is_none() {
        *standing = lines::standing(&evaluation, &session.game, &locale);
    }
    let layout =
        table.lay_out(if study.mode == Mode::Analysis { BoardUse::Play } else { BoardUse::Browse }, true);
    let corner = table.header(&layout);
    let title = match (study.mode, &study.review) {
        (Mode::Analysis, _) => say!(locale, "analysis"),
        (_, ReviewState::None) => say!(locale, "replay-title"),
        _ => say!(locale, "review-title"),
    };
    let strip = layout.bars.map_or(corner, |[far, _]| far);
    let ui = table.canvas.region("strip", strip);
    if study.mode == Mode::Replay && study.review == ReviewState::None {
        table.players(&layout, corner, &title);
    } else {
        if let Some([_, near]) = layout.bars {
            table.title(corner, &title);
            table.both_players(near);
        }
        match (study.mode, &study.review) {
            (Mode::Replay, ReviewState::Running { percent, .. }) => graph::progress(&ui, strip, *percent),
            (Mode::Replay, ReviewState::Done(review)) => {
                let turns = graph::game(&ui, strip, review, study.turns_played());
                table.send(turns.map(|turns| Action::Study(StudyCommand::GoTo(study.played[turns]))));
            }
            _ => graph::advantage_bar(&ui, strip, &standing),
        }
    }
    table.status(
        &layout,
        match study.mode {
            Mode::Replay => status::replay(&study, &session.game, &locale),
            Mode::Analysis => status::analysis(&evaluation, &session, &guide, &locale),
        },
    );
    table.moves(&layout, study.source.game.opening(), move_list(&study));

    let can_go_back = study.node != NodeId::ROOT || !session.game.chain().is_empty();
    let can_go_on = !study.line_ahead().is_empty();
    let arrows = [
        (Browse::First, icon::FIRST, say!(locale, "browse-first"), can_go_back),
        (Browse::Previous, icon::FAST_BACK, say!(locale, "browse-previous"), can_go_back),
        (Browse::StepBack, icon::PREVIOUS, say!(locale, "browse-step-back"), can_go_back),
        (Browse::StepOn, icon::NEXT, say!(locale, "browse-step-on"), can_go_on),
        (Browse::Next, icon::FAST_ON, say!(locale, "browse-next"), can_go_on),
        (Browse::Last, icon::LAST, say!(locale, "browse-last"), can_go_on),
    ];
    let mut arrows: Vec<_> = arrows
        .into_iter()
        .map(|(way, sign, label, enabled)| {
            (Action::Shortcut(Shortcut::Browse(way)), Button::new(label).icon(sign).enabled(enabled))
        })
        .collect();
    let mut others = vec![Action::Open(Dialog::Moves).labelled(say!(locale, "moves")), table.view_button()];
    if layout.tools.width() < WIDTH_FOR_ALL_ARROWS {
        others = vec![arrows.remove(0), others.remove(0), arrows.remove(4)];
    }
    table.tools(&layout, if layout.has_two_tool_rows() { vec![arrows, others] } else { vec![arrows] });
}
