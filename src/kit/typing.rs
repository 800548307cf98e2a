//! One line of text: typed, asked for by the browser, or spelt out with a gamepad.

use bevy_egui::egui::{self, Align, Frame, Rect, RichText, TextEdit, Ui, vec2};

use super::{
    Button, Control, Role, UiAction, add_row, button, drawable,
    focus::{self, Interaction},
    theme,
};
use crate::base::{Device, Host, Locale};

const LONGEST_TEXT: usize = 120;
const KEY_ROWS: [&str; 5] = ["abcdefgh", "ijklmnop", "qrstuvwx", "yzéô’-01", "23456789"];
/// Smaller than a finger needs, since only a gamepad sees them.
const KEY_HEIGHT: f32 = 30.0;

#[derive(Clone, Copy)]
enum Key {
    Letter(char),
    Erase,
    Done,
}

/// Enter or Escape gives the keyboard back.
pub fn text_field(ui: &mut Ui, locale: &Locale, host: &Host, label: &str, value: &mut String) {
    field(ui, locale, host, label, value, false);
}

/// The one field of a dialog, which has the keyboard from the start. Escape closes the dialog, and Enter does `submit`.
pub fn answer_field(
    ui: &mut Ui,
    locale: &Locale,
    host: &Host,
    label: &str,
    value: &mut String,
    submit: UiAction,
) -> Option<UiAction> {
    if field(ui, locale, host, label, value, true) {
        Some(submit)
    } else {
        ui.input(|input| input.key_pressed(egui::Key::Escape)).then(UiAction::close)
    }
}

/// Says whether an answer has been entered.
fn field(
    ui: &mut Ui,
    locale: &Locale,
    host: &Host,
    label: &str,
    value: &mut String,
    is_answer: bool,
) -> bool {
    let id = ui.next_auto_id().with("spelling");
    let control = Control::allocate(ui, vec2(ui.available_width(), button::HEIGHT), label);
    if let Some(typed) = focus::take_typed(ui.ctx(), control.id) {
        *value = typed.chars().take(LONGEST_TEXT).collect();
    }
    let control = Control { role: Role::TextField { value: value.clone() }, first: is_answer, ..control };
    let (rect, Interaction { pressed, focused, has_just_been_focused, .. }) =
        focus::tile(ui, control, theme::RAISED);
    // It shows the letters as they are, but they may call for a font.
    drawable(ui.ctx(), value, theme::NOTE);
    let field =
        TextEdit::singleline(value).frame(Frame::NONE).hint_text(RichText::new(label).color(theme::MUTED));
    let field = field.font(theme::body(16.0).font()).char_limit(LONGEST_TEXT).vertical_align(Align::Center);
    let response = ui.place(rect.shrink2(vec2(14.0, 2.0)), field.interactive(host.text_prompt.is_none()));
    if focus::device(ui.ctx()) == Device::Gamepad {
        // The keys stay open only from one frame to the next, so they close with their dialog.
        let frame = ui.ctx().cumulative_pass_nr();
        let was_open = ui.data(|data| data.get_temp(id)) == Some(frame);
        if was_open != pressed && spell(ui, locale, value) {
            ui.data_mut(|data| data.insert_temp(id, frame + 1));
        }
    } else if pressed && is_answer && focused && !value.is_empty() {
        return true;
    } else if pressed {
        match host.text_prompt {
            Some(ask) => *value = ask(label, value).chars().take(LONGEST_TEXT).collect(),
            None => response.request_focus(),
        }
    } else if is_answer && has_just_been_focused && host.text_prompt.is_none() {
        response.request_focus();
    }
    let is_entered =
        is_answer && response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if is_entered {
        // The answer may be refused, and have to be put right.
        response.request_focus();
    }
    is_entered
}

/// Says whether the keys are still wanted.
fn spell(ui: &mut Ui, locale: &Locale, value: &mut String) -> bool {
    match keys(ui, locale) {
        Some(Key::Letter(letter)) if value.is_empty() => value.extend(letter.to_uppercase()),
        Some(Key::Letter(letter)) if value.chars().count() < LONGEST_TEXT => value.push(letter),
        Some(Key::Erase) => _ = value.pop(),
        Some(Key::Done) => return false,
        Some(Key::Letter(_)) | None => {}
    }
    true
}

fn keys(ui: &mut Ui, locale: &Locale) -> Option<Key> {
    let mut pressed = None;
    for letters in KEY_ROWS {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
        let pitch = (row.width() + theme::GAP) / letters.chars().count() as f32;
        for (index, letter) in letters.chars().enumerate() {
            let corner = row.min + vec2(index as f32 * pitch, 0.0);
            if Button::new(letter).show(ui, Rect::from_min_size(corner, vec2(pitch - theme::GAP, KEY_HEIGHT)))
            {
                pressed = Some(Key::Letter(letter));
            }
        }
    }
    let others = [
        (Key::Letter(' '), say!(locale, "typing-space")),
        (Key::Erase, say!(locale, "typing-erase")),
        (Key::Done, say!(locale, "typing-done")),
    ];
    add_row(ui, others.map(|(key, label)| (key, Button::new(label)))).or(pressed)
}
