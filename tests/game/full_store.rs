//! A store with a quota, as a browser's has.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use fanorona::{
    launch::Launch,
    online::Online,
    rules::{GameKind, Progress},
    storage::{Library, MemoryStore, StorageError, Store},
};
use fanorona_engine::{Level, Side, Variant};

use crate::{
    exchange::file,
    rig::{CHAIN, Rig, TestServer, library_in},
    samples::{played, resigned, review_of},
    saves::in_a_chain,
};

#[derive(Clone)]
struct Limited {
    inner: MemoryStore,
    quota: Arc<AtomicUsize>,
}

impl Limited {
    fn to(quota: usize) -> Self {
        Self { inner: MemoryStore::default(), quota: Arc::new(quota.into()) }
    }

    fn limit(&self, quota: usize) {
        self.quota.store(quota, Ordering::Relaxed);
    }

    fn size_without(&self, left_out: &str) -> usize {
        self.inner
            .entries()
            .iter()
            .filter(|(key, _)| *key != left_out)
            .map(|(key, text)| key.len() + text.len())
            .sum()
    }

    fn leave_room(&self, bytes: usize) {
        self.limit(self.size_without("") + bytes);
    }

    fn library(&self) -> Library {
        Library::new(Ok(Box::new(self.clone())))
    }

    fn rig(&self) -> Rig {
        Rig::new(self.library(), Launch::default())
    }
}

impl Store for Limited {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.inner.get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.size_without(key) + key.len() + text.len() > self.quota.load(Ordering::Relaxed) {
            return Err(StorageError::WriteFailed);
        }
        self.inner.set(key, text)
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.inner.remove(key)
    }

    fn has_quota(&self) -> bool {
        true
    }
}

#[test]
fn a_full_store_says_so_and_catches_up_once_there_is_room() {
    let store = Limited::to(0);
    let mut rig = in_a_chain(store.library());
    rig.assert_said("Storage is full");
    assert_eq!(rig.backup().games.len(), 1, "the game can still be exported");
    store.limit(usize::MAX);
    rig.frames(30);
    rig.assert_said("Saving works again");
    assert_eq!(Rig::on(&store.inner).game(), rig.game());
}

#[test]
fn a_tab_that_catches_up_erases_nothing_of_another() {
    let store = Limited::to(0);
    let mut stalled = Rig::new(store.library(), Launch::default());
    stalled.press_all(&["Skip", "Play Sokina"]);
    stalled.click("f2 e3");
    let mut other = Rig::on(&store.inner);
    other.press_all(&["Skip", "New game", "More options", "Telo capture", "Play Sokina"]);
    other.play_out(Level::Sovereign);
    store.limit(usize::MAX);
    stalled.letter("v");
    let mut later = Rig::on(&store.inner);
    assert_eq!(
        (later.library().games().len(), later.get::<Progress>().wins(Variant::TeloCapture, Level::Novice)),
        (2, 1)
    );
}

#[test]
fn deleting_makes_room_in_a_full_store_and_can_still_be_undone() {
    let store = Limited::to(usize::MAX);
    let mut rig = in_a_chain(store.library());
    store.limit(0);
    rig.letter("v");
    rig.press_all(&["Menu", "Home", "Games", "You – Sokina", "Delete"]);
    store.limit(usize::MAX);
    rig.letter("v");
    assert!(!store.inner.entries().values().any(|text| text.contains("b2-c2A")));
    rig.press("Bring back");
    assert_eq!(library_in(&store.inner).games().len(), 1);
}

#[test]
fn a_backup_on_a_full_store_is_not_called_merged() {
    let mut rig = Rig::new(Limited::to(0).library(), Launch::default());
    rig.deliver(file("all.ron", include_str!("../fixtures/v1/backup.ron")));
    assert!(!rig.platform().speech.iter().any(|line| line.contains("merged") || line.contains("added")));
    rig.assert_said("are not saved");
}

#[test]
fn results_that_do_not_fit_are_worked_out_again_at_every_start() {
    let store = Limited::to(usize::MAX);
    store
        .library()
        .save_games(&Vec::from_iter((1..=40).map(|seed| resigned(GameKind::Ladder, seed, Side::White))));
    store.leave_room(1000);
    for _ in 0..2 {
        assert!(store.rig().has("Sokina. Novice. You: 0 won, 40 lost"));
    }
    assert!(!store.inner.entries().contains_key("worked-out"));
}

