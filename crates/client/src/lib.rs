//! Keeps live games in step with their servers, whatever the connection does.
//!
//! A [`Client`] has no I/O and no clock: a [`Wire`] gives it both, and calls it back through a [`Listener`]. So it goes
//! on while the program that shows the games is asleep, as a page in a hidden tab is.

mod client;
mod difference;
mod followed;
mod line;
mod news;
#[cfg(not(target_arch = "wasm32"))]
mod thread;
mod ticket;
mod wire;
mod wish;

#[cfg(not(target_arch = "wasm32"))]
pub use self::thread::ThreadWire;
pub use self::{
    client::Client,
    difference::events_between,
    followed::Followed,
    line::Contact,
    news::News,
    ticket::{GameAddress, Ticket},
    wire::{Listener, SharedClient, Socket, Wire},
    wish::{Wish, WishStage, Wishing},
};

/// Far more than the longest game's state. A longer message is not read.
const LONGEST_REPLY: usize = 1 << 20;
