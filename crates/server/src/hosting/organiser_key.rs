//! The key that organises this computer's club, in a file that only its owner can read.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fanorona_protocol::Key;

use crate::store::{data_folder, private_file};
use crate::{Database, secrets};

pub(super) fn read_or_make(database: &Database) -> Result<Key> {
    let path = match database {
        Database::Sqlite(file) => file.with_added_extension("key"),
        Database::Postgres(_) => data_folder()?.join("postgres.key"),
    };
    read_or_make_at(&path).with_context(|| format!("cannot keep the organiser's key in {}", path.display()))
}

fn read_or_make_at(path: &Path) -> Result<Key> {
    match fs::read_to_string(path) {
        Ok(text) => {
            let key = Key::from(text.trim());
            ensure!(key.is_well_formed(), "it is damaged. Put back a copy, or delete it to begin a new club");
            Ok(key)
        }
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let (key, draft) = (secrets::new_key(), path.with_added_extension("new"));
            fs::create_dir_all(std::path::absolute(path)?.parent().context("it is in no folder")?)?;
            let mut file = private_file().create(true).truncate(true).open(&draft)?;
            writeln!(file, "{}", key.as_str())?;
            file.sync_all()?;
            fs::rename(draft, path)?;
            Ok(key)
        }
        Err(error) => Err(error.into()),
    }
}
