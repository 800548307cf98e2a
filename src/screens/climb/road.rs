//! The road itself: its landmarks, its six stops, and the player's stone on it.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, UiBuilder, Vec2, vec2};
use fanorona_coach::challenges;
use fanorona_engine::{Level, Side, Variant};
use fanorona_portraits::Expression;

use super::{paint_badge, paint_rung, standing};
use crate::{
    base::{Locale, Place, join_sentences},
    kit::{self, Control, text, theme},
    rules::Progress,
    view::Computer,
};

/// Points that the road passes through, as shares of its area. The last is the palace's gate.
const COURSE: [Vec2; 13] = [
    vec2(0.1, 1.6),
    vec2(0.2, 0.98),
    vec2(0.38, 0.87),
    vec2(0.62, 0.87),
    vec2(0.8, 0.74),
    vec2(0.67, 0.62),
    vec2(0.44, 0.61),
    vec2(0.22, 0.56),
    vec2(0.2, 0.45),
    vec2(0.31, 0.37),
    vec2(0.57, 0.35),
    vec2(0.74, 0.345),
    vec2(0.81, 0.27),
];
/// Where among those each opponent sits.
const STOPS: [usize; 6] = [2, 3, 5, 6, 9, 10];
/// Where the player's stone waits after so many wins.
const WAITS: [f32; 7] = [1.3, 2.5, 4.1, 5.5, 7.6, 9.5, 11.8];
/// By place: where its landmark stands, and its size.
const LANDMARKS: [(Vec2, f32); Place::ALL.len()] =
    [(vec2(0.14, 0.86), 0.34), (vec2(0.89, 0.64), 0.27), (vec2(0.81, 0.265), 0.3)];
const SAMPLES_A_SPAN: u8 = 12;
const EARTH: Color32 = Color32::from_rgb(0xd0, 0x80, 0x4c);
const VERGE: Color32 = Color32::from_rgb(0x84, 0x48, 0x2c);

pub(super) struct Road<'a> {
    pub area: Rect,
    pub variant: Variant,
    pub progress: &'a Progress,
    /// In opponents beaten.
    pub walked: f32,
}

