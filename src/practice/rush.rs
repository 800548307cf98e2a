//! Runs a rush's clock, and moves on from each puzzle without being asked.

use std::time::Duration;

use bevy::prelude::*;

use super::{Attempt, AttemptState, Series, SeriesKind, finish::FINISH};
use crate::{
    base::{Navigation, Now, Pace},
    board::Choreography,
    requests::PracticeRequest,
    view::ClockFace,
};

/// A longer gap between frames means that the game was hidden, which costs the player nothing.
const LONGEST_TICK: Duration = Duration::from_secs(1);
/// A reload gives the player back at most this many seconds.
const SECONDS_BETWEEN_SAVES: u64 = 5;
const AFTER_SOLVED: Duration = Duration::from_millis(300);
const AFTER_MISS: Duration = Duration::from_millis(1500);

pub(super) fn run(
    now: Res<Now>,
    mut navigation: ResMut<Navigation>,
    choreography: Res<Choreography>,
    mut attempt: ResMut<Attempt>,
    mut pace: ResMut<Pace>,
    mut requests: MessageWriter<PracticeRequest>,
    mut last_frame: Local<Duration>,
    mut lingered: Local<Duration>,
) {
    let tick = now.0.saturating_sub(std::mem::replace(&mut last_frame, now.0)).min(LONGEST_TICK);
    let is_running =
        attempt.series.as_ref().is_some_and(|series| series.time_left().is_some() && !series.is_over());
    let awaits_finish = attempt.is_in_rush() && !attempt.has_shown_finish;
    if navigation.dialog().is_some() || !is_running && !awaits_finish {
        return;
    }
    pace.keep_time();
    let linger = if attempt.state == AttemptState::Solved { AFTER_SOLVED } else { AFTER_MISS };
    *lingered = match attempt.state {
        AttemptState::Trying => Duration::ZERO,
        _ => *lingered + tick * u32::from(choreography.is_idle()),
    };
    let is_out_of_time = attempt.series.as_ref().and_then(Series::time_left) == Some(Duration::ZERO);
    if is_out_of_time || *lingered >= linger && !is_running {
        attempt.has_shown_finish = true;
        return navigation.open(FINISH);
    }
    if *lingered >= linger {
        *lingered = Duration::ZERO;
        requests.write(PracticeRequest::Next);
        pace.keep_drawing();
    }
    let series = attempt.bypass_change_detection().series.as_mut().filter(|_| is_running);
    let Some(Series { kind: SeriesKind::Rush { time_left, .. }, .. }) = series else { return };
    let shown = ClockFace::seconds_in(*time_left);
    *time_left = time_left.saturating_sub(tick);
    let seconds = ClockFace::seconds_in(*time_left);
    if seconds != shown {
        pace.draw_once();
        if seconds.is_multiple_of(SECONDS_BETWEEN_SAVES) {
            attempt.set_changed();
        }
    }
}
