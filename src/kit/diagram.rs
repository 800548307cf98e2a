//! Small flat pictures of a position.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, vec2};
use fanorona_engine::{Game, Point, Position, Side, Turn};

use super::theme;

pub const WOOD: Color32 = Color32::from_rgb(0xb5, 0x7d, 0x45);
const LINE: Color32 = Color32::from_rgb(0x5c, 0x34, 0x17);

/// Draws the position as large as fits, and returns the distance between points and where each lies.
pub fn position(ui: &Ui, rect: Rect, position: Position) -> (f32, impl Fn(Point) -> Pos2 + use<>) {
    let variant = position.variant();
    let cells = vec2(variant.files().into(), variant.ranks().into());
    let unit = (rect.size() / cells).min_elem();
    let board = Rect::from_center_size(rect.center(), cells * unit);
    let at = move |point: Point| {
        board.left_bottom() + vec2(f32::from(point.file()) + 0.5, -f32::from(point.rank()) - 0.5) * unit
    };
    let painter = ui.painter();
    painter.rect_filled(board, unit * 0.3, WOOD);
    for from in variant.points().iter() {
        for to in variant.points().iter().filter(|&to| from < to && variant.joins(from, to)) {
            painter.line_segment([at(from), at(to)], Stroke::new(unit / 28.0, LINE));
        }
    }
    for (side, fill) in [(Side::White, theme::TEXT), (Side::Black, Color32::from_rgb(24, 25, 29))] {
        for point in position.stones(side).iter() {
            painter.circle_filled(at(point), unit * 0.37, fill);
        }
    }
    (unit, at)
}

/// The position before a turn, with its path and its victims.
pub fn turn(ui: &Ui, rect: Rect, game: &Game, turn: &Turn) {
    let (unit, at) = position(ui, rect, game.board());
    let mut game = game.clone();
    for &step in turn.steps() {
        let (from, to) = (at(step.from), at(step.to));
        let along = (to - from).normalized() * unit * 0.3;
        ui.painter().line_segment([from + along, to - along], Stroke::new(unit * 0.12, theme::ACTION_LIT));
        let head = vec![to + along * 0.2, to - along + along.rot90() * 0.7, to - along - along.rot90() * 0.7];
        ui.painter().add(Shape::convex_polygon(head, theme::ACTION_LIT, Stroke::NONE));
        for victim in game.victims(step) {
            for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|arm| arm * unit * 0.15) {
                ui.painter().line_segment(
                    [at(victim) - arm, at(victim) + arm],
                    Stroke::new(unit * 0.08, theme::CAPTURE),
                );
            }
        }
        if game.play_step(step).is_err() {
            break;
        }
    }
}
