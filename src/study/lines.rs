//! The analysis board's findings, in words.

use bevy::prelude::*;
use fanorona_coach::{advantage, for_white};
use fanorona_engine::{Game, Score, Side, Turn};

use super::{Evaluation, Study, StudyCommand};
use crate::{
    base::{Dialog, Locale},
    hud::MoveText,
    kit::{self, Sheet, UiAction},
};

pub(super) const LINES: Dialog = Dialog::new("Lines");
const CONTINUATION_TURNS: usize = 6;

/// Scores are White's, as on the bar.
fn score_words(score: Score, mover: Side, locale: &Locale) -> String {
    match for_white(score, mover) {
        Score::Stones(lead) => format!("{:+.1}", (lead / 10) as f32 / 10.0),
        Score::Win(turns) => say!(locale, "score-wins", side = Side::White, count = turns as usize),
        Score::Loss(turns) => say!(locale, "score-wins", side = Side::Black, count = turns as usize),
    }
}

/// The number is the winner's turns to the end of the game.
fn exact_words(score: Score, locale: &Locale) -> String {
    match score {
        Score::Win(turns) => say!(locale, "exact-win", count = turns as usize),
        Score::Stones(_) => say!(locale, "exact-draw"),
        Score::Loss(turns) => say!(locale, "exact-loss", count = turns as usize),
    }
}

/// Each line found, best first, with its value.
pub(super) fn rows<'a>(
    evaluation: &'a Evaluation,
    game: &Game,
    locale: &Locale,
) -> Vec<(&'a [Turn], String)> {
    let exact = evaluation
        .exact_scores
        .iter()
        .map(|(turn, score)| (std::slice::from_ref(turn), exact_words(*score, locale)));
    let mover = game.position().side_to_move();
    let searched = evaluation
        .analysis
        .lines
        .iter()
        .map(|line| (&line.turns[..], score_words(line.score, mover, locale)));
    exact.chain(searched).collect()
}

/// White's advantage, and a caption for it.
pub(super) fn standing(evaluation: &Evaluation, game: &Game, locale: &Locale) -> (i32, String) {
    let mover = game.position().side_to_move();
    let decided = |winner: Option<Side>| match winner {
        Some(side) => {
            (if side == Side::White { 100 } else { -100 }, say!(locale, "result-side-wins", side = side))
        }
        None => (0, say!(locale, "exact-draw")),
    };
    match (game.outcome(), evaluation.exact_scores.first(), evaluation.analysis.lines.first()) {
        (Some(outcome), ..) => decided(outcome.winner),
        (_, Some((_, Score::Win(_))), _) => decided(Some(mover)),
        (_, Some((_, Score::Stones(_))), _) => decided(None),
        (_, Some((_, Score::Loss(_))), _) => decided(Some(mover.other())),
        (.., Some(line)) => (advantage(for_white(line.score, mover)), score_words(line.score, mover, locale)),
        (None, None, None) => (0, "…".to_owned()),
    }
}

pub(super) fn draw_dialog(
    mut sheet: Sheet,
    evaluation: Res<Evaluation>,
    study: Res<Study>,
    locale: Res<Locale>,
) {
    sheet.show(&say!(locale, "lines"), Sheet::NARROW, None, |ui| {
        kit::note(
            ui,
            &if evaluation.exact_scores.is_empty() {
                say!(locale, "lines-about")
            } else {
                say!(locale, "exact-about")
            },
        );
        let mut chosen = None;
        for (turns, value) in rows(&evaluation, study.shown(), &locale) {
            let written = MoveText::of_line(study.shown(), turns);
            let [first, rest @ ..] = &written[..] else { continue };
            if kit::entry(ui, &first.shown, &value, false) {
                chosen = Some(UiAction::send(StudyCommand::Play(turns[0].clone())));
            }
            if !rest.is_empty() {
                let shown: Vec<&str> =
                    rest.iter().take(CONTINUATION_TURNS).map(|turn| turn.shown.as_str()).collect();
                kit::note(ui, &shown.join(",  ").replace(" ×", "\u{a0}×"));
            }
        }
        chosen
    });
}
