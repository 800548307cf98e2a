//! Why a request was not carried out.

use fanorona_table::Denial;
use serde::{Deserialize, Serialize};

use crate::{ClubId, GameId};

/// Nothing has changed, unless the cause is [`Cause::Unconfirmed`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{detail}")]
pub struct Refused {
    pub cause: Cause,
    /// In English, for a developer. A player is told the cause, translated.
    #[serde(default)]
    pub detail: String,
    /// The game that the request named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
    /// The club that a follower has just lost, if nothing was asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
    /// The `seq` that an `act` named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seq: Option<u64>,
    /// Past a rate, the milliseconds until another try can succeed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_in: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Unreadable,
    TooLarge,
    /// The client must be updated.
    TooOld,
    BadTerms,
    /// Wrong, used or expired.
    BadCode,
    BadToken,
    /// It never was, or it has expired.
    UnknownGame,
    /// The game has changed since the `seq` that was named.
    Stale,
    NoOpponent,
    NotYourTurn,
    Illegal,
    GameOver,
    NoOffer,
    OfferStands,
    NothingToTakeBack,
    NoClock,
    NothingToClaim,
    /// Any other action that the game does not allow as it stands.
    NotNow,
    AlreadySeeking,
    /// It never was, or it has been deleted. Also for a tournament.
    UnknownClub,
    NotAMember,
    NotTheOrganiser,
    /// It has no letter or figure.
    BadName,
    NameTaken,
    /// One of the two is in a game.
    Busy,
    RoundUnfinished,
    TooFewPlayers,
    TooManyPlayers,
    TooManyClubs,
    /// It has all the members, games or history that one may have.
    ClubFull,
    TooFast,
    TooManyGuesses,
    TooManyGames,
    TooManySockets,
    /// The client did not read what it was sent.
    TooSlow,
    /// The database failed, and nothing was stored.
    Unavailable,
    /// The database was lost as it stored the request. The game's state will tell whether it did.
    Unconfirmed,
    /// From a newer server.
    #[serde(other)]
    Unknown,
}

impl Refused {
    pub fn new(cause: Cause, detail: impl Into<String>) -> Self {
        Self { cause, detail: detail.into(), game: None, club: None, seq: None, retry_in: None }
    }
}

impl From<Denial> for Refused {
    fn from(denial: Denial) -> Self {
        let cause = match denial {
            Denial::GameOver => Cause::GameOver,
            Denial::NotYourTurn => Cause::NotYourTurn,
            Denial::NothingToTakeBack => Cause::NothingToTakeBack,
            Denial::NoOffer => Cause::NoOffer,
            Denial::OfferStands => Cause::OfferStands,
            Denial::NoClock => Cause::NoClock,
            Denial::NothingToClaim => Cause::NothingToClaim,
            Denial::Illegal(_) => Cause::Illegal,
            Denial::NotYourPart | Denial::NobodyToAsk => Cause::NotNow,
        };
        Self::new(cause, denial.to_string())
    }
}
