use std::fs;

use bevy_pkv::PkvStore;
use fanorona_store::{DiskStore, StoreError};
use tempfile::TempDir;

use crate::samples::{PLAYED, RELEASED, STORE, contents, folder_with, names, open};

#[test]
fn what_is_written_is_read_again_and_by_the_released_game() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("not/there");
    let (mut store, rescue) = open(&folder);
    assert_eq!((rescue, store.get("a")), (None, Ok(None)));
    let long = "é".repeat(100_000);
    store.set_all(&[("b", &long), ("c", "3"), ("a", "0")]).unwrap();
    store.set("a", "").unwrap();
    store.remove("c").unwrap();
    store.remove("never there").unwrap();
    assert_eq!(store.keys().unwrap(), ["a", "b"]);
    let written = contents(&store);
    drop(store);
    assert_eq!(contents(&open(&folder).0), written);
    assert_eq!(PkvStore::new_in_dir_with_filename(&folder, STORE).get::<String>("b").unwrap(), long);
    assert_eq!(names(&folder), [STORE, "saves.spare", "saves.spare-progress", "saves.version"]);
    assert_eq!(fs::read_to_string(folder.join("saves.version")).unwrap(), "1\n");
}

#[test]
fn sound_stores_open_without_a_rescue_on_any_thread() {
    assert!(RELEASED.entries["format"] == "(version:1,data:())");
    for sample in [&PLAYED.closed, &PLAYED.killed, &RELEASED] {
        let folder = folder_with(&sample.file);
        let (store, rescue) = DiskStore::open(folder.path(), 1, &|_, _| panic!("not a rescue")).unwrap();
        let found = std::thread::scope(|scope| scope.spawn(|| contents(&store)).join().unwrap());
        assert!(rescue.is_none() && found == sample.entries);
    }
}

#[test]
fn a_store_that_was_never_finished_is_not_damage() {
    let folder = TempDir::new().unwrap();
    let _store = PkvStore::new_in_dir_with_filename(folder.path(), STORE);
    let length = fs::metadata(folder.path().join(STORE)).unwrap().len() as usize;
    for file in [vec![], vec![0; length]] {
        let folder = folder_with(&file);
        let (mut store, rescue) = open(folder.path());
        assert_eq!((rescue, store.set("a", "1")), (None, Ok(())));
    }
}

#[test]
fn a_second_copy_is_turned_away_until_the_first_ends() {
    let folder = TempDir::new().unwrap();
    let first = open(folder.path());
    assert_eq!(DiskStore::open(folder.path(), 1, &|_, _| true).err(), Some(StoreError::InUse));
    drop(first);
    assert_eq!(open(folder.path()).1, None);
}

#[test]
fn a_newer_store_is_left_untouched() {
    let folder = folder_with(&RELEASED.file);
    drop(DiskStore::open(folder.path(), 2, &|_, _| true).unwrap());
    fs::write(folder.path().join(STORE), "a new format").unwrap();
    assert_eq!(DiskStore::open(folder.path(), 1, &|_, _| true).err(), Some(StoreError::Newer));
    assert_eq!(fs::read(folder.path().join(STORE)).unwrap(), b"a new format");
}

#[test]
fn a_folder_that_cannot_be_used_is_named() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    fs::create_dir_all(folder.path().join("odd").join(STORE)).unwrap();
    for name in ["file", "odd"] {
        let error = DiskStore::open(&folder.path().join(name), 1, &|_, _| true).err();
        assert!(matches!(error, Some(StoreError::Unavailable(cause)) if cause.contains(name)));
    }
}
