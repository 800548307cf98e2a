//! The end of a game, beside its board: who won and why, what it earned, and the way on.

mod layout;
mod onward;
mod summary;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, ScrollArea, vec2};
use fanorona_table::Event;

use self::{layout::Places, onward::Ways, summary::Summary};
use super::confetti::confetti;
use crate::{
    base::{Announcement, Dialog, Locale, Navigation, Pace, Phase, Screen},
    board::Choreography,
    hud::Hud,
    kit::{self, Action, Button, Sheet, add_dialog_over, add_screen, icon, theme},
    rules::{Entrance, GameEvent, InPlay, Reward},
    say,
    storage::EvictionWarning,
    view::{Cue, Stage},
};

/// It takes the place of the game's own screen, and so is drawn with that.
pub const RESULT: Dialog = Dialog::passing_keys("Result");
pub const MORE: Dialog = Dialog::passing_keys("More");

/// Seconds after the result opens.
const STAR_LANDS: f32 = 0.7;
const ALL_SHOWN: f32 = 1.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>().add_systems(Update, celebrate.after(Phase::Show));
    add_screen(app, Screen::PLAY, draw);
    add_dialog_over(app, Screen::PLAY, RESULT, || {});
    add_dialog_over(app, Screen::PLAY, MORE, draw_more);
}

#[derive(Resource, Default)]
struct Celebration {
    reward: Reward,
    /// The result waits for the last stone to fall.
    waiting: bool,
    /// Since it first opened.
    seconds: Option<f32>,
}

fn celebrate(
    mut events: MessageReader<GameEvent>,
    choreography: Res<Choreography>,
    in_play: Res<InPlay>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut celebration: ResMut<Celebration>,
    mut navigation: ResMut<Navigation>,
    mut pace: ResMut<Pace>,
    mut cues: MessageWriter<Cue>,
    mut announcements: MessageWriter<Announcement>,
) {
    let is_over = in_play.get().is_some_and(|record| !record.is_unfinished());
    for event in events.read() {
        *celebration = match event {
            GameEvent::Rewarded(reward) => Celebration { reward: *reward, ..*celebration },
            GameEvent::Table(Event::Ended(_)) | GameEvent::Opened(Entrance::Received) => {
                Celebration { waiting: is_over, ..default() }
            }
            _ => default(),
        };
    }
    if !is_over && navigation.is_open(RESULT) {
        navigation.dismiss(RESULT);
    }
    if celebration.waiting && choreography.is_idle() && navigation.dialog().is_none() {
        celebration.waiting = false;
        if navigation.screen() == Screen::PLAY {
            celebration.seconds = Some(0.0);
            navigation.open(RESULT);
            announcements.write_batch(summary::spoken(celebration.reward, &locale).map(Announcement));
        }
    }
    if let Some(before) = celebration.seconds {
        let now = before + pace.step(&time).max(0.001);
        cues.write_batch(
            (celebration.reward.star && (before..now).contains(&STAR_LANDS)).then_some(Cue::Star),
        );
        celebration.seconds = Some(now).filter(|&now| now < ALL_SHOWN.max(super::confetti::CONFETTI_SECONDS));
        pace.keep_drawing();
    }
}

fn draw(
    mut hud: Hud,
    ways: Ways,
    locale: Res<Locale>,
    in_play: Res<InPlay>,
    navigation: Res<Navigation>,
    eviction: Res<EvictionWarning>,
    celebration: Res<Celebration>,
    mut length: Local<f32>,
) {
    let record = in_play.get().filter(|_| navigation.is_open(RESULT));
    let Some((record, end)) = record.and_then(|record| Some((record, record.table.conclusion()?))) else {
        return;
    };
    let places = Places::new(hud.canvas.rect, *length, record.opponent().is_some());
    let area = hud.canvas.to_window(places.board);
    hud.show_board(Stage { area, ..default() });
    hud.host(places.host);

    let mut ui = hud.canvas.overlay("result", places.card);
    if hud.canvas.dialog != Some(RESULT) {
        ui.disable();
    }
    kit::plate(&ui, places.card);
    let seconds = celebration.seconds.filter(|_| !hud.canvas.reduced_motion).unwrap_or(ALL_SHOWN);
    let summary = Summary {
        record,
        end,
        reward: celebration.reward,
        seconds,
        compact: places.compact,
        locale: &locale,
    };
    let mut chosen = None;
    let measured = kit::scroll(&mut ui, places.body, ScrollArea::vertical(), |ui| {
        summary.show(ui);
        chosen = kit::add_rows(ui, ways.install(record).map(|button| [button]));
        if eviction.is_due {
            kit::paragraph(ui, &say!(locale, "storage-evictable"));
        }
    });
    if std::mem::replace(&mut *length, measured) != measured {
        ui.ctx().request_repaint();
    }
    let (main, others) = ways.buttons(record, celebration.reward);
    let row = |index: f32| {
        let height = (places.buttons.height() - theme::GAP) / 2.0;
        Rect::from_min_size(
            places.buttons.min + vec2(0.0, index * (height + theme::GAP)),
            vec2(places.buttons.width(), height),
        )
    };
    chosen = kit::show_row(&mut ui, row(0.0), [main]).or(kit::show_row(&mut ui, row(1.0), others)).or(chosen);
    let close = Button::new(say!(locale, "close")).icon(icon::CLOSE).show(&mut ui, places.close);
    hud.send(chosen.or(close.then(Action::close)));
    if let Some(seconds) = celebration.seconds.filter(|_| onward::has_won(record)) {
        confetti(&hud.canvas, seconds, if celebration.reward.unlocked.is_some() { 140 } else { 60 });
    }
}

fn draw_more(mut sheet: Sheet, ways: Ways, locale: Res<Locale>, in_play: Res<InPlay>) {
    let Some(record) = in_play.get() else { return sheet.navigation.close_all() };
    let home = Action::go(Screen::HOME).labelled(say!(locale, "home"));
    sheet.show(&say!(locale, "more"), Sheet::NARROW, [home], |ui| ways.show_more(ui, record));
}
