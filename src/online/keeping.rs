//! Keeps each seat in the saves while its game goes on, and then the game among the others.

use bevy::{prelude::*, window::WindowFocused};
use fanorona_client::{Contact, GameAddress};
use fanorona_protocol::Status;

use super::{LiveGame, Online};
use crate::{
    base::{Calendar, Navigation},
    rules::{GameRecord, Progress},
    storage::{KeptSeat, Library},
};

/// How long a finished game is followed, in seconds, in case the other player asks for another.
const AFTER_A_TIMED_GAME: i64 = 3600;
const AFTER_A_SLOW_GAME: i64 = 7 * 24 * 3600;

/// Takes up the stored seats at the start, and those of other tabs whenever the player looks around.
pub(super) fn adopt(
    mut focus: MessageReader<WindowFocused>,
    navigation: Res<Navigation>,
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
) {
    if focus.read().count() == 0 && !navigation.is_changed() {
        return;
    }
    let (seats, shared) = (library.seats(), online.client.clone());
    online.known = seats.servers;
    let mut client = shared.lock();
    for seat in seats.games {
        let at = seat.ticket.at.clone();
        if online.game(&at).is_none_or(|game| game.side().is_none()) {
            client.follow(seat.ticket.clone());
            online.games.retain(|game| *game.at() != at);
            online.games.extend(client.game(&at).map(|followed| LiveGame::from_store(followed, seat)));
        }
    }
}

pub(super) fn keep(
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    mut progress: ResMut<Progress>,
    calendar: Res<Calendar>,
) {
    let (Online { games, on_show, client, known, .. }, now) = (&mut *online, calendar.now().timestamp());
    for game in games {
        let (at, is_on_show) = (game.at().clone(), on_show.as_ref() == Some(game.at()));
        let is_spent = !is_on_show && is_spent(game, now);
        if game.side().is_some() {
            file(game, now, &mut library, &mut progress);
            game.seat.is_end_seen |= is_on_show && game.status() == Some(Status::Over);
            let wanted = (!is_spent).then_some(&game.seat);
            if wanted != game.stored.as_ref() {
                game.stored = wanted.cloned();
                store(&mut library, at.clone(), game.stored.clone());
            }
        }
        if game.contact == Contact::Good
            && let Some(server) =
                known.iter_mut().find(|known| known.address == at.server && !known.has_answered)
        {
            server.has_answered = true;
            let address = at.server.clone();
            library.change_seats(move |seats| {
                seats.servers.iter_mut().for_each(|known| known.has_answered |= known.address == address);
            });
        }
        if is_spent {
            client.lock().forget(&at);
        }
    }
}

fn is_spent(game: &LiveGame, now: i64) -> bool {
    match game.state() {
        _ if game.side().is_none() || game.is_gone() => true,
        Some(state) if state.status == Status::Over => {
            let wait = if state.terms.clock.is_some() { AFTER_A_TIMED_GAME } else { AFTER_A_SLOW_GAME };
            let has_led_on = state.next.as_ref().is_some_and(|next| next.game.is_some());
            // News that came while the game was closed must be heard first.
            let is_old = game.is_in_step() && game.seat.filed.is_some_and(|filed| now > filed + wait);
            has_led_on || game.is_end_seen() && is_old
        }
        state => state.is_some_and(|state| state.status == Status::Cancelled),
    }
}

/// A game that its server has lost is kept too, as far as it went.
fn file(game: &mut LiveGame, now: i64, library: &mut Library, progress: &mut ResMut<Progress>) {
    let is_due = |record: &&GameRecord| {
        game.status() == Some(Status::Over) || game.is_gone() && !record.game().turns().is_empty()
    };
    if let Some(record) = game.record.as_ref().filter(|_| game.seat.filed.is_none()).filter(is_due) {
        // Another tab may have kept it, and named it since.
        library.amend_game(record, |_| {});
        progress.note_saved(record);
        game.seat.filed = Some(now);
    }
}

fn store(library: &mut Library, at: GameAddress, seat: Option<KeptSeat>) {
    library.change_seats(move |seats| {
        let place = seats.games.iter().position(|kept| kept.ticket.at == at).unwrap_or(seats.games.len());
        seats.games.retain(|kept| kept.ticket.at != at);
        seats.games.splice(place..place, seat.clone());
    });
}