/// Full, with a review of each of its games.
fn reviewed() -> Limited {
    let store = Limited::to(usize::MAX);
    let (mut library, games) = (store.library(), Vec::from_iter((1..=8).map(|seed| played(seed, 20))));
    library.save_games(&games);
    drop(store.rig());
    for record in &games {
        library.save_review(record.id, &review_of(record));
    }
    store.leave_room(0);
    store
}

#[test]
fn the_oldest_reviews_make_room_for_a_win() {
    let store = reviewed();
    let mut rig = store.rig();
    rig.win_against(Level::Novice);
    rig.assert_said("the oldest reviews are being removed");
    let mut later = store.rig();
    assert_eq!((later.get::<Progress>().total_wins(), later.library().error()), (1, None));
    let games = later.library().games();
    let kept = Vec::from_iter(games[..8].iter().map(|record| later.library().review(record).is_some()));
    assert!(games.len() == 9 && kept.is_sorted() && kept[7] && !kept[0], "{kept:?}");
}

#[test]
fn they_make_room_for_a_live_seat_too() {
    let (store, server) = (reviewed(), TestServer::new());
    let mut rig = store.rig();
    rig.settings().server.clone_from(&server.proxy.address);
    rig.invite(&[]);
    assert_eq!(library_in(&store.inner).seats().games.len(), 1);
}

#[test]
fn a_step_that_had_no_room_does_not_replace_those_of_another_tab() {
    let store = Limited::to(usize::MAX);
    let mut first = store.rig();
    first.paste(CHAIN);
    store.leave_room(0);
    first.click("b2 c2");
    let mut second = Rig::on(&store.inner);
    second.click("b2 c2 c3 i5 i4");
    store.limit(usize::MAX);
    first.frames(30);
    assert_eq!((first.turns().len(), second.library().games()), (2, vec![second.record()]));
}

#[test]
fn a_line_that_had_no_room_is_kept_beside_another_tabs_different_line() {
    for stays_in_the_game in [true, false] {
        let store = Limited::to(usize::MAX);
        let mut first = store.rig();
        first.paste("8B/9/9/9/W7W w");
        let mut second = Rig::on(&store.inner);
        store.leave_room(0);
        first.click("a1 a2");
        if !stays_in_the_game {
            first.paste(CHAIN);
        }
        second.click("i1 h1 i5 i4");
        store.limit(usize::MAX);
        first.frames(30);
        let games = library_in(&store.inner).games();
        let lines = games.iter().map(|record| record.game().turns().iter().map(ToString::to_string));
        let lines: Vec<String> = lines.map(|turns| Vec::from_iter(turns).join(" ")).collect();
        for line in ["a1-a2", "i1-h1 i5-i4"] {
            assert_eq!(lines.iter().filter(|kept| *kept == line).count(), 1, "{lines:?}");
        }
    }
}

#[test]
fn no_seat_is_taken_that_cannot_be_kept() {
    let (store, server) = (Limited::to(usize::MAX), TestServer::new());
    let (mut host, mut guest) = (server.player("Soa"), store.rig());
    guest.settings().server.clone_from(&server.proxy.address);
    guest.settle();
    store.leave_room(0);
    guest.accept(&host.invite(&[]));
    guest.assert_said("the seat was not taken");
    assert!(guest.get::<Online>().games().is_empty() && guest.library().seats().joining.is_none());
    store.limit(usize::MAX);
    guest.press("Play");
    guest.wait_for(Rig::is_playing_live);
}

#[test]
fn quit_asks_first_if_a_turn_could_not_be_saved() {
    let store = Limited::to(usize::MAX);
    let mut rig = Rig::new(store.library(), crate::rig::from_position(CHAIN, "human"));
    rig.get_mut::<fanorona::base::Host>().can_quit = true;
    store.leave_room(0);
    rig.click("b2 c2 c3");
    rig.press_all(&["Menu", "Quit"]);
    assert_eq!(rig.focused(), "Games");
    rig.assert_fits();
    crate::pages::assert_quits(&mut rig);
}
