//! Store files as version 0.1.0 writes them, and what they hold.

use std::{collections::BTreeMap, fs, path::Path, sync::LazyLock};

use bevy_pkv::PkvStore;
use fanorona_store::{Damage, DiskStore};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tempfile::TempDir;

pub type Entries = BTreeMap<String, String>;

pub const STORE: &str = "saves.redb";
pub const LOG: &str = "saves.log";

pub struct Sample {
    pub file: Vec<u8>,
    pub entries: Entries,
}

pub struct Played {
    pub closed: Sample,
    /// The file as a kill leaves it.
    pub killed: Sample,
}

/// 30 games, each saved several times, among wins, lessons, reviews and 3 more games that were deleted.
pub static PLAYED: LazyLock<Played> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    let mut store = PkvStore::new_in_dir_with_filename(folder.path(), STORE);
    let mut entries = Entries::new();
    let mut put = |key: &str, data: Option<String>| {
        match data.map(|data| entry(&data)) {
            Some(text) => (store.set_string(key, &text).unwrap(), entries.insert(key.to_owned(), text)),
            None => (store.remove(key).unwrap(), entries.remove(key)),
        };
    };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut ids: Vec<u64> = Vec::new();
    put("format", Some("()".to_owned()));
    put("settings", Some("(view:Flat,volume_percent:70)".to_owned()));
    for round in 0..33 {
        if round % 11 == 10 {
            let id = ids.remove(random.random_range(0..ids.len()));
            put(&format!("game/{id}"), None);
            put(&format!("review/{id}"), None);
        }
        let id = random.random();
        ids.push(id);
        put("games", Some(format!("{ids:?}")));
        put("games-copy", Some(format!("{ids:?}")));
        if round % 10 == 0 {
            put("progress", Some(format!("(wins:{:?},games_begun:{round})", &ids[..round / 10])));
            put("learning", Some(format!("(puzzles_tried:{:?})", (0..round / 10).collect::<Vec<_>>())));
            put(&format!("review/{id}"), Some(format!("(scores:{:?})", [round; 300])));
        }
        for turns in [0, 10, random.random_range(11..50)] {
            put(&format!("game/{id}"), Some(game(id, turns)));
        }
    }
    let read = || Sample { file: fs::read(folder.path().join(STORE)).unwrap(), entries: entries.clone() };
    let killed = read();
    drop(store);
    Played { closed: read(), killed }
});

/// Written by the released game itself.
pub static RELEASED: LazyLock<Sample> = LazyLock::new(|| {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/v1/saves.redb");
    let file = fs::read(fixture).unwrap();
    let folder = folder_with(&file);
    Sample { entries: contents(&open_undamaged(folder.path())), file }
});

pub fn entry(data: &str) -> String {
    format!("(version:1,data:{data})")
}

pub fn game(id: u64, turns: usize) -> String {
    let turns = "e2-e3A-d4W ".repeat(turns);
    format!(
        "(id:{id},kind:Free,start:\"BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w 0 1\",turns:\"{turns}\")"
    )
}

pub fn folder_with(file: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(STORE), file).unwrap();
    fs::write(folder.path().join("saves.version"), "1\n").unwrap();
    folder
}

pub fn open(folder: &Path) -> (DiskStore, Damage) {
    DiskStore::open(folder, 1).unwrap()
}

#[track_caller]
pub fn open_undamaged(folder: &Path) -> DiskStore {
    let (store, damage) = open(folder);
    assert_eq!(damage, Damage::default());
    store
}

pub fn contents(store: &DiskStore) -> Entries {
    store.keys().map(|key| (key.to_owned(), store.get(key).unwrap().to_owned())).collect()
}

/// While the store is open, this is what a kill would leave.
pub fn copy_of(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for name in names(folder) {
        fs::copy(folder.join(&name), copy.path().join(name)).unwrap();
    }
    copy
}

pub fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Changes every copy of the text in a file.
pub fn spoil(path: &Path, text: &str, change: impl Fn(&mut [u8])) {
    let mut file = fs::read(path).unwrap();
    let starts: Vec<usize> = (0..file.len()).filter(|&at| file[at..].starts_with(text.as_bytes())).collect();
    assert!(!starts.is_empty());
    for at in starts {
        change(&mut file[at..at + text.len()]);
    }
    fs::write(path, file).unwrap();
}
