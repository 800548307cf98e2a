//! Small flat pictures of a position.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use fanorona_engine::{BySide, Game, Point, Position, Side, Turn, Variant};

use super::theme;

pub const WOOD: Color32 = Color32::from_rgb(0xb5, 0x7d, 0x45);
const ARROW: Color32 = Color32::from_rgb(0x0c, 0x86, 0x70);
/// Of the frame, in steps of the board.
const FRAME: f32 = 0.14;

#[derive(Clone, Copy)]
pub struct Colours {
    pub field: Color32,
    pub lines: Color32,
    pub frame: Color32,
    pub stones: BySide<Color32>,
}

impl Default for Colours {
    fn default() -> Self {
        Self {
            field: Color32::from_rgb(0xc9, 0x92, 0x52),
            lines: Color32::from_rgb(0x5c, 0x34, 0x17),
            frame: Color32::from_rgb(0x6b, 0x3a, 0x1b),
            stones: BySide::new(theme::TEXT, Color32::from_rgb(0x1c, 0x1d, 0x22)),
        }
    }
}

/// Draws the position as large as fits, and returns the distance between points and where each lies.
pub fn position(ui: &Ui, rect: Rect, position: Position) -> (f32, impl Fn(Point) -> Pos2 + use<>) {
    coloured(ui, rect, position, Colours::default())
}

pub fn coloured(
    ui: &Ui,
    rect: Rect,
    position: Position,
    colours: Colours,
) -> (f32, impl Fn(Point) -> Pos2 + use<>) {
    let (unit, at) = board(ui, rect, position.variant(), colours);
    for side in Side::ALL {
        for point in position.stones(side).iter() {
            stone(ui, at(point), unit, colours.stones[side]);
        }
    }
    (unit, at)
}

/// For a board whose points are `unit` apart.
pub fn stone(ui: &Ui, centre: Pos2, unit: f32, fill: Color32) {
    let painter = ui.painter();
    painter.circle_filled(centre + vec2(0.04, 0.07) * unit, unit * 0.38, Color32::from_black_alpha(80));
    painter.circle_filled(centre, unit * 0.37, fill);
    painter.circle_filled(
        centre - vec2(0.11, 0.13) * unit,
        unit * 0.13,
        fill.lerp_to_gamma(Color32::WHITE, 0.2),
    );
}

/// With no stones.
pub fn board(
    ui: &Ui,
    rect: Rect,
    variant: Variant,
    colours: Colours,
) -> (f32, impl Fn(Point) -> Pos2 + use<>) {
    let cells = vec2(variant.files().into(), variant.ranks().into());
    let unit = (rect.size() / (cells + Vec2::splat(2.0 * FRAME))).min_elem();
    let field = Rect::from_center_size(rect.center(), cells * unit);
    let at = move |point: Point| {
        field.left_bottom() + vec2(f32::from(point.file()) + 0.5, -f32::from(point.rank()) - 0.5) * unit
    };
    let painter = ui.painter();
    painter.rect_filled(field.expand(unit * FRAME), unit * 0.34, colours.frame);
    painter.rect_filled(field, unit * 0.22, colours.field);
    for (from, to) in lines(variant) {
        painter.line_segment([at(from), at(to)], Stroke::new((unit / 26.0).max(0.7), colours.lines));
    }
    (unit, at)
}

/// The two ends of each of the board's lines.
fn lines(variant: Variant) -> impl Iterator<Item = (Point, Point)> {
    let step = move |from: Point, [files, ranks]: [i8; 2]| {
        let file = from.file().checked_add_signed(files).filter(|&file| file < variant.files())?;
        let rank = from.rank().checked_add_signed(ranks).filter(|&rank| rank < variant.ranks())?;
        Some(Point::new(file, rank)).filter(|&to| variant.joins(from, to))
    };
    [[1, 0], [0, 1], [1, 1], [1, -1]].into_iter().flat_map(move |way: [i8; 2]| {
        let starts = variant.points().iter().filter(move |&from| step(from, way.map(|part| -part)).is_none());
        starts.filter_map(move |from| {
            Some((from, std::iter::successors(step(from, way), |&at| step(at, way)).last()?))
        })
    })
}

/// The position before a turn, with its path and its victims.
pub fn turn(ui: &Ui, rect: Rect, game: &Game, turn: &Turn) {
    let (unit, at) = position(ui, rect, game.board());
    let mut game = game.clone();
    for &step in turn.steps() {
        let (from, to) = (at(step.from), at(step.to));
        let along = (to - from).normalized() * unit * 0.3;
        ui.painter().line_segment([from + along, to - along], Stroke::new(unit * 0.17, ARROW));
        let head = vec![to + along * 0.2, to - along + along.rot90() * 0.9, to - along - along.rot90() * 0.9];
        ui.painter().add(Shape::convex_polygon(head, ARROW, Stroke::NONE));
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
