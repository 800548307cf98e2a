//! Small painted stones, and the opponents' emblems on them.

use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Stroke, Ui, Vec2, vec2};
use fanorona_engine::{Level, Side};

use super::{icon, theme};

pub fn level_emblem(level: Level) -> &'static str {
    match level {
        Level::Novice => icon::PLANT,
        Level::Apprentice => icon::FEATHER,
        Level::Player => icon::FISH,
        Level::Expert => icon::BIRD,
        Level::Master => icon::SWORD,
        Level::Sovereign => icon::CROWN,
    }
}

/// A stone lit from the upper left, with a sign on it or none.
pub fn stone(ui: &Ui, centre: Pos2, radius: f32, side: Side, sign: &str) {
    const SEGMENTS: u32 = 32;
    let (light, dark, edge, ink) = match side {
        Side::White => {
            (Color32::from_rgb(255, 252, 243), Color32::from_rgb(203, 188, 160), theme::MUTED, theme::INK)
        }
        Side::Black => (
            Color32::from_rgb(92, 96, 106),
            Color32::from_rgb(19, 20, 24),
            Color32::from_gray(92),
            theme::TEXT,
        ),
    };
    let mut fan = Mesh::default();
    fan.colored_vertex(centre - vec2(0.32, 0.38) * radius, light);
    for index in 0..SEGMENTS {
        fan.colored_vertex(
            centre + Vec2::angled(index as f32 / SEGMENTS as f32 * std::f32::consts::TAU) * radius,
            dark,
        );
        fan.add_triangle(0, 1 + index, 1 + (index + 1) % SEGMENTS);
    }
    ui.painter().add(fan);
    ui.painter().circle_stroke(centre, radius - 0.5, Stroke::new(1.0, edge));
    ui.painter().text(centre, Align2::CENTER_CENTER, sign, theme::body((radius * 1.1).round()), ink);
}
