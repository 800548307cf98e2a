//! A request for a seat, which is sent until it is granted or refused.

use std::time::Duration;

use fanorona_protocol::{Cause, Create, GameId, Join, Peek, Preview, Refused, Request, Seek, ServerAddress};

use crate::followed_game::{RETRY_DELAY, one_line};

const SEEK_TIMEOUT: Duration = Duration::from_secs(20 * 60);
const BETWEEN_PEEKS: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub enum SeatRequest {
    Create(Create),
    /// It takes no seat, and is repeated to keep its preview fresh. It is granted if the seat is the player's already.
    Peek(Peek),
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
    /// The answer to a peek.
    pub preview: Option<Preview>,
    /// The game of a code that others have used.
    pub taken_game: Option<GameId>,
    made_at: Duration,
}

impl PendingSeat {
    pub(crate) fn new(server: ServerAddress, request: SeatRequest, now: Duration) -> Self {
        let state = SeatRequestState::Due(now);
        Self { server, request, state, last_error: None, preview: None, taken_game: None, made_at: now }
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
            SeatRequest::Peek(peek) => Request::Peek(peek),
            SeatRequest::Join(join) => Request::Join(join),
            SeatRequest::Seek(seek) => Request::Seek(seek),
        })
    }

    pub(crate) fn take_preview(&mut self, mut preview: Preview, now: Duration) {
        preview.name = one_line(&preview.name);
        match preview.terms.start() {
            Ok(_) => (self.state, self.preview) = (SeatRequestState::Due(now + BETWEEN_PEEKS), Some(preview)),
            Err(refused) => self.state = SeatRequestState::Refused(refused.cause),
        }
        self.last_error = None;
    }

    pub(crate) fn take_refusal(&mut self, refused: &Refused, now: Duration) {
        if let (SeatRequest::Join(join), Cause::BadCode) = (&self.request, refused.cause) {
            // Someone else may have been quicker, and then the game can be watched.
            self.request = SeatRequest::Peek(Peek { code: join.code.clone(), key: join.key.clone() });
            return self.state = SeatRequestState::Due(now);
        }
        (self.preview, self.taken_game) = (None, refused.game.clone().filter(GameId::is_well_formed));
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
