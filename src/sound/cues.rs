//! The cues that follow from the view alone.

use bevy::prelude::*;
use fanorona_engine::{Point, Side};

use crate::view::{BoardView, Cue, Refused, Selection};

const LOW_SECONDS: u64 = 10;

pub(super) fn cue_refusals(mut refusals: MessageReader<Refused>, mut cues: MessageWriter<Cue>) {
    cues.write_batch(refusals.read().map(|_| Cue::Refusal));
}

pub(super) fn cue_pick_ups(
    selection: Res<Selection>,
    view: Res<BoardView>,
    mut cues: MessageWriter<Cue>,
    mut was_held: Local<Option<Point>>,
) {
    let is_new = std::mem::replace(&mut *was_held, selection.held) != selection.held && view.chain.is_empty();
    if is_new
        && let Some(point) = selection.held
        && let Some(side) = view.stone_at(point)
    {
        cues.write(Cue::PickUp(side, point));
    }
}

/// The seconds left to a person whose time is running out.
pub(super) fn low_clock(view: &BoardView) -> Option<u64> {
    let people =
        Side::ALL.into_iter().map(|side| &view.players[side]).filter(|player| player.computer.is_none());
    let running = people.filter_map(|player| player.clock).find(|clock| clock.running)?;
    Some(running.seconds).filter(|&seconds| seconds <= LOW_SECONDS)
}

pub(super) fn cue_low_clock(
    view: Res<BoardView>,
    mut cues: MessageWriter<Cue>,
    mut shown: Local<Option<u64>>,
) {
    let seconds = low_clock(&view);
    let has_ticked = std::mem::replace(&mut *shown, seconds) != seconds;
    if has_ticked && seconds.is_some() {
        cues.write(Cue::LowClock);
    }
}
