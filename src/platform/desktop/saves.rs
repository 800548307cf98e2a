//! Opens the store in its folder. bevy_pkv panics on any failure, so each cause is ruled out first.

use std::{
    fs::{self, File, TryLockError},
    io,
    panic::catch_unwind,
    path::{Path, PathBuf},
};

use bevy_pkv::PkvStore;
use chrono::Utc;
use directories::ProjectDirs;

use crate::storage::{FORMAT_VERSION, Library, Store, Trouble};

const STORE_FILE: &str = "saves.redb";
/// Locked while a game runs. It holds the format's version, which can be read without opening,
/// and so writing to, a store that a newer game made.
const MARKER_FILE: &str = "saves.version";

struct LockedStore {
    store: PkvStore,
    _lock: File,
}

impl Store for LockedStore {
    fn get(&self, key: &str) -> Result<Option<String>, Trouble> {
        Store::get(&self.store, key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        Store::set(&mut self.store, key, text)
    }

    fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        Store::remove(&mut self.store, key)
    }
}

pub fn open_library(folder: Option<PathBuf>) -> Library {
    let folder = folder.or_else(|| Some(ProjectDirs::from("", "", "Fanorona")?.data_dir().to_owned()));
    let mut moved_aside = None;
    let store = match folder {
        Some(folder) => open(&folder, &mut moved_aside),
        None => Err(Trouble::Unavailable("no home folder".to_owned())),
    };
    let mut library = Library::new(store);
    if let Some(place) = moved_aside {
        library.report(Trouble::Damaged(place.display().to_string()));
    }
    library
}

fn open(folder: &Path, moved_aside: &mut Option<PathBuf>) -> Result<Box<dyn Store>, Trouble> {
    let unavailable = |error: io::Error| Trouble::Unavailable(format!("{}: {error}", folder.display()));
    fs::create_dir_all(folder).map_err(unavailable)?;
    let open_to_write = |name| File::options().read(true).append(true).create(true).open(folder.join(name));
    let lock = open_to_write(MARKER_FILE).map_err(unavailable)?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => Trouble::SecondCopy,
        TryLockError::Error(error) => unavailable(error),
    })?;
    let marked =
        io::read_to_string(&lock).ok().and_then(|text| text.lines().last()?.trim().parse::<u32>().ok());
    if marked > Some(FORMAT_VERSION) {
        return Err(Trouble::Newer);
    } else if marked != Some(FORMAT_VERSION) {
        io::Write::write_all(&mut &lock, format!("{FORMAT_VERSION}\n").as_bytes()).map_err(unavailable)?;
    }
    open_to_write(STORE_FILE).map_err(unavailable)?;

    let store = match open_store(folder) {
        Err(Trouble::Damaged(_)) => {
            let place =
                folder.join(format!("{STORE_FILE}.damaged-{}", Utc::now().format("%Y%m%d-%H%M%S%.3f")));
            fs::rename(folder.join(STORE_FILE), &place).map_err(unavailable)?;
            *moved_aside = Some(place);
            open_store(folder)?
        }
        opened => opened?,
    };
    Ok(Box::new(LockedStore { store, _lock: lock }))
}

fn open_store(folder: &Path) -> Result<PkvStore, Trouble> {
    catch_unwind(|| PkvStore::new_in_dir_with_filename(folder, STORE_FILE)).map_err(|panic| {
        // The panic's text is the only report there is. An error from the system, such as a full disk, is not damage.
        let cause = panic.downcast_ref::<String>().cloned().unwrap_or_default();
        if cause.contains("Os {") { Trouble::Unavailable(cause) } else { Trouble::Damaged(cause) }
    })
}
