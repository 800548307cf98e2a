//! Small painted stones.

use bevy_egui::egui::{Color32, Mesh, Pos2, Stroke, Ui, Vec2, vec2};
use fanorona_engine::Side;

use super::theme;

pub fn stone(ui: &Ui, centre: Pos2, radius: f32, side: Side) {
    let (colours, edge) = match side {
        Side::White => ([0xcbbca0, 0xfffcf3], theme::MUTED),
        Side::Black => ([0x131418, 0x5c606a], Color32::from_gray(92)),
    };
    coloured_stone(ui, centre, radius, colours.map(theme::rgb));
    ui.painter().circle_stroke(centre, radius - 0.5, Stroke::new(1.0, edge));
}

/// Lit from the upper left.
pub fn coloured_stone(ui: &Ui, centre: Pos2, radius: f32, [dark, light]: [Color32; 2]) {
    const SEGMENTS: u32 = 32;
    let mut fan = Mesh::default();
    fan.colored_vertex(centre - vec2(0.32, 0.38) * radius, light);
    for index in 0..SEGMENTS {
        fan.colored_vertex(
            centre + Vec2::angled(index as f32 / SEGMENTS as f32 * std::f32::consts::TAU) * radius,
            dark,
        );
        fan.add_triangle(0, 1 + index, 1 + (index + 1) % SEGMENTS);
    }
    // A mesh has no soft edge of its own.
    ui.painter().circle_filled(centre, radius + 0.5, dark);
    ui.painter().add(fan);
}
