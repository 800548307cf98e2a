//! A copy of an SQLite database, as of one moment, while a server goes on using it.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use super::open::private_file;
use crate::Database;

pub async fn back_up(database: &Database, file: &Path) -> Result<()> {
    let Database::Sqlite(path) = database else {
        bail!("--backup is for SQLite. For PostgreSQL, use pg_dump")
    };
    copy(path, file).await?;
    tracing::info!(?file, "backup written");
    Ok(())
}

pub(super) async fn copy(path: &Path, file: &Path) -> Result<()> {
    let options = SqliteConnectOptions::new().filename(std::path::absolute(path)?);
    let mut connection =
        options.connect().await.map_err(|error| anyhow!("cannot open {}: {error}", path.display()))?;
    let target = std::path::absolute(file)?;
    let name = target.to_str().context("the backup's name is not UTF-8")?;
    let copy = private_file()
        .create_new(true)
        .open(file)
        .with_context(|| format!("cannot make {}", file.display()))?;
    if let Err(error) = sqlx::query("VACUUM INTO $1").bind(name).execute(&mut connection).await {
        std::fs::remove_file(file).ok();
        bail!("cannot copy {}: {error}", path.display());
    }
    copy.sync_all()?;
    Ok(connection.close().await?)
}
