//! One game with everything kept about it: who played, when, and how it ended.

use std::fmt;

use chrono::Utc;
use fanorona_engine::{Game, Level, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::{Clock, MatchScore, Setup};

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
    /// A free game that two people send back and forth as a link.
    ByLink,
    /// Only on show: neither saved nor logged.
    Scratch,
}

/// An end that the players brought about, not the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Concession {
    Resigned(Side),
    OutOfTime(Side),
    DrawAgreed,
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
            Self::Conceded(Concession::Resigned(side) | Concession::OutOfTime(side)) => Some(side.other()),
            Self::Conceded(Concession::DrawAgreed) => None,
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: GameId,
    /// Seconds since 1970, UTC.
    pub started: i64,
    pub kind: GameKind,
    pub white: Seat,
    pub black: Seat,
    pub seed: u64,
    /// The side at the bottom of the screen, unless the board turns.
    pub near: Side,
    /// A hint, an undo, the coach or the analysis board was used, so a win earns no star.
    pub helped: bool,
    pub game: Game,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub concession: Option<Concession>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// In a match, the score before this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<MatchScore>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub turns_board: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// White's and Black's, from an imported record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<[String; 2]>,
    /// Tags, comments and side lines, as the text of a record.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

impl GameRecord {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let Setup { kind, white, black, game, time_control, score, turns_board } = setup;
        let near = match (white == Seat::Person, black == Seat::Person) {
            (true, true) => game.position().side_to_move(),
            (false, true) => Side::Black,
            (_, false) => Side::White,
        };
        Self {
            id: GameId::random(),
            started: Utc::now().timestamp(),
            kind,
            white,
            black,
            seed,
            near,
            helped: false,
            game,
            concession: None,
            clock: time_control.map(Clock::new),
            score,
            turns_board,
            title: String::new(),
            names: None,
            notes: String::new(),
        }
    }

    /// A board that is only on show, with both sides moved by hand.
    pub fn scratch(game: Game, near: Side) -> Self {
        Self { near, ..Self::new(Setup::new(GameKind::Scratch, Seat::Person, Seat::Person, game), 0) }
    }

    /// Whether this is `earlier` as it was, or played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (now, then) = (&self.game, &earlier.game);
        (now.rules(), now.start()) == (then.rules(), then.start())
            && now.turns().starts_with(then.turns())
            && earlier.concession.is_none_or(|concession| self.concession == Some(concession))
    }

    /// In a match, the score with this game's result counted.
    pub fn match_score(&self) -> Option<MatchScore> {
        self.score.map(|score| self.verdict().map_or(score, |verdict| score.after(verdict.winner())))
    }

    /// The side whose time is being counted. The first turn is free.
    pub fn on_the_clock(&self) -> Option<Side> {
        let runs = self.clock.is_some() && self.verdict().is_none() && !self.game.turns().is_empty();
        runs.then(|| self.side_to_move())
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

    /// By link, the other side is not here to resign.
    pub fn resigner(&self) -> Side {
        if self.kind == GameKind::ByLink {
            self.near
        } else {
            self.lone_person().unwrap_or(self.side_to_move())
        }
    }

    pub fn near_side(&self) -> Side {
        if self.turns_board { self.side_to_move() } else { self.near }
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
        if matches!(self.concession, Some(Concession::OutOfTime(_))) {
            return None;
        } else if self.concession.is_some() || !self.game.chain().is_empty() {
            return Some(played);
        }
        (0..played).rev().find(|&index| self.seat(self.side_of_turn(index)) == Seat::Person)
    }

    pub fn is_unfinished(&self) -> bool {
        self.kind != GameKind::Scratch && self.verdict().is_none()
    }

    /// Unfinished, or part of a match, which always has a next game.
    pub fn can_be_continued(&self) -> bool {
        self.is_unfinished() || self.score.is_some()
    }

    /// Unfinished, and a person has played in it, so leaving is worth a question.
    pub fn is_under_way(&self) -> bool {
        self.is_unfinished() && self.turns_after_undo().is_some()
    }
}
