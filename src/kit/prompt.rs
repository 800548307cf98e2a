//! The key or gamepad button shown beside an action.

use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{focus, text, theme};
use crate::base::{Device, Shortcut};

#[derive(Debug, Clone, Copy)]
pub struct Prompt {
    name: &'static str,
    round: bool,
}

impl Prompt {
    /// For the device last used. A finger needs none.
    pub fn of(ui: &Ui, shortcut: Shortcut) -> Option<Self> {
        let binding = shortcut.binding()?;
        match focus::device(ui.ctx()) {
            Device::Touch => None,
            Device::Mouse | Device::Keyboard => Some(Self { name: binding.key, round: false }),
            Device::Gamepad => binding.button_name().map(|name| Self { name, round: true }),
        }
    }

    pub fn width(self, ui: &Ui) -> f32 {
        (text::width(ui, self.name, theme::strong(11.0)) + 10.0).max(20.0)
    }

    pub fn paint(self, ui: &Ui, left: f32, middle: f32, colour: Color32) {
        let rect = Rect::from_min_size(pos2(left, middle - 10.0), vec2(self.width(ui), 20.0));
        let corner = if self.round { 10.0 } else { 5.0 };
        ui.painter().rect_stroke(rect, corner, Stroke::new(1.0, colour), StrokeKind::Inside);
        text::centred(ui, rect.center(), self.name, theme::strong(11.0).ink(colour));
    }
}
