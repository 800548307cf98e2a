//! Several tabs over one store are one player.

use fanorona::{
    base::{Delivery, Screen, View},
    launch::Launch,
    rules::{InPlay, Progress},
    storage::MemoryStore,
    view::BoardView,
};
use fanorona_engine::{Level, Side, Variant};
use fanorona_records::Link;

use crate::rig::{CHAIN, Rig, library_in};

fn seconds(rig: &Rig) -> u64 {
    rig.get::<BoardView>().players[Side::White].clock.unwrap().seconds
}

#[test]
fn a_clock_runs_only_in_the_tab_last_used() {
    // A hidden tab may draw on, or draw nothing until the player is back.
    for frames_while_hidden in [700, 0] {
        let store = MemoryStore::default();
        let mut first = Rig::on(&store);
        first.press_all(&["Skip", "New game", "1+1", "Play Sokina"]);
        first.click("f2 e3");
        let mut second = Rig::on(&store);
        for _ in 0..60 {
            second.frames(1);
            first.frames(frames_while_hidden.min(1));
        }
        second.press("Menu");
        let paused_at = seconds(&second);
        first.frames(frames_while_hidden);
        assert_eq!(first.has_said("You are in another tab"), frames_while_hidden > 0);

        first.come_to_front();
        first.skip(600);
        assert!((50..=55).contains(&paused_at) && seconds(&first) == paused_at, "{paused_at}");
        assert_eq!(first.library().game_ids(), [second.record().id]);
        assert_eq!(first.get::<Progress>().rating_history(), None);
        first.run_until(|rig| seconds(rig) < paused_at - 1);
    }
}

#[test]
fn the_old_tab_of_a_game_by_link_has_the_game_as_it_stands() {
    let (store, mut friend) = (MemoryStore::default(), Rig::at_home());
    let mut old = Rig::on(&store);
    old.press_all(&["Skip", "New game", "A friend", "By link", "Start"]);
    old.click("f2 e3");
    friend.paste(&old.copy_link());
    friend.play(&friend.turn_of(Level::Novice));
    old.press_all(&["Menu", "More", "Share"]);
    let delivery = Some(Delivery::Text(friend.copy_link()));
    let mut new = Rig::new(library_in(&store), Launch { delivery, ..Launch::default() });
    new.play(&new.turn_of(Level::Novice));

    assert_eq!(Link::read(&old.copy_link()).unwrap().game, *new.game());
    assert_eq!((old.game(), old.get::<BoardView>().choices.is_none()), (new.game(), true));
    assert_eq!(old.library().games(), [old.record()]);
}

#[test]
fn a_step_meant_for_the_game_as_it_was_is_not_played() {
    let store = MemoryStore::default();
    let mut first = Rig::playing_on(&store, "8B/9/9/9/W7W w", "human");
    first.click("a1");
    Rig::on(&store).click("i1 h1 i5 i4");
    first.click("a2");
    assert_eq!(first.turns(), ["i1-h1", "i5-i4"]);
    first.click("a1 a2");
    assert_eq!((first.turns().len(), first.library().game_ids().len()), (3, 1));
}

#[test]
fn a_game_played_by_turns_in_two_tabs_is_one_game_and_one_win() {
    let store = MemoryStore::default();
    let mut first = Rig::on(&store);
    first.press_all(&["Skip", "New game", "More options", "Dimy", "Play Sokina"]);
    let mut tabs = [first, Rig::on(&store)];
    while tabs[0].record().is_unfinished() {
        let turn = tabs[0].turn_of(Level::Master);
        tabs[0].play(&turn);
        tabs[1].settle();
        tabs.reverse();
    }
    for tab in &mut tabs {
        tab.come_to_front();
        tab.settle();
        assert_eq!(tab.get::<Progress>().wins(Variant::Dimy, Level::Novice), 1);
        assert_eq!(tab.library().games(), [tab.record()]);
    }
}

#[test]
fn a_tab_that_is_come_back_to_has_the_others_settings_side_lines_and_deletions() {
    let store = MemoryStore::default();
    let mut first = Rig::playing_on(&store, CHAIN, "human");
    first.click("b2 c2 c3");
    first.press_all(&["Menu", "More", "Analyse"]);
    let mut second = Rig::on(&store);
    second.letter("v");
    second.click("i5 i4");
    first.click("i5 h5");
    let notes = first.library().games().remove(0).notes;
    assert!(notes.contains("i5-i4") && notes.contains("i5-h5"), "{notes}");
    assert_eq!(first.settings().view, View::Flat);

    first.press_all(&["Menu", "Resume the game"]);
    second.press_all(&["Menu", "Home", "Games", "White – Black", "Delete"]);
    first.settle();
    assert_eq!((first.screen(), first.get::<InPlay>().get()), (Screen::HOME, None));
    assert_eq!(first.library().games(), []);
}
