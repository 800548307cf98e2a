//! The key or gamepad button shown where it acts.

use bevy_egui::egui::{Align2, Color32, CornerRadius, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{focus, icon, text, theme};
use crate::base::{Device, Shortcut};

const HEIGHT: f32 = 20.0;

#[derive(Debug, Clone, Copy)]
pub enum Prompt {
    Key(&'static str),
    /// By its name on the most common pads.
    Pad(&'static str),
}

impl Prompt {
    pub const CONFIRM: Self = Self::Pad("A");
    pub const BACK: Self = Self::Pad("B");
    pub const EARLIER: Self = Self::Pad("LB");
    pub const LATER: Self = Self::Pad("RB");

    /// For the device last used. A finger needs none.
    pub fn of(ui: &Ui, shortcut: Shortcut) -> Option<Self> {
        let binding = shortcut.binding()?;
        match focus::device(ui.ctx()) {
            Device::Touch => None,
            Device::Mouse | Device::Keyboard => Some(Self::Key(binding.key)),
            Device::Gamepad => binding.button_name().map(Self::Pad),
        }
    }

    pub fn width(self, ui: &Ui) -> f32 {
        match self {
            Self::Pad("Start") => HEIGHT,
            Self::Key(name) | Self::Pad(name) => {
                (text::width(ui, name, theme::strong(11.0)) + 10.0).max(HEIGHT)
            }
        }
    }

    /// `ink` is a key's. A pad's buttons have their own colours and shapes.
    pub fn paint(self, ui: &Ui, left: f32, middle: f32, ink: Color32) {
        let rect = Rect::from_min_size(pos2(left, middle - HEIGHT / 2.0), vec2(self.width(ui), HEIGHT));
        let name = match self {
            Self::Pad(name) => name,
            Self::Key(name) => {
                ui.painter().rect_stroke(rect, 5.0, Stroke::new(1.0, ink), StrokeKind::Inside);
                return text::centred(ui, rect.center(), name, theme::strong(11.0).ink(ink));
            }
        };
        let (round, grey) = (CornerRadius::same(10), Color32::from_gray(0xd8));
        let (sign, fill, corners) = match name {
            "A" => (name, Color32::from_rgb(0x7a, 0xd0, 0x6a), round),
            "B" => (name, Color32::from_rgb(0xff, 0x80, 0x70), round),
            "X" => (name, Color32::from_rgb(0x78, 0xb4, 0xff), round),
            "Y" => (name, Color32::from_rgb(0xff, 0xe0, 0x60), round),
            "LB" | "LT" => (name, grey, CornerRadius { nw: 10, ne: 3, sw: 3, se: 3 }),
            "RB" | "RT" => (name, grey, CornerRadius { nw: 3, ne: 10, sw: 3, se: 3 }),
            "Start" => (icon::MENU, grey, round),
            _ => (name, grey, round),
        };
        ui.painter().rect(rect, corners, fill, Stroke::new(1.5, theme::GROUND), StrokeKind::Outside);
        text::centred(ui, rect.center(), sign, theme::strong(12.0).ink(theme::INK));
        focus::note_prompt(ui.ctx(), name);
    }

    /// A pad's button, while a pad is in use.
    pub fn paint_at(self, ui: &Ui, centre: Pos2) {
        if matches!(self, Self::Pad(_)) && focus::device(ui.ctx()) == Device::Gamepad {
            let size = Vec2::new(self.width(ui), HEIGHT);
            let centre = ui.ctx().viewport_rect().shrink2(size / 2.0).clamp(centre);
            self.paint(ui, centre.x - size.x / 2.0, centre.y, theme::TEXT);
        }
    }

    pub fn paint_on_corner(self, ui: &Ui, rect: Rect, corner: Align2) {
        if rect.is_positive() {
            self.paint_at(ui, corner.pos_in_rect(&rect.shrink(3.0)));
        }
    }
}
