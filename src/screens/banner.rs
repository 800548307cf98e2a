//! Shows notices one at a time, across the top of the window.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Sense, Stroke, StrokeKind, vec2},
};

use crate::{
    base::{Announcement, Locale, Notice, Pace, Phase},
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
struct Banner {
    texts: VecDeque<String>,
    seconds_shown: f32,
}

fn queue_notices(
    mut notices: MessageReader<Notice>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut banner: ResMut<Banner>,
    mut announcements: MessageWriter<Announcement>,
    mut pace: ResMut<Pace>,
) {
    if let Some(letters) = banner.texts.front().map(String::len) {
        // A frame spent loading is not time spent reading.
        banner.seconds_shown += time.delta_secs().min(1.1);
        if banner.seconds_shown > SECONDS_TO_NOTICE + letters as f32 * SECONDS_PER_LETTER {
            banner.dismiss();
            pace.keep_drawing();
        }
    }
    for text in notices.read().map(|notice| locale.say(&notice.0)) {
        if !banner.texts.contains(&text) {
            announcements.write(Announcement(text.clone()));
            banner.texts.push_back(text);
        }
    }
}

impl Banner {
    fn dismiss(&mut self) {
        self.texts.pop_front();
        self.seconds_shown = 0.0;
    }
}

fn draw(
    canvas: Res<Canvas>,
    controls: Res<Controls>,
    locale: Res<Locale>,
    mut banner: ResMut<Banner>,
    mut viewport: ResMut<Viewport>,
) {
    let Some(words) = banner.texts.front() else { return };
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
        banner.dismiss();
    }
}
