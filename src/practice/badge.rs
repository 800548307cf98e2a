//! The score beside an exercise's heading: the rating and its change, a series so far, or a rush's clock.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use super::{Attempt, Series, series::RUSH_MISSES};
use crate::{
    kit::{icon, text, theme},
    storage::Learning,
    view::ClockFace,
};

const MARGIN: Vec2 = vec2(4.0, 0.0);
const PIP_PITCH: f32 = 14.0;
const LOW_SECONDS: u64 = 10;

pub(super) fn signed(change: i32) -> String {
    format!("{change:+}").replace('-', "−")
}

/// Paints at the right of `room`, on two lines, and returns what is left.
pub(super) fn paint(ui: &Ui, room: Rect, attempt: &Attempt, learning: &Learning) -> Rect {
    let room = room.shrink2(MARGIN);
    let (above, below) = match attempt.series {
        Some(_) if attempt.is_rated() || attempt.is_in_rush() => room.split_top_bottom_at_fraction(0.58),
        _ => (room, room),
    };
    let mut line = above;
    let mut write = |words: &str, ink| {
        let taken = text::paint(ui, line, Align2::RIGHT_CENTER, words, theme::strong(17.0).ink(ink));
        line.max.x = taken.left() - 10.0;
    };
    if let Some(series) = &attempt.series
        && let Some(seconds) = series.time_left().map(ClockFace::seconds_in)
    {
        let ink = if seconds <= LOW_SECONDS { theme::CAPTURE } else { theme::TEXT };
        write(&format!("{}:{:02}", seconds / 60, seconds % 60), ink);
        write(&format!("{} {}", icon::CHECK, series.solved()), theme::HINT);
    } else if attempt.puzzle.is_some() && attempt.is_rated() {
        if let Some(change) = attempt.rating_change {
            write(&signed(change), if change < 0 { theme::CAPTURE } else { theme::HINT });
        }
        write(&learning.puzzles.rating().points.to_string(), theme::TEXT);
    }
    let pips = attempt.series.as_ref().map_or(room.right(), |series| paint_pips(ui, below, series));
    room.with_max_x(line.right().min(pips)).expand2(MARGIN)
}

/// One for each exercise, or in a rush for each miss allowed. Returns where they begin.
fn paint_pips(ui: &Ui, room: Rect, series: &Series) -> f32 {
    let results =
        if series.length().is_some() { series.results.clone() } else { vec![false; series.missed()] };
    let count = series.length().unwrap_or(RUSH_MISSES);
    let left = room.right() - count as f32 * PIP_PITCH;
    for index in 0..count {
        let centre = pos2(left + (index as f32 + 0.5) * PIP_PITCH, room.center().y);
        match results.get(index) {
            Some(true) => ui.painter().circle_filled(centre, 5.0, theme::HINT),
            None => ui.painter().circle_stroke(centre, 4.5, (1.2, theme::MUTED)),
            Some(false) => {
                text::centred(ui, centre, icon::CLOSE, theme::CAPTION.ink(theme::CAPTURE));
                continue;
            }
        };
    }
    left - 6.0
}
