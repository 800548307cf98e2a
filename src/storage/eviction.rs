//! A browser is asked to keep the saves once there is a finished game or a live seat in them. Its refusal is told only once.

use bevy::prelude::*;

use super::{Library, keys::TOLD_OF_EVICTION};
use crate::{
    base::{Host, Persistence, PlatformRequest},
    rules::GameEnded,
};

/// The player is to be told that the browser may clear the saves.
#[derive(Message, Debug, Clone, Copy)]
pub struct EvictionWarning;

/// The player has taken a seat in a live game.
#[derive(Message, Debug, Clone, Copy)]
pub struct SeatTaken;

pub(super) fn guard(
    mut endings: MessageReader<GameEnded>,
    mut seats: MessageReader<SeatTaken>,
    host: Res<Host>,
    mut library: ResMut<Library>,
    mut platform: MessageWriter<PlatformRequest>,
    mut warnings: MessageWriter<EvictionWarning>,
    mut before: Local<Persistence>,
) {
    if endings.read().count() + seats.read().count() > 0
        && host.persistence == Persistence::Unasked
        && library.has_store()
    {
        platform.write(PlatformRequest::KeepSaves);
    }
    let has_changed = std::mem::replace(&mut *before, host.persistence) != host.persistence;
    if has_changed
        && host.persistence == Persistence::Refused
        && library.read::<bool>(TOLD_OF_EVICTION).is_none()
    {
        library.write(TOLD_OF_EVICTION, &true);
        warnings.write(EvictionWarning);
    }
}
