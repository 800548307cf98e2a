//! Shows notices one at a time, wherever they hide least. The newest comes first.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Pos2, Rect, Sense, Stroke, StrokeKind, Vec2, vec2},
};

use crate::{
    base::{Alert, AlertsRead, Announcement, Delivery, Locale, Notice, Pace, Phase},
    kit::{self, Canvas, Control, Controls, Layer, icon, text, theme},
    view::{BoardUse, BoardView, Lens, Viewport},
};

/// A slow reader's pace, on top of the time to notice it.
const SECONDS_PER_LETTER: f32 = 0.07;
const SECONDS_TO_NOTICE: f32 = 2.5;
/// Between the places that are tried.
const STEP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Banner>().add_systems(Update, queue_notices.after(Phase::React));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Banner));
}

#[derive(Resource, Default)]
pub struct Banner {
    /// Those that came together, most lately.
    notices: VecDeque<String>,
    alerts: VecDeque<String>,
    seconds_shown: f32,
}

fn queue_notices(
    mut notices: MessageReader<Notice>,
    mut alerts: MessageReader<Alert>,
    mut deliveries: MessageReader<Delivery>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut banner: ResMut<Banner>,
    mut announcements: MessageWriter<Announcement>,
    mut read: MessageWriter<AlertsRead>,
    mut pace: ResMut<Pace>,
) {
    if let Some(letters) = banner.shown().map(str::len) {
        // A frame spent loading is not time spent reading.
        banner.seconds_shown += time.delta_secs().min(1.1);
        pace.count_seconds();
        if banner.seconds_shown > SECONDS_TO_NOTICE + letters as f32 * SECONDS_PER_LETTER {
            banner.dismiss(&mut read);
            pace.keep_drawing();
        }
    }
    // What was said of the last thing to be opened is no longer news, even if this one opens without a word.
    let opened =
        deliveries.read().filter(|delivery| matches!(delivery, Delivery::Text(_) | Delivery::File { .. }));
    if opened.count() > 0 || !notices.is_empty() {
        (banner.notices, banner.seconds_shown) = default();
    }
    let mut add = |queue: &mut VecDeque<String>, phrase| {
        let text = locale.say(phrase);
        if !queue.contains(&text) {
            announcements.write(Announcement(text.clone()));
            queue.push_back(text);
            pace.keep_drawing();
        }
    };
    for Notice(phrase) in notices.read() {
        add(&mut banner.notices, phrase);
    }
    for Alert(phrase) in alerts.read() {
        add(&mut banner.alerts, phrase);
    }
}

impl Banner {
    pub fn shown(&self) -> Option<&str> {
        self.notices.front().or(self.alerts.front()).map(String::as_str)
    }

    fn dismiss(&mut self, read: &mut MessageWriter<AlertsRead>) {
        if self.notices.pop_front().is_none() && self.alerts.pop_front().is_some() && self.alerts.is_empty() {
            read.write(AlertsRead);
        }
        self.seconds_shown = 0.0;
    }
}

fn draw(
    canvas: Res<Canvas>,
    controls: Res<Controls>,
    view: Res<BoardView>,
    lens: Res<Lens>,
    locale: Res<Locale>,
    mut banner: ResMut<Banner>,
    mut viewport: ResMut<Viewport>,
    mut read: MessageWriter<AlertsRead>,
) {
    let Some(words) = banner.shown() else { return };
    let ui = canvas.overlay("banner", canvas.rect);
    let room = canvas.rect.shrink(theme::GAP);
    let galley = text::wrapped(&ui, words, theme::body(15.0), room.width().min(560.0) - 60.0);
    let takes_steps = view.usage == BoardUse::Play && canvas.dialog.is_none();
    let points = lens.variant.points().iter().filter(|_| takes_steps);
    let points: Vec<_> = points.map(|point| canvas.to_interface(lens.project_point(point))).collect();
    let card = least_in_the_way(galley.size() + vec2(60.0, 24.0), room, &controls, &points, &locale);
    ui.painter().rect(card, theme::ROUND, theme::BUTTON, Stroke::new(1.5, theme::ACTION), StrokeKind::Inside);
    // Not as `text` would paint them, or the next frame would take its own words for something to avoid.
    ui.painter().galley(card.left_top() + vec2(16.0, 12.0), galley, theme::TEXT);
    let cross = Rect::from_x_y_ranges(card.right() - theme::TOUCH..=card.right(), card.y_range());
    text::centred(&ui, cross.center(), icon::CLOSE, theme::body(16.0).ink(theme::MUTED));
    viewport.covered.push(canvas.to_window(card));
    let clicked = ui.interact(card, ui.id().with("dismiss"), Sense::CLICK).clicked();
    let is_closed = kit::list(
        &ui,
        Control::new(ui.id().with("close"), card, say!(locale, "close-notice", words = words)),
    );
    if kit::is_meant(&ui, words, card) && clicked || is_closed {
        banner.dismiss(&mut read);
    }
}

/// The highest of the places that hide least. Titles and the ways out matter most, then the board and the buttons.
fn least_in_the_way(size: Vec2, room: Rect, controls: &Controls, points: &[Pos2], locale: &Locale) -> Rect {
    let ways_out = [say!(locale, "menu"), say!(locale, "close"), say!(locale, "home"), say!(locale, "back")];
    let buttons = controls.all.iter().filter(|control| control.pressable);
    let buttons = buttons.map(|control| {
        (control.rect.intersect(control.window), if ways_out.contains(&control.label) { 1000 } else { 20 })
    });
    let texts = controls.texts.iter().map(|&(rect, is_title)| (rect, if is_title { 500 } else { 4 }));
    let points = points.iter().map(|&point| (Rect::from_center_size(point, Vec2::splat(36.0)), 30));
    let things: Vec<(Rect, u32)> =
        buttons.chain(texts).chain(points).filter(|(rect, _)| rect.is_positive()).collect();
    let row = |step: u16| {
        let band = room.with_min_y(room.top() + f32::from(step) * STEP);
        [Align2::CENTER_TOP, Align2::LEFT_TOP, Align2::RIGHT_TOP]
            .map(|align| align.align_size_within_rect(size, band))
    };
    let places = (0..=((room.height() - size.y) / STEP) as u16).flat_map(row);
    let cost = |place: &Rect| {
        things.iter().filter(|(rect, _)| rect.intersects(*place)).map(|(_, cost)| cost).sum::<u32>()
    };
    places.min_by_key(cost).unwrap_or(room)
}
