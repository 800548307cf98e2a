//! What has just happened on the board, for the stones to act out and the screen reader to tell.

use bevy::prelude::*;
use fanorona_engine::{Game, Level, Point, Side, Turn};
use fanorona_portraits::Expression;
use fanorona_table::{Conclusion, Event, Stepped};

use super::Arrangement;

/// A turn that takes this many stones is worth a word.
pub const NOTABLE_CHAIN: usize = 5;
/// One that takes this many is an event.
pub const GREAT_CHAIN: usize = 7;

/// Whether the stones are still showing a turn that is over.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Animating(pub bool);

#[derive(Debug, Clone, PartialEq)]
pub enum BoardEvent {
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
    /// This side has met a goal, which need not have ended the game.
    Triumph(Side),
    /// The turn just ended took more stones than the player ever had.
    PersonalBest(usize),
    Sound(Cue),
}

impl BoardEvent {
    /// `game` is the game after the event. Offers are not seen on the board.
    pub fn of(event: Event, game: &Game) -> Option<Self> {
        Some(match event {
            Event::Stepped(stepped) => Self::Stepped(stepped),
            Event::TurnEnded { side, turn } => Self::TurnEnded { side, turn },
            Event::TakenBack => Self::TakenBack,
            Event::Ended(conclusion) => {
                Self::Ended { conclusion, next: game.position().side_to_move(), unlocks: false }
            }
            Event::Offered(_) | Event::Declined(_) | Event::TimeGiven { .. } => return None,
        })
    }
}

/// A sound to play now.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cue {
    PickUp(Side, Point),
    /// A stone of this side is set down.
    Step(Side, Point),
    /// Each link of a chain is a note higher.
    Capture {
        link: usize,
        stones: usize,
        at: Point,
    },
    /// A stone of this side lands in a bowl that already holds some.
    Bowl {
        side: Side,
        held: usize,
    },
    Button,
    Refusal,
    LowClock,
    Solved,
    PersonalBest,
    Star,
    Win,
    Loss,
    Draw,
    Unlock,
    Ending,
    /// A character makes a remark in this mood.
    Voice(Level, Expression),
}
