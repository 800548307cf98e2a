//! What has happened that the games' states do not show.

use fanorona_engine::Side;
use fanorona_protocol::{Cause, Phrase, PlayerAction};

use crate::GameAddress;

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
    /// Both players have asked for another game, which is now followed too.
    NextGame {
        from: GameAddress,
        to: GameAddress,
    },
}
