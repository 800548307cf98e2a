//! The explorer's list: each turn with its name, its value and the player's results.

use std::cmp::Ordering;

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use fanorona_coach::{advantage, what_is_proved};
use fanorona_engine::{Game, Line, Proved, Score, Side, Turn};

use super::OwnResults;
use crate::{
    base::{Locale, Phrase},
    kit::{self, Control, chart, text, theme},
    view::words,
};

const BAR_WIDTH: f32 = 64.0;
const LINE_HEIGHT: f32 = 19.0;

/// What the player is doing with a row.
#[derive(Default)]
pub(super) struct RowInput<'a> {
    pub pressed: Option<&'a Turn>,
    pub pointed: Option<&'a Turn>,
}

pub(super) fn show<'a>(
    ui: &mut Ui,
    game: &Game,
    lines: &'a [(Line, Proved)],
    own_results: &OwnResults,
    locale: &Locale,
) -> RowInput<'a> {
    let (mut input, side) = (RowInput::default(), game.position().side_to_move());
    for (line, proved) in lines {
        let (turn, mut after) = (&line.turns[0], game.clone());
        if after.play_turn(turn).is_err() {
            continue;
        }
        let name = after.opening().filter(|_| game.turns().is_empty()).map(words::opening_name);
        let title = name.map_or(turn.to_string(), |name| format!("{name} · {turn}"));
        let Value { words, ink, lead, bound } = Value::of(line.score, *proved, side);
        let value = locale.say(&words);
        let results =
            [(true, phrase!("results-with")), (false, phrase!("results-against"))].map(|(own, sentence)| {
                let [won, drawn, lost] = own_results.of_turn([game.position(), after.position()], own)?;
                Some(say!(locale, "results-line", how = sentence, won = won, drawn = drawn, lost = lost))
            });
        let results = results.into_iter().flatten().map(|result| (result, theme::ACTION));
        let notes: Vec<_> =
            bound.map(|bound| (locale.say(&bound), theme::TEXT)).into_iter().chain(results).collect();

        let height = (2 + notes.len()) as f32 * LINE_HEIGHT + 12.0;
        let spoken =
            notes.iter().fold(format!("{title}. {value}"), |spoken, (note, _)| format!("{spoken}. {note}"));
        let control = Control::allocate(ui, vec2(ui.available_width(), height), spoken);
        let (rect, state) = kit::tile(ui, control, theme::RAISED);
        let row = |number: usize| {
            let corner = rect.min + vec2(10.0, 6.0 + number as f32 * LINE_HEIGHT);
            Rect::from_min_size(corner, vec2(rect.width() - 20.0, LINE_HEIGHT))
        };
        text::paint_label(ui, row(0), &title, theme::LABEL);
        let width = BAR_WIDTH.min(row(1).width() * 0.25);
        let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, 8.0), row(1));
        let whites = if side == Side::White { lead } else { -lead };
        chart::bar(ui, track, 0.5 + whites as f32 / 200.0, [theme::TEXT, Color32::BLACK]);
        ui.painter().vline(track.center().x, track.y_range().expand(2.0), (1.0, theme::FAINT));
        text::paint(
            ui,
            row(1).with_max_x(track.left() - 4.0),
            Align2::LEFT_CENTER,
            &value,
            theme::CAPTION.ink(ink),
        );
        for (number, (note, ink)) in (2..).zip(&notes) {
            text::paint(ui, row(number), Align2::LEFT_CENTER, note, theme::CAPTION.ink(*ink));
        }
        input.pressed = input.pressed.or(state.pressed.then_some(turn));
        input.pointed = input.pointed.or((state.hovered || state.focused).then_some(turn));
    }
    input
}

/// How good a turn is, for the side that plays it.
struct Value {
    words: Phrase,
    ink: Color32,
    /// From -100 to 100.
    lead: i32,
    /// What is proved, where that leaves room for the engine's opinion.
    bound: Option<Phrase>,
}

impl Value {
    fn of(score: Score, proved: Proved, side: Side) -> Value {
        match (proved.exact(), what_is_proved(proved, score, side)) {
            (Some(result), Some(words)) => {
                let (ink, lead) = match result {
                    Ordering::Greater => (theme::HINT, 100),
                    Ordering::Equal => (theme::TEXT, 0),
                    Ordering::Less => (theme::CAPTURE, -100),
                };
                Value { words, ink, lead, bound: None }
            }
            (_, bound) => {
                let (words, ink) = opinion(score);
                Value { words: words.with("side", side), ink, lead: advantage(score), bound }
            }
        }
    }
}

fn opinion(score: Score) -> (Phrase, Color32) {
    match advantage(score) {
        70.. => (phrase!("value-winning"), theme::HINT),
        35.. => (phrase!("value-better"), theme::HINT),
        12.. => (phrase!("value-a-little-better"), theme::HINT),
        -11.. => (phrase!("value-level"), theme::MUTED),
        -34.. => (phrase!("value-a-little-worse"), theme::MUTED),
        -69.. => (phrase!("value-worse"), theme::CAPTURE),
        _ => (phrase!("value-losing"), theme::CAPTURE),
    }
}
