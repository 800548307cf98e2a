//! The log lines that other programs follow a game by.

use bevy::prelude::*;

use super::{GameEvent, GameKind, Session};

pub(super) fn log_events(mut events: MessageReader<GameEvent>, session: Res<Session>) {
    for event in events.read().filter(|_| session.kind != GameKind::Scratch) {
        match event {
            GameEvent::Opened { position, .. } | GameEvent::Undone(position) => info!("game {position}"),
            GameEvent::TurnEnded { turn, .. } => info!("turn {turn}"),
            GameEvent::Ended { verdict, .. } => info!("result {verdict}"),
            GameEvent::Stepped(_) | GameEvent::HintWanted => {}
        }
    }
}
