//! Keeps live games in sync with their servers, whatever the connection does.
//!
//! A [`Client`] has no I/O and no clock: a [`Transport`] gives it both, and calls it back through a [`Listener`]. So it goes
//! on while the program that shows the games is asleep, as a page in a hidden tab is.

mod absence;
mod client;
mod connection;
mod difference;
mod events;
mod followed_club;
mod followed_game;
mod seat_request;
mod secret;
#[cfg(not(target_arch = "wasm32"))]
mod thread;
mod ticket;
mod transport;
mod unsent;

#[cfg(not(target_arch = "wasm32"))]
pub use self::thread::ThreadTransport;
pub use self::{
    client::Client,
    connection::ConnectionStatus,
    difference::events_between,
    events::ClientEvent,
    followed_club::{ClubAccess, ClubTicket, FollowedClub, SeenClub},
    followed_game::FollowedGame,
    seat_request::{PendingSeat, SeatRequest, SeatRequestState},
    secret::Secret,
    ticket::{GameAddress, Ticket},
    transport::{Listener, SharedClient, SocketId, Transport},
};

/// Far more than the longest game's state. A longer message is not read.
const MAX_REPLY_BYTES: usize = 1 << 20;
