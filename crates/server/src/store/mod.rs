//! The database. One text of each query serves both SQLite and PostgreSQL.

/// Runs `$body` with a connection from one of the store's pools. It is compiled once for each database.
macro_rules! connected {
    ($pool:expr, $connection:ident => $body:expr) => {{
        use $crate::store::pool::{Connections, Pool};
        let pool: &Pool = $pool;
        match &pool.connections {
            Connections::Sqlite(connections) => {
                let mut pooled = connections.acquire().await.map_err(|error| pool.failed(error))?;
                let $connection = &mut *pooled;
                async { $body }.await.map_err(|error| pool.failed(error))
            }
            Connections::Postgres(connections) => {
                let mut pooled = connections.acquire().await.map_err(|error| pool.failed(error))?;
                let $connection = &mut *pooled;
                pool.in_time(async { $body }).await.map_err(|error| pool.failed_midway(error, pooled))
            }
        }
    }};
}

mod backup;
mod club_reading;
mod club_writing;
mod default_file;
mod entry;
mod maintenance;
mod migrate;
mod new_game;
mod notifications;
mod open;
mod pool;
mod reading;
mod seats;
mod writer;

use std::fs::File;

use fanorona_protocol::{Cause, Refused};

pub use self::backup::back_up;
pub use self::club_writing::ClubEntry;
pub use self::default_file::{data_folder, database_in, default_database, default_database_in_place};
pub use self::entry::{Entry, Logged};
pub use self::new_game::{JoinMethod, NewGame};
pub use self::notifications::{Listener, Notification};
pub use self::open::private_file;
pub use self::pool::Failure;
use self::pool::Pool;
pub use self::seats::Sightings;
use self::writer::Writer;

pub struct Store {
    /// Apart, so that a crowd of readers cannot keep a turn waiting.
    reading: Pool,
    writing: Pool,
    writer: Writer,
    /// With SQLite, this keeps a second server away.
    lock: Option<File>,
}

impl Store {
    pub async fn close(&self) {
        self.reading.close().await;
        self.writing.close().await;
        if let Some(lock) = &self.lock {
            lock.unlock().ok();
        }
    }

    /// `what` is a game or a club.
    pub fn damaged(&self, what: &str, id: &str, error: &anyhow::Error) -> Refused {
        self.reading.log_error(&format!("{what} {id} cannot be read: {error:#}"));
        Refused::new(Cause::Unavailable, format!("this {what} is damaged in the database"))
    }
}
