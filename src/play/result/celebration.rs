//! Opens the result once the last stone has fallen, and times what it shows.

use bevy::prelude::*;

use super::{RESULT, summary};
use crate::{
    base::{Announcement, Locale, Navigation, Notice, Pace, Phase, Screen},
    board::Choreography,
    hud::CONFETTI_SECONDS,
    play::referee::{Referee, RefereeEvents, Referees},
    rules::{GameEvent, Reward},
    storage::EvictionWarning,
    view::{BoardView, Cue},
};

/// Seconds after the result opens.
pub(super) const STAR_LANDS: f32 = 0.7;
pub(super) const ALL_SHOWN: f32 = 1.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>();
    app.add_systems(Update, (follow_game, warn_of_eviction).chain().in_set(Phase::React));
    app.add_systems(Update, celebrate.after(Phase::Show));
}

#[derive(Resource, Default)]
pub(super) struct Celebration {
    pub reward: Reward,
    pub warns_of_eviction: bool,
    /// Since it first opened.
    pub seconds: Option<f32>,
    /// The result waits for the last stone to fall, unless its screen is left.
    waiting_on: Option<Screen>,
}

fn follow_game(
    mut events: RefereeEvents,
    referees: Referees,
    navigation: Res<Navigation>,
    mut celebration: ResMut<Celebration>,
) {
    let screen = navigation.screen();
    let record = referees.game_on(screen).map(|game| game.record);
    for event in events.read(Referee::of(screen).unwrap_or(Referee::Device)) {
        if let GameEvent::Rewarded(reward) = event {
            celebration.reward = *reward;
        } else {
            let has_ended = record.is_some_and(|record| event.conclusion(record).is_some());
            *celebration = Celebration { waiting_on: has_ended.then_some(screen), ..default() };
        }
    }
}

/// It goes in the result if there is one, where a notice would cover the win.
fn warn_of_eviction(
    mut warnings: MessageReader<EvictionWarning>,
    referees: Referees,
    navigation: Res<Navigation>,
    locale: Res<Locale>,
    mut celebration: ResMut<Celebration>,
    mut notices: MessageWriter<Notice>,
    mut announcements: MessageWriter<Announcement>,
) {
    for _ in warnings.read() {
        let words = phrase!("storage-evictable");
        if referees.game_on(navigation.screen()).is_some_and(|game| !game.record.is_unfinished()) {
            celebration.warns_of_eviction = true;
            announcements.write(Announcement(locale.say(&words)));
        } else {
            notices.write(Notice(words));
        }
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
        if let Some(words) = summary::spoken(celebration.reward, &locale) {
            announcements.write(Announcement(words));
        }
    }
    if let Some(before) = celebration.seconds {
        let now = before + pace.step(&time).max(0.001);
        if celebration.reward.star && (before..now).contains(&STAR_LANDS) {
            cues.write(Cue::Star);
        }
        celebration.seconds = Some(now).filter(|&now| now < ALL_SHOWN.max(CONFETTI_SECONDS));
        pace.keep_drawing();
    }
}
