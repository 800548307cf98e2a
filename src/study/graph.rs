//! The strip over the board: a review's progress, its graph, or the advantage in one position.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};
use fanorona_coach::{Grade, Review};
use fanorona_engine::Side;

use super::{Study, StudyCommand, screen::grade_mark};
use crate::{
    hud::Hud,
    kit::{UiAction, chart, is_meant, text, theme},
};

const TALLEST_STRIP: f32 = 56.0;
const WHITE: Color32 = Color32::from_rgb(0xd9, 0xcd, 0xb8);
const BLACK: Color32 = Color32::from_rgb(0x0c, 0x0c, 0x0f);

fn frame(ui: &Ui, rect: Rect, fill: Color32) {
    ui.painter().rect(rect, 2.0, fill, Stroke::new(1.0, theme::BUTTON_LIT), StrokeKind::Outside);
}

fn bar(ui: &Ui, rect: Rect, part: f32, colour: Color32, caption: &str) {
    let (track, words) = rect.split_left_right_at_x(rect.right() - (rect.width() * 0.36).clamp(84.0, 150.0));
    let track = Rect::from_center_size(track.center(), vec2(track.width(), 16.0));
    frame(ui, track, BLACK);
    ui.painter().rect_filled(track.split_left_right_at_fraction(part).0, 2.0, colour);
    text::paint(ui, words.shrink2(vec2(4.0, 0.0)), Align2::CENTER_CENTER, caption, theme::LABEL);
}

pub(super) fn progress(ui: &Ui, rect: Rect, percent: usize) {
    bar(ui, rect, percent as f32 / 100.0, theme::ACTION, &format!("{percent}%"));
}

/// White's advantage, from -100 to 100, and the same in words.
pub(super) fn advantage_bar(ui: &Ui, rect: Rect, (advantage, caption): &(i32, String)) {
    bar(ui, rect, 0.5 + *advantage as f32 / 200.0, WHITE, caption);
}

/// Its part of the far player's bar.
pub(super) fn strip(bar: Rect) -> Rect {
    bar.with_min_y(bar.top().max(bar.bottom() - TALLEST_STRIP))
}

/// The graph, which goes to the turn that is pressed.
pub(super) fn show(hud: &mut Hud, rect: Rect, study: &Study, review: &Review) {
    let (ui, here) = (hud.canvas.region("graph", rect), study.turns_played());
    let plot = paint(&ui, rect, review, study.near, here);
    let response = ui.interact(rect, ui.id().with("graph"), Sense::CLICK | Sense::DRAG);
    let pressed = is_meant(&ui, "graph", rect).then(|| response.interact_pointer_pos()).flatten();
    let turns =
        pressed.map(|at| ((at.x - plot.left()) / plot.width() * review.turns.len() as f32).round() as usize);
    let turns = turns.map(|turns| turns.min(review.turns.len())).filter(|&turns| Some(turns) != here);
    hud.send(turns.map(|turns| UiAction::send(StudyCommand::GoTo(study.played[turns]))));
}

/// The share of the `near` side grows from the bottom, in its colour. Returns the room that the line has.
pub(super) fn paint(ui: &Ui, rect: Rect, review: &Review, near: Side, here: Option<usize>) -> Rect {
    let (own, other, sign) = if near == Side::White { (WHITE, BLACK, 1.0) } else { (BLACK, WHITE, -1.0) };
    frame(ui, rect, other);
    let plot = rect.shrink2(vec2(0.0, 4.0));
    let pitch = plot.width() / review.turns.len().max(1) as f32;
    let place = |(turns, advantage): (usize, i32)| {
        pos2(
            plot.left() + turns as f32 * pitch,
            plot.center().y - sign * advantage as f32 / 200.0 * plot.height(),
        )
    };
    let points: Vec<_> = review.advantages().enumerate().map(place).collect();
    chart::area(ui, &points, rect.bottom(), Stroke::new(1.0, own), own);
    let painter = ui.painter();
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, theme::FAINT));
    if let Some(point) = here.and_then(|turns| points.get(turns)) {
        painter.vline(point.x, rect.y_range(), Stroke::new(2.5, theme::ACTION));
    }
    let turning_points = review.turning_points();
    for (index, turn) in review.turns.iter().enumerate().filter(|(_, turn)| turn.grade >= Grade::Mistake) {
        let (Some((_, colour)), at) = (grade_mark(turn.grade), points[index + 1]) else { continue };
        let edge = Stroke::new(1.0, BLACK);
        if turning_points.contains(&index) {
            let diamond =
                [vec2(0.0, -7.0), vec2(7.0, 0.0), vec2(0.0, 7.0), vec2(-7.0, 0.0)].map(|corner| at + corner);
            painter.add(Shape::convex_polygon(diamond.into(), colour, edge));
        } else {
            painter.circle(at, 3.5, colour, edge);
        }
    }
    plot
}
