//! Every read and write of a session fails in turn, once and then for good; and real stores are damaged.
//! After each, nothing that was reported saved is missing, and nothing false was said.

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use fanorona::{
    base::{Phrase, Settings, View},
    exchange::{Backup, Export, Import, JobContext, JobReport, LibraryJob},
    platform::open_library,
    rules::{GameId, GameKind, GameRecord, Progress},
    storage::{Deletion, Learning, Library, MemoryStore, StorageError, Store},
};
use fanorona_coach::lessons;
use fanorona_engine::{Level, Side, Variant};
use tempfile::TempDir;

use crate::samples::{played, resigned, review_of};

/// Refuses the calls whose numbers lie in a range.
struct Failing {
    store: MemoryStore,
    calls: Arc<AtomicUsize>,
    first: usize,
    end: Arc<AtomicUsize>,
}

impl Failing {
    fn call(&self, trouble: StorageError) -> Result<(), StorageError> {
        let number = self.calls.fetch_add(1, Ordering::Relaxed);
        if (self.first..self.end.load(Ordering::Relaxed)).contains(&number) { Err(trouble) } else { Ok(()) }
    }
}

impl Store for Failing {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.call(StorageError::Unavailable("refused".to_owned())).and_then(|()| self.store.get(key))
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.call(StorageError::WriteFailed).and_then(|()| self.store.set(key, text))
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.call(StorageError::WriteFailed).and_then(|()| self.store.remove(key))
    }

    fn keys(&self) -> Option<Vec<String>> {
        self.call(StorageError::WriteFailed).ok().and_then(|()| self.store.keys())
    }
}

fn run(mut job: impl LibraryJob, library: &mut Library) -> JobReport {
    job.finish(&mut JobContext { library, settings: &mut Settings::default() })
}

fn keys(phrases: &[Phrase]) -> Vec<&'static str> {
    phrases.iter().map(|phrase| phrase.key).collect()
}

fn backup_of(library: &mut Library) -> (Backup, Vec<Phrase>) {
    let report = run(Export::backup(), library);
    (Backup::read(report.file.unwrap().1.as_bytes()).unwrap(), report.notices)
}

fn ladder_win(seed: u64) -> (GameRecord, Progress) {
    let (record, mut progress) = (resigned(GameKind::Ladder, seed, Side::Black), Progress::default());
    assert!(progress.credit(&record, Default::default()).star);
    (record, progress)
}

/// Three games, a review, a win, a lesson and a setting.
fn stock(library: &mut Library, first_seed: u64) {
    let ((won, progress), mut learning) = (ladder_win(first_seed), Learning::default());
    learning.solve_task(&lessons()[first_seed as usize % 5], 0);
    library.save_review(won.id, &review_of(&won));
    library.save_games(&[won, played(first_seed + 1, 4), played(first_seed + 2, 6)]);
    library.add_to(&progress);
    library.add_to(&learning);
    library.change_settings(Settings::default(), Settings { view: View::Flat, ..Settings::default() });
}

/// What the player has been led to believe is stored.
#[derive(Default, Clone)]
struct Belief {
    games: BTreeMap<GameId, GameRecord>,
    reviews: Vec<GameId>,
    wins: usize,
}

impl Belief {
    #[track_caller]
    fn assert_held_by(&self, backup: &Backup, bin: &[GameRecord], place: &str) {
        for believed in self.games.values() {
            let mut kept = backup.games.iter().chain(bin);
            assert!(
                kept.any(|kept| kept.id == believed.id && kept.continues(believed)),
                "{place}: a game is gone"
            );
        }
        let is_kept =
            |id: &GameId| backup.reviews.contains_key(id) || bin.iter().any(|deleted| deleted.id == *id);
        assert!(self.reviews.iter().all(is_kept), "{place}: a review is gone");
        assert!(backup.progress.wins(Variant::Tsivy, Level::Novice) >= self.wins, "{place}: a win is gone");
        assert_eq!(backup.settings.view, View::Flat, "{place}");
    }
}

/// Plays, wins, deletes, restores, imports and backs up. Returns what is believed saved, and all that was done.
fn session(library: &mut Library, before: &Backup, other: &Backup, place: &str) -> (Belief, Belief) {
    let games = before.games.iter().map(|record| (record.id, record.clone())).collect();
    let mut done = Belief { games, reviews: before.reviews.keys().copied().collect(), wins: 1 };
    let mut saved = done.clone();
    let mut trust = |library: &mut Library, done: &Belief| {
        if library.error().is_none() {
            saved = done.clone();
        }
    };

    let (won, progress) = ladder_win(20);
    for record in [GameRecord { id: won.id, kind: won.kind, ..played(20, 2) }, won] {
        if !record.is_unfinished() {
            library.add_to(&progress);
            done.wins += 1;
        }
        library.save_current_game(&record);
        done.games.insert(record.id, record);
        trust(library, &done);
    }
    library.change_settings(Settings::default(), Settings { muted: true, ..Settings::default() });
    if library.delete_game(before.games[0].id) != Deletion::Refused {
        library.restore(before.games[0].id).ok();
    }

    let said = keys(&run(Import::of("", other.to_text().as_bytes(), 0).unwrap(), library).notices);
    assert!(!said.contains(&"backup-merged") || library.error().is_none(), "{place}: {said:?}");
    if said.contains(&"backup-merged") {
        done.games.extend(other.games.iter().map(|record| (record.id, record.clone())));
        done.reviews.extend(other.reviews.keys());
        done.wins += 1;
    }
    trust(library, &done);

    let (backup, lacks) = backup_of(library);
    if lacks.is_empty() {
        done.assert_held_by(&backup, &library.bin(), &format!("{place}, in a backup called whole"));
    }
    (saved, done)
}

