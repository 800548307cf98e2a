//! Runs the clock while the board is on show and no dialog covers it. A hidden window is still on show.
//! Against the computer, nobody pays for the time that the stones take to move.

use std::time::Duration;

use bevy::prelude::*;
use fanorona_table::{Action, Actor};

use super::{GameRecord, referee::LocalReferee};
use crate::{
    base::{Navigation, Screen},
    view::{Animating, BoardUse, BoardView},
};

/// A kill gives the player back at most this much time.
const BETWEEN_SAVES: Duration = Duration::from_secs(5);

pub(super) fn run_clock(
    mut referee: LocalReferee,
    navigation: Res<Navigation>,
    animating: Res<Animating>,
    view: Res<BoardView>,
    mut ticked: Local<Duration>,
) {
    let Some(clock) = referee.in_play.get().and_then(|record| record.table.clock()) else { return };
    let is_held_up =
        |record: &GameRecord| view.usage != BoardUse::Play && record.table.to_move() != record.lone_person();
    let waits = referee
        .in_play
        .get()
        .is_some_and(|record| record.opponent().is_some() && (animating.0 || is_held_up(record)));
    let runs = navigation.screen() == Screen::PLAY && navigation.dialog().is_none() && !waits;
    if clock.is_paused() == runs {
        referee.apply(Actor::Host, if runs { &Action::Resume } else { &Action::Pause });
    }
    let now = referee.now.0;
    let table = referee.in_play.get().map(|record| &record.table).filter(|_| runs);
    let Some(left) = table.and_then(|table| Some(table.time_left(now)?[table.on_the_clock()?])) else {
        return;
    };
    if left.is_zero() || now - *ticked >= BETWEEN_SAVES {
        *ticked = now;
        referee.apply(Actor::Host, &Action::Tick);
    }
}
