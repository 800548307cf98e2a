//! Asks the player's servers for games that were begun on another device, or whose seat never reached this one.

use bevy::{prelude::*, window::WindowFocused};
use fanorona_client::ClientEvent;
use fanorona_protocol::ServerAddress;

use super::{LiveGame, Online, OnlineEvent};
use crate::{
    base::{Calendar, Dialog, Navigation},
    storage::{KeptSeat, Library},
};

/// Of those played on, the latest.
const SERVERS_ASKED: usize = 3;

/// At the start, when the player comes back to the window, and when they look at their games.
pub(super) fn ask_servers(
    mut focus: MessageReader<WindowFocused>,
    navigation: Res<Navigation>,
    online: Res<Online>,
    mut was_looking: Local<Option<bool>>,
) {
    let is_looking = navigation.is_open(Dialog::FRIEND);
    let has_begun_to_look =
        was_looking.replace(is_looking).is_none_or(|was_looking| is_looking && !was_looking);
    if focus.read().filter(|focus| focus.focused).count() > 0 || has_begun_to_look {
        let played_on = online.known.iter().rev().filter(|known| known.is_played_on);
        let servers: Vec<&ServerAddress> =
            played_on.take(SERVERS_ASKED).map(|known| &known.address).collect();
        for server in servers {
            online.client.lock().find_games(server);
        }
    }
}

/// A game that was finished elsewhere joins the library without a word.
pub(super) fn take_up_finished(
    mut events: MessageReader<OnlineEvent>,
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    calendar: Res<Calendar>,
) {
    for event in events.read() {
        if let ClientEvent::FoundFinished(ticket) = &**event
            && online.game(&ticket.at).is_none_or(|game| game.side().is_none())
            && !library.seats().finished.contains(&ticket.at)
        {
            let began = calendar.now().timestamp();
            let seat = KeptSeat { ticket: ticket.clone(), began, ended: None, is_end_seen: true };
            online.take_up(seat, LiveGame::found);
        }
    }
}
