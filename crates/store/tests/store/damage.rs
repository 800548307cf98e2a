//! Seeded damage to either file.

use std::{fs, ops::Range, path::Path};

use fanorona_store::Damage;
use tempfile::TempDir;

use crate::{
    harm::Harm,
    samples::{
        Entries, LOG, PLAYED, STORE, contents, copy_of, entry, folder_with, open, open_undamaged, spoil,
    },
};

/// A store that has been played in, as a kill leaves it and as an exit does, and its entries.
fn played_on() -> ([TempDir; 2], Entries) {
    let folder = folder_with(&PLAYED.closed.file);
    let mut store = open_undamaged(folder.path());
    store.remove("learning").unwrap();
    store.set_all(&[("game/1", &entry("1")), ("game/2", &entry("2"))]).unwrap();
    store.set("progress", &entry("(wins:9)")).unwrap();
    let saved = contents(&store);
    let killed = copy_of(folder.path());
    drop(store);
    ([killed, folder], saved)
}

/// Nothing is lost or said to be, and the other file can be lost next. Returns the files that were kept.
fn assert_nothing_lost(folder: &Path, saved: &Entries, other: &str, case: &str) -> Vec<Vec<u8>> {
    let (store, damage) = open(folder);
    assert!(contents(&store) == *saved, "{case}");
    assert_eq!(Damage { kept_files: Vec::new(), ..damage.clone() }, Damage::default(), "{case}");
    drop(store);
    fs::remove_file(folder.join(other)).unwrap();
    assert!(contents(&open_undamaged(folder)) == *saved, "{case}, and then no {other}");
    damage.kept_files.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn damage_one_file(name: &str, other: &str, seeds: Range<u64>) {
    let (folders, saved) = played_on();
    for (source, is_closed) in folders.iter().zip([false, true]) {
        let whole = fs::read(source.path().join(name)).unwrap();
        for harm in Harm::ALL {
            for seed in seeds.clone().filter(|&seed| harm.is_seeded() || seed == 0) {
                let (folder, damaged) = (copy_of(source.path()), harm.apply(&whole, seed));
                fs::write(folder.path().join(name), &damaged).unwrap();
                let case = format!("{name}, {harm:?}, seed {seed}, closed: {is_closed}");
                let kept = assert_nothing_lost(folder.path(), &saved, other, &case);
                // After a kill the database is rebuilt unread.
                assert!(kept == [damaged] || (name == STORE && !is_closed), "{case}: not kept");
            }
        }
    }
}

#[test]
fn a_damaged_database_loses_nothing() {
    damage_one_file(STORE, LOG, 0..1);
}

#[test]
fn a_damaged_log_loses_nothing() {
    damage_one_file(LOG, STORE, 0..1);
}

#[test]
#[ignore = "long"]
fn no_damage_to_one_file_loses_anything() {
    damage_one_file(STORE, LOG, 1..40);
    damage_one_file(LOG, STORE, 1..40);
}

#[test]
fn a_deleted_or_emptied_file_loses_nothing() {
    let (folders, saved) = played_on();
    for source in &folders {
        for (name, other) in [(STORE, LOG), (LOG, STORE)] {
            let [deleted, emptied] = [(); 2].map(|()| copy_of(source.path()));
            fs::remove_file(deleted.path().join(name)).unwrap();
            assert_nothing_lost(deleted.path(), &saved, other, &format!("{name} deleted"));
            fs::write(emptied.path().join(name), "").unwrap();
            assert_nothing_lost(emptied.path(), &saved, other, &format!("{name} emptied"));
        }
    }
}

#[cfg(unix)]
#[test]
fn damage_while_the_game_runs_loses_nothing() {
    for (name, other) in [(STORE, LOG), (LOG, STORE)] {
        for is_deleted in [false, true] {
            let folder = folder_with(&PLAYED.closed.file);
            let (mut store, mut saved) = (open_undamaged(folder.path()), PLAYED.closed.entries.clone());
            let path = folder.path().join(name);
            if is_deleted {
                fs::remove_file(path).unwrap();
            } else {
                spoil(&path, &saved["settings"], |text| text[20] = b'x');
            }
            store.set("sequel", "1").unwrap();
            saved.insert("sequel".to_owned(), "1".to_owned());
            assert!(contents(&store) == saved);
            drop(store);
            assert_nothing_lost(folder.path(), &saved, other, &format!("{name}, deleted: {is_deleted}"));
        }
    }
}

#[test]
fn with_both_files_damaged_the_logs_whole_records_are_used_and_the_loss_is_reported() {
    let ([_, folder], mut saved) = played_on();
    let settings = saved.remove("settings").unwrap();
    for name in [STORE, LOG] {
        spoil(&folder.path().join(name), &settings, |text| text[20] = b'x');
    }
    let (store, damage) = open(folder.path());
    assert!(contents(&store) == saved && damage.outdated.iter().eq(saved.keys()));
    assert!(damage.may_lack_others && damage.kept_files.len() == 2);
}
