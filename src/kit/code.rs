//! A game's code: shown in boxes, and entered by any device.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use fanorona_protocol::Code;

use super::{Button, Control, canvas::is_sideways, focus, icon, text, theme};
use crate::base::{Locale, MenuCommand};

/// So that six keys fit a finger each on the narrowest phone.
const KEY_GAP: f32 = 3.0;

/// A box for each letter. The first that is empty stands out.
pub fn paint_code(ui: &Ui, rect: Rect, letters: &str) {
    let spoken = letters.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let control = Control::new(ui.id().with("code"), rect, spoken).text();
    if !letters.is_empty() && focus::interact(ui, control).focused {
        focus::ring(ui, rect, theme::ROUND);
    }
    let pitch = ((rect.width() + 4.0) / Code::LENGTH as f32).min(rect.height());
    let left = rect.center().x - (pitch * Code::LENGTH as f32 - 4.0) / 2.0;
    for index in 0..Code::LENGTH {
        let cell = Rect::from_min_size(
            [left + pitch * index as f32, rect.top()].into(),
            vec2(pitch - 4.0, rect.height()),
        );
        let edge = if index == letters.len() { Stroke::new(2.0, theme::ACTION) } else { Stroke::NONE };
        ui.painter().rect(cell, 8.0, theme::GROUND, edge, StrokeKind::Inside);
        let (letter, font) =
            (letters.get(index..=index).unwrap_or_default(), theme::strong((pitch * 0.6).round()));
        text::centred(ui, cell.center(), letter, font.ink(theme::ACTION));
    }
}

/// The boxes, over a key for each letter until they are full. A keyboard's own letters work too.
pub fn code_pad(ui: &mut Ui, locale: &Locale, letters: &mut String) {
    let mut struck = match focus::spell(ui.ctx()) {
        Some(MenuCommand::Spell(key)) => Some(key),
        _ => None,
    };
    let is_whole = letters.len() == Code::LENGTH;
    let id = ui.id();
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), theme::TOUCH));
    let erase = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(theme::TOUCH), row);
    paint_code(ui, row.with_max_x(erase.left() - theme::GAP), letters);
    let button = Button::new(say!(locale, "typing-erase")).icon(icon::PREVIOUS).enabled(!letters.is_empty());
    if button.show_as(ui, id.with("erase"), erase) {
        struck = Some(None);
    }

    if !is_whole {
        struck = keys(ui).map(Some).or(struck);
    }
    match struck.map(|key| key.map(|letter| letter.to_ascii_uppercase())) {
        Some(Some(letter)) if !is_whole && Code::LETTERS.contains(letter) => letters.push(letter),
        Some(None) => _ = letters.pop(),
        _ => return,
    }
    ui.ctx().request_repaint();
}

fn keys(ui: &mut Ui) -> Option<char> {
    let mut struck = None;
    let fit = ((ui.available_width() + KEY_GAP) / (theme::TOUCH + KEY_GAP)) as usize;
    let columns = [12, 8].into_iter().find(|&columns| is_sideways(ui.ctx()) && columns <= fit).unwrap_or(6);
    let pitch = vec2((ui.available_width() + KEY_GAP) / columns as f32, theme::TOUCH + KEY_GAP);
    let (_, keys) =
        ui.allocate_space(vec2(ui.available_width(), pitch.y * (Code::LETTERS.len() / columns) as f32));
    for (index, letter) in Code::LETTERS.chars().enumerate() {
        let corner = keys.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        let key = Button::new(letter).first(index == 0);
        if key.show_as(ui, ui.id().with(letter), Rect::from_min_size(corner, pitch - Vec2::splat(KEY_GAP))) {
            struck = Some(letter);
        }
    }
    struck
}
