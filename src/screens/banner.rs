//! Shows notices one at a time, across the top of the window. The newest comes first.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Sense, Stroke, StrokeKind, vec2},
};

use crate::{
    base::{Alert, AlertsRead, Announcement, Delivery, Locale, Notice, Pace, Phase},
    kit::{self, Canvas, Controls, Layer, icon, text, theme},
    view::Viewport,
};

/// A slow reader's pace, on top of the time to notice it.
const SECONDS_PER_LETTER: f32 = 0.07;
const SECONDS_TO_NOTICE: f32 = 2.5;
const TALLEST: f32 = 140.0;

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
    locale: Res<Locale>,
    mut banner: ResMut<Banner>,
    mut viewport: ResMut<Viewport>,
    mut read: MessageWriter<AlertsRead>,
) {
    let Some(words) = banner.shown() else { return };
    let ui = canvas.overlay("banner", canvas.rect);
    // The ways out of a screen or a dialog are at its top right, and must stay in reach.
    let ways_out =
        [say!(locale, "menu"), say!(locale, "close"), say!(locale, "how-to-play"), say!(locale, "settings")];
    let in_the_way = controls.all.iter().filter(|control| {
        ways_out.contains(&control.label)
            && control.rect.top() < canvas.rect.top() + TALLEST
            && control.rect.left() > canvas.rect.center().x
    });
    let right = in_the_way.map(|control| control.rect.left()).fold(canvas.rect.right(), f32::min);
    let room = canvas.rect.with_max_x(right).shrink(theme::GAP);
    let galley = text::wrapped(&ui, words, theme::body(15.0), room.width().min(560.0) - 60.0);
    let card = Align2::CENTER_TOP
        .align_size_within_rect(galley.size() + vec2(60.0, 28.0), canvas.rect.shrink(theme::GAP));
    let card = card.translate(vec2((room.right() - card.right()).min(0.0), 0.0));
    ui.painter().rect(card, theme::ROUND, theme::BUTTON, Stroke::new(1.5, theme::ACTION), StrokeKind::Inside);
    text::place(&ui, card.shrink2(vec2(16.0, 0.0)), Align2::LEFT_CENTER, galley);
    let cross = Rect::from_x_y_ranges(card.right() - theme::TOUCH..=card.right(), card.y_range());
    text::paint(&ui, cross, Align2::CENTER_CENTER, icon::CLOSE, theme::body(16.0).ink(theme::MUTED));
    viewport.covered.push(canvas.to_window(card));
    let clicked = ui.interact(card, ui.id().with("dismiss"), Sense::CLICK).clicked();
    if kit::is_meant(&ui, words, card) && clicked {
        banner.dismiss(&mut read);
    }
}
