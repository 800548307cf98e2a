//! Who may ask what of a table, and what it reports.

use fanorona_engine::{Refusal, Side, Turn};
use serde::{Deserialize, Serialize};

use crate::{Conclusion, Move, Stepped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Whoever fills this side's seat.
    Player(Side),
    /// The program that keeps the table. It runs the clock, and never plays.
    Host,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    /// Takes back the player's own latest action, and all that followed it. Where that needs consent, it asks.
    TakeBack,
    Resign,
    OfferDraw,
    /// Answers the other side's offer.
    Accept,
    Decline,
    /// Adds [`Clock::GIFT`](crate::Clock::GIFT) to the other side's time.
    GiveTime,
    /// Wins on time against a side that has outlasted the table's [`TurnDeadline`](crate::TurnDeadline).
    Claim,
    /// The host's: starts the clock, or lets it go on.
    Resume,
    /// The host's: stops the clock.
    Pause,
    /// The host's: only lets time pass, which may end the game.
    Tick,
    /// The host's: the other side has been sent the game as it stands. See [`TakeBacks`](crate::TakeBacks).
    MarkSent,
}

/// What one side has proposed. It stands until it is answered, or the other side finishes a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Draw(Side),
    TakeBack(Side),
}

impl Offer {
    pub fn made_by(self) -> Side {
        match self {
            Self::Draw(side) | Self::TakeBack(side) => side,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Stepped(Stepped),
    TurnEnded { side: Side, turn: Turn },
    TakenBack,
    Offered(Offer),
    Declined(Offer),
    TimeGiven { to: Side },
    Ended(Conclusion),
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("the game is over")]
    GameOver,
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("that is for someone else to do")]
    NotYourPart,
    #[error("there is nothing of yours that can be taken back")]
    NothingToTakeBack,
    #[error("the other side has made no offer")]
    NoOffer,
    #[error("an offer is waiting for its answer")]
    OfferStands,
    #[error("the computer takes no offers")]
    NobodyToAsk,
    #[error("this game has no clock")]
    NoClock,
    #[error("the other side has not been away for long enough")]
    NothingToClaim,
    #[error(transparent)]
    Illegal(#[from] Refusal),
}
