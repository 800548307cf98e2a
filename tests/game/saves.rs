//! Nothing is lost, whatever is wrong with the store.

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use fanorona::{
    exchange::Backup,
    launch::Launch,
    navigation::Screen,
    platform::open_library,
    rules::{Progress, Session},
    settings::{Settings, View},
    storage::{Library, MemoryStore, Store, Trouble},
};
use fanorona_engine::{Level, Variant};

use crate::{
    exchange::backup_of,
    rig::{BOTH_WAYS, CHAIN, Rig, from_position, library_in},
};

fn in_a_chain(library: Library) -> Rig {
    let mut rig = Rig::new(library, from_position(CHAIN, "novice"));
    rig.click("b2 c2");
    rig
}

fn in_folder(folder: &Path) -> Library {
    open_library(Some(folder.to_owned()))
}

#[test]
fn a_game_resumes_in_its_chain_with_the_settings() {
    let folder = tempfile::tempdir().unwrap();
    in_a_chain(in_folder(folder.path())).letter("v");
    let mut rig = Rig::new(in_folder(folder.path()), Launch::default());
    assert_eq!((rig.screen(), rig.get::<Settings>().view), (Screen::Play, View::Flat));
    rig.click("c3");
    assert_eq!(rig.turns()[0], "b2-c2A-c3A");
}

#[test]
fn a_second_copy_says_so_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    let _first = in_folder(folder.path());
    in_a_chain(in_folder(folder.path())).assert_said("Another copy");
}

#[test]
fn a_folder_that_cannot_be_written_says_so_and_plays() {
    let file = tempfile::NamedTempFile::new().unwrap();
    in_a_chain(in_folder(&file.path().join("saves"))).assert_said("cannot be opened");
}

#[test]
fn a_truncated_or_overwritten_store_is_moved_aside() {
    let folder = tempfile::tempdir().unwrap();
    drop(in_a_chain(in_folder(folder.path())));
    let path = folder.path().join("saves.redb");
    let whole = fs::read(&path).unwrap();
    for damaged in [&whole[..whole.len() / 2], &whole[..100], b"not a store"] {
        fs::write(&path, damaged).unwrap();
        in_a_chain(in_folder(folder.path())).assert_said("moved aside");
        let files =
            fs::read_dir(folder.path()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
        assert!(files.into_iter().any(|bytes| bytes.len() == damaged.len()), "the damaged store is kept");
        assert!(in_folder(folder.path()).current_game().is_some(), "a new store has taken its place");
    }
}

#[test]
fn newer_saves_are_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("saves.version"), "2\n").unwrap();
    fs::write(folder.path().join("saves.redb"), "of the future").unwrap();
    in_a_chain(in_folder(folder.path())).assert_said("newer Fanorona");
    assert_eq!(fs::read_to_string(folder.path().join("saves.redb")).unwrap(), "of the future");

    let store = MemoryStore::default();
    store.entries().insert("format".to_owned(), "(version:2,data:())".to_owned());
    in_a_chain(library_in(&store)).assert_said("newer Fanorona");
    assert_eq!(store.entries().len(), 1);
}

#[test]
fn one_damaged_game_does_not_harm_the_others() {
    let store = MemoryStore::default();
    let good = in_a_chain(library_in(&store)).record();
    let damaged = Rig::new(library_in(&store), from_position(BOTH_WAYS, "novice")).get::<Session>().id;
    store.entries().insert(format!("game/{}", damaged.0), "(version:1,data:(id".to_owned());
    let mut rig = Rig::on(&store);
    rig.assert_said("moved aside");
    assert_eq!(rig.library().games(), [good]);
    assert!(store.entries().values().any(|text| text == "(version:1,data:(id"));
}

struct Fillable(MemoryStore, Arc<AtomicBool>);

impl Store for Fillable {
    fn get(&self, key: &str) -> Result<Option<String>, Trouble> {
        self.0.get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        if self.1.load(Ordering::Relaxed) { Err(Trouble::WriteFailed) } else { self.0.set(key, text) }
    }

    fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        self.0.remove(key)
    }
}

