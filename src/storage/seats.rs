//! What is kept of live games while they go on. It holds their secrets, so no backup or record includes it.

use fanorona_client::Ticket;
use fanorona_protocol::{Code, ServerAddress, Token};
use serde::{Deserialize, Serialize};

use super::{Library, keys::SEATS};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seats {
    /// Those that the player has chosen to use, the latest last.
    pub servers: Vec<KnownServer>,
    /// A code that may have been used up before its seat could be kept.
    pub joining: Option<(ServerAddress, Code)>,
    pub games: Vec<KeptSeat>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownServer {
    pub address: ServerAddress,
    /// That server makes this player's tokens from it, so each has one of its own.
    pub key: Token,
    pub is_played_on: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptSeat {
    pub ticket: Ticket,
    /// Seconds since 1970.
    pub began: i64,
    /// When it was found to be over or gone, and put among the kept games.
    pub ended: Option<i64>,
    pub is_end_seen: bool,
}

impl Library {
    pub fn seats(&mut self) -> Seats {
        self.read_either_copy(SEATS).ok().flatten().unwrap_or_default()
    }

    /// Other tabs have seats too, so a change is made to whatever is stored by then.
    pub fn change_seats(&mut self, change: impl Fn(&mut Seats) + Clone + Send + Sync + 'static) {
        self.seats();
        self.edit_both_copies(SEATS, change);
    }
}
