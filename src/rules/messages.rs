//! What may be asked of the rules, and what they report.

use bevy::prelude::*;
use fanorona_engine::{Level, Point, Position, Refusal, Side, Step, Turn};

use super::{GameId, GameRecord, Setup, Verdict};

#[derive(Message, Debug, Clone)]
pub enum Intent {
    Start(Box<Setup>),
    /// Puts a game on the board as it stands.
    Open(Box<GameRecord>),
    /// One step by the person to move.
    Step(Step),
    EndTurn,
    /// A whole turn played for whoever is to move: the computer's, or a scripted one.
    PlayTurn(Turn),
    Undo,
    Hint,
    /// The player has had help of another kind than a hint or an undo.
    AcceptHelp,
    Resign,
    AgreeDraw,
    /// The game goes on as a copy, because another tab has changed the original.
    Renumber(GameId),
}

#[derive(Message, Debug, Clone)]
pub enum GameEvent {
    /// Another game is on the board. `fresh` is false when it was resumed.
    Opened {
        position: Position,
        board: Position,
        fresh: bool,
    },
    Stepped(Stepped),
    TurnEnded {
        side: Side,
        turn: Turn,
    },
    Undone(Position),
    HintWanted,
    Ended {
        verdict: Verdict,
        reward: Reward,
    },
}

impl GameEvent {
    /// Whether the position, or who may move in it, is no longer what it was.
    pub fn changes_play(&self) -> bool {
        !matches!(self, Self::HintWanted)
    }
}

#[derive(Debug, Clone)]
pub struct Stepped {
    pub side: Side,
    pub step: Step,
    /// Nearest first.
    pub victims: Vec<Point>,
    /// How many steps of this turn came before it.
    pub link: usize,
    pub by_hand: bool,
}

/// What a win earned on the ladder.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Reward {
    pub unlocked: Option<Level>,
    pub star: bool,
}

/// The player tried something that the rules do not allow.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refused(pub Refusal);