#[test]
fn a_failure_at_any_read_or_write_loses_nothing_that_was_called_saved() {
    let stocked = |first_seed| {
        let store = MemoryStore::default();
        let mut library = Library::new(Ok(Box::new(store.clone())));
        stock(&mut library, first_seed);
        let backup = backup_of(&mut library).0;
        (store.entries().clone(), backup)
    };
    let ((entries, before), (_, other)) = (stocked(1), stocked(12));
    let reopen = |entries: BTreeMap<String, String>| {
        let store = MemoryStore::default();
        *store.entries() = entries;
        let mut library = Library::new(Ok(Box::new(store)));
        (backup_of(&mut library).0, library.bin(), library.losses())
    };
    for first in 0.. {
        let calls = Arc::new(AtomicUsize::new(0));
        for length in [1, 3, usize::MAX / 2] {
            let (store, place) = (MemoryStore::default(), format!("{length} failures from call {first}"));
            *store.entries() = entries.clone();
            let end = Arc::new(AtomicUsize::new(first + length));
            calls.store(0, Ordering::Relaxed);
            let mut library = Library::new(Ok(Box::new(Failing {
                store: store.clone(),
                calls: calls.clone(),
                first,
                end: end.clone(),
            })));
            let (saved, done) = session(&mut library, &before, &other, &place);

            let (after_a_kill, bin, _) = reopen(store.entries().clone());
            saved.assert_held_by(&after_a_kill, &bin, &format!("{place}, then a kill"));

            end.store(0, Ordering::Relaxed);
            library.catch_up();
            assert_eq!((library.error(), library.losses()), (None, Vec::new()), "{place}");
            let (after_recovery, bin, losses) = reopen(store.entries().clone());
            done.assert_held_by(&after_recovery, &bin, &format!("{place}, then room again"));
            assert!(losses.is_empty() && after_recovery.settings.muted, "{place}: {losses:?}");
        }
        if calls.load(Ordering::Relaxed) <= first {
            assert!(first > 100, "only {first} calls were tried");
            return println!("{first} calls failed in turn");
        }
    }
}

/// Ten games, a review, a win, a lesson and a setting, in a store that has been closed.
fn stocked_folder() -> (TempDir, Backup) {
    let folder = tempfile::tempdir().unwrap();
    let mut library = open_library(Some(folder.path().to_owned()));
    stock(&mut library, 0);
    library.save_games(&Vec::from_iter((3..10).map(|seed| played(seed, 30))));
    (folder, backup_of(&mut library).0)
}

/// Changes a letter in each copy of each title, and returns the file.
fn damage_titles(path: &Path) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"title:\"Game") {
            bytes[at + 8] ^= 1;
        }
    }
    fs::write(path, &bytes).unwrap();
    bytes
}

fn assert_saving_goes_on(mut library: Library, folder: &Path) {
    let games = library.games().len();
    library.losses_were_shown();
    library.save_games(&[played(999, 2)]);
    drop(library);
    let mut again = open_library(Some(folder.to_owned()));
    assert_eq!((again.games().len(), again.take_losses()), (games + 1, Vec::new()));
}

#[test]
fn damage_to_either_file_loses_nothing() {
    for name in ["saves.redb", "saves.log"] {
        let (folder, whole) = stocked_folder();
        damage_titles(&folder.path().join(name));
        let mut library = open_library(Some(folder.path().to_owned()));
        assert_eq!(keys(&library.take_losses()), ["storage-damaged"], "{name}");
        assert_eq!(backup_of(&mut library), (whole, Vec::new()), "{name}");
        assert_saving_goes_on(library, folder.path());
    }
}

#[test]
fn a_damaged_store_with_no_second_copy_is_kept_and_the_player_is_told() {
    let (folder, _) = stocked_folder();
    fs::remove_file(folder.path().join("saves.log")).unwrap();
    let damaged = damage_titles(&folder.path().join("saves.redb"));
    let mut library = open_library(Some(folder.path().to_owned()));
    assert_eq!(keys(&library.take_losses()), ["storage-damaged", "lost-others"]);
    let Some(StorageError::Damaged(kept)) = library.damage() else { panic!("no file is named") };
    assert!(fs::read(kept).unwrap() == damaged);
    assert_eq!(keys(&backup_of(&mut library).1), ["export-lacks"]);
    assert_saving_goes_on(library, folder.path());
}

#[test]
fn games_that_are_damaged_in_both_files_are_counted() {
    let (folder, whole) = stocked_folder();
    for name in ["saves.redb", "saves.log"] {
        damage_titles(&folder.path().join(name));
    }
    let mut library = open_library(Some(folder.path().to_owned()));
    let backup = backup_of(&mut library).0;
    assert!(backup.games.iter().all(|kept| whole.games.contains(kept)), "a game was altered");
    assert_eq!((&backup.progress, &backup.learning), (&whole.progress, &whole.learning));
    let lost = whole.games.len() - backup.games.len();
    assert!(library.take_losses().contains(&Phrase::new("lost-games").with("count", lost)));
    assert_saving_goes_on(library, folder.path());
}
