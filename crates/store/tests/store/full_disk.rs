//! A limit on file size stands in for a full disk: every write past it fails. Moving it page by page fails
//! each write in turn. It holds for a whole process, so each test runs in its own.

use std::{env, fs, process::Command, thread};

use fanorona_store::{StoreError, replace_file};
use tempfile::TempDir;

use crate::{
    harm::{Harm, PAGE},
    samples::{
        LOG, RELEASED, STORE, contents, copy_of, entry, folder_with, game, names, open, open_undamaged,
    },
};

fn in_own_process(test: impl FnOnce()) {
    const INSIDE: &str = "FANORONA_OWN_PROCESS";
    if env::var_os(INSIDE).is_some() {
        // SAFETY: it installs no handler.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
        return test();
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args([thread::current().name().unwrap(), "--exact", "--nocapture", "--include-ignored"])
        .env(INSIDE, "1");
    let output = command.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "nothing may be printed");
    assert!(String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"));
}

fn limit(bytes: Option<usize>) {
    let mut limits = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live value of the right type.
    unsafe {
        assert_eq!(libc::getrlimit(libc::RLIMIT_FSIZE, &mut limits), 0);
        limits.rlim_cur = bytes.map_or(limits.rlim_max, |bytes| bytes as libc::rlim_t);
        assert_eq!(libc::setrlimit(libc::RLIMIT_FSIZE, &limits), 0);
    }
}

/// Within the header, then through the pages in use, some of them cut in two, and on to where the file grows.
fn limits() -> impl Iterator<Item = usize> {
    let pages = (1..24).chain((24..150).step_by(14));
    [0, 1, 400].into_iter().chain(pages.map(|page| page * PAGE + page % 2 * 100))
}

#[test]
fn reads_go_on_and_writes_resume_with_nothing_missing() {
    fill_the_disk(limits().step_by(7));
}

#[test]
#[ignore = "long"]
fn reads_go_on_and_writes_resume_wherever_the_disk_fills() {
    fill_the_disk(limits());
}

fn fill_the_disk(limits: impl Iterator<Item = usize>) {
    in_own_process(|| {
        for (round, bytes) in limits.enumerate() {
            let folder = folder_with(&RELEASED.file);
            let mut saved = RELEASED.entries.clone();
            let (mut store, _) = open(folder.path());
            limit(Some(bytes));
            let mut refusals = 0;
            for step in 0.. {
                let key = if step % 4 == 3 { "progress".to_owned() } else { format!("game/{}", step / 2) };
                let text = entry(&game(step, 20 + 10 * (step * step) as usize));
                let (outcome, new) = match step % 7 {
                    5 => (store.remove(&key), None),
                    6 => (store.set_all(&[(&key, &text)]), Some(text)),
                    _ => (store.set(&key, &text), Some(text)),
                };
                if outcome.is_ok() {
                    saved.remove(&key);
                    saved.extend(new.map(|text| (key, text)));
                }
                assert!(contents(&store) == saved, "limit {bytes}, step {step}");
                if let Err(error) = outcome {
                    assert!(
                        matches!(&error, StoreError::WriteFailed(cause) if cause.contains("too large")),
                        "{error}"
                    );
                    refusals += 1;
                    if refusals == 3 {
                        break;
                    }
                }
            }
            if round % 2 == 0 {
                drop(store);
                store = open_undamaged(folder.path());
                assert!(contents(&store) == saved, "limit {bytes}: started on a full disk");
            }
            limit(None);
            store.set("last", "1").unwrap();
            saved.insert("last".to_owned(), "1".to_owned());
            drop(store);
            for lost in [LOG, STORE] {
                let copy = copy_of(folder.path());
                fs::remove_file(copy.path().join(lost)).unwrap();
                assert!(
                    contents(&open_undamaged(copy.path())) == saved,
                    "limit {bytes}: afterwards, no {lost}"
                );
            }
        }
    });
}

#[test]
fn a_first_start_on_a_full_disk_saves_once_there_is_room() {
    in_own_process(|| {
        for bytes in [0, 1, 400, 100 * PAGE] {
            let folder = TempDir::new().unwrap();
            limit(Some(bytes));
            drop(open(folder.path()));
            let mut store = open_undamaged(folder.path());
            assert!(store.set("a", "1").is_err());
            limit(None);
            store.set("a", "2").unwrap();
            drop(store);
            assert_eq!(open_undamaged(folder.path()).get("a"), Some("2"));
        }
    });
}

#[test]
fn a_repair_without_room_serves_reads_and_is_finished_later() {
    in_own_process(|| {
        let cases = [
            (STORE, 0, false),
            (STORE, 100 * PAGE, true),
            (LOG, 0, true),
            (LOG, 400, false),
            (STORE, 0, true),
        ];
        for (name, bytes, restarts) in cases {
            let folder = folder_with(&RELEASED.file);
            drop(open(folder.path()));
            let path = folder.path().join(name);
            let damaged = Harm::ZeroedHeader.apply(&fs::read(&path).unwrap(), 0);
            fs::write(path, &damaged).unwrap();
            limit(Some(bytes));
            let (mut store, damage) = open(folder.path());
            assert!(store.set("a", "1").is_err() && contents(&store) == RELEASED.entries);
            assert_eq!(damage.kept_files.len(), 1);
            limit(None);
            if restarts {
                drop(store);
                store = open(folder.path()).0;
            }
            store.remove("a").and_then(|()| store.set("format", &RELEASED.entries["format"])).unwrap();
            drop(store);
            let kept = names(folder.path()).into_iter().find(|name| name.contains(".damaged-")).unwrap();
            assert!(fs::read(folder.path().join(kept)).unwrap() == damaged);
            assert!(contents(&open_undamaged(folder.path())) == RELEASED.entries);
        }
    });
}

#[test]
fn a_good_file_is_not_replaced_by_part_of_one() {
    in_own_process(|| {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("backup.ron");
        fs::write(&path, "good").unwrap();
        limit(Some(100));
        assert!(replace_file(&path, &[b'x'; 200]).is_err());
        assert_eq!(fs::read_to_string(path).unwrap(), "good");
        assert_eq!(names(folder.path()), ["backup.ron"]);
    });
}
