//! A request for a seat, which is sent until it is granted or refused.

use std::time::Duration;

use fanorona_protocol::{Cause, Create, GameId, Join, Refused, Request, Seek, ServerAddress};

use crate::followed_game::RETRY_DELAY;

const SEEK_TIMEOUT: Duration = Duration::from_secs(20 * 60);

#[derive(Clone, Debug, PartialEq)]
pub enum SeatRequest {
    Create(Create),
    /// With a key, so that asking again is safe.
    Join(Join),
    Seek(Seek),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SeatRequestState {
    /// It is to be sent, from this time on.
    Due(Duration),
    Sent,
    /// A seek, in this game.
    Waiting(GameId),
    Refused(Cause),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PendingSeat {
    pub server: ServerAddress,
    pub request: SeatRequest,
    pub state: SeatRequestState,
    /// Why it has had to be put off, if it has.
    pub last_error: Option<Cause>,
    made_at: Duration,
}

impl PendingSeat {
    pub(crate) fn new(server: ServerAddress, request: SeatRequest, now: Duration) -> Self {
        Self { server, request, state: SeatRequestState::Due(now), last_error: None, made_at: now }
    }

    pub fn is_seek(&self) -> bool {
        matches!(self.request, SeatRequest::Seek(_))
    }

    pub(crate) fn needs(&self, server: &ServerAddress) -> bool {
        self.server == *server && !matches!(self.state, SeatRequestState::Refused(_))
    }

    pub(crate) fn has_expired(&self, now: Duration) -> bool {
        self.is_seek() && now > self.made_at + SEEK_TIMEOUT
    }

    pub(crate) fn next_request(&mut self, now: Duration) -> Option<Request> {
        if !matches!(self.state, SeatRequestState::Due(from) if now >= from) {
            return None;
        }
        self.state = SeatRequestState::Sent;
        Some(match self.request.clone() {
            SeatRequest::Create(create) => Request::Create(create),
            SeatRequest::Join(join) => Request::Join(join),
            SeatRequest::Seek(seek) => Request::Seek(seek),
        })
    }

    pub(crate) fn take_refusal(&mut self, refused: &Refused, now: Duration) {
        (self.state, self.last_error) = match refused.cause {
            // The last is an earlier seek that is still being called off.
            cause @ (Cause::Unavailable | Cause::Unconfirmed | Cause::TooFast | Cause::AlreadySeeking) => (
                SeatRequestState::Due(now + refused.retry_in.map_or(RETRY_DELAY, Duration::from_millis)),
                Some(cause),
            ),
            cause => (SeatRequestState::Refused(cause), None),
        };
    }
}
