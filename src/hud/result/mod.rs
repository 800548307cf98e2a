//! The end of a game, beside its board: who won and why, what it earned, and the way on.

mod layout;
mod summary;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};

use self::{layout::Places, summary::Summary};
use super::{
    Hud,
    confetti::{CONFETTI_SECONDS, confetti},
};
use crate::{
    base::{Announcement, Dialog, Locale, Navigation, Pace, Phase, Screen},
    board::Choreography,
    kit::{self, Action, Button, Item, icon, theme},
    rules::{GameRecord, Reward},
    say,
    view::{BoardView, Cue, Stage},
};

/// It takes the place of the game's own screen, and so is drawn with that.
pub const RESULT: Dialog = Dialog::passing_keys("Result");
pub const MORE: Dialog = Dialog::passing_keys("More");

/// Seconds after the result opens.
const STAR_LANDS: f32 = 0.7;
const ALL_SHOWN: f32 = 1.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>().add_systems(Update, celebrate.after(Phase::Show));
}

/// The activity on show sets it as its game ends, and clears it when another takes that one's place.
#[derive(Resource, Default)]
pub struct Celebration {
    pub reward: Reward,
    /// The result waits for the last stone to fall, unless its screen is left.
    waiting_on: Option<Screen>,
    /// Since it first opened.
    seconds: Option<f32>,
}

impl Celebration {
    pub fn on(screen: Screen) -> Self {
        Self { waiting_on: Some(screen), ..default() }
    }
}

fn celebrate(
    choreography: Res<Choreography>,
    view: Res<BoardView>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut celebration: ResMut<Celebration>,
    mut navigation: ResMut<Navigation>,
    mut pace: ResMut<Pace>,
    mut cues: MessageWriter<Cue>,
    mut announcements: MessageWriter<Announcement>,
) {
    if view.to_move.is_some() && navigation.is_open(RESULT) {
        navigation.dismiss(RESULT);
    }
    if choreography.is_idle()
        && navigation.dialog().is_none()
        && celebration.waiting_on.take() == Some(navigation.screen())
    {
        celebration.seconds = Some(0.0);
        navigation.open(RESULT);
        announcements.write_batch(summary::spoken(celebration.reward, &locale).map(Announcement));
    }
    if let Some(before) = celebration.seconds {
        let now = before + pace.step(&time).max(0.001);
        cues.write_batch(
            (celebration.reward.star && (before..now).contains(&STAR_LANDS)).then_some(Cue::Star),
        );
        celebration.seconds = Some(now).filter(|&now| now < ALL_SHOWN.max(CONFETTI_SECONDS));
        pace.keep_drawing();
    }
}

#[derive(SystemParam)]
pub struct ResultCard<'w, 's> {
    hud: Hud<'w, 's>,
    locale: Res<'w, Locale>,
    celebration: Res<'w, Celebration>,
    length: Local<'s, f32>,
}

impl ResultCard<'_, '_> {
    pub fn reward(&self) -> Reward {
        self.celebration.reward
    }

    /// `news` stands out under the headline. The buttons are the main one, and the row under it.
    pub fn show(
        &mut self,
        record: &GameRecord,
        news: Option<String>,
        (main, others): (Item, Vec<Item>),
        below: impl FnOnce(&mut Ui) -> Option<Action>,
    ) {
        let Some(end) = record.table.conclusion() else { return };
        let (hud, locale, celebration) = (&mut self.hud, &*self.locale, &self.celebration);
        let places = Places::new(hud.canvas.rect, *self.length, record.opponent().is_some());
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
            news,
            seconds,
            compact: places.compact,
            locale,
        };
        let mut chosen = None;
        let measured = kit::scroll(&mut ui, places.body, ScrollArea::vertical(), |ui| {
            summary.show(ui);
            chosen = below(ui);
        });
        if std::mem::replace(&mut *self.length, measured) != measured {
            ui.ctx().request_repaint();
        }
        let row = |index: f32| {
            let height = (places.buttons.height() - theme::GAP) / 2.0;
            Rect::from_min_size(
                places.buttons.min + vec2(0.0, index * (height + theme::GAP)),
                vec2(places.buttons.width(), height),
            )
        };
        chosen =
            kit::show_row(&mut ui, row(0.0), [main]).or(kit::show_row(&mut ui, row(1.0), others)).or(chosen);
        let close = Button::new(say!(locale, "close")).icon(icon::CLOSE).show(&mut ui, places.close);
        hud.send(chosen.or(close.then(Action::close)));
        if let Some(seconds) = celebration.seconds.filter(|_| record.is_won_here()) {
            confetti(&hud.canvas, seconds, if celebration.reward.unlocked.is_some() { 140 } else { 60 });
        }
    }
}
