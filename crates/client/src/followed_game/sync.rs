//! Keeping a game in step with its server: what to send, and what to make of each answer.

use std::time::Duration;

use fanorona_protocol::{Act, Cause, Follow, Key, Proposal, Refused, Request, RequestId, State, Status};

use super::{FollowedGame, RETRY_DELAY, one_line};
use crate::ClientEvent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SyncState {
    /// It is to be followed, from this time on.
    Behind(Duration),
    Asked,
    Synced,
    /// It is asked for again only on the next connection.
    Denied,
}

impl FollowedGame {
    /// The connection is a new one, or the seat is.
    pub(crate) fn mark_behind(&mut self) {
        self.follow_again(Duration::ZERO);
        self.absences = None;
    }

    fn follow_again(&mut self, from: Duration) {
        self.sync = SyncState::Behind(from);
        self.recall_unsent();
    }

    fn recall_unsent(&mut self) {
        for unsent in &mut self.ticket.unsent {
            unsent.in_flight = None;
        }
    }

    /// Whether its first state is still to be expected.
    pub(crate) fn is_awaited(&self) -> bool {
        self.state().is_none() && !self.is_gone() && self.last_error.is_none()
    }

    /// Sends all that is due. An action does not wait for the answer to the one before: it names the `seq` that one
    /// will make, and that one itself, so that it fails if the other does.
    ///
    /// With the player's `key`, a seat that was taken without one can follow them to another device.
    pub(crate) fn send_due(
        &mut self,
        now: Duration,
        key: Option<&Key>,
        mut send: impl FnMut(&Request) -> RequestId,
    ) {
        let (game, mut credentials) = (self.at().game.clone(), self.ticket.credentials());
        match (self.sync, self.state().map(|state| state.seq)) {
            (SyncState::Behind(from), _) if now >= from => {
                if credentials.token.is_some() {
                    credentials.key = key.cloned();
                }
                send(&Request::Follow(Follow { game, credentials }));
                self.sync = SyncState::Asked;
            }
            (SyncState::Synced, Some(known)) => {
                let mut after = None;
                for (ahead, unsent) in (0..).zip(&mut self.ticket.unsent) {
                    let (seq, after) = (known.saturating_add(ahead), after.replace(unsent.action.clone()));
                    if unsent.in_flight.is_none() {
                        let act = Act::new(game.clone(), credentials.clone(), seq, unsent.action.clone());
                        let id = send(&Request::Act(Act { thought: unsent.thought, after, ..act }));
                        (unsent.seq, unsent.in_flight) = (Some(seq), Some(id));
                    }
                }
            }
            _ => {}
        }
    }

    pub(crate) fn take_state(&mut self, mut state: Box<State>, now: Duration, events: &mut Vec<ClientEvent>) {
        let Ok(table) = state.table(self.seats(), now) else {
            self.last_error = Some(Cause::Unreadable);
            return self.follow_again(now + 5 * RETRY_DELAY);
        };
        state.names = state.names.map(|name| one_line(&name));
        let (at, side, shown_before) =
            (self.at().clone(), self.side(), self.shown().map(|table| table.game().clone()));
        let unsent = &mut self.ticket.unsent;
        let sent_at = unsent.first().and_then(|first| first.seq);
        let is_stored = |seq: Option<u64>| side.zip(seq).is_some_and(|(side, seq)| state.acted[side] > seq);
        let stored = unsent.iter().take_while(|unsent| is_stored(unsent.seq)).count();
        unsent.drain(..stored);
        let overtaken = unsent.iter().take_while(|unsent| !unsent.makes_sense_in(table.game())).count();
        let first_overtaken = unsent.drain(..overtaken).next().filter(|_| state.status == Status::Playing);
        // Once the game has moved on, the server can no longer accept what is on its way.
        if overtaken > 0 || unsent.first().is_some_and(|first| first.seq != Some(state.seq)) {
            self.recall_unsent();
        }
        if sent_at != Some(state.seq) {
            self.last_error = None;
        }
        self.report_changes(&state, events);
        events.extend(first_overtaken.map(|unsent| ClientEvent::Overtaken(at, unsent.action)));
        if self.state().is_none() && self.ticket.is_by_key {
            // The search that found this game has found any that followed it.
            self.ticket.has_next_game = state.next.as_ref().is_some_and(|next| next.game.is_some());
        }
        if let (Some(absences), Some(last)) = (&mut self.absences, &state.last)
            && self.ticket.state.as_ref().is_some_and(|old| old.seq < state.seq)
        {
            absences.note_action(last.side, now);
        }
        (self.ticket.state, self.confirmed, self.ticket.is_gone) = (Some(state), Some(table), false);
        (self.sync, self.state_at) = (SyncState::Synced, now);
        self.show_unsent();
        if self.moved_at.is_none() || self.shown().map(|table| table.game()) != shown_before.as_ref() {
            self.moved_at = Some(now);
        }
    }

    fn report_changes(&self, new: &State, events: &mut Vec<ClientEvent>) {
        let Some(old) = self.state() else { return };
        if old.seq > new.seq {
            events.push(ClientEvent::Rewound(self.at().clone()));
        }
        let Some(last) = new.last.clone().filter(|_| old.seq < new.seq) else { return };
        if let Some(offer @ (Proposal::Draw(by) | Proposal::TakeBack(by))) = old.offer
            && (Some(by), new.offer, new.status) == (self.side(), None, Status::Playing)
            && last.side != by
            && last.action.is_move()
        {
            events.push(ClientEvent::DeclinedByMove(self.at().clone(), offer));
        }
        events.push(ClientEvent::Acted(self.at().clone(), last));
    }

    pub(crate) fn take_refusal(
        &mut self,
        refused: &Refused,
        id: Option<&RequestId>,
        now: Duration,
        events: &mut Vec<ClientEvent>,
    ) {
        let is_awaited = self.ticket.unsent.first().is_some_and(|first| {
            first.in_flight.is_some()
                && first.seq == refused.seq
                && id.is_none_or(|id| first.in_flight.as_ref() == Some(id))
        });
        let later = now + refused.retry_in.map_or(RETRY_DELAY, Duration::from_millis);
        match (refused.cause, refused.seq) {
            (Cause::UnknownGame | Cause::BadToken, _) => {
                (self.sync, self.last_error, self.ticket.is_gone) = (SyncState::Denied, None, true)
            }
            (cause, None) if self.sync == SyncState::Asked => self.try_again(cause, later),
            // It was a phrase.
            (cause, None) => events.push(ClientEvent::Refused(self.at().clone(), cause)),
            _ if !is_awaited => {}
            (Cause::Stale, _) => self.follow_again(now),
            (cause @ (Cause::Unavailable | Cause::Unconfirmed | Cause::TooFast), _) => {
                self.try_again(cause, later)
            }
            (cause, _) => {
                self.ticket.unsent.remove(0);
                // What was to follow it is looked at again, with the next state.
                self.last_error = None;
                self.follow_again(now);
                events.push(ClientEvent::Refused(self.at().clone(), cause));
            }
        }
        self.show_unsent();
    }

    fn try_again(&mut self, cause: Cause, from: Duration) {
        self.last_error = Some(cause);
        self.follow_again(from);
    }
}
