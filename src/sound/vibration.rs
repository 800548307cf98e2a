//! What a phone lets the hand feel: captures, and a clock that is running out.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    base::{Errand, Host, Settings},
    view::{BoardView, Cue},
};

const CAPTURE: Duration = Duration::from_millis(18);
const LOW_TIME: Duration = Duration::from_millis(220);
const LOW_SECONDS: u64 = 10;

pub(super) fn vibrate(
    mut cues: MessageReader<Cue>,
    view: Res<BoardView>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut errands: MessageWriter<Errand>,
    mut was_low: Local<bool>,
) {
    let mut clocks = fanorona_engine::Side::ALL.into_iter().filter_map(|side| view.players[side].clock);
    let is_low = clocks.any(|clock| clock.running && clock.seconds <= LOW_SECONDS);
    let warning = (!std::mem::replace(&mut *was_low, is_low) && is_low).then_some(LOW_TIME);
    let captures = cues.read().filter(|cue| matches!(cue, Cue::Capture { .. })).map(|_| CAPTURE);
    let longest = captures.chain(warning).max();
    errands.write_batch(longest.filter(|_| settings.vibration && host.can_vibrate).map(Errand::Vibrate));
}
