//! The strip over the board: a review's progress, its graph, or the advantage in one position.

use bevy_egui::egui::{Align2, Color32, Mesh, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};
use fanorona_coach::{Grade, Review};

use super::screen::grade_mark;
use crate::kit::{is_meant, text, theme};

const WHITE: Color32 = Color32::from_rgb(0xd9, 0xcd, 0xb8);
const BLACK: Color32 = Color32::from_rgb(0x0c, 0x0c, 0x0f);

fn frame(ui: &Ui, rect: Rect) {
    ui.painter().rect(rect, 6.0, BLACK, Stroke::new(1.0, theme::BUTTON_LIT), StrokeKind::Outside);
}

fn bar(ui: &Ui, rect: Rect, part: f32, colour: Color32, caption: &str) {
    let (track, words) = rect.split_left_right_at_x(rect.right() - (rect.width() * 0.36).clamp(84.0, 150.0));
    let track = Rect::from_center_size(track.center(), vec2(track.width(), 16.0));
    frame(ui, track);
    ui.painter().rect_filled(track.split_left_right_at_fraction(part).0, 6.0, colour);
    text::paint(
        ui,
        words.shrink2(vec2(4.0, 0.0)),
        Align2::CENTER_CENTER,
        caption,
        theme::strong(15.0),
        theme::TEXT,
    );
}

pub(super) fn progress(ui: &Ui, rect: Rect, percent: usize) {
    bar(ui, rect, percent as f32 / 100.0, theme::ACTION, &format!("{percent}%"));
}

/// White's advantage, from -100 to 100, and the same in words.
pub(super) fn advantage_bar(ui: &Ui, rect: Rect, (advantage, caption): &(i32, String)) {
    bar(ui, rect, 0.5 + *advantage as f32 / 200.0, WHITE, caption);
}

/// White's share grows from the bottom. Returns the number of turns at the place pressed.
pub(super) fn game(ui: &Ui, rect: Rect, review: &Review, here: Option<usize>) -> Option<usize> {
    frame(ui, rect);
    let plot = rect.shrink2(vec2(6.0, 4.0));
    let pitch = plot.width() / review.turns.len().max(1) as f32;
    let place = |(turns, advantage): (usize, i32)| {
        pos2(plot.left() + turns as f32 * pitch, plot.center().y - advantage as f32 / 200.0 * plot.height())
    };
    let points: Vec<_> = review.advantages().enumerate().map(place).collect();
    let mut area = Mesh::default();
    for (index, point) in (0..).zip(&points) {
        area.colored_vertex(*point, WHITE);
        area.colored_vertex(pos2(point.x, rect.bottom() - 1.0), WHITE);
        if index > 0 {
            area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    let painter = ui.painter();
    painter.add(area);
    painter.add(Shape::line(points.clone(), Stroke::new(1.0, WHITE)));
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
    let response = ui.interact(rect, ui.id().with("graph"), Sense::CLICK | Sense::DRAG);
    let pressed = is_meant(ui, "graph", rect).then(|| response.interact_pointer_pos())??;
    let turns = (((pressed.x - plot.left()) / pitch).round() as usize).min(review.turns.len());
    Some(turns).filter(|&turns| Some(turns) != here)
}
