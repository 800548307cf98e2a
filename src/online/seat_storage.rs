//! Keeps each seat in the saves while its game goes on, and then the game among the others.

use bevy::{prelude::*, window::WindowFocused};
use fanorona_client::{ConnectionStatus, FollowedGame, GameAddress};
use fanorona_protocol::{LiveAction, Status};

use super::{LiveGame, Online, results};
use crate::{
    base::{Calendar, Navigation},
    rules::Scorekeeper,
    storage::{KeptSeat, Library, SeatTaken},
};

/// In seconds. A finished game is followed for one of these, in case the other player asks for another.
const HOUR: i64 = 3600;
const WEEK: i64 = 7 * 24 * HOUR;
/// No server keeps one for longer.
const LONGEST_KEPT: i64 = 5 * WEEK;
/// Several times as many as a search takes up.
const FINISHED_REMEMBERED: usize = 100;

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
    let seats = library.seats();
    online.take_servers(&seats);
    for seat in seats.games {
        if online.game(&seat.ticket.at).is_none_or(|game| game.side().is_none()) {
            online.take_up(seat, LiveGame::from_store);
        }
    }
}

impl Online {
    pub(super) fn take_up(&mut self, seat: KeptSeat, make: fn(&FollowedGame, KeptSeat) -> LiveGame) {
        let (at, mut client) = (seat.ticket.at.clone(), self.client.lock());
        client.follow(seat.ticket.clone());
        self.games.retain(|game| *game.at() != at);
        self.games.extend(client.game(&at).map(|followed| make(followed, seat)));
    }
}

pub(super) fn keep(
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    mut scorekeeper: Scorekeeper,
    calendar: Res<Calendar>,
    mut seats_taken: MessageWriter<SeatTaken>,
) {
    let (Online { games, on_show, on_the_wall, client, .. }, now) =
        (&mut *online, calendar.now().timestamp());
    for game in games {
        let (at, is_on_show) = (game.at().clone(), on_show.as_ref() == Some(game.at()));
        if game.side().is_none() {
            results::keep_watched(game, &mut library);
            if !is_on_show && !on_the_wall.contains(&at) {
                client.lock().forget(&at);
            }
            continue;
        }
        results::note_end(game, now, &mut library, &mut scorekeeper);
        // Until the store has the game, the seat as it was stored is the only way back to it.
        if game.record.as_ref().is_some_and(|record| !library.is_stored(record.id)) {
            continue;
        }
        game.seat.is_end_seen |= is_on_show && game.status() == Some(Status::Over);
        let retention = if is_on_show { Retention::Keep } else { retention(game, now) };
        // Another tab would keep a seek alive unseen.
        let is_seek = game.is_seek();
        let wanted = (retention != Retention::Drop && !is_seek).then_some(&game.seat);
        if wanted != game.stored.as_ref() {
            if let Some(state) = game.state().filter(|_| wanted.is_some() && !game.has_stored_state()) {
                seats_taken.write(SeatTaken { has_clock: state.terms.clock.is_some() });
            }
            game.stored = wanted.cloned();
            store(&mut library, at.clone(), game.stored.clone());
        }
        match retention {
            Retention::Keep => {}
            Retention::WithdrawRequest => _ = client.lock().act(&at, LiveAction::DeclineNext),
            Retention::Drop => {
                if game.status() == Some(Status::Over) {
                    remember_finished(&mut library, at.clone());
                }
                client.lock().forget(&at)
            }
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

fn remember_finished(library: &mut Library, at: GameAddress) {
    library.change_seats(move |seats| {
        seats.finished.retain(|other| *other != at);
        seats.finished.push(at.clone());
        seats.finished.drain(..seats.finished.len().saturating_sub(FINISHED_REMEMBERED));
    });
}

fn store(library: &mut Library, at: GameAddress, seat: Option<KeptSeat>) {
    library.change_seats(move |seats| {
        let place = seats.games.iter().position(|kept| kept.ticket.at == at).unwrap_or(seats.games.len());
        seats.games.retain(|kept| kept.ticket.at != at);
        seats.games.splice(place..place, seat.clone());
    });
}
