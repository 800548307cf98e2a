//! A browser is asked to keep the saves once there is a finished game or a live seat in them. Its refusal is told only
//! once, and never over a live game with a clock.

use bevy::prelude::*;

use super::{Library, keys::TOLD_OF_EVICTION};
use crate::{
    base::{Host, Navigation, Persistence, PlatformRequest, Screen},
    rules::GameEnded,
};

/// The player is to be told that the browser may clear the saves.
#[derive(Message, Debug, Clone, Copy)]
pub struct EvictionWarning;

/// The player has taken a seat in a live game.
#[derive(Message, Debug, Clone, Copy)]
pub struct SeatTaken {
    pub has_clock: bool,
}

/// When a refusal may be told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Moment {
    AtHome,
    WithNoDialog,
    AtOnce,
}

pub(super) fn guard(
    mut endings: MessageReader<GameEnded>,
    mut seats: MessageReader<SeatTaken>,
    host: Res<Host>,
    navigation: Res<Navigation>,
    mut library: ResMut<Library>,
    mut platform: MessageWriter<PlatformRequest>,
    mut warnings: MessageWriter<EvictionWarning>,
    mut moment: Local<Option<Moment>>,
) {
    let of_seats =
        seats.read().map(|seat| if seat.has_clock { Moment::AtHome } else { Moment::WithNoDialog });
    let cause = of_seats.chain(endings.read().map(|_| Moment::AtOnce)).max();
    if cause.is_some() && host.persistence == Persistence::Unasked && library.has_store() {
        platform.write(PlatformRequest::KeepSaves);
    }
    *moment = cause.max(*moment);
    let is_time = match *moment {
        None => false,
        Some(Moment::AtHome) => navigation.screen() == Screen::HOME && navigation.dialog().is_none(),
        Some(Moment::WithNoDialog) => navigation.dialog().is_none(),
        Some(Moment::AtOnce) => true,
    };
    if is_time && host.persistence == Persistence::Refused {
        *moment = None;
        if library.read::<bool>(TOLD_OF_EVICTION).is_none() {
            library.write(TOLD_OF_EVICTION, &true);
            warnings.write(EvictionWarning);
        }
    }
}
