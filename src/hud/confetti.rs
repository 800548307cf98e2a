//! Confetti for a win.

use bevy_egui::egui::{Shape, Stroke, Vec2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::kit::{Canvas, theme};

pub const CONFETTI_SECONDS: f32 = 2.6;

/// Triangles, as on the board's frame, thrown up from behind the title.
pub fn confetti(canvas: &Canvas, seconds: f32, pieces: usize) {
    if canvas.reduced_motion || seconds > CONFETTI_SECONDS {
        return;
    }
    canvas.context.request_repaint();
    let ui = canvas.overlay("confetti", canvas.rect);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let fade = ((CONFETTI_SECONDS - seconds) * 1.5).min(1.0);
    for colour in [theme::ACTION, theme::HINT, theme::CAPTURE, theme::TEXT].into_iter().cycle().take(pieces) {
        let throw = Vec2::angled(random.random_range(-2.9..-0.25)) * random.random_range(0.15..0.62);
        let flown = throw * (1.0 - (-3.0 * seconds).exp()) + vec2(0.0, 0.11 * seconds * seconds - 0.12);
        let centre = canvas.rect.center() + flown * canvas.rect.size();
        let (spin, size) = (random.random_range(-7.0..7.0) * seconds, random.random_range(4.0..9.0));
        let corners = [0.0, 2.1, 4.2].map(|corner: f32| centre + Vec2::angled(spin + corner) * size);
        ui.painter().add(Shape::convex_polygon(corners.into(), colour.gamma_multiply(fade), Stroke::NONE));
    }
}
