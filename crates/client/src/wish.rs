//! The wish for a seat, which is asked for until it is granted or refused.

use std::time::Duration;

use fanorona_protocol::{Cause, Create, GameId, Join, Refused, Request, Seek, ServerAddress};

use crate::followed::BREATHER;

const LONGEST_SEEK: Duration = Duration::from_secs(20 * 60);

#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    Create(Create),
    /// With a key, so that asking again is safe.
    Join(Join),
    Seek(Seek),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WishStage {
    /// It is to be sent, from this time on.
    Due(Duration),
    Sent,
    /// A seek, in this game.
    Waiting(GameId),
    Refused(Cause),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wishing {
    pub server: ServerAddress,
    pub wish: Wish,
    pub stage: WishStage,
    /// Why it has had to be put off, if it has.
    pub hitch: Option<Cause>,
    made_at: Duration,
}

impl Wishing {
    pub(crate) fn new(server: ServerAddress, wish: Wish, now: Duration) -> Self {
        Self { server, wish, stage: WishStage::Due(now), hitch: None, made_at: now }
    }

    pub fn is_seek(&self) -> bool {
        matches!(self.wish, Wish::Seek(_))
    }

    pub(crate) fn needs(&self, server: &ServerAddress) -> bool {
        self.server == *server && !matches!(self.stage, WishStage::Refused(_))
    }

    pub(crate) fn has_lapsed(&self, now: Duration) -> bool {
        self.is_seek() && now > self.made_at + LONGEST_SEEK
    }

    pub(crate) fn next_request(&mut self, now: Duration) -> Option<Request> {
        if !matches!(self.stage, WishStage::Due(from) if now >= from) {
            return None;
        }
        self.stage = WishStage::Sent;
        Some(match self.wish.clone() {
            Wish::Create(create) => Request::Create(create),
            Wish::Join(join) => Request::Join(join),
            Wish::Seek(seek) => Request::Seek(seek),
        })
    }

    pub(crate) fn take_refusal(&mut self, refused: &Refused, now: Duration) {
        (self.stage, self.hitch) = match refused.cause {
            // The last is an earlier seek that is still being called off.
            cause @ (Cause::Unavailable | Cause::Unconfirmed | Cause::TooFast | Cause::AlreadySeeking) => {
                (WishStage::Due(now + refused.retry_in.map_or(BREATHER, Duration::from_millis)), Some(cause))
            }
            cause => (WishStage::Refused(cause), None),
        };
    }
}
