//! Text that always fits its box, in any language: it shrinks first, and is cut short only as a last resort.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Pos2, Rect, TextFormat, Ui, Vec2, epaint::text::Glyph, text::LayoutJob,
    vec2,
};

use super::{
    drawable, focus, listing,
    theme::{self, TextStyle},
};

pub(super) const SMALLEST: f32 = 11.0;
const LINE_SPACING: f32 = 1.32;

fn lay_out(ui: &Ui, text: &str, style: TextStyle, align: Align, room: Vec2) -> Arc<Galley> {
    let (text, style) = drawable(ui.ctx(), text, style);
    let line_height = (style.size * LINE_SPACING).round();
    let mut job = LayoutJob::simple(text.into_owned(), style.font(), style.colour, room.x);
    job.halign = align;
    job.wrap.max_rows = ((room.y / line_height) as usize).max(1);
    if job.wrap.max_rows > 1 {
        for section in &mut job.sections {
            section.format.line_height = Some(line_height);
        }
    }
    ui.painter().layout_job(job)
}

pub fn wrapped(ui: &Ui, text: &str, style: TextStyle, width: f32) -> Arc<Galley> {
    lay_out(ui, text, style, Align::Min, vec2(width, 1e6))
}

/// Wrapped text whose first words have a style of their own.
pub fn led(ui: &Ui, parts: [(&str, TextStyle); 2], width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    for (text, style) in parts {
        let (text, style) = drawable(ui.ctx(), text, style);
        let line_height = Some((style.size * LINE_SPACING).round());
        job.append(&text, 0.0, TextFormat { line_height, ..TextFormat::simple(style.font(), style.colour) });
    }
    ui.painter().layout_job(job)
}

pub fn fitted(ui: &Ui, text: &str, mut style: TextStyle, align: Align, room: Vec2) -> Arc<Galley> {
    loop {
        let galley = lay_out(ui, text, style, align, room);
        if !galley.elided && !splits_a_word(&galley) {
            return galley;
        } else if style.size <= SMALLEST {
            focus::note_cut_short(ui.ctx(), text);
            return galley;
        }
        style.size = (style.size * 0.95).floor().max(SMALLEST);
    }
}

fn splits_a_word(galley: &Galley) -> bool {
    let is_in_word = |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| glyph.chr.is_alphanumeric());
    galley.rows.windows(2).any(|rows| {
        !rows[0].ends_with_newline && is_in_word(rows[0].glyphs.last()) && is_in_word(rows[1].glyphs.first())
    })
}

pub fn width(ui: &Ui, text: &str, style: TextStyle) -> f32 {
    let (text, style) = drawable(ui.ctx(), text, style);
    ui.painter().layout_no_wrap(text.into_owned(), style.font(), Color32::PLACEHOLDER).size().x.ceil() + 1.0
}

/// Paints text in a box, and returns the part it took.
pub fn paint(ui: &Ui, rect: Rect, align: Align2, text: &str, style: TextStyle) -> Rect {
    place(ui, rect, align, fitted(ui, text, style, align.x(), rect.size()))
}

/// For a sign or a number, which needs no box.
pub fn at(ui: &Ui, place: Pos2, align: Align2, text: impl ToString, style: TextStyle) {
    ui.painter().text(place, align, text, style.font(), style.colour);
}

pub fn centred(ui: &Ui, centre: Pos2, text: impl ToString, style: TextStyle) {
    at(ui, centre, Align2::CENTER_CENTER, text, style);
}

/// Text with a dark rim, for over the scene itself.
pub fn paint_outlined(ui: &Ui, rect: Rect, align: Align2, text: &str, style: TextStyle) -> Rect {
    let reach = (style.size * 0.055).max(1.2);
    let galley = fitted(ui, text, style, align.x(), rect.size());
    let taken = align.align_size_within_rect(galley.size(), rect);
    let rim = theme::INK.gamma_multiply_u8(style.colour.a());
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

/// Text on a small plate of its own, for over a scene too busy to read it on.
pub fn paint_plated(ui: &Ui, rect: Rect, align: Align2, text: &str, style: TextStyle) -> Rect {
    let padding = vec2(10.0, ((rect.height() - style.size * LINE_SPACING) / 2.0).clamp(0.0, 7.0));
    let galley = fitted(ui, text, style, align.x(), rect.size() - vec2(2.0 * padding.x, 0.0));
    let plate = align.align_size_within_rect((galley.size() + 2.0 * padding).min(rect.size()), rect);
    ui.painter().rect_filled(plate, theme::ROUND, theme::CARD);
    place(ui, plate, Align2::CENTER_CENTER, galley);
    plate
}

/// For names and turns, which may be of any length, and are simply cut short.
pub fn label(ui: &Ui, text: &str, style: TextStyle, room: Vec2) -> Arc<Galley> {
    let shown: String = text.chars().take(200).collect();
    let smaller = TextStyle { size: style.size - 2.0, ..style };
    let galley = lay_out(ui, &shown, style, Align::Min, room);
    if galley.elided { lay_out(ui, &shown, smaller, Align::Min, room) } else { galley }
}

pub fn paint_label(ui: &Ui, rect: Rect, text: &str, style: TextStyle) {
    place(ui, rect, Align2::LEFT_CENTER, label(ui, text, style, rect.size()));
}

pub fn place(ui: &Ui, rect: Rect, align: Align2, galley: Arc<Galley>) -> Rect {
    let taken = align.align_size_within_rect(galley.size(), rect);
    if ui.is_enabled() {
        let family = theme::display(SMALLEST).font().family;
        let is_title = galley.job.sections.iter().any(|section| section.format.font_id.family == family);
        focus::note_text(ui.ctx(), taken.intersect(ui.clip_rect()), is_title);
        listing::note_words(ui, taken, galley.text(), is_title);
    }
    ui.painter().galley(taken.min - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
    taken
}

/// Adds wrapped text to the layout.
pub fn add(ui: &mut Ui, text: &str, style: TextStyle, align: Align) -> Rect {
    let galley = lay_out(ui, text, style, align, vec2(ui.available_width(), 1e6));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), galley.size().y));
    place(ui, rect, Align2([align, Align::Min]), galley);
    rect
}
