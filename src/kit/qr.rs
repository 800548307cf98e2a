//! A link as a QR code.

use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, emath::GuiRounding, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank modules that a camera needs round it.
const QUIET: i32 = 4;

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
