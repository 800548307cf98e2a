//! Cards of words and figures. Each is one stop for the keys, and is read out whole.

use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{Control, focus, icon, text, theme};
use crate::base::join_sentences;

const PADDING: Vec2 = vec2(12.0, 10.0);
const ARROW_WIDTH: f32 = 22.0;

/// An empty card with this much height inside it. Returns that room.
pub fn card(ui: &mut Ui, height: f32, spoken: &str) -> Rect {
    face(ui, height, spoken, false).0
}

fn face(ui: &mut Ui, height: f32, spoken: &str, pressable: bool) -> (Rect, bool) {
    let size = vec2(ui.available_width(), (height + 2.0 * PADDING.y).max(theme::TOUCH));
    let control = Control::allocate(ui, size, spoken);
    let control = if pressable { control } else { control.text() };
    let (rect, state) = focus::tile(ui, control, theme::SUNKEN);
    ui.painter().rect_stroke(rect, theme::ROUND, (1.0, theme::BUTTON), StrokeKind::Inside);
    (rect.shrink2(PADDING), state.pressed)
}

/// A coloured heading over a sentence. Says whether it was pressed.
pub fn text_card(ui: &mut Ui, (heading, ink): (&str, Color32), words: &str, leads_on: bool) -> bool {
    let width = ui.available_width() - 2.0 * PADDING.x - if leads_on { ARROW_WIDTH } else { 0.0 };
    let above = text::wrapped(ui, heading, theme::LABEL.ink(ink), width);
    let below = text::wrapped(ui, words, theme::body(15.0), width);
    let (room, pressed) =
        face(ui, above.size().y + below.size().y, &join_sentences([heading, words]), leads_on);
    text::place(ui, room, Align2::LEFT_TOP, above);
    text::place(ui, room, Align2::LEFT_BOTTOM, below);
    if leads_on {
        text::at(
            ui,
            room.right_center(),
            Align2::RIGHT_CENTER,
            icon::NEXT,
            theme::body(16.0).ink(theme::MUTED),
        );
    }
    pressed
}

/// A large number over its name.
pub fn figure(ui: &Ui, rect: Rect, number: &str, name: &str) {
    let (above, below) = rect.split_top_bottom_at_fraction(0.56);
    let font = theme::display((above.height() * 0.92).round());
    text::paint(ui, above, Align2::CENTER_CENTER, number, font);
    text::paint(ui, below, Align2::CENTER_TOP, name, theme::CAPTION);
}
