//! What a kill leaves, part of the way through a save or a start.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::samples::{LOG, RELEASED, STORE, contents, copy_of, folder_with, names, open, open_undamaged};

#[test]
fn an_append_that_was_cut_short_is_ignored_and_written_over() {
    let folder = folder_with(&RELEASED.file);
    let mut store = open_undamaged(folder.path());
    store.set("a", "old").unwrap();
    let (before, saved) = (fs::read(folder.path().join(LOG)).unwrap(), contents(&store));
    store.set_all(&[("a", "new"), ("b", "new")]).unwrap();
    let after = fs::read(folder.path().join(LOG)).unwrap();
    for end in (before.len()..=after.len()).step_by(23) {
        let killed = copy_of(folder.path());
        fs::write(killed.path().join(LOG), [&before, &after[before.len()..end]].concat()).unwrap();
        let mut store = open_undamaged(killed.path());
        assert!(contents(&store) == saved);
        store.set("c", "").unwrap();
        drop(store);
        assert_eq!(open_undamaged(killed.path()).keys().count(), saved.len() + 1);
    }
}

#[test]
fn the_drafts_of_a_start_that_was_killed_are_written_over() {
    let folder = folder_with(&RELEASED.file);
    for draft in ["saves.log.new", "saves.redb.new"] {
        fs::write(folder.path().join(draft), &RELEASED.file[..5000]).unwrap();
    }
    assert!(contents(&open_undamaged(folder.path())) == RELEASED.entries);
    assert_eq!(names(folder.path()), [LOG, STORE, "saves.version"]);
}

/// The test starts itself as a process that saves, closes and opens without end, and kills that.
fn kill_while_saving(kills: u32) {
    const FOLDER: &str = "FANORONA_SAVE_IN";
    if let Some(folder) = env::var_os(FOLDER) {
        loop {
            let mut store = open(folder.as_ref()).0;
            for _ in 0..3 {
                let count = store.get("count").map_or(0, |count| count.parse::<u32>().unwrap()) + 1;
                store.set("count", &count.to_string()).unwrap();
                eprintln!("{count}");
            }
        }
    }
    let (folder, mut random) = (folder_with(&RELEASED.file), Xoshiro256PlusPlus::seed_from_u64(1));
    for kill in 0..kills {
        let mut saver = Command::new(env::current_exe().unwrap());
        saver.args([thread::current().name().unwrap(), "--exact", "--nocapture", "--include-ignored"]);
        let mut saver =
            saver.env(FOLDER, folder.path()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut counts = BufReader::new(saver.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = counts.next().unwrap();
        thread::sleep(Duration::from_micros(random.random_range(0..30_000)));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let saved: u32 = counts.last().unwrap_or(first).parse().unwrap();
        for lost in [LOG, STORE] {
            let copy = copy_of(folder.path());
            fs::remove_file(copy.path().join(lost)).unwrap();
            let mut found = contents(&open_undamaged(copy.path()));
            let count: u32 = found.remove("count").unwrap().parse().unwrap();
            assert!(
                count >= saved && found == RELEASED.entries,
                "kill {kill}, no {lost}: {count} of {saved}"
            );
        }
    }
}

#[test]
fn a_kill_and_the_loss_of_either_file_lose_nothing_that_was_saved() {
    kill_while_saving(4);
}

#[test]
#[ignore = "long"]
fn nor_do_many_kills() {
    kill_while_saving(300);
}
