//! One game as a client has it: the server's latest state, and what the player has done since.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Act, Cause, Follow, LiveAction, Refused, Request, State, Status};
use fanorona_table::{Action, Actor, Denial, Seat, Table};

use crate::{ClientEvent, GameAddress, Ticket, ticket::Unsent};

/// After a refusal that may pass, and that names no time.
pub(crate) const RETRY_DELAY: Duration = Duration::from_secs(2);
const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
enum SyncState {
    /// It is to be followed, from this time on.
    Behind(Duration),
    Asked,
    Synced,
    /// The first of the unsent actions is on its way.
    Acting,
    /// It is asked for again only on the next connection.
    Denied,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FollowedGame {
    pub(crate) ticket: Ticket,
    pub(crate) here: Option<BySide<bool>>,
    /// Why the server could not do what was last asked, until it can.
    pub(crate) last_error: Option<Cause>,
    sync: SyncState,
    confirmed: Option<Table>,
    shown: Option<Table>,
    is_ending: bool,
}

impl FollowedGame {
    pub(crate) fn new(ticket: Ticket) -> Self {
        let sync = SyncState::Behind(Duration::ZERO);
        let mut game = Self {
            ticket,
            here: None,
            last_error: None,
            sync,
            confirmed: None,
            shown: None,
            is_ending: false,
        };
        game.confirmed = game.state().and_then(|state| state.table(game.seats(), Duration::ZERO).ok());
        match &mut game.confirmed {
            // How long ago that was is not known, so its clocks stand still.
            Some(table) => _ = table.apply(Actor::Host, &Action::Pause, Duration::ZERO),
            None => game.ticket.state = None,
        }
        game.show_unsent();
        game
    }

    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    pub fn at(&self) -> &GameAddress {
        &self.ticket.at
    }

    /// `None` for a watcher.
    pub fn side(&self) -> Option<Side> {
        self.ticket.seat.as_ref().map(|(side, _)| *side)
    }

    pub fn state(&self) -> Option<&State> {
        self.ticket.state.as_deref()
    }

    pub fn status(&self) -> Option<Status> {
        self.state().map(|state| state.status)
    }

    /// As the server has it. Its clocks go by the transport's time.
    pub fn confirmed(&self) -> Option<&Table> {
        self.confirmed.as_ref()
    }

    /// With what the player has done since, short of ending the game: only the server can say that it is over.
    pub fn shown(&self) -> Option<&Table> {
        self.shown.as_ref().or(self.confirmed())
    }

    /// Whether something that will end the game is waiting for the server's answer.
    pub fn is_ending(&self) -> bool {
        self.is_ending
    }

    /// What the server has yet to confirm, oldest first.
    pub fn unsent(&self) -> impl Iterator<Item = &LiveAction> {
        self.ticket.unsent.iter().map(|unsent| &unsent.action)
    }

    pub fn is_gone(&self) -> bool {
        self.ticket.is_gone
    }

    /// Whether it is known to stand as the server has it now.
    pub fn is_synced(&self) -> bool {
        matches!(self.sync, SyncState::Synced | SyncState::Acting)
    }

    /// Whether this side is known not to be following the game.
    pub fn is_away(&self, side: Side) -> bool {
        self.here.is_some_and(|here| !here[side])
    }

    pub fn is_playing(&self) -> bool {
        self.status() == Some(Status::Playing) && !self.is_gone()
    }

    pub fn is_own_turn(&self) -> bool {
        self.is_playing()
            && !self.is_ending
            && self.side().is_some()
            && self.shown().and_then(Table::to_move) == self.side()
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| if self.side() == Some(side) { Seat::Person } else { Seat::Remote })
    }

    fn show_unsent(&mut self) {
        (self.shown, self.is_ending) = (None, false);
        let (Some(side), Some(confirmed)) = (self.side(), &self.confirmed) else { return };
        if self.ticket.unsent.is_empty() || !self.is_playing() {
            return;
        }
        let mut shown = confirmed.clone().with_clock(None);
        for unsent in &self.ticket.unsent {
            match after(&shown, side, &unsent.action) {
                Ok(_) if !unsent.makes_sense_in(shown.game()) => {}
                Ok(next) if next.conclusion().is_none() => shown = next,
                Ok(_) => {
                    self.is_ending = true;
                    break;
                }
                Err(_) => {}
            }
        }
        self.shown = Some(shown);
    }

    pub(crate) fn act(&mut self, action: LiveAction) -> Result<(), Denial> {
        let (Some(side), Some(table)) = (self.side(), self.shown()) else { return Err(Denial::NotYourPart) };
        match action {
            _ if self.is_gone() || self.is_ending => return Err(Denial::GameOver),
            // The table that is shown keeps no time, and knows nothing of the games before and after it.
            LiveAction::GiveTime => {}
            LiveAction::Claim | LiveAction::Cancel | LiveAction::AskNext(_) | LiveAction::DeclineNext => {
                if self.unsent().last() == Some(&action) {
                    return Ok(());
                }
            }
            _ if !self.is_playing() => return Err(Denial::GameOver),
            _ => drop(after(table, side, &action)?),
        }
        self.ticket.unsent.push(Unsent::new(action, table.game()));
        self.show_unsent();
        Ok(())
    }

