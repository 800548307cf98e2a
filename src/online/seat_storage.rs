//! Keeps each seat in the saves while its game goes on, and then the game among the others.

use bevy::{prelude::*, window::WindowFocused};
use fanorona_client::{ConnectionStatus, GameAddress};
use fanorona_protocol::{LiveAction, Status};

use super::{LiveGame, Online};
use crate::{
    base::{Calendar, Navigation},
    rules::{GameRecord, Scorekeeper},
    storage::{KeptSeat, Library},
};

/// In seconds. A finished game is followed for one of these, in case the other player asks for another.
const HOUR: i64 = 3600;
const WEEK: i64 = 7 * 24 * HOUR;
/// No server keeps one for longer.
const LONGEST_KEPT: i64 = 5 * WEEK;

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
    mut scorekeeper: Scorekeeper,
    calendar: Res<Calendar>,
) {
    let (Online { games, on_show, client, known, .. }, now) = (&mut *online, calendar.now().timestamp());
    for game in games {
        let (at, is_on_show) = (game.at().clone(), on_show.as_ref() == Some(game.at()));
        if game.side().is_none() {
            if !is_on_show {
                client.lock().forget(&at);
            }
            continue;
        }
        note_end(game, now, &mut library, &mut scorekeeper);
        // Until the store has the game, the seat as it was stored is the only way back to it.
        if game.record.as_ref().is_some_and(|record| !library.is_stored(record.id)) {
            continue;
        }
        game.seat.is_end_seen |= is_on_show && game.status() == Some(Status::Over);
        let retention = if is_on_show { Retention::Keep } else { retention(game, now) };
        // Another tab would keep a seek alive unseen.
        let is_seek = game.status() == Some(Status::Waiting) && game.ticket().code.is_none();
        let wanted = (retention != Retention::Drop && !is_seek).then_some(&game.seat);
        if wanted != game.stored.as_ref() {
            game.stored = wanted.cloned();
            store(&mut library, at.clone(), game.stored.clone());
        }
        if let Some(server) = known.iter_mut().find(|known| known.address == at.server && !known.is_played_on)
        {
            server.is_played_on = true;
            let address = at.server.clone();
            library.change_seats(move |seats| {
                for known in &mut seats.servers {
                    known.is_played_on |= known.address == address;
                }
            });
        }
        match retention {
            Retention::Keep => {}
            Retention::WithdrawRequest => _ = client.lock().act(&at, LiveAction::DeclineNext),
            Retention::Drop => client.lock().forget(&at),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Retention {
    Keep,
    /// A request for another game must be withdrawn first, or it could be accepted with nobody to play.
    WithdrawRequest,
    Drop,
}

fn retention(game: &LiveGame, now: i64) -> Retention {
    // A seat is kept at least until its game is in the library.
    let since_end = game.seat.ended.map(|ended| now - ended);
    match (game.status(), since_end) {
        (_, Some(_)) if game.is_abandoned => Retention::Drop,
        (Some(Status::Cancelled), _) if !game.is_abandoned => Retention::Drop,
        (Some(Status::Over), Some(since_end)) => retention_when_over(game, since_end),
        (_, Some(since_end)) if game.is_gone() && since_end > WEEK => Retention::Drop,
        _ => Retention::Keep,
    }
}

fn retention_when_over(game: &LiveGame, since_end: i64) -> Retention {
    let has_clock = game.state().is_some_and(|state| state.terms.clock.is_some());
    if game.is_end_seen() && since_end > if has_clock { HOUR } else { WEEK } {
        // What has happened while the game was closed is heard first, if it can be.
        let asks_for_another = game.asked_next().is_some_and(|(_, asker)| Some(asker) == game.side());
        match (asks_for_another, game.is_synced()) {
            (true, true) => return Retention::WithdrawRequest,
            (false, true) if game.unsent().next().is_none() => return Retention::Drop,
            (false, _) if game.connection == ConnectionStatus::Lost => return Retention::Drop,
            _ => {}
        }
    }
    if game.has_next_game() || game.is_gone() || since_end > LONGEST_KEPT {
        Retention::Drop
    } else {
        Retention::Keep
    }
}

/// A game that has been lost by its server, or given up here, is kept too, as far as it went.
fn note_end(game: &mut LiveGame, now: i64, library: &mut Library, scorekeeper: &mut Scorekeeper) {
    let is_over = game.status() == Some(Status::Over);
    if !(is_over || game.is_gone() || game.is_abandoned) {
        // Its server may have been put back as it was before.
        (game.seat.ended, game.seat.is_end_seen) = (None, false);
    } else if game.seat.ended.is_none() {
        if let Some(record) =
            game.record.as_ref().filter(|record| is_over || !record.game().turns().is_empty())
        {
            // Another tab may have kept it, and named it since.
            let Ok(kept) = library.try_game(record.id) else { return };
            let kept = kept.unwrap_or_else(|| record.clone());
            library.save_games(&[GameRecord { table: record.table.clone(), ..kept }]);
            scorekeeper.game_ended(record);
        }
        game.seat.ended = Some(now);
    }
}

fn store(library: &mut Library, at: GameAddress, seat: Option<KeptSeat>) {
    library.change_seats(move |seats| {
        let place = seats.games.iter().position(|kept| kept.ticket.at == at).unwrap_or(seats.games.len());
        seats.games.retain(|kept| kept.ticket.at != at);
        seats.games.splice(place..place, seat.clone());
    });
}
