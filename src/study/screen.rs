//! The screen for replaying, reviewing and analysing a game.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use fanorona_coach::Grade;
use fanorona_engine::Game;
use fanorona_records::NodeId;

use super::{
    Evaluation, Mode, REPORT, ReviewState, SCREEN, Study, StudyCommand, graph, lines, moment_screen, report,
    status,
};
use crate::{
    base::{Browse, Dialog, Locale, Navigation, Shortcut},
    hud::{Guide, Hud, MoveCell, MoveList, MoveText},
    kit::{Sheet, UiAction, add_dialog_over, add_screen, icon, side_card, theme},
};

/// Six buttons need this much room; with less, the two that jump to the ends are left out.
const WIDTH_FOR_ALL_ARROWS: f32 = 6.0 * theme::TOUCH + 5.0 * theme::GAP;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, SCREEN, draw);
    add_dialog_over(app, SCREEN, lines::LINES, lines::draw_dialog);
    add_dialog_over(app, SCREEN, Dialog::MOVES, draw_moves);
}

/// The usual sign after a turn, and its colour.
pub(super) fn grade_mark(grade: Grade) -> Option<(&'static str, Color32)> {
    match grade {
        Grade::Forced | Grade::Good => None,
        Grade::Best => Some((icon::CHECK, theme::HINT)),
        Grade::Inaccuracy => Some(("?!", theme::ACTION_LIT)),
        Grade::Mistake => Some(("?", theme::CAPTURE)),
        Grade::Blunder => Some(("??", theme::CAPTURE)),
    }
}

/// The line through the current position, with the other turns tried along it. Those not played are in brackets.
fn move_list(study: &Study) -> MoveList {
    let tree = &study.record.tree;
    let played = |node: NodeId, game: &mut Game| {
        let (turn, before) = (tree.turn(node)?, game.position());
        game.play_turn(turn).ok()?;
        let text = MoveText::of_turn(turn, before, game.position());
        Some(if study.played.contains(&node) { text } else { text.map(|text| format!("({text})")) })
    };
    let mut game = tree.game_at(NodeId::ROOT);
    let go_to = |node| UiAction::send(StudyCommand::GoTo(node));
    let cell = |node: NodeId| {
        let imported = tree.mark(node).map(|mark| (mark.symbol(), theme::TEXT));
        let (sign, ink) = study.grade_of(node).and_then(grade_mark).or(imported).unwrap_or(("", theme::TEXT));
        let others = tree.siblings(node).iter().filter(|&&other| other != node);
        let aside = |&other: &NodeId| Some((played(other, &mut game.clone())?, go_to(other)));
        let others = others.filter_map(aside).collect();
        let line = played(node, &mut game)?.map(|text| format!("{text} {sign}"));
        Some(MoveCell { line, ink, current: node == study.node, action: Some(go_to(node)), others })
    };
    let line = tree.path_to(study.node).into_iter().chain(study.line_ahead());
    MoveList { start: tree.start(), opening: study.game.opening(), cells: line.filter_map(cell).collect() }
}

fn draw(
    mut hud: Hud,
    guide: Guide,
    study: Res<Study>,
    evaluation: Res<Evaluation>,
    locale: Res<Locale>,
    navigation: Res<Navigation>,
    mut standing: Local<(i32, String)>,
) {
    if let Some(card) = side_card(&hud.canvas).filter(|_| navigation.is_open(REPORT)) {
        return report::draw_board(&mut hud, &study, card, &locale);
    }
    if let Some(walk) = &study.walk {
        return hud.walk(walk, &locale);
    }
    if let Some(moment) = &study.moment {
        let layout = moment_screen::draw(&mut hud, &study, moment, &locale);
        return hud.moves(&layout, move_list(&study));
    }
    // The bar goes with the stones, which may be behind the game.
    if guide.performer().is_none() {
        *standing = lines::standing(&evaluation, study.shown(), &locale);
    }
    let layout = hud.lay_out(true);
    let corner = hud.header(&layout);
    let title = match (study.mode, &study.review) {
        (Mode::Analysis, _) => say!(locale, "analysis"),
        (_, ReviewState::None) => say!(locale, "replay-title"),
        _ => say!(locale, "review-title"),
    };
    let strip = layout.bars.map_or(corner, |[far, _]| graph::strip(far));
    let ui = hud.canvas.region("strip", strip);
    if study.mode == Mode::Replay && study.review == ReviewState::None {
        hud.players(&layout, corner, &title);
    } else {
        if let Some([_, near]) = layout.bars {
            hud.title(corner, &title);
            hud.both_players(near);
        }
        match (study.mode, &study.review) {
            (Mode::Replay, ReviewState::Running { percent, .. }) => graph::progress(&ui, strip, *percent),
            (Mode::Replay, ReviewState::Done(kept)) => graph::show(&mut hud, strip, &study, &kept.review),
            _ => graph::advantage_bar(&ui, strip, &standing),
        }
    }
    hud.status(
        &layout,
        match study.mode {
            Mode::Replay => status::replay(&study, &guide, &locale),
            Mode::Analysis => status::analysis(&evaluation, &study, &guide, &locale),
        },
    );
    hud.moves(&layout, move_list(&study));

    let can_go_back = study.node != NodeId::ROOT || !study.shown().chain().is_empty();
    let can_go_on = !study.line_ahead().is_empty();
    let arrows = [
        (Browse::First, icon::FIRST, can_go_back),
        (Browse::Previous, icon::FAST_BACK, can_go_back),
        (Browse::StepBack, icon::PREVIOUS, can_go_back),
        (Browse::StepOn, icon::NEXT, can_go_on),
        (Browse::Next, icon::FAST_ON, can_go_on),
        (Browse::Last, icon::LAST, can_go_on),
    ];
    let mut arrows: Vec<_> = arrows
        .into_iter()
        .map(|(way, sign, enabled)| {
            UiAction::shortcut(Shortcut::Browse(way), &locale, |button| button.icon(sign).enabled(enabled))
        })
        .collect();
    let mut others =
        vec![UiAction::open(Dialog::MOVES).labelled(say!(locale, "moves")), hud.view_button(&layout)];
    if layout.tools.width() < WIDTH_FOR_ALL_ARROWS {
        others = vec![arrows.remove(0), others.remove(0), arrows.remove(4)];
    }
    hud.tools(&layout, if layout.has_two_tool_rows() { vec![arrows, others] } else { vec![arrows] });
}

fn draw_moves(mut sheet: Sheet, study: Res<Study>, locale: Res<Locale>) {
    move_list(&study).show_dialog(&mut sheet, &locale);
}
