//! One thing on screen, as the focus, the tests and a screen reader know it.

use bevy_egui::egui::{Id, Rect, Ui, Vec2};

#[derive(Debug, Clone, PartialEq)]
pub struct Control {
    pub id: Id,
    pub label: String,
    pub role: Role,
    pub rect: Rect,
    /// The part of the screen it can be seen in, which is less inside a scrolling list.
    pub window: Rect,
    /// Text takes the focus only so that it can be scrolled to and read out, and so does a button that is disabled.
    pub pressable: bool,
    /// Takes the focus when its screen opens.
    pub first: bool,
}

/// What a control is, with its state.
#[derive(Debug, Clone, PartialEq)]
pub enum Role {
    Button,
    /// One of several, such as a tab.
    Choice {
        is_chosen: bool,
    },
    Switch {
        is_on: bool,
    },
    Fold {
        is_open: bool,
    },
    TextField {
        value: String,
    },
    Text,
    Heading,
}

impl Control {
    pub fn new(id: Id, rect: Rect, label: impl Into<String>) -> Self {
        // Icons are private characters of the font, which mean nothing when read out.
        let label =
            label.into().replace(|letter| ('\u{e000}'..='\u{f8ff}').contains(&letter), "").trim().to_owned();
        Self { id, label, role: Role::Button, rect, window: Rect::EVERYTHING, pressable: true, first: false }
    }

    /// Takes this much room from the layout.
    pub fn allocate(ui: &mut Ui, size: Vec2, label: impl Into<String>) -> Self {
        let (id, rect) = ui.allocate_space(size);
        Self::new(id, rect, label)
    }

    /// Only to be read.
    pub fn text(self) -> Self {
        Self { role: Role::Text, pressable: false, ..self }
    }

    pub fn choice(self, is_chosen: bool) -> Self {
        Self { role: Role::Choice { is_chosen }, ..self }
    }
}
