//! The last four weeks, day by day.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{HEADING_HEIGHT, heading};
use crate::{
    base::{Locale, join_sentences},
    kit::{self, text, theme},
    rules::Progress,
    storage::Learning,
};

const DAYS_IN_A_ROW: u32 = 14;
const DAYS_SHOWN: u32 = 2 * DAYS_IN_A_ROW;
const CAPTION_HEIGHT: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, progress: &Progress, learning: &Learning, today: u32, locale: &Locale) {
    let (played, first) = (progress.days_played(), today.saturating_sub(DAYS_SHOWN - 1));
    let active = played | &learning.days_practised;
    let (title, total) = (say!(locale, "days-played"), say!(locale, "days-in-all", count = active.len()));
    let caption =
        say!(locale, "days-lately", count = active.range(first..=today).count(), total = DAYS_SHOWN as usize);
    let pitch = (ui.available_width() - 24.0) / DAYS_IN_A_ROW as f32;
    let room = kit::card(
        ui,
        HEADING_HEIGHT + 2.0 * pitch + CAPTION_HEIGHT,
        &join_sentences([&title, &total, &caption]),
    );
    let room = heading(ui, room, &title, &total);
    for (place, day) in (0..).zip(first..=today) {
        let corner = room.min + vec2((place % DAYS_IN_A_ROW) as f32, (place / DAYS_IN_A_ROW) as f32) * pitch;
        let square = Rect::from_min_size(corner, Vec2::splat(pitch - 3.0));
        let fill = if played.contains(&day) { theme::ACTION } else { theme::BUTTON };
        let rim = if day == today { theme::TEXT } else { fill };
        ui.painter().rect(square, 5.0, fill, (1.5, rim), StrokeKind::Inside);
        if active.contains(&day) && !played.contains(&day) {
            ui.painter().circle_filled(square.center(), pitch * 0.2, theme::ACTION);
        }
    }
    let foot = room.with_min_y(room.bottom() - CAPTION_HEIGHT);
    text::paint(ui, foot, Align2::LEFT_CENTER, &caption, theme::CAPTION);
}
