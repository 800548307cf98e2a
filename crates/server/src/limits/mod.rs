//! How much anyone may ask. `docs/hosting.md` states the same figures.

mod limiter;
mod rate;

use std::time::Duration;

pub use self::limiter::{Kind, Limiter, Visitor};
pub use self::rate::{Bucket, Rate};

/// Each leaves ample room for a club of forty behind one address.
#[derive(Clone, Debug)]
pub struct Limits {
    pub sockets: usize,
    pub sockets_per_address: usize,
    /// Unfinished ones, on all nodes together.
    pub games: usize,
    pub games_per_address: usize,
    pub clubs: usize,
    pub clubs_per_address: usize,
    pub follows_per_socket: usize,
    /// Messages that wait to be written to a socket.
    pub backlog: usize,
    pub messages_per_socket: Rate,
    pub messages_per_address: Rate,
    /// Messages past those rates, before the socket is closed.
    pub excess_per_socket: Rate,
    pub new_games_per_address: Rate,
    pub club_changes_per_address: Rate,
    /// An address has more than forty sockets' worth, so that clumsy players do not lock their club out.
    pub wrong_codes_per_socket: Rate,
    pub wrong_codes_per_address: Rate,
    pub phrases_per_socket: Rate,
}

impl Default for Limits {
    fn default() -> Self {
        let rate = |burst, millis| Rate::new(burst, Duration::from_millis(millis));
        Self {
            sockets: 10_000,
            sockets_per_address: 256,
            games: 20_000,
            games_per_address: 500,
            clubs: 2000,
            clubs_per_address: 20,
            follows_per_socket: 100,
            backlog: 256,
            messages_per_socket: rate(1000, 10),
            messages_per_address: rate(10_000, 2),
            excess_per_socket: rate(1000, 100),
            new_games_per_address: rate(600, 2000),
            club_changes_per_address: rate(2000, 500),
            wrong_codes_per_socket: rate(10, 15_000),
            wrong_codes_per_address: rate(450, 15_000),
            phrases_per_socket: rate(5, 5000),
        }
    }
}

impl Limits {
    /// Plain HTTP ones on this node, apart from its sockets.
    const CONNECTIONS: usize = 2000;

    /// Asks the system for enough open files, and takes fewer sockets if it gives too few.
    pub fn fit_open_files(&mut self) {
        // Each connection may be reading a file, and the database has a few.
        let spare = 2 * Self::CONNECTIONS as u64 + 64;
        let wanted = (self.sockets as u64).saturating_add(spare);
        if let Ok(open_files) = rlimit::increase_nofile_limit(wanted)
            && open_files < wanted
        {
            self.sockets = self.sockets.min((open_files - spare.min(open_files / 2)) as usize);
            tracing::warn!(open_files, sockets = self.sockets, "the system allows few open files");
        }
    }
}
