//! Referees live games, and serves the site. `docs/hosting.md` is the manual, and `docs/protocol.md` the protocol.
//!
//! A game is a log of changes in the database. A change is checked, then stored, and only then told to anyone. What a
//! node holds in memory is a copy that may be behind: the log's key settles every race, so no node owns a game.
//! A club is a log too.

mod census;
mod club;
mod club_rooms;
mod game;
mod hosting;
mod http;
mod limits;
mod maintenance;
mod names;
mod node;
mod relay;
mod rooms;
mod secrets;
mod server;
mod session;
mod settings;
mod store;
mod time;

pub use hosting::{HostOptions, HostThread, HostedClub, bundled_site};
pub use limits::{Limits, Rate};
pub use server::Server;
pub use settings::{Database, Settings};
pub use store::{back_up, default_database, default_database_in_place};
pub use time::Timing;