impl Road<'_> {
    fn unit(&self) -> f32 {
        self.area.height().min(self.area.width() * 0.85)
    }

    /// A Catmull-Rom curve, with `along` counted in points of the course.
    fn at(&self, along: f32) -> Pos2 {
        let [a, b, c, d] =
            [-1, 0, 1, 2].map(|by| COURSE[(along as usize).saturating_add_signed(by).min(COURSE.len() - 1)]);
        let t = along.fract();
        self.area.lerp_inside(
            b + ((c - a) + ((2.0 * a - 5.0 * b + 4.0 * c - d) + (3.0 * (b - c) + d - a) * t) * t) * t * 0.5,
        )
    }

    fn samples(from: f32, to: f32) -> impl Iterator<Item = f32> {
        let count = ((to - from) * f32::from(SAMPLES_A_SPAN)).ceil().max(1.0);
        (0..=count as u32).map(move |step| from + (to - from) * step as f32 / count)
    }

    /// It narrows with distance.
    fn half_width(&self, along: f32) -> f32 {
        self.unit() * (0.034 - 0.0019 * along)
    }

    pub fn paint(&self, ui: &Ui, locale: &Locale) {
        for (place, (foot, size)) in Place::ALL.into_iter().zip(LANDMARKS) {
            let (foot, size) = (self.area.lerp_inside(foot), size * self.unit());
            let is_reached = place <= Place::of(self.progress.next_level(self.variant));
            let square = Rect::from_center_size(foot - vec2(0.0, size * 0.38), Vec2::splat(size));
            kit::landmark(ui, square, place, Color32::from_gray(if is_reached { 255 } else { 205 }));
        }
        self.paint_surface(ui);
        for (place, (foot, _)) in Place::ALL.into_iter().zip(LANDMARKS).filter(|_| self.unit() > 420.0) {
            let above =
                if Place::ALL.last() == Some(&place) { vec2(self.unit() * 0.15, 8.0) } else { Vec2::ZERO };
            let room = Rect::from_center_size(
                self.area.lerp_inside(foot) + vec2(0.0, 30.0) + above,
                vec2(170.0, 26.0),
            );
            text::paint_plated(
                ui,
                room.intersect(self.area),
                Align2::CENTER_CENTER,
                &locale.say(&place.name()),
                theme::strong(13.0),
            );
        }
        self.paint_way(ui);
    }

    fn paint_surface(&self, ui: &Ui) {
        let end = (COURSE.len() - 1) as f32;
        let edge = |side: f32| -> Vec<Pos2> {
            let beside = |along: f32| {
                let ahead = self.at((along + 0.02).min(end)) - self.at((along - 0.02).max(0.0));
                // Seen from low down, a road that crosses the view is narrower than one that leads away.
                self.at(along) + ahead.normalized().rot90() * vec2(1.25, 0.8) * side * self.half_width(along)
            };
            Self::samples(0.0, end).map(beside).collect()
        };
        let (left, right, mut mesh) = (edge(-1.0), edge(1.0), Mesh::default());
        for (index, (left, right)) in (0..).zip(left.iter().zip(&right)) {
            let colour = EARTH.lerp_to_gamma(
                Color32::from_rgb(0xb0, 0x7c, 0x74),
                index as f32 / (end * f32::from(SAMPLES_A_SPAN)),
            );
            mesh.colored_vertex(*left, colour);
            mesh.colored_vertex(*right, colour);
            if index > 0 {
                mesh.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| 2 * (index - 1) + corner));
            }
        }
        ui.painter().add(mesh);
        ui.painter().extend([left, right].map(|edge| Shape::line(edge, Stroke::new(2.0, VERGE))));
    }

    /// Gold as far as the player has come, and dotted from there.
    fn paint_way(&self, ui: &Ui) {
        let (stop, part) = (self.walked as usize, self.walked.fract());
        let here = WAITS[stop] + (WAITS[(stop + 1).min(WAITS.len() - 1)] - WAITS[stop]) * part;
        let path = |from, to| Self::samples(from, to).map(|along| self.at(along)).collect::<Vec<_>>();
        let width = (self.unit() * 0.009).max(2.5);
        ui.painter().extend(Shape::dotted_line(
            &path(here, (COURSE.len() - 1) as f32),
            theme::TEXT,
            width * 3.5,
            width * 0.45,
        ));
        ui.painter().add(Shape::line(path(0.0, here), Stroke::new(width, theme::ACTION_LIT)));
        let (foot, radius) = (self.at(here), (self.unit() * 0.024).max(8.0));
        kit::glow(ui.painter(), foot, vec2(3.4, 2.4) * radius, theme::ACTION_LIT);
        let hop = (part * 5.0 * PI).sin().abs() * radius * 1.4;
        kit::stone(ui, foot - vec2(0.0, radius * 0.6 + hop), radius, Side::White);
    }

    /// Returns the one that was pressed, or that the keys have come to.
    pub fn show_stops(
        &self,
        ui: &mut Ui,
        chosen: Level,
        locale: &Locale,
        reduced_motion: bool,
    ) -> Option<Level> {
        // A list of its own, so that up and down keep to the road.
        let mut ui = ui.new_child(UiBuilder::new().max_rect(self.area));
        ui.set_clip_rect(self.area.expand2(vec2(theme::GAP, 4.0)));
        let mut picked = None;
        for (level, stop) in Level::ALL.into_iter().zip(STOPS) {
            let who = Computer::Character(level);
            let size = (self.unit() * 0.145).max(theme::TOUCH);
            let rect =
                Rect::from_center_size(self.at(stop as f32) - vec2(0.0, size * 0.12), Vec2::splat(size));
            let met: Vec<bool> = challenges()
                .iter()
                .filter(|each| each.level == level)
                .map(|each| self.progress.has_met(each))
                .collect();
            let count =
                phrase!("challenges-met", count = met.iter().filter(|&&met| met).count(), total = met.len());
            let words = [who.name(), standing(level, self.variant, self.progress), count]
                .map(|words| locale.say(&words));
            let state = kit::interact(
                &ui,
                Control::new(ui.id().with(level), rect, join_sentences(words)).choice(level == chosen),
            );
            let face =
                rect.expand(size * if level == chosen { 0.1 } else { 0.03 * f32::from(state.hovered) });
            kit::glow(
                ui.painter(),
                face.center_bottom(),
                vec2(0.62, 0.2) * face.width(),
                Color32::from_black_alpha(170),
            );
            let is_open = level <= self.progress.next_level(self.variant);
            if level == chosen && is_open {
                kit::living_portrait(&ui, face, who, Expression::Calm, reduced_motion);
            } else {
                paint_rung(&ui, face, level, self.variant, self.progress);
            }
            if level == chosen {
                let ink = if state.focused { theme::TEXT } else { theme::ACTION };
                ui.painter().circle_stroke(face.center(), face.width() / 2.0 + 1.0, (3.0, ink));
                paint_badge(&ui, face, level, self.variant, self.progress);
            }
            if is_open {
                paint_challenges(&ui, face, &met);
            }
            if level != chosen && (state.pressed || state.has_just_been_focused) {
                picked = Some(level);
                ui.ctx().request_repaint();
            }
        }
        picked
    }
}

/// A diamond for each, which is filled once it has been met.
fn paint_challenges(ui: &Ui, face: Rect, met: &[bool]) {
    let pitch = (face.width() * 0.19).clamp(11.0, 19.0);
    let pill = Rect::from_center_size(face.center_bottom(), vec2(met.len() as f32 + 0.5, 1.15) * pitch);
    ui.painter().rect_filled(pill, pitch, theme::CARD);
    for (&is_met, index) in met.iter().zip(0u8..) {
        let centre = pill.left_center() + vec2((f32::from(index) + 0.75) * pitch, 0.0);
        let corners =
            [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|corner| centre + corner * pitch * 0.36);
        let (fill, edge) = if is_met { (theme::HINT, theme::HINT) } else { (theme::CARD, theme::FAINT) };
        ui.painter().add(Shape::convex_polygon(corners.into(), fill, (1.0, edge)));
    }
}
