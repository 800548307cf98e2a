//! One game with everything kept about it: who played, when, and how it ended.

use std::fmt;

use chrono::Utc;
use fanorona_engine::{Game, Level, Outcome, Rules, Side};
use serde::{Deserialize, Serialize};

/// Random, so that games from different tabs and devices never clash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub u64);

impl GameId {
    pub fn random() -> Self {
        Self(super::random())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Person,
    Computer(Level),
    /// Moved by whichever screen set the game up, through `Intent::PlayTurn`.
    Script,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameKind {
    /// Saved, and a win counts on the ladder.
    Ladder,
    /// Saved, and unlocks nothing.
    Free,
    /// Only on show: neither saved nor logged.
    Scratch,
}

/// An end that the players brought about, not the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Concession {
    Resigned(Side),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Played(Outcome),
    Conceded(Concession),
}

impl Verdict {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Played(outcome) => outcome.winner,
            Self::Conceded(Concession::Resigned(side)) => Some(side.other()),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self.winner() {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        })
    }
}

/// A game about to begin.
#[derive(Debug, Clone)]
pub struct Setup {
    pub kind: GameKind,
    pub white: Seat,
    pub black: Seat,
    pub game: Game,
}

impl Setup {
    pub fn against(opponent: Seat, person: Side, game: Game, kind: GameKind) -> Self {
        let (white, black) = match person {
            Side::White => (Seat::Person, opponent),
            Side::Black => (opponent, Seat::Person),
        };
        Self { kind, white, black, game }
    }

    /// The same players from the normal set-up, with colours swapped.
    pub fn rematch(record: &GameRecord) -> Self {
        let game = Game::new(Rules { vela: None, ..record.game.rules() });
        Self { kind: GameKind::Free, white: record.black, black: record.white, game }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: GameId,
    /// Seconds since 1970, UTC.
    pub started: i64,
    pub kind: GameKind,
    pub white: Seat,
    pub black: Seat,
    pub seed: u64,
    /// A hint or an undo was used, so a win earns no star.
    pub helped: bool,
    pub concession: Option<Concession>,
    pub game: Game,
}

impl GameRecord {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let Setup { kind, white, black, game } = setup;
        let (id, started) = (GameId::random(), Utc::now().timestamp());
        Self { id, started, kind, white, black, seed, helped: false, concession: None, game }
    }

    pub fn scratch(game: Game, white: Seat, black: Seat) -> Self {
        Self::new(Setup { kind: GameKind::Scratch, white, black, game }, 0)
    }

    pub fn seat(&self, side: Side) -> Seat {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }

    pub fn side_to_move(&self) -> Side {
        self.game.position().side_to_move()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.concession.map(Verdict::Conceded).or(self.game.outcome().map(Verdict::Played))
    }

    /// Who is to move, unless the game is over.
    pub fn mover(&self) -> Option<Seat> {
        self.verdict().is_none().then(|| self.seat(self.side_to_move()))
    }

    pub fn person_to_move(&self) -> bool {
        self.mover() == Some(Seat::Person)
    }

    /// The side of the one person playing, if there is exactly one.
    pub fn lone_person(&self) -> Option<Side> {
        match (self.white == Seat::Person, self.black == Seat::Person) {
            (true, false) => Some(Side::White),
            (false, true) => Some(Side::Black),
            _ => None,
        }
    }

    /// The side at the bottom of the screen.
    pub fn near_side(&self) -> Side {
        self.lone_person().unwrap_or(self.game.start().side_to_move())
    }

    /// The computer that a lone person faces.
    pub fn opponent(&self) -> Option<Level> {
        match self.seat(self.lone_person()?.other()) {
            Seat::Computer(level) => Some(level),
            Seat::Person | Seat::Script => None,
        }
    }

    pub fn side_of_turn(&self, index: usize) -> Side {
        let first = self.game.start().side_to_move();
        if index.is_multiple_of(2) { first } else { first.other() }
    }

    /// How many turns an undo would leave: all those before a person's latest.
    pub fn turns_after_undo(&self) -> Option<usize> {
        let played = self.game.turns().len();
        if self.concession.is_some() || !self.game.chain().is_empty() {
            return Some(played);
        }
        (0..played).rev().find(|&index| self.seat(self.side_of_turn(index)) == Seat::Person)
    }

    pub fn is_unfinished(&self) -> bool {
        self.kind != GameKind::Scratch && self.verdict().is_none()
    }

    /// Unfinished, and a person has played in it, so leaving is worth a question.
    pub fn is_under_way(&self) -> bool {
        self.is_unfinished() && self.turns_after_undo().is_some()
    }
}
