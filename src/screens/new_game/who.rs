//! The faces to choose an opponent from.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use fanorona_engine::{Level, Rating, Side, Variant};
use fanorona_portraits::Expression;

use super::form::Who;
use crate::{
    base::Locale,
    kit::{self, Control, text, theme},
    rules::Progress,
    screens::climb::paint_rung,
    view::Computer,
};

const GAP: f32 = 6.0;
const NAME_HEIGHT: f32 = 20.0;

/// Returns the one pressed.
pub(super) fn choose_who(
    ui: &mut Ui,
    locale: &Locale,
    current: Who,
    variant: Variant,
    progress: &Progress,
) -> Option<Who> {
    let everyone: Vec<Who> =
        Level::ALL.map(Who::Character).into_iter().chain([Who::Sparring, Who::Friend]).collect();
    let per_row =
        if ui.available_width() > 500.0 && ui.ctx().viewport_rect().height() < 540.0 { 8 } else { 4 };
    let width = (ui.available_width() + GAP) / per_row as f32 - GAP;
    let (size, mut pressed) = (vec2(width, (width - 10.0).min(76.0) + NAME_HEIGHT + 8.0), None);
    for row in everyone.chunks(per_row) {
        let (id, space) = ui.allocate_space(vec2(ui.available_width(), size.y));
        for (&who, index) in row.iter().zip(0u8..) {
            let rect = Rect::from_min_size(space.min + vec2(f32::from(index) * (width + GAP), 0.0), size);
            let (name, is_open) = match who {
                Who::Character(level) => {
                    (say!(locale, "character", level = level), level <= progress.next_level(variant))
                }
                Who::Sparring => (say!(locale, "mode-sparring"), true),
                _ => (say!(locale, "a-friend"), true),
            };
            let control = Control {
                pressable: is_open,
                first: who == current,
                ..Control::new(id.with(index), rect, &name).choice(who == current)
            };
            let (_, state) = kit::tile(ui, control, if is_open { theme::RAISED } else { theme::SUNKEN });
            if who == current {
                kit::outline(ui, rect);
            }
            let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - NAME_HEIGHT - 2.0);
            let face = Align2::CENTER_BOTTOM.align_size_within_rect(Vec2::splat(above.height() - 6.0), above);
            paint_face(ui, face, who, variant, progress);
            let ink = if who == current {
                theme::ACTION
            } else if is_open {
                theme::TEXT
            } else {
                theme::FAINT
            };
            // The longest names are a little wider than the narrowest tile.
            text::paint(
                ui,
                below.expand2(vec2(GAP / 2.0, 0.0)),
                Align2::CENTER_CENTER,
                &name,
                theme::body(if width < 76.0 { 11.0 } else { 13.0 }).ink(ink),
            );
            pressed = state.pressed.then_some(who).or(pressed);
        }
    }
    pressed
}

fn paint_face(ui: &Ui, face: Rect, who: Who, variant: Variant, progress: &Progress) {
    match who {
        Who::Character(level) => paint_rung(ui, face, level, variant, progress),
        Who::Sparring => kit::portrait(ui, face, Computer::Sparring(Rating::MIN), Expression::Calm, 1.0),
        Who::Friend | Who::Nobody => {
            let (radius, apart) = (face.width() * 0.27, vec2(0.17, -0.12) * face.width());
            kit::stone(ui, face.center() + apart, radius, Side::Black);
            kit::stone(ui, face.center() - apart, radius, Side::White);
        }
    }
}
