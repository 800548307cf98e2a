//! What a table holds, and how it is set out.

use std::time::Duration;

use fanorona_engine::{BySide, Game, Level, Rating, Side};
use serde::{Deserialize, Serialize};

use crate::{Clock, Concession, Conclusion, MatchScore, Offer, TurnDeadline};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// Someone at this device.
    Person,
    /// Someone elsewhere.
    Remote,
    Computer(Level),
    /// The computer at any strength, with no style of its own.
    Sparring(Rating),
}

impl Seat {
    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Sparring(_))
    }
}

/// When a finished turn may be taken back. A chain under way always may be, by its own player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TakeBacks {
    /// At once, and so may a resignation or an agreed draw.
    #[default]
    Free,
    /// If the other side accepts, while the game lasts.
    ByConsent,
    /// Only the latest turn of someone here, until it has been sent.
    UntilSent {
        /// The other side has yet to be sent what was last done here.
        unsent: bool,
    },
}

/// Once set out, it changes only through [`apply`](Self::apply).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) seats: BySide<Seat>,
    pub(crate) game: Game,
    pub(crate) take_backs: TakeBacks,
    pub(crate) clock: Option<Clock>,
    pub(crate) turn_deadline: Option<TurnDeadline>,
    pub(crate) score: Option<MatchScore>,
    pub(crate) offer: Option<Offer>,
    pub(crate) concession: Option<Concession>,
}

impl Table {
    /// The game may be under way, or over. Take-backs are free unless someone is elsewhere.
    pub fn new(seats: BySide<Seat>, game: Game) -> Self {
        let apart = Side::ALL.iter().any(|&side| seats[side] == Seat::Remote);
        let take_backs = if apart { TakeBacks::ByConsent } else { TakeBacks::Free };
        Self {
            seats,
            game,
            take_backs,
            clock: None,
            turn_deadline: None,
            score: None,
            offer: None,
            concession: None,
        }
    }

    #[must_use]
    pub fn with_take_backs(self, take_backs: TakeBacks) -> Self {
        Self { take_backs, ..self }
    }

    #[must_use]
    pub fn with_clock(self, clock: Option<Clock>) -> Self {
        Self { clock, ..self }
    }

    #[must_use]
    pub fn with_turn_deadline(self, turn_deadline: Option<TurnDeadline>) -> Self {
        Self { turn_deadline, ..self }
    }

    /// Makes this a game of a match, with the score before it.
    #[must_use]
    pub fn with_score(self, score: Option<MatchScore>) -> Self {
        Self { score, ..self }
    }

    /// For a game that is set out as it stood.
    #[must_use]
    pub fn with_offer(self, offer: Option<Offer>) -> Self {
        Self { offer, ..self }
    }

    /// For a game that is set out as it stood.
    #[must_use]
    pub fn with_concession(self, concession: Option<Concession>) -> Self {
        Self { concession, ..self }
    }

    pub fn seats(&self) -> BySide<Seat> {
        self.seats
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn take_backs(&self) -> TakeBacks {
        self.take_backs
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn turn_deadline(&self) -> Option<TurnDeadline> {
        self.turn_deadline
    }

    /// In a match, the score before this game.
    pub fn score_before(&self) -> Option<MatchScore> {
        self.score
    }

    pub fn offer(&self) -> Option<Offer> {
        if self.conclusion().is_none() { self.offer } else { None }
    }

    pub fn concession(&self) -> Option<Concession> {
        self.concession
    }

    pub fn conclusion(&self) -> Option<Conclusion> {
        self.concession.map(Conclusion::Conceded).or(self.game.outcome().map(Conclusion::Played))
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Side> {
        self.conclusion().is_none().then(|| self.game.position().side_to_move())
    }

    pub fn side_of_turn(&self, index: usize) -> Side {
        self.game.position_before(index).side_to_move()
    }

    /// The side whose time is counted while the clock runs. The first turn is free.
    pub fn on_the_clock(&self) -> Option<Side> {
        if self.clock.is_some() && !self.game.turns().is_empty() { self.to_move() } else { None }
    }

    pub fn time_left(&self, now: Duration) -> Option<BySide<Duration>> {
        Some(self.clock.as_ref()?.left_at(self.on_the_clock(), now))
    }

    /// How long until the side that waits may claim the game.
    pub fn time_to_claim(&self, now: Duration) -> Option<Duration> {
        self.to_move().and(self.turn_deadline).map(|deadline| deadline.left_at(now))
    }
}
