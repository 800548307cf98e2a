//! Opening either database.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use sqlx::pool::PoolOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};

use super::pool::{Connections, Pool};
use super::{Store, Writer, migrate};
use crate::Database;

const LONGEST_FIRST_CONNECTION: Duration = Duration::from_secs(15);
const LONGEST_HANDOVER: Duration = Duration::from_secs(3);

impl Store {
    pub async fn open(database: &Database, query_timeout: Duration) -> Result<Store> {
        match database {
            Database::Sqlite(path) => sqlite(path, query_timeout)
                .await
                .map_err(|error| anyhow!("cannot open {}: {error}", path.display())),
            Database::Postgres(url) => {
                postgres(url, query_timeout).await.map_err(|error| anyhow!("cannot open PostgreSQL: {error}"))
            }
        }
    }

    fn new(reading: Pool, writing: Pool, lock: Option<File>) -> Store {
        Store { reading, writer: Writer::start(writing.clone()), writing, lock }
    }
}

fn sized<D: sqlx::Database>(size: u32, query_timeout: Duration) -> PoolOptions<D> {
    PoolOptions::new().max_connections(size).acquire_timeout(query_timeout)
}

async fn sqlite(path: &Path, query_timeout: Duration) -> Result<Store> {
    // Closing a file drops the locks that SQLite holds on it, so one that exists is left to SQLite.
    let is_new = !path.exists();
    if is_new {
        private_file().create(true).open(path)?;
    }
    tracing::info!(path = %std::path::absolute(path)?.display(), is_new, "using the database");
    let lock = lock(path).await?;
    let options = SqliteConnectOptions::new()
        .filename(std::path::absolute(path)?)
        .journal_mode(SqliteJournalMode::Wal)
        // An acknowledged turn must outlast a power cut.
        .synchronous(SqliteSynchronous::Full)
        // On macOS an ordinary sync stops at the drive's cache.
        .pragma("fullfsync", "on")
        .pragma("secure_delete", "fast")
        .busy_timeout(query_timeout);
    let mut first = options.connect().await?;
    migrate::sqlite(&mut first).await?;
    first.close().await?;
    let pool = |size| {
        let connections =
            sized(size, query_timeout).test_before_acquire(false).connect_lazy_with(options.clone());
        Pool::new(Connections::Sqlite(connections), query_timeout)
    };
    Ok(Store::new(pool(4), pool(1), Some(lock)))
}

async fn postgres(url: &str, query_timeout: Duration) -> Result<Store> {
    // A parser's complaint might quote the password.
    let options: PgConnectOptions = url.parse().ok().context("its address cannot be read")?;
    // PgBouncer refuses this parameter, and nothing here is a float.
    let options = options.extra_float_digits(None);
    // A pool would try again and again, and then give no reason.
    let mut first =
        tokio::time::timeout(LONGEST_FIRST_CONNECTION, options.connect()).await.context("no answer")??;
    migrate::postgres(&mut first).await?;
    first.close().await?;
    let pool = |size| {
        let connections = sized(size, query_timeout).connect_lazy_with(options.clone());
        Pool::new(Connections::Postgres(connections), query_timeout)
    };
    Ok(Store::new(pool(7), pool(3), None))
}

pub fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// Two servers on one file would never hear of each other's changes.
pub(super) async fn lock(path: &Path) -> Result<File> {
    let (file, since) =
        (private_file().create(true).open(path.with_added_extension("lock"))?, Instant::now());
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            // The one before may still be stopping.
            Err(TryLockError::WouldBlock) if since.elapsed() < LONGEST_HANDOVER => {
                tokio::time::sleep(LONGEST_HANDOVER / 60).await
            }
            Err(TryLockError::WouldBlock) => {
                bail!("another server is using it. Several nodes need PostgreSQL")
            }
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
    }
}
