//! Store files as version 0.1.0 writes them, and what they hold.

use std::{collections::BTreeMap, fs, path::Path, sync::LazyLock};

use bevy_pkv::PkvStore;
use fanorona_store::{DiskStore, Rescue};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tempfile::TempDir;

pub type Entries = BTreeMap<String, String>;

pub const STORE: &str = "saves.redb";

pub struct Sample {
    pub file: Vec<u8>,
    pub entries: Entries,
}

pub struct Played {
    pub closed: Sample,
    /// The file as a kill leaves it.
    pub killed: Sample,
    pub before_last_write: Entries,
}

/// 300 games, each saved several times, among wins, lessons, reviews and 30 more games that were deleted.
pub static PLAYED: LazyLock<Played> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    let mut store = PkvStore::new_in_dir_with_filename(folder.path(), STORE);
    let (mut entries, mut before_last_write) = (Entries::new(), Entries::new());
    let mut put = |key: &str, data: Option<String>| {
        before_last_write.clone_from(&entries);
        match data.map(|data| entry(&data)) {
            Some(text) => (store.set_string(key, &text).unwrap(), entries.insert(key.to_owned(), text)),
            None => (store.remove(key).unwrap(), entries.remove(key)),
        };
    };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut ids: Vec<u64> = Vec::new();
    put("format", Some("()".to_owned()));
    put("settings", Some("(view:Flat,volume_percent:70)".to_owned()));
    for round in 0..330 {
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
    Played { closed: read(), killed, before_last_write }
});

/// Written by the released game itself, unless `FANORONA_STORE` names another file.
pub static RELEASED: LazyLock<Sample> = LazyLock::new(|| {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/v1/saves.redb");
    let file = fs::read(std::env::var("FANORONA_STORE").as_deref().unwrap_or(fixture)).unwrap();
    let folder = folder_with(&file);
    let (store, rescue) = open(folder.path());
    assert_eq!(rescue, None);
    Sample { entries: contents(&store), file }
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

/// As easy to fool as a parser: a changed digit or title still passes.
pub fn open(folder: &Path) -> (DiskStore, Option<Rescue>) {
    let is_whole = |_: &str, text: &str| text.starts_with("(version:1,data:") && text.ends_with(')');
    DiskStore::open(folder, 1, &is_whole).unwrap()
}

pub fn contents(store: &DiskStore) -> Entries {
    store.keys().unwrap().into_iter().map(|key| (key.clone(), store.get(&key).unwrap().unwrap())).collect()
}

pub fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Where each copy of the text starts.
pub fn places(file: &[u8], text: &str) -> Vec<usize> {
    file.windows(text.len())
        .enumerate()
        .filter(|(_, bytes)| *bytes == text.as_bytes())
        .map(|(at, _)| at)
        .collect()
}
