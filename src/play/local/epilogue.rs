//! The end of the legend, for whoever has beaten all six.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use fanorona_engine::Level;
use fanorona_portraits::Expression;

use crate::{
    base::{Announcement, Dialog, Locale, Screen},
    hud::confetti,
    kit::{self, Sheet, UiAction, add_dialog},
    view::{Computer, Cue},
};

pub const EPILOGUE: Dialog = Dialog::new("Ending");
/// Between one face coming to light and the next.
const ARRIVAL_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, EPILOGUE, draw);
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut cues: MessageWriter<Cue>,
    mut announcements: MessageWriter<Announcement>,
    mut shown: Local<(u64, f32)>,
) {
    let (frame, story) = (sheet.canvas.context.cumulative_pass_nr(), say!(locale, "ending-text"));
    if std::mem::replace(&mut shown.0, frame) + 1 != frame {
        shown.1 = time.elapsed_secs();
        cues.write(Cue::Ending);
        announcements.write(Announcement(story.clone()));
    }
    let seconds = if sheet.canvas.reduced_motion { f32::MAX } else { time.elapsed_secs() - shown.1 };
    let home = UiAction::go(Screen::HOME).primary(say!(locale, "home"));
    sheet.show(&say!(locale, "ending-title"), Sheet::WIDE, [home], |ui| {
        let pitch = (ui.available_width() / 6.0).min(88.0);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), pitch * 1.25));
        for (level, index) in Level::ALL.into_iter().zip(0u8..) {
            let place = f32::from(index);
            let arrived = (seconds / ARRIVAL_SECONDS - place).clamp(0.0, 1.0);
            let rise = (place / 5.0 * PI).sin() * 0.2 + (arrived * PI).sin() * 0.05;
            let centre = pos2(row.center().x + (place - 2.5) * pitch, row.bottom() - pitch * (0.5 + rise));
            let face = Rect::from_center_size(centre, Vec2::splat(pitch - 3.0));
            kit::portrait(ui, face, Computer::Character(level), Expression::Pleased, 0.15 + 0.85 * arrived);
        }
        for line in story.lines() {
            kit::paragraph(ui, line);
        }
        None
    });
    confetti(&sheet.canvas, seconds, 200);
}
