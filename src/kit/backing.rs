//! What words and pictures lie on.

use bevy_egui::egui::{
    Align, Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2,
    epaint::RectShape, vec2,
};

use super::{text, theme};

const BUBBLE_PADDING: Vec2 = vec2(10.0, 5.0);
const TAIL: f32 = 7.0;

pub fn plate(ui: &Ui, rect: Rect) {
    ui.painter().add(plate_shape(rect));
}

pub fn plate_shape(rect: Rect) -> RectShape {
    RectShape::new(rect, theme::CARD_ROUND, theme::CARD, (1.0, theme::BUTTON_LIT), StrokeKind::Inside)
}

/// From the first colour at the top to the second at the bottom.
pub fn gradient(ui: &Ui, rect: Rect, [top, bottom]: [Color32; 2]) {
    let mut mesh = Mesh::default();
    for (corner, colour) in [
        (rect.left_top(), top),
        (rect.right_top(), top),
        (rect.left_bottom(), bottom),
        (rect.right_bottom(), bottom),
    ] {
        mesh.colored_vertex(corner, colour);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 3, 2);
    ui.painter().add(mesh);
}

/// An ellipse that fades from this colour at its centre to nothing.
pub fn glow(painter: &Painter, centre: Pos2, radii: Vec2, colour: Color32) {
    const SEGMENTS: u32 = 24;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for index in 0..SEGMENTS {
        let out = Vec2::angled(index as f32 / SEGMENTS as f32 * std::f32::consts::TAU) * radii;
        mesh.colored_vertex(centre + out * 0.5, colour.gamma_multiply(0.42));
        mesh.colored_vertex(centre + out, Color32::TRANSPARENT);
        let (inner, next) = (1 + 2 * index, 1 + 2 * ((index + 1) % SEGMENTS));
        mesh.indices.extend([0, inner, next, inner, inner + 1, next, next, inner + 1, next + 1]);
    }
    painter.add(mesh);
}

/// Speech, as small as its words allow, with a tail towards a speaker who is above it, below it or to its left.
pub fn bubble(ui: &Ui, room: Rect, align: Align2, speaker: Pos2, words: &str) {
    let size = if room.width() > 260.0 && room.height() > 90.0 { 20.0 } else { 15.0 };
    let galley = text::fitted(
        ui,
        words,
        theme::body(size).ink(theme::INK),
        Align::Min,
        room.size() - 2.0 * BUBBLE_PADDING,
    );
    let rect = align.align_size_within_rect(galley.size() + 2.0 * BUBBLE_PADDING, room);
    let root = rect.shrink(theme::ROUND + 2.0).union(Rect::from_pos(rect.center())).clamp(speaker);
    let (root, out) = if speaker.x < rect.left() {
        (Pos2::new(rect.left() + 1.0, root.y), Vec2::LEFT)
    } else if speaker.y > rect.bottom() {
        (Pos2::new(root.x, rect.bottom() - 1.0), Vec2::DOWN)
    } else {
        (Pos2::new(root.x, rect.top() + 1.0), Vec2::UP)
    };
    let tail = vec![root + out.rot90() * TAIL, root + out * (TAIL + 1.0), root - out.rot90() * TAIL];
    ui.painter().add(Shape::convex_polygon(tail, theme::TEXT, Stroke::NONE));
    ui.painter().rect_filled(rect, theme::ROUND, theme::TEXT);
    text::place(ui, rect.shrink2(BUBBLE_PADDING), Align2::LEFT_CENTER, galley);
}
