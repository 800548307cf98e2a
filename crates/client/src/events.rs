//! What has happened that the games' states do not show.

use fanorona_engine::Side;
use fanorona_protocol::{
    Cause, Code, LiveAction, Phrase, PlayerAction, Proposal, Reply, Request, ServerAddress,
};

use crate::{ClubTicket, GameAddress, Ticket};

#[derive(Clone, Debug, PartialEq)]
pub enum ClientEvent {
    /// A seat request has been granted, in this game.
    SeatGranted(GameAddress),
    /// A seek has found nobody for so long that its player has probably gone.
    SeekExpired,
    /// A player's action, as the game's latest change.
    Acted(GameAddress, PlayerAction),
    /// The server has an earlier state than it had, as after a backup is restored.
    Rewound(GameAddress),
    Said(GameAddress, Side, Phrase),
    /// The server would not take an action or a phrase, which is now given up.
    Refused(GameAddress, Cause),
    /// The player's action was given up, since the game had moved on before it arrived.
    Overtaken(GameAddress, LiveAction),
    /// The other side has answered the player's offer by playing on.
    DeclinedByMove(GameAddress, Proposal),
    /// A server has a finished game of the player's that is not followed. Unfinished ones are followed at once.
    FoundFinished(Ticket),
    /// A server has been asked for the player's games, and has this many unfinished ones. `None` if it did not say.
    Searched(ServerAddress, Option<usize>),
    /// A server has a club of the player's.
    FoundClub {
        ticket: ClubTicket,
        title: String,
        is_organiser: bool,
    },
    /// The code that was looked at is a club's.
    ClubCode(ServerAddress, Code),
    /// The player has a game in their club, which is now followed.
    ClubGameBegan(GameAddress),
    ClubAnswered(Box<Request>, Box<Reply>),
    /// Both players have asked for another game, which is now followed too.
    NextGame {
        from: GameAddress,
        to: GameAddress,
    },
}
