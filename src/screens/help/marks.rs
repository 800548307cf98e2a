//! Each of the board's marks, drawn beside what it means.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use fanorona_engine::Side;

use crate::{
    base::Locale,
    kit::{self, Control, diagram::WOOD, icon, text, theme},
};

const SWATCH: Vec2 = vec2(72.0, 48.0);

pub(super) fn explain(ui: &mut Ui, locale: &Locale) {
    kit::heading(ui, &say!(locale, "help-marks-title"));
    row(ui, &say!(locale, "mark-movable"), |ui, at| {
        kit::stone(ui, at, 14.0, Side::White);
        ui.painter().circle_stroke(at, 18.0, (2.5, theme::ACTION_LIT));
    });
    row(ui, &say!(locale, "mark-target"), |ui, at| {
        ui.painter().circle(at, 13.0, theme::ACTION_LIT, (1.5, theme::INK));
        text::centred(ui, at, "+3", theme::strong(13.0).ink(theme::INK));
    });
    row(ui, &say!(locale, "mark-victim"), |ui, at| {
        kit::stone(ui, at, 14.0, Side::Black);
        ui.painter().circle_stroke(at, 16.0, (2.0, theme::CAPTURE));
        cross(ui, at, Stroke::new(2.5, theme::CAPTURE));
    });
    row(ui, &say!(locale, "mark-chain"), |ui, at| {
        let (from, to) = (at - vec2(24.0, 0.0), at + vec2(16.0, 0.0));
        ui.painter().line_segment([from, to], (4.0, theme::ACTION_LIT));
        ui.painter().circle(from, 5.5, theme::ACTION_LIT, (1.0, theme::INK));
        kit::stone(ui, to, 14.0, Side::White);
    });
    row(ui, &say!(locale, "mark-last-turn"), |ui, at| {
        let (from, to) = (at - vec2(25.0, 0.0), at + vec2(6.0, 0.0));
        ui.painter().circle_stroke(from, 5.0, (2.0, theme::TEXT));
        ui.painter().extend(Shape::dashed_line(&[from + vec2(7.0, 0.0), to], (2.5, theme::TEXT), 5.0, 4.0));
        cross(ui, at + vec2(22.0, 0.0), Stroke::new(2.5, theme::TEXT));
    });
    row(ui, &say!(locale, "mark-hint"), |ui, at| {
        ui.painter().line_segment([at - vec2(24.0, 0.0), at + vec2(12.0, 0.0)], (5.0, theme::HINT));
        arrow_head(ui, at, theme::HINT);
    });
    row(ui, &say!(locale, "mark-hurts"), |ui, at| {
        let path = [at - vec2(24.0, 0.0), at + vec2(12.0, 0.0)];
        ui.painter().extend(Shape::dashed_line(&path, (5.0, theme::CAPTURE), 7.0, 4.0));
        arrow_head(ui, at, theme::CAPTURE);
    });
    row(ui, &say!(locale, "mark-prize"), |ui, at| {
        kit::stone(ui, at, 14.0, Side::Black);
        ui.painter().circle_stroke(at, 16.0, (2.0, theme::HINT));
        ui.painter().circle_filled(at, 4.0, theme::HINT);
    });
    row(ui, &say!(locale, "mark-danger"), |ui, at| {
        kit::stone(ui, at, 14.0, Side::White);
        text::centred(ui, at, icon::WARNING, theme::body(17.0).ink(theme::CAPTURE));
    });
}

fn arrow_head(ui: &Ui, at: Pos2, ink: Color32) {
    let head = vec![at + vec2(25.0, 0.0), at + vec2(9.0, 9.0), at + vec2(9.0, -9.0)];
    ui.painter().add(Shape::convex_polygon(head, ink, Stroke::NONE));
}

fn cross(ui: &Ui, at: Pos2, stroke: Stroke) {
    for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
        ui.painter().line_segment([at - arm, at + arm], stroke);
    }
}

fn row(ui: &mut Ui, meaning: &str, paint: impl FnOnce(&Ui, Pos2)) {
    let words = text::wrapped(ui, meaning, theme::NOTE, ui.available_width() - SWATCH.x - 12.0);
    let size = vec2(ui.available_width(), words.size().y.max(SWATCH.y));
    let control = Control::allocate(ui, size, meaning).text();
    let rect = control.rect;
    if kit::interact(ui, control).focused {
        kit::ring(ui, rect, theme::ROUND);
    }
    let swatch: Rect = Align2::LEFT_CENTER.align_size_within_rect(SWATCH, rect);
    ui.painter().rect_filled(swatch, theme::ROUND, WOOD);
    paint(ui, swatch.center());
    text::place(ui, rect.with_min_x(swatch.right() + 12.0), Align2::LEFT_CENTER, words);
}
