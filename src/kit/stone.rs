//! Small painted stones.

use bevy_egui::egui::{Color32, Mesh, Pos2, Stroke, Ui, Vec2, vec2};
use fanorona_engine::Side;

use super::theme;

/// A stone lit from the upper left.
pub fn stone(ui: &Ui, centre: Pos2, radius: f32, side: Side) {
    const SEGMENTS: u32 = 32;
    let (light, dark, edge) = match side {
        Side::White => (Color32::from_rgb(255, 252, 243), Color32::from_rgb(203, 188, 160), theme::MUTED),
        Side::Black => {
            (Color32::from_rgb(92, 96, 106), Color32::from_rgb(19, 20, 24), Color32::from_gray(92))
        }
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
}