    /// For a seat that has no state yet, too.
    pub(crate) fn cancel(&mut self) {
        self.ticket.unsent.push(Unsent::anywhere(LiveAction::Cancel));
    }

    /// The connection is a new one, or the seat is.
    pub(crate) fn mark_behind(&mut self) {
        (self.sync, self.here) = (SyncState::Behind(Duration::ZERO), None);
    }

    /// Actions go one at a time, since each names the state that it follows.
    pub(crate) fn next_request(&mut self, now: Duration) -> Option<Request> {
        let (game, token) =
            (self.at().game.clone(), self.ticket.seat.as_ref().map(|(_, token)| token.clone()));
        match self.sync {
            SyncState::Behind(from) if now >= from => {
                self.sync = SyncState::Asked;
                Some(Request::Follow(Follow { game, token }))
            }
            SyncState::Synced => {
                let (seq, unsent) = (self.state()?.seq, self.ticket.unsent.first_mut()?);
                (self.sync, unsent.seq) = (SyncState::Acting, Some(seq));
                Some(Request::Act(Act { game, token: token?, seq, action: unsent.action.clone() }))
            }
            _ => None,
        }
    }

    pub(crate) fn take_state(&mut self, mut state: Box<State>, now: Duration, events: &mut Vec<ClientEvent>) {
        let Ok(table) = state.table(self.seats(), now) else {
            return self.try_again(Cause::Unreadable, now + 5 * RETRY_DELAY);
        };
        state.names =
            state.names.map(|name| name.chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect());
        let (side, unsent) = (self.side(), &mut self.ticket.unsent);
        let sent_at = unsent.first().and_then(|first| first.seq);
        if side.zip(sent_at).is_some_and(|(side, seq)| state.acted[side] > seq) {
            unsent.remove(0);
        }
        let overtaken = unsent.iter().take_while(|unsent| !unsent.makes_sense_in(table.game())).count();
        unsent.drain(..overtaken);
        // Once the game has moved on, the server can no longer accept what is on its way.
        let is_awaited = self.sync == SyncState::Acting
            && unsent.first().is_some_and(|first| first.seq == Some(state.seq));
        self.sync = if is_awaited { SyncState::Acting } else { SyncState::Synced };
        if sent_at != Some(state.seq) {
            self.last_error = None;
        }
        if let Some(last) = state.last.clone()
            && self.state().is_some_and(|old| old.seq < state.seq)
        {
            events.push(ClientEvent::Acted(self.at().clone(), last));
        }
        if self.state().is_some_and(|old| old.seq > state.seq) {
            events.push(ClientEvent::Rewound(self.at().clone()));
        }
        (self.ticket.state, self.confirmed, self.ticket.is_gone) = (Some(state), Some(table), false);
        self.show_unsent();
    }

    pub(crate) fn take_refusal(&mut self, refused: &Refused, now: Duration, events: &mut Vec<ClientEvent>) {
        let awaited = match self.ticket.unsent.first() {
            Some(first) if self.sync == SyncState::Acting => first.seq,
            _ => None,
        };
        let later = now + refused.retry_in.map_or(RETRY_DELAY, Duration::from_millis);
        match (refused.cause, refused.seq) {
            (Cause::UnknownGame | Cause::BadToken, _) => {
                (self.sync, self.last_error, self.ticket.is_gone) = (SyncState::Denied, None, true)
            }
            (cause, None) if self.sync == SyncState::Asked => self.try_again(cause, later),
            // It was a phrase.
            (cause, None) => events.push(ClientEvent::Refused(self.at().clone(), cause)),
            (_, seq) if seq != awaited => {}
            (Cause::Stale, _) => self.sync = SyncState::Behind(now),
            (cause @ (Cause::Unavailable | Cause::Unconfirmed | Cause::TooFast), _) => {
                self.try_again(cause, later)
            }
            (cause, _) => {
                self.ticket.unsent.remove(0);
                // What was to follow it is looked at again, with the next state.
                (self.sync, self.last_error) = (SyncState::Behind(now), None);
                events.push(ClientEvent::Refused(self.at().clone(), cause));
            }
        }
        self.show_unsent();
    }

    fn try_again(&mut self, cause: Cause, from: Duration) {
        (self.sync, self.last_error) = (SyncState::Behind(from), Some(cause));
    }

    /// The ticket for the game that both players have asked for after this one, once.
    pub(crate) fn take_next_game(&mut self) -> Option<Ticket> {
        if self.ticket.has_next_game {
            return None;
        }
        let next = self.state()?.next.as_ref()?;
        let game = next.game.clone().filter(|game| game.is_well_formed())?;
        let seat = self.ticket.seat.clone().map(|(side, token)| (next.side_of(side), token));
        self.ticket.has_next_game = true;
        Some(Ticket { seat, ..Ticket::to_watch(GameAddress { game, ..self.at().clone() }) })
    }
}

fn after(table: &Table, side: Side, action: &LiveAction) -> Result<Table, Denial> {
    let mut next = table.clone().with_clock(None);
    next.apply(Actor::Player(side), &action.at_table(table)?, Duration::ZERO)?;
    Ok(next)
}
