//! Stores that were last written by version 0.1.0, which kept no copy, or by 0.2.0, which kept spares.

use std::{fs, path::Path};

use bevy_pkv::PkvStore;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    harm::Harm,
    samples::{
        Entries, LOG, PLAYED, RELEASED, STORE, contents, folder_with, names, open, open_undamaged, spoil,
    },
};

/// As 0.2.0 writes them.
fn write_spares(folder: &Path, all: &Entries, progress: &str) {
    let progress = Entries::from([("progress".to_owned(), progress.to_owned())]);
    for (name, entries) in [("saves.spare", all), ("saves.spare-progress", &progress)] {
        let mut bytes = Vec::new();
        for (key, text) in [(&String::new(), &format!("c0ffee {}", entries.len()))].into_iter().chain(entries)
        {
            let body = [key.as_bytes(), b"\xFE", text.as_bytes(), b"\xFE"].concat();
            bytes.extend([&body, format!("{:016x}", xxh3_64(&body)).as_bytes(), b"\xFF"].concat());
        }
        fs::write(folder.join(name), bytes).unwrap();
    }
}

#[test]
fn a_damaged_store_with_no_copy_is_kept_and_reported() {
    for harm in [Harm::ZeroedHeader, Harm::SecondHalfCut, Harm::FirstHalfZeroed] {
        let damaged = harm.apply(&PLAYED.closed.file, 0);
        let folder = folder_with(&damaged);
        let (mut store, damage) = open(folder.path());
        assert!(damage.may_lack_others && store.keys().count() == 0, "{harm:?}");
        assert!(fs::read(&damage.kept_files[0]).unwrap() == damaged, "{harm:?}");
        store.set("a", "1").unwrap();
        drop(store);
        assert_eq!(open_undamaged(folder.path()).get("a"), Some("1"));
    }
}

#[test]
fn a_changed_letter_is_never_taken_for_what_was_saved() {
    let folder = folder_with(&PLAYED.closed.file);
    spoil(&folder.path().join(STORE), &PLAYED.closed.entries["settings"], |text| text[20] = b'x');
    let (store, damage) = open(folder.path());
    assert_eq!((store.get("settings"), damage.may_lack_others, damage.kept_files.len()), (None, true, 1));
}

#[test]
fn a_flipped_bit_among_the_headers_sizes_and_flags_is_harmless_or_reported() {
    for bit in (72..80).chain((80..256).step_by(13)) {
        let mut file = RELEASED.file.clone();
        file[bit / 8] ^= 1 << (bit % 8);
        let folder = folder_with(&file);
        let (store, damage) = open(folder.path());
        let is_reported = || damage.may_lack_others && fs::read(&damage.kept_files[0]).unwrap() == file;
        assert!(contents(&store) == RELEASED.entries || is_reported(), "bit {bit}");
    }
}

#[test]
fn damage_that_was_written_back_with_a_new_checksum_costs_only_its_entry() {
    let (folder, mut saved) = (folder_with(&PLAYED.closed.file), PLAYED.closed.entries.clone());
    spoil(&folder.path().join(STORE), &saved.remove("settings").unwrap(), |text| text[20] ^= 0x80);
    PkvStore::new_in_dir_with_filename(folder.path(), STORE).set_string("settings2", "1").unwrap();
    saved.insert("settings2".to_owned(), "1".to_owned());
    let (store, damage) = open(folder.path());
    assert!(contents(&store) == saved && !damage.may_lack_others);
    assert_eq!((damage.unreadable, damage.kept_files.len()), (vec!["settings".to_owned()], 1));
}

#[test]
fn a_store_whose_check_keeps_ending_the_game_is_kept_and_reported() {
    for (crashes, is_given_up) in [("x", false), ("xx", true)] {
        let folder = folder_with(&RELEASED.file);
        fs::write(folder.path().join("saves.crashes"), crashes).unwrap();
        let damage = open(folder.path()).1;
        assert_eq!((damage.may_lack_others, damage.kept_files.len() == 1), (is_given_up, is_given_up));
        assert!(!folder.path().join("saves.crashes").exists());
    }
}

#[test]
fn spares_give_way_to_a_sound_database_and_are_replaced_by_the_log() {
    let folder = folder_with(&PLAYED.killed.file);
    write_spares(folder.path(), &RELEASED.entries, "older");
    assert!(contents(&open_undamaged(folder.path())) == PLAYED.killed.entries);
    assert_eq!(names(folder.path()), [LOG, STORE, "saves.version"]);
}

#[test]
fn spares_stand_in_for_a_damaged_or_deleted_database() {
    for is_deleted in [false, true] {
        let folder = folder_with(&Harm::ZeroedHeader.apply(&PLAYED.closed.file, 0));
        if is_deleted {
            fs::remove_file(folder.path().join(STORE)).unwrap();
        }
        let mut saved = PLAYED.closed.entries.clone();
        write_spares(folder.path(), &saved, "later");
        saved.insert("progress".to_owned(), "later".to_owned());
        let (store, damage) = open(folder.path());
        assert!(contents(&store) == saved && damage.outdated.iter().eq(saved.keys()));
        assert_eq!((damage.may_lack_others, damage.kept_files.len()), (false, usize::from(!is_deleted)));
    }
}

#[test]
fn an_emptied_store_with_no_copy_is_reported() {
    assert!(open(folder_with(&[]).path()).1.may_lack_others);
}
