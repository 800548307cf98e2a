use std::fs;

use bevy_pkv::PkvStore;
use fanorona_store::{DiskStore, StoreError};
use tempfile::TempDir;

use crate::samples::{LOG, PLAYED, RELEASED, STORE, contents, folder_with, names, open, open_undamaged};

#[test]
fn what_is_written_is_read_again_and_by_the_released_game() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("not/there");
    let mut store = open_undamaged(&folder);
    assert_eq!(store.get("a"), None);
    let long = "é".repeat(100_000);
    store.set_all(&[("b", &long), ("c", "3"), ("a", "0")]).unwrap();
    store.set("a", "").unwrap();
    store.remove("c").unwrap();
    store.remove("never there").unwrap();
    assert_eq!(store.keys().collect::<Vec<_>>(), ["a", "b"]);
    let written = contents(&store);
    drop(store);
    assert_eq!(contents(&open(&folder).0), written);
    assert_eq!(PkvStore::new_in_dir_with_filename(&folder, STORE).get::<String>("b").unwrap(), long);
    assert_eq!(names(&folder), [LOG, STORE, "saves.version"]);
    assert_eq!(fs::read_to_string(folder.join("saves.version")).unwrap(), "1\n");
}

#[test]
fn sound_stores_open_undamaged_on_any_thread() {
    assert!(RELEASED.entries["format"] == "(version:1,data:())");
    for sample in [&PLAYED.closed, &PLAYED.killed, &RELEASED] {
        let folder = folder_with(&sample.file);
        let store = open_undamaged(folder.path());
        let found = std::thread::scope(|scope| scope.spawn(|| contents(&store)).join().unwrap());
        assert!(found == sample.entries);
    }
}

#[test]
fn a_store_that_was_never_finished_is_not_damage() {
    let folder = TempDir::new().unwrap();
    let _store = PkvStore::new_in_dir_with_filename(folder.path(), STORE);
    let length = fs::metadata(folder.path().join(STORE)).unwrap().len() as usize;
    assert_eq!(open_undamaged(folder_with(&vec![0; length]).path()).set("a", "1"), Ok(()));
}

#[test]
fn a_second_copy_is_turned_away_until_the_first_ends() {
    let folder = TempDir::new().unwrap();
    let first = open(folder.path());
    assert_eq!(DiskStore::open(folder.path(), 1).err(), Some(StoreError::InUse));
    drop(first);
    open_undamaged(folder.path());
}

#[test]
fn a_newer_store_is_left_untouched() {
    let folder = folder_with(&RELEASED.file);
    drop(DiskStore::open(folder.path(), 2).unwrap());
    fs::write(folder.path().join(STORE), "a new format").unwrap();
    assert_eq!(DiskStore::open(folder.path(), 1).err(), Some(StoreError::Newer));
    assert_eq!(fs::read(folder.path().join(STORE)).unwrap(), b"a new format");
}

#[test]
fn a_folder_that_cannot_be_used_is_named() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    fs::create_dir_all(folder.path().join("odd").join(STORE)).unwrap();
    for name in ["file", "odd"] {
        let error = DiskStore::open(&folder.path().join(name), 1).err();
        assert!(matches!(error, Some(StoreError::Unavailable(cause)) if cause.contains(name)));
    }
}

#[test]
fn a_save_only_appends_to_the_log_and_the_next_start_compacts_it() {
    let folder = folder_with(&PLAYED.closed.file);
    let log_length = || fs::metadata(folder.path().join(LOG)).unwrap().len();
    let mut store = open_undamaged(folder.path());
    let (at_first, text) = (log_length(), "x".repeat(100_000));
    for _ in 0..15 {
        let before = log_length();
        store.set("long", &text).unwrap();
        assert!((100_000..100_100).contains(&(log_length() - before)));
    }
    let saved = contents(&store);
    drop(store);
    drop(open_undamaged(folder.path()));
    assert!(log_length() < at_first + 100_100);
    fs::remove_file(folder.path().join(STORE)).unwrap();
    assert!(contents(&open_undamaged(folder.path())) == saved);
}
