//! The database of a server that is given none. It is in the user's data folder, wherever the server is started.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use directories::ProjectDirs;

use super::{backup, open};
use crate::Database;

/// Version 0.2.0 kept it under this name in the folder that it was started from.
const NAME: &str = "fanorona.sqlite";

pub fn data_folder() -> Result<PathBuf> {
    let folders =
        ProjectDirs::from("", "", "Fanorona").context("there is no home folder: give --database")?;
    Ok(folders.data_local_dir().to_owned())
}

/// The one that a server would use, with nothing made or moved.
pub fn default_database_in_place() -> Result<Database> {
    let path = data_folder()?.join(NAME);
    Ok(Database::Sqlite(if !path.exists() && Path::new(NAME).exists() { NAME.into() } else { path }))
}

/// In this folder, or else the data folder. It makes the folder.
pub fn database_in(folder: Option<PathBuf>) -> Result<Database> {
    Ok(Database::Sqlite(made(folder.map_or_else(data_folder, Ok)?)?.join(NAME)))
}

fn made(folder: PathBuf) -> Result<PathBuf> {
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

pub async fn default_database() -> Result<Database> {
    let (old, path) = (std::path::absolute(NAME)?, made(data_folder()?)?.join(NAME));
    if old.exists() && !path.exists() {
        let context = || format!("cannot move {} to {}", old.display(), path.display());
        move_database(&old, &path).await.with_context(context)?;
        tracing::info!(from = %old.display(), to = %path.display(), "database moved");
    } else if old.exists() && fs::canonicalize(&old)? != fs::canonicalize(&path)? {
        tracing::warn!(path = %old.display(), "this database is not the one in use: --database would choose it");
    }
    Ok(Database::Sqlite(path))
}

/// Renaming would leave the latest turns behind in the write-ahead log, and cannot cross disks. Wherever this is
/// stopped, one of the two places has the whole database.
async fn move_database(from: &Path, to: &Path) -> Result<()> {
    let lock = open::lock(from).await?;
    let copy = to.with_added_extension("moving");
    if copy.exists() {
        fs::remove_file(&copy)?;
    }
    backup::copy(from, &copy).await?;
    fs::rename(&copy, to)?;
    #[cfg(unix)]
    fs::File::open(to.parent().expect("it is in a folder"))?.sync_all()?;
    fs::remove_file(from)?;
    drop(lock);
    Ok(fs::remove_file(from.with_added_extension("lock"))?)
}
