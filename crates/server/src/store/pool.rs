//! Connections to either database, and what their failures mean.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fanorona_protocol::{Cause, Refused};
use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgDatabaseError, PgSeverity};
use sqlx::{PgPool, Postgres, SqlitePool};

const BETWEEN_ERROR_LOGS: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Pool {
    pub connections: Connections,
    pub query_timeout: Duration,
    last_logged: Arc<Mutex<Option<Instant>>>,
}

#[derive(Clone)]
pub enum Connections {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{why}")]
pub struct Failure {
    why: String,
    /// The connection was lost in mid-query, so a write may have been stored all the same.
    is_in_doubt: bool,
}

impl Pool {
    pub fn new(connections: Connections, query_timeout: Duration) -> Pool {
        Pool { connections, query_timeout, last_logged: Arc::default() }
    }

    pub async fn close(&self) {
        match &self.connections {
            Connections::Sqlite(connections) => connections.close().await,
            Connections::Postgres(connections) => connections.close().await,
        }
    }

    pub fn failed(&self, error: sqlx::Error) -> Failure {
        let why = error.to_string();
        self.log_error(&why);
        Failure { why, is_in_doubt: false }
    }

    pub fn failed_midway(&self, error: sqlx::Error, connection: PoolConnection<Postgres>) -> Failure {
        let answer = error.as_database_error().and_then(|error| error.try_downcast_ref::<PgDatabaseError>());
        let is_in_doubt = answer.is_none_or(|answer| answer.severity() != PgSeverity::Error);
        if is_in_doubt {
            // The pool would wait on it for ever.
            drop(connection.detach());
        }
        Failure { is_in_doubt, ..self.failed(error) }
    }

    /// In an outage every request fails, and one line says as much as a thousand.
    pub fn log_error(&self, why: &str) {
        let mut last_logged = self.last_logged.lock().unwrap();
        if last_logged.is_none_or(|then| then.elapsed() > BETWEEN_ERROR_LOGS) {
            *last_logged = Some(Instant::now());
            tracing::error!(why, "the database failed");
        }
    }

    pub async fn in_time<T>(&self, query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
        tokio::time::timeout(self.query_timeout, query)
            .await
            .map_err(|elapsed| sqlx::Error::Io(elapsed.into()))?
    }
}

impl Failure {
    /// The refusal of a request whose own write this was.
    pub(super) fn of_write(self) -> Refused {
        if self.is_in_doubt {
            return Refused::new(
                Cause::Unconfirmed,
                "the database was lost as it stored this: see the game's state",
            );
        }
        self.into()
    }
}

impl From<Failure> for Refused {
    fn from(_: Failure) -> Refused {
        Refused::new(Cause::Unavailable, "the database is not answering, and nothing was changed")
    }
}
