//! Text that always fits its box, in any language: it shrinks first, and is cut short only as a last resort.

use std::sync::Arc;

use bevy_egui::egui::{Align, Align2, Color32, FontId, Galley, Rect, Ui, Vec2, text::LayoutJob, vec2};

use super::focus;

pub(super) const SMALLEST: f32 = 11.0;
const LINE_SPACING: f32 = 1.32;

fn lay_out(ui: &Ui, text: &str, font: FontId, colour: Color32, align: Align, room: Vec2) -> Arc<Galley> {
    let line_height = (font.size * LINE_SPACING).round();
    let mut job = LayoutJob::simple(text.to_owned(), font, colour, room.x);
    job.halign = align;
    job.wrap.max_rows = ((room.y / line_height) as usize).max(1);
    if job.wrap.max_rows > 1 {
        for section in &mut job.sections {
            section.format.line_height = Some(line_height);
        }
    }
    ui.painter().layout_job(job)
}

pub fn wrapped(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    lay_out(ui, text, font, colour, Align::Min, vec2(width, 1e6))
}

pub fn fitted(
    ui: &Ui,
    text: &str,
    mut font: FontId,
    colour: Color32,
    align: Align,
    room: Vec2,
) -> Arc<Galley> {
    loop {
        let galley = lay_out(ui, text, font.clone(), colour, align, room);
        let splits_a_word = galley.rows.len() > text.split([' ', '-', '\n']).count();
        if !galley.elided && !splits_a_word {
            return galley;
        } else if font.size <= SMALLEST {
            focus::note_cut_short(ui.ctx(), text);
            return galley;
        }
        font.size = (font.size * 0.95).floor().max(SMALLEST);
    }
}

pub fn width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x.ceil() + 1.0
}

/// Paints text in a box, and returns the part it took.
pub fn paint(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    place(ui, rect, align, fitted(ui, text, font, colour, align.x(), rect.size()))
}

/// Text with a dark rim, for over the scene itself.
pub fn paint_outlined(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    let reach = (font.size * 0.055).max(1.2);
    let galley = fitted(ui, text, font, colour, align.x(), rect.size());
    let taken = align.align_size_within_rect(galley.size(), rect);
    let rim = super::theme::INK.gamma_multiply_u8(colour.a());
    for step in 0..12u8 {
        let offset = Vec2::angled(f32::from(step) / 12.0 * std::f32::consts::TAU) * reach;
        ui.painter().galley_with_override_text_color(
            taken.min - galley.rect.min.to_vec2() + offset,
            galley.clone(),
            rim,
        );
    }
    place(ui, rect, align, galley)
}

/// For names and turns, which may be of any length, and are simply cut short.
pub fn paint_label(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    let shown: String = text.chars().take(200).collect();
    let smaller = FontId { size: font.size - 2.0, ..font.clone() };
    let galley = lay_out(ui, &shown, font, colour, Align::Min, rect.size());
    let galley =
        if galley.elided { lay_out(ui, &shown, smaller, colour, Align::Min, rect.size()) } else { galley };
    place(ui, rect, Align2::LEFT_CENTER, galley);
}

pub fn place(ui: &Ui, rect: Rect, align: Align2, galley: Arc<Galley>) -> Rect {
    let taken = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(taken.min - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
    taken
}

/// Adds wrapped text to the layout.
pub fn add(ui: &mut Ui, text: &str, font: FontId, colour: Color32, align: Align) -> Rect {
    let galley = lay_out(ui, text, font, colour, align, vec2(ui.available_width(), 1e6));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), galley.size().y));
    place(ui, rect, Align2([align, Align::Min]), galley);
    rect
}
