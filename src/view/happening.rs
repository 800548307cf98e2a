//! What has just happened on the board, for the stones to act out and the screen reader to tell.

use bevy::prelude::*;
use fanorona_engine::{Game, Side, Turn};
use fanorona_table::{Conclusion, Event, Stepped};

use super::Arrangement;

#[derive(Debug, Clone, PartialEq)]
pub enum Happening {
    /// A new game: every stone is set down afresh.
    LaidOut(Arrangement),
    /// The stones go straight here, and whatever was being acted out is dropped.
    Jumped(Arrangement),
    TakenBack,
    /// Time to see that the turn has passed.
    Pause,
    Stepped(Stepped),
    TurnEnded {
        side: Side,
        turn: Turn,
    },
    Ended {
        conclusion: Conclusion,
        /// The side that would be next to move.
        next: Side,
        unlocks: bool,
    },
    Sound(Cue),
}

impl Happening {
    /// `game` is the game after the event. Offers are not seen on the board.
    pub fn of(event: Event, game: &Game) -> Option<Self> {
        Some(match event {
            Event::Stepped(stepped) => Self::Stepped(stepped),
            Event::TurnEnded { side, turn } => Self::TurnEnded { side, turn },
            Event::TakenBack => Self::TakenBack,
            Event::Ended(conclusion) => {
                Self::Ended { conclusion, next: game.position().side_to_move(), unlocks: false }
            }
            _ => return None,
        })
    }
}

/// A sound to play now.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cue {
    Step,
    /// Each link of a chain is a note higher.
    Capture {
        link: usize,
    },
    Refusal,
    Win,
    Loss,
    Draw,
    Unlock,
}
