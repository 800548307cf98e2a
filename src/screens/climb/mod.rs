//! The climb: a road through the three places up to the palace, and the six who keep it.

mod faces;
mod landscape;
mod panel;
mod road;

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use fanorona_engine::{Level, Variant};

pub(super) use self::faces::{paint_badge, paint_rung, standing};
use self::{panel::Panel, road::Road};
use crate::{
    base::{Dialog, Locale, Navigation, Pace, Phase, Settings},
    kit::{Canvas, Page, WindowShape, add_page, theme},
    rules::Progress,
};

const STOPS_A_SECOND: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Climb>().add_systems(Update, walk.in_set(Phase::Show));
    add_page(app, Dialog::CLIMB, draw);
}

#[derive(Resource, Default)]
pub struct Climb {
    /// The ladder that is shown, and where the player's stone stands on its road, in opponents beaten.
    walked: Option<(Variant, f32)>,
    /// The opponent on the panel, if it is not the next to be beaten.
    chosen: Option<Level>,
}

impl Climb {
    pub fn walked(&self) -> f32 {
        self.walked.map_or(0.0, |(_, stops)| stops)
    }
}

/// The stone moves only while it is seen, so that a win is followed by the walk that it earned.
fn walk(
    navigation: Res<Navigation>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    canvas: Res<Canvas>,
    time: Res<Time<Real>>,
    mut climb: ResMut<Climb>,
    mut pace: ResMut<Pace>,
) {
    let variant = settings.rules.variant;
    let is_shown = navigation.page() == Some(Dialog::CLIMB);
    let from = climb.walked.filter(|&(shown, _)| shown == variant).map(|(_, stops)| stops);
    if !is_shown {
        climb.chosen = None;
    }
    if from.is_some() && !is_shown {
        return;
    }
    let beaten = Level::ALL.into_iter().take_while(|&level| progress.wins(variant, level) > 0).count() as f32;
    let from = from.filter(|_| !canvas.reduced_motion).unwrap_or(beaten);
    climb.walked = Some((variant, (from + STOPS_A_SECOND * pace.step(&time)).min(beaten)));
    if from < beaten {
        pace.keep_drawing();
    }
}

/// The road's part of the page, and the panel's.
fn lay_out(room: Rect, shape: WindowShape) -> (Rect, Rect) {
    if shape == WindowShape::Upright {
        let (road, panel) = room.split_top_bottom_at_y(
            room.top() + (room.height() - 290.0).clamp(210.0, (room.height() * 0.58).max(210.0)),
        );
        return (road, panel.with_min_y(panel.top() + 4.0));
    }
    let width = (room.width() * if shape == WindowShape::Wide { 0.3 } else { 0.46 }).clamp(270.0, 400.0);
    let (road, panel) = room.split_left_right_at_x(room.right() - width);
    (road.with_max_x(road.right() - theme::GAP), panel)
}

fn draw(
    mut page: Page,
    panel: Panel,
    mut climb: ResMut<Climb>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    locale: Res<Locale>,
) {
    let (shape, variant) = (page.canvas.shape(), settings.rules.variant);
    let (chosen, reduced_motion) =
        (climb.chosen.unwrap_or(progress.next_level(variant)), page.canvas.reduced_motion);
    let road =
        Road { area: lay_out(page.room(), shape).0, variant, progress: &progress, walked: climb.walked() };
    let ground = |ui: &_, window| {
        landscape::paint(ui, window, road.area);
        road.paint(ui, &locale);
    };
    page.show_on(ground, |ui, room| {
        if let Some(level) = road.show_stops(ui, chosen, &locale, reduced_motion) {
            climb.chosen = Some(level);
        }
        panel.show(ui, lay_out(room, shape).1, chosen)
    });
}
