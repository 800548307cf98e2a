//! The explorer's list: each turn with its name, its value and the player's results.

use std::cmp::Ordering;

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use fanorona_coach::{advantage, what_is_proved};
use fanorona_engine::{Game, Line, Proved, Score, Side, Turn};

use super::OwnResults;
use crate::{
    base::{Locale, Phrase, join_sentences},
    kit::{self, Control, chart, text, theme},
    view::words,
};

const BAR_WIDTH: f32 = 64.0;
const LINE_HEIGHT: f32 = 19.0;
const PADDING: Vec2 = vec2(10.0, 6.0);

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
        let proof = what_is_proved(*proved, line.score, side)
            .map(|words| (locale.say(&words), result_ink(proved.exact())));
        // A proved result leaves no room for an opinion.
        let opinion = proved.exact().is_none().then(|| opinion(line.score));
        let opinion = opinion.map(|(words, ink)| (locale.say(&words.with("side", side)), ink));
        let results =
            [(true, phrase!("results-with")), (false, phrase!("results-against"))].map(|(own, sentence)| {
                let [won, drawn, lost] = own_results.of_turn([game.position(), after.position()], own)?;
                Some(say!(locale, "results-line", how = sentence, won = won, drawn = drawn, lost = lost))
            });
        let results = results.into_iter().flatten().map(|result| (result, theme::ACTION));
        let notes: Vec<_> = proof.into_iter().chain(results).collect();

        let details = opinion.iter().chain(&notes).map(|(words, _)| words);
        let spoken = join_sentences([&title].into_iter().chain(details));
        let width = ui.available_width() - 2.0 * PADDING.x;
        let notes = notes.iter().map(|(note, ink)| text::wrapped(ui, note, theme::CAPTION.ink(*ink), width));
        let notes: Vec<_> = notes.collect();
        let rows = 1 + usize::from(opinion.is_some());
        let height = rows as f32 * LINE_HEIGHT + notes.iter().map(|note| note.size().y).sum::<f32>();
        let control = Control::allocate(ui, vec2(width, height) + 2.0 * PADDING, spoken);
        let (rect, state) = kit::tile(ui, control, theme::RAISED);
        let mut corner = rect.min + PADDING;
        let mut next_row = |height: f32| {
            let row = Rect::from_min_size(corner, vec2(width, height));
            corner.y += height;
            row
        };
        text::paint_label(ui, next_row(LINE_HEIGHT), &title, theme::LABEL);
        if let Some((words, ink)) = &opinion {
            let lead = advantage(line.score);
            let whites_lead = if side == Side::White { lead } else { -lead };
            paint_opinion(ui, next_row(LINE_HEIGHT), words, *ink, whites_lead);
        }
        for note in notes {
            text::place(ui, next_row(note.size().y), Align2::LEFT_CENTER, note);
        }
        input.pressed = input.pressed.or(state.pressed.then_some(turn));
        input.pointed = input.pointed.or((state.hovered || state.focused).then_some(turn));
    }
    input
}

/// `whites_lead` runs from -100 to 100.
fn paint_opinion(ui: &Ui, row: Rect, words: &str, ink: Color32, whites_lead: i32) {
    let width = BAR_WIDTH.min(row.width() * 0.25);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, 8.0), row);
    chart::bar(ui, track, 0.5 + whites_lead as f32 / 200.0, [theme::TEXT, Color32::BLACK]);
    ui.painter().vline(track.center().x, track.y_range().expand(2.0), (1.0, theme::FAINT));
    text::paint(ui, row.with_max_x(track.left() - 4.0), Align2::LEFT_CENTER, words, theme::CAPTION.ink(ink));
}

fn result_ink(result: Option<Ordering>) -> Color32 {
    match result {
        Some(Ordering::Greater) => theme::HINT,
        Some(Ordering::Less) => theme::CAPTURE,
        _ => theme::TEXT,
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
