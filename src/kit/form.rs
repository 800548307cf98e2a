//! The rows of a form: headings, text, and controls that set a value.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Align2, Rect, Ui, pos2, vec2};

use super::{Button, Control, Role, add_rows, button, focus, icon, text, theme};

/// A choice's buttons wrap rather than get narrower than this.
const NARROWEST_CHOICE: f32 = 84.0;

pub fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(theme::GAP);
    text::add(ui, title, theme::display(19.0), Align::Min);
}

pub fn note(ui: &mut Ui, words: &str) {
    text::add(ui, words, theme::NOTE, Align::Min);
}

pub fn warning(ui: &mut Ui, words: &str) {
    text::add(ui, words, theme::body(14.0).ink(theme::CAPTURE), Align::Min);
}

/// Text that keys and gamepads can stop at, and so scroll through.
pub fn paragraph(ui: &mut Ui, words: &str) {
    let id = ui.next_auto_id();
    let rect = text::add(ui, words, theme::NOTE, Align::Min);
    if focus::interact(ui, Control::new(id, rect, words).text()).focused {
        let bar = Rect::from_x_y_ranges(rect.left() - 8.0..=rect.left() - 5.0, rect.y_range());
        ui.painter().rect_filled(bar, 2.0, theme::TEXT);
    }
}

/// One of several, under a label. Returns the option pressed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: &str,
    current: T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    ui.add_space(2.0);
    note(ui, label);
    let buttons: Vec<(T, Button)> = options
        .into_iter()
        .map(|(value, name)| (value, Button::new(name).selected(value == current)))
        .collect();
    let fit = (((ui.available_width() + theme::GAP) / (NARROWEST_CHOICE + theme::GAP)) as usize).max(3);
    let per_row = buttons.len().div_ceil(buttons.len().div_ceil(fit).max(1)).max(1);
    add_rows(ui, buttons.chunks(per_row).map(<[_]>::to_vec))
}

/// A [`choice`] that sets its value.
pub fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    *value = choice(ui, label, *value, options).unwrap_or(*value);
}

/// The face of a full-width row. Returns its rectangle, and whether it was pressed.
fn row(ui: &mut Ui, label: &str, role: Role) -> (Rect, bool) {
    let control =
        Control { role, ..Control::allocate(ui, vec2(ui.available_width(), button::HEIGHT), label) };
    let (rect, state) = focus::tile(ui, control, theme::RAISED);
    (rect, state.pressed)
}

/// One line of a list, with its standing on the right. Says whether it was pressed.
pub fn entry(ui: &mut Ui, label: &str, standing: &str, done: bool) -> bool {
    entry_as(ui, Role::Button, label, standing, done)
}

fn entry_as(ui: &mut Ui, role: Role, label: &str, standing: &str, done: bool) -> bool {
    let (rect, pressed) = row(ui, label, role);
    let inner = rect.shrink2(vec2(14.0, 2.0));
    let taken = text::paint(
        ui,
        inner,
        Align2::RIGHT_CENTER,
        standing,
        theme::strong(14.0).ink(if done { theme::HINT } else { theme::MUTED }),
    );
    text::paint_label(ui, inner.with_max_x(taken.left() - theme::GAP), label, theme::LABEL);
    pressed
}

/// A switch. Says whether it was pressed.
pub fn toggle(ui: &mut Ui, label: &str, on: bool) -> bool {
    let (rect, pressed) = row(ui, label, Role::Switch { is_on: on });
    let track = Rect::from_center_size(pos2(rect.right() - 36.0, rect.center().y), vec2(46.0, 26.0));
    let words = rect.shrink2(vec2(14.0, 2.0)).with_max_x(track.left() - theme::GAP);
    text::paint(ui, words, Align2::LEFT_CENTER, label, theme::LABEL);
    ui.painter().rect_filled(track, 13.0, if on { theme::ACTION } else { theme::GROUND });
    let knob = track.center() + vec2(if on { 10.0 } else { -10.0 }, 0.0);
    ui.painter().circle_filled(knob, 10.0, if on { theme::INK } else { theme::MUTED });
    if on {
        text::centred(ui, knob, icon::CHECK, theme::body(12.0).ink(theme::ACTION));
    }
    pressed
}

/// A row that shows or hides what follows it.
pub fn fold(ui: &mut Ui, label: &str, is_open: &mut bool) {
    ui.add_space(2.0);
    *is_open ^= entry_as(
        ui,
        Role::Fold { is_open: *is_open },
        label,
        if *is_open { icon::FOLD } else { icon::UNFOLD },
        false,
    );
}

/// A [`stepper`] that sets a percentage.
pub fn percent_stepper(ui: &mut Ui, label: &str, percent: &mut u16, range: RangeInclusive<u16>, step: u16) {
    *percent = stepper(ui, label, (*percent, "%"), range, step).unwrap_or(*percent);
}

/// A number and its unit, with minus and plus. Returns its new value.
pub fn stepper(
    ui: &mut Ui,
    label: &str,
    (value, unit): (u16, &str),
    range: RangeInclusive<u16>,
    step: u16,
) -> Option<u16> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), button::HEIGHT));
    let square = |right: f32| Rect::from_x_y_ranges(right - button::HEIGHT..=right, rect.y_range());
    let (minus, plus) = (square(rect.right() - button::HEIGHT - 64.0), square(rect.right()));
    text::paint(ui, rect.with_max_x(minus.left() - theme::GAP), Align2::LEFT_CENTER, label, theme::LABEL);
    let shown = format!("{value}{unit}");
    text::paint(ui, minus.union(plus), Align2::CENTER_CENTER, &shown, theme::LABEL);
    let lower = Button::new(format!("{label} −"))
        .relabelled(format!("{label} {shown} −"))
        .icon(icon::MINUS)
        .enabled(value > *range.start());
    let higher = Button::new(format!("{label} +"))
        .relabelled(format!("{label} {shown} +"))
        .icon(icon::PLUS)
        .enabled(value < *range.end());
    let wanted = match (
        lower.show_as(ui, ui.id().with((label, -1)), minus),
        higher.show_as(ui, ui.id().with((label, 1)), plus),
    ) {
        (true, _) => value.saturating_sub(step),
        (_, true) => value.saturating_add(step),
        _ => return None,
    };
    Some(wanted.clamp(*range.start(), *range.end()))
}
