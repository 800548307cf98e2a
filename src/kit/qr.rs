//! A link as a QR code.

use bevy_egui::egui::{Align, Color32, Layout, Mesh, Rect, Ui, UiBuilder, Vec2, emath::GuiRounding, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::theme;

/// The blank modules that a camera needs round it.
const QUIET: i32 = 4;

/// The code, with words beside it if there is room, and otherwise under it.
pub fn qr_with(ui: &mut Ui, link: &str, words: impl FnOnce(&mut Ui)) {
    let (room, height) = (ui.available_rect_before_wrap(), ui.ctx().viewport_rect().height());
    if room.width() > 420.0 {
        let length = (height - 160.0).clamp(140.0, 230.0);
        let (left, right) = room.split_left_right_at_x(room.left() + length);
        paint_qr(ui, left.with_max_y(left.top() + length), link);
        let column = UiBuilder::new().max_rect(right.with_min_x(right.left() + 2.0 * theme::GAP));
        ui.scope_builder(column.layout(Layout::top_down(Align::Min)), words);
        ui.expand_to_include_y(room.top() + length);
    } else {
        let (_, square) = ui.allocate_space(vec2(room.width(), (height * 0.3).clamp(160.0, 250.0)));
        paint_qr(ui, square, link);
        words(ui);
    }
}

/// As large as fits with whole pixels to a module, which a camera reads best.
pub fn paint_qr(ui: &Ui, room: Rect, text: &str) {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return };
    let (pixels, modules) = (ui.pixels_per_point(), (code.size() + 2 * QUIET) as f32);
    let module = (room.size().min_elem() * pixels / modules).floor().max(1.0) / pixels;
    let corner = (room.center() - Vec2::splat(module * modules / 2.0)).round_to_pixels(pixels);
    ui.painter().rect_filled(
        Rect::from_min_size(corner, Vec2::splat(module * modules)),
        module,
        Color32::WHITE,
    );
    // A mesh has no soft edges, which would show between the modules.
    let mut mesh = Mesh::default();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let at = corner + vec2((x + QUIET) as f32, (y + QUIET) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