#[test]
fn a_full_store_says_so_and_catches_up_once_there_is_room() {
    let (store, full) = (MemoryStore::default(), Arc::new(AtomicBool::new(true)));
    let mut rig = in_a_chain(Library::new(Ok(Box::new(Fillable(store.clone(), full.clone())))));
    rig.assert_said("Storage is full");
    assert_eq!(backup_of(&mut rig).games.len(), 1, "the game can still be exported");
    full.store(false, Ordering::Relaxed);
    rig.letter("v");
    assert_eq!(Rig::on(&store).game(), rig.game());
}

#[test]
fn two_tabs_in_one_game_each_keep_their_own_and_both_wins_count() {
    let store = MemoryStore::default();
    let mut first = Rig::on(&store);
    first.press_all(&["Skip", "New game", "Telo capture", "Play the Novice"]);
    let mut second = Rig::on(&store);
    first.play_out(Level::Sovereign);
    second.play_out(Level::Sovereign);
    let mut later = Rig::on(&store);
    assert_eq!(later.library().games().len(), 2);
    assert_eq!(later.get::<Progress>().wins(Variant::TeloCapture, Level::Novice), 2);
}

/// The three fixtures hold the same data, written by the first released format.
#[test]
fn version_1_opens_whole_from_the_desktop_the_web_and_a_backup() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let backup = Backup::read(&fs::read(fixtures.join("backup.ron")).unwrap()).unwrap();
    assert_eq!(backup.progress.wins(Variant::TeloCapture, Level::Novice), 1);
    assert!(backup.games.iter().any(|kept| kept.clock.is_some() && kept.score.is_some()));
    assert!(backup.games.iter().any(|kept| kept.game.chain().len() == 1));
    assert_eq!(
        (backup.reviews.len(), backup.learning.rating.attempts, backup.settings.view),
        (1, 1, View::Flat)
    );

    let folder = tempfile::tempdir().unwrap();
    for name in ["saves.redb", "saves.version"] {
        fs::copy(fixtures.join(name), folder.path().join(name)).unwrap();
    }
    let web = MemoryStore::default();
    // JSON strings, and a map of them, are also RON.
    let stored: BTreeMap<String, String> =
        ron::from_str(&fs::read_to_string(fixtures.join("local-storage.json")).unwrap()).unwrap();
    *web.entries() = stored
        .iter()
        .map(|(key, json)| (key.replace("fanorona.saves/", ""), ron::from_str(json).unwrap()))
        .collect();
    for library in [in_folder(folder.path()), library_in(&web)] {
        assert_eq!(backup_of(&mut Rig::new(library, Launch::default())), backup);
    }
}

#[test]
fn a_damaged_list_of_games_hides_none_of_them() {
    let store = MemoryStore::default();
    let game = in_a_chain(library_in(&store)).record();
    store.entries().insert("games".to_owned(), "(version:1,da".to_owned());
    assert_eq!(library_in(&store).games(), [game]);
}

#[test]
fn a_tab_that_catches_up_erases_nothing_of_another() {
    let (store, full) = (MemoryStore::default(), Arc::new(AtomicBool::new(true)));
    let mut stalled =
        Rig::new(Library::new(Ok(Box::new(Fillable(store.clone(), full.clone())))), Launch::default());
    stalled.press_all(&["Skip", "Play the Novice"]);
    let mut other = Rig::on(&store);
    other.press_all(&["Skip", "New game", "Telo capture", "Play the Novice"]);
    other.play_out(Level::Sovereign);
    full.store(false, Ordering::Relaxed);
    stalled.letter("v");
    let mut later = Rig::on(&store);
    assert_eq!(
        (later.library().games().len(), later.get::<Progress>().wins(Variant::TeloCapture, Level::Novice)),
        (2, 1)
    );
}

#[test]
fn deleting_makes_room_in_a_full_store_and_can_still_be_undone() {
    let (store, full) = (MemoryStore::default(), Arc::new(AtomicBool::new(false)));
    let mut rig = in_a_chain(Library::new(Ok(Box::new(Fillable(store.clone(), full.clone())))));
    full.store(true, Ordering::Relaxed);
    rig.letter("v");
    rig.press_all(&["Menu", "Home", "Games", "You – Novice", "Delete"]);
    full.store(false, Ordering::Relaxed);
    rig.letter("v");
    assert!(!store.entries().values().any(|text| text.contains("b2-c2A")));
    rig.press("Bring back");
    assert_eq!(library_in(&store).games().len(), 1);
}
