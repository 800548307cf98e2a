//! The short deadlines of a live game: a stranger's first turn, and a player who has left.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    base::{Pace, Phase, Phrase},
    online::Online,
};

/// They are told in steps of this many seconds, since a screen reader reads out every change.
const STEP: u64 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, redraw.in_set(Phase::React));
}

fn steps(left: Duration) -> u64 {
    (left.as_millis() as u64).div_ceil(1000 * STEP)
}

pub(super) fn seconds(left: Duration) -> Phrase {
    phrase!("live-seconds", count = (steps(left).max(1) * STEP) as usize)
}

fn redraw(online: Res<Online>, mut pace: ResMut<Pace>, mut drawn: Local<Option<([Option<u64>; 2], bool)>>) {
    let now = online.now();
    let shown = online.shown().map(|game| {
        let deadlines = [game.time_to_cancel(now), game.time_to_claim_from_absent(now)];
        (deadlines.map(|left| left.map(steps)), game.can_be_cancelled(now))
    });
    if shown.is_some_and(|(deadlines, _)| deadlines != [None; 2]) {
        pace.count_seconds();
    }
    if std::mem::replace(&mut *drawn, shown) != shown {
        pace.keep_drawing();
    }
}
