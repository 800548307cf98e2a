//! Particular kinds of damage, and rescues that are cut short.

use std::fs;

use bevy_pkv::PkvStore;
use fanorona_store::StoreError;
use tempfile::TempDir;

use crate::{
    damage::rescued,
    harm::{Harm, PAGE},
    samples::{PLAYED, STORE, contents, entry, folder_with, names, open, places},
};

fn a_game() -> (&'static str, &'static str) {
    let (key, text) = PLAYED.closed.entries.iter().nth(100).unwrap();
    (key, text)
}

fn with_changed(file: &[u8], text: &str, change: impl Fn(&mut [u8])) -> Vec<u8> {
    let mut changed = file.to_vec();
    places(file, text).into_iter().for_each(|at| change(&mut changed[at..at + text.len()]));
    changed
}

#[test]
fn one_wrong_byte_is_put_right_even_where_it_still_parses() {
    let file = with_changed(&PLAYED.closed.file, a_game().1, |text| text[60] = b'x');
    let (found, rescue) = rescued(folder_with(&file).path(), &PLAYED.closed.entries, "");
    let rescue = rescue.unwrap();
    assert!(found == PLAYED.closed.entries);
    assert_eq!((rescue.unreadable, rescue.outdated, rescue.may_lack_others), (vec![], vec![], false));
    assert!(rescue.damaged_file.file_name().unwrap().to_str().unwrap().starts_with("saves.redb.damaged-2"));
}

#[test]
fn an_entry_past_mending_is_the_only_one_lost() {
    let (key, text) = a_game();
    let file = with_changed(&PLAYED.closed.file, text, |text| text[..20].fill(0xFF));
    let (found, rescue) = rescued(folder_with(&file).path(), &PLAYED.closed.entries, "");
    let (mut others, rescue) = (PLAYED.closed.entries.clone(), rescue.unwrap());
    others.remove(key);
    assert!(found == others);
    assert_eq!((rescue.unreadable, rescue.may_lack_others), (vec![key.to_owned()], false));
}

#[test]
fn damage_that_the_released_game_wrote_back_with_a_new_checksum_is_found() {
    let (key, text) = a_game();
    let folder = folder_with(&with_changed(&PLAYED.closed.file, text, |text| text[60] ^= 0x80));
    let mut truth = PLAYED.closed.entries.clone();
    let neighbour = key[..key.len() - 1].to_owned();
    PkvStore::new_in_dir_with_filename(folder.path(), STORE).set_string(&neighbour, &entry("1")).unwrap();
    truth.insert(neighbour, entry("1"));
    let (found, rescue) = rescued(folder.path(), &truth, "");
    let rescue = rescue.unwrap();
    assert_eq!([rescue.unreadable, rescue.outdated].concat(), [key]);
    assert!(truth.iter().all(|(other, text)| other == key || found[other] == *text));
}

#[test]
fn a_flipped_bit_in_the_last_write_before_a_kill_does_not_undo_it() {
    let played = &*PLAYED;
    let last = played.killed.entries.iter().find(|(key, text)| played.before_last_write[*key] != **text);
    let file = with_changed(&played.killed.file, last.unwrap().1, |text| text[60] ^= 0x80);
    assert!(contents(&open(folder_with(&file).path()).0) == played.killed.entries);
}

#[test]
fn wins_since_the_last_start_outlive_the_loss_of_the_whole_file() {
    let folder = TempDir::new().unwrap();
    let (mut store, _) = open(folder.path());
    store.set("progress", &entry("(wins:1)")).unwrap();
    store.set("progress", &entry("(wins:2)")).unwrap();
    let truth = contents(&store);
    for file in [&[][..], &[0x55; 3 * PAGE], &[0; 10]] {
        let after_kill = folder_with(file);
        let spare = "saves.spare-progress";
        fs::copy(folder.path().join(spare), after_kill.path().join(spare)).unwrap();
        let (found, rescue) = rescued(after_kill.path(), &truth, "");
        assert_eq!((&found, rescue.unwrap().outdated), (&truth, vec!["progress".to_owned()]));
    }
}

#[test]
fn an_old_spare_brings_back_neither_old_texts_nor_deleted_games() {
    let folder = folder_with(&PLAYED.closed.file);
    let (mut store, _) = open(folder.path());
    let old_spare = fs::read(folder.path().join("saves.spare")).unwrap();
    store.remove(a_game().0).unwrap();
    store.set("games", &entry("[]")).unwrap();
    let truth = contents(&store);
    drop(store);
    fs::write(folder.path().join("saves.spare"), old_spare).unwrap();
    let mut file = fs::read(folder.path().join(STORE)).unwrap();
    file.push(0);
    fs::write(folder.path().join(STORE), file).unwrap();
    let (found, rescue) = rescued(folder.path(), &truth, "");
    assert!(found == truth && rescue.unwrap().outdated.is_empty());
}

#[test]
fn a_damaged_spare_gives_the_entries_that_are_whole() {
    let folder = folder_with(&PLAYED.closed.file);
    drop(open(folder.path()));
    let spare = folder.path().join("saves.spare");
    fs::write(&spare, with_changed(&fs::read(&spare).unwrap(), a_game().1, |text| text[60] = b'x')).unwrap();
    fs::remove_file(folder.path().join(STORE)).unwrap();
    let (mut found, _) = rescued(folder.path(), &PLAYED.closed.entries, "");
    assert_eq!(found.insert(a_game().0.to_owned(), a_game().1.to_owned()), None);
    assert!(found == PLAYED.closed.entries);
}

#[test]
fn a_rescue_killed_at_any_step_is_finished_by_the_next_start() {
    let (whole, damaged) = (&PLAYED.closed.file, Harm::ZeroedHeader.apply(&PLAYED.closed.file, 0));
    let expected = contents(&open(folder_with(&damaged).path()).0);
    let kept = "saves.redb.damaged-20200101-000000.000";
    for (damaged_as, draft) in [(STORE, &[][..]), (kept, &[]), (kept, &whole[..5 * PAGE]), (kept, whole)] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("saves.redb.damaged-20990101-000000.000"), "an earlier rescue's")
            .unwrap();
        fs::write(folder.path().join(damaged_as), &damaged).unwrap();
        fs::write(folder.path().join(format!("{kept}.new")), draft).unwrap();
        let (store, rescue) = open(folder.path());
        assert!(contents(&store) == expected && fs::read(rescue.unwrap().damaged_file).unwrap() == damaged);
        assert!(!names(folder.path()).iter().any(|name| name.ends_with(".new")));
    }
}

#[cfg(unix)]
#[test]
fn damage_while_the_game_runs_is_an_error_and_is_rescued_at_the_next_start() {
    let (key, text) = a_game();
    let folder = folder_with(&PLAYED.closed.file);
    let (store, _) = open(folder.path());
    let path = folder.path().join(STORE);
    fs::write(&path, with_changed(&fs::read(&path).unwrap(), text, |text| text[60] = b'x')).unwrap();
    assert!(matches!(store.get(key), Err(StoreError::Unreadable(cause)) if cause.starts_with(key)));
    drop(store);
    assert!(rescued(folder.path(), &PLAYED.closed.entries, "").0 == PLAYED.closed.entries);
}
