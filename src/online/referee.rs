//! A server gives whole states. This turns those of the game on show into events, as this device's referee gives them.

use bevy::prelude::*;
use fanorona_client::{GameAddress, events_between};
use fanorona_table::{Event, Table};

use super::{LiveGame, Online};
use crate::rules::{Entrance, GameEvent, Scorekeeper};

/// Further behind than this, the board jumps.
const MOST_TURNS_ACTED_OUT: usize = 3;

/// It has a type of its own, so that the engine, which follows the game in play, never hears of it.
#[derive(Message, Debug, Clone, Deref)]
pub struct LiveEvent(GameEvent);

pub(super) fn report(
    online: Res<Online>,
    mut scorekeeper: Scorekeeper,
    mut reports: MessageWriter<LiveEvent>,
    mut reported: Local<Option<(GameAddress, Table)>>,
) {
    let Some((game, record)) = online.shown().and_then(|game| Some((game, game.record.as_ref()?))) else {
        return *reported = None;
    };
    let events = match reported.as_ref().filter(|(at, _)| at == game.at()) {
        Some((_, before)) if *before == record.table => return,
        Some((_, before)) => events_since(before, &record.table, game),
        None => vec![GameEvent::Opened(entrance(&record.table, game))],
    };
    *reported = Some((game.at().clone(), record.table.clone()));
    for event in events {
        reports.write_batch(scorekeeper.note(record, event).into_iter().map(LiveEvent));
    }
}

fn entrance(table: &Table, game: &LiveGame) -> Entrance {
    if table.game().turns().is_empty() && table.game().chain().is_empty() && table.conclusion().is_none() {
        Entrance::New
    } else if game.is_end_seen() {
        Entrance::Resumed
    } else {
        Entrance::Received
    }
}

fn events_since(before: &Table, now: &Table, game: &LiveGame) -> Vec<GameEvent> {
    if now.game().turns().len() > before.game().turns().len() + MOST_TURNS_ACTED_OUT {
        return vec![GameEvent::Opened(Entrance::Received)];
    }
    let mut events = events_between(before.game(), now.game()).unwrap_or(vec![Event::TakenBack]);
    for event in &mut events {
        // The other side's steps wait for each other, however close together they arrive.
        if let Event::Stepped(stepped) = event {
            stepped.by_hand = game.side() == Some(stepped.side);
        }
    }
    if before.conclusion().is_none() {
        events.extend(now.conclusion().map(Event::Ended));
    }
    events.into_iter().map(GameEvent::Table).collect()
}
