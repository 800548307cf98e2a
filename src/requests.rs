//! How one activity or screen asks for another, which it cannot see.

use bevy::prelude::*;
use fanorona_client::{ClubTicket, GameAddress};
use fanorona_coach::{PuzzleId, Theme};
use fanorona_engine::{BySide, Game, Level, Points, Position, Rules, Side, Variant};
use fanorona_protocol::{Code, Invitation, Key, ServerAddress};
use fanorona_table::TimeControl;
use serde::{Deserialize, Serialize};

use crate::rules::{GameId, GameRecord};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<PlayRequest>().add_message::<StudyRequest>().add_message::<RetryRequest>();
    app.add_message::<EditRequest>().add_message::<PlayFrom>().add_message::<Share>();
    app.add_message::<NewGameWith>().add_message::<PracticeRequest>().add_message::<ExploreRequest>();
    app.add_message::<ContinueHere>().add_message::<ChallengeRequest>();
    app.add_message::<ShowLive>().add_message::<Invited>().add_message::<ShowLibrary>();
    app.add_message::<ShowClub>().add_message::<SendToClub>().add_message::<HostingRequest>();
}

#[derive(Message, Debug, Clone)]
pub enum PlayRequest {
    /// The next game on the ladder. Like `Offer`, it asks first if another game is under way.
    Ladder(Level, Rules, Option<TimeControl>),
    Offer(Box<GameRecord>),
    Begin(Box<GameRecord>),
    /// The game with this id as it is stored now, or else this copy.
    Resume(Box<GameRecord>),
    /// A game that a link has just begun or moved on.
    Receive(Box<GameRecord>),
}

/// Takes up the challenge with this id, where it was left.
#[derive(Message, Debug, Clone)]
pub struct ChallengeRequest(pub String);

#[derive(Message, Debug, Clone)]
pub enum StudyRequest {
    Replay(Box<GameRecord>),
    Review(Box<GameRecord>),
    Analyse(Box<GameRecord>),
    /// Back to the review that a retry came from: to the same place, or on to whatever follows it.
    Return {
        retried: RetryRequest,
        goes_on: bool,
    },
}

/// One mistake of a game whose review is kept.
#[derive(Message, Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct RetryRequest {
    pub game: GameId,
    pub turn: usize,
    /// It was come to as one of the key moments.
    pub is_key_moment: bool,
}

#[derive(Message, Debug, Clone, PartialEq)]
pub enum PracticeRequest {
    /// From its first exercise not yet solved.
    Lesson(usize),
    Puzzle(Option<Theme>),
    /// One that has been pictured. Those that follow it have this theme.
    ThisPuzzle(PuzzleId, Option<Theme>),
    DailyPuzzle,
    /// Five puzzles, and a finish.
    Run(Option<Theme>),
    Rush,
    /// Those of the player's mistakes that are due.
    Mistakes,
    Drill(usize),
    /// From where this game stands, with the player on this side.
    Opening(Box<Game>, Side),
    /// The run, rush or sitting of mistakes that was left before its end.
    Continue,
    /// Whatever follows the exercise on show.
    Next,
}

/// Opens the explorer where this game stands.
#[derive(Message, Debug, Clone)]
pub struct ExploreRequest(pub Box<Game>);

/// Opens the editor with these stones, which need not be a position that a game could have.
#[derive(Message, Debug, Clone, Copy)]
pub struct EditRequest {
    pub variant: Variant,
    pub to_move: Side,
    pub stones: BySide<Points>,
}

impl EditRequest {
    pub fn of(position: Position) -> Self {
        let stones = BySide::from_fn(|side| position.stones(side));
        Self { variant: position.variant(), to_move: position.side_to_move(), stones }
    }
}

/// Opens New game with this choice made.
#[derive(Message, Debug, Clone, Copy)]
pub enum NewGameWith {
    FriendHere,
    FriendByLink,
}

/// Opens Games with no tab or filter to hide what has just been added.
#[derive(Message, Debug, Clone, Copy)]
pub struct ShowLibrary;

/// Puts a live game on the board: to play it, or with no seat in it to watch.
#[derive(Message, Debug, Clone)]
pub struct ShowLive(pub GameAddress);

#[derive(Message, Debug, Clone)]
pub struct ShowClub(pub ClubTicket);

/// Asks the organiser how their club is to play from here.
#[derive(Message, Debug, Clone)]
pub struct SendToClub(pub Box<Game>);

/// For a platform that can host a club.
#[derive(Message, Debug, Clone)]
pub enum HostingRequest {
    /// With the title for a club that is new.
    Start(String),
    Stop,
}

/// What a friend has sent, to lead to a live game or a club.
#[derive(Message, Debug, Clone)]
pub enum Invited {
    ByLink(Invitation),
    ByCode(Code),
}

/// Offers to take up the live games of the player's other device, or of their backup.
#[derive(Message, Debug, Clone)]
pub struct ContinueHere {
    /// A link brings one. A backup has it among its settings.
    pub name: Option<String>,
    /// With the player's keys there, of which the last takes new seats.
    pub servers: Vec<(ServerAddress, Vec<Key>)>,
}

/// Asks who is to play on from here.
#[derive(Message, Debug, Clone)]
pub struct PlayFrom(pub Box<Game>);

/// Offers the ways to pass a game on.
#[derive(Message, Debug, Clone)]
pub struct Share {
    pub record: Box<GameRecord>,
    /// The one on the board, which in a study need not be the last.
    pub position: Position,
}

impl Share {
    pub fn of(record: &GameRecord) -> Self {
        Self { record: Box::new(record.clone()), position: record.game().position() }
    }
}
