//! The sparring partner, the player's rating, and clocks against the computer.

use fanorona::{
    exchange::{from_record, to_record},
    rules::{GameKind, Progress},
    storage::MemoryStore,
    view::{BoardView, Computer},
};
use fanorona_engine::{Level, Rating, Side, Variant};

use crate::{
    rig::{Rig, library_in},
    samples::resigned,
};

fn strength(rig: &Rig) -> u16 {
    let Some(Computer::Sparring(rating)) = rig.record().opponent() else { panic!("it is not sparring") };
    rating.get()
}

fn lose(rig: &mut Rig) {
    rig.play(&rig.turn_of(Level::Novice));
    rig.resign();
}

#[test]
fn someone_who_already_plays_spars_at_once_and_is_matched_as_they_go() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.press("I already play");

    assert_eq!(strength(&rig), 1200);
    lose(&mut rig);
    // An even game moves a new rating by half of 160.
    rig.assert_said("Your rating is now 1120");
    rig.press_all(&["More", "Undo"]);
    rig.press_all(&["Menu", "Resign", "Resign", "Rematch"]);
    assert_eq!((strength(&rig), rig.record().lone_person()), (1120, Some(Side::Black)));

    let mut rig = Rig::on(&store);
    assert_eq!(strength(&rig), 1120);
    rig.press("Hint");
    lose(&mut rig);
    assert_eq!(rig.get::<Progress>().rating().get(), 1120, "a helped game does not count");
    assert_eq!(rig.get::<Progress>().next_level(Variant::Tsivy), Level::Novice);
}

#[test]
fn a_chosen_strength_is_kept_and_travels_in_a_record() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "Sparring", "Strength 600 +", "Strength 650 +", "Spar as White"]);
    lose(&mut rig);
    assert_eq!(
        from_record(&to_record(&rig.record()), 0).opponent(),
        Rating::new(700).map(Computer::Sparring)
    );
    rig.press("Rematch");
    assert_eq!(strength(&rig), 700);
    rig.press_all(&["New game", "Match my level", "Spar as"]);
    assert_eq!(strength(&rig), 540);
}

#[test]
fn games_saved_before_results_were_kept_are_counted_once() {
    let store = MemoryStore::default();
    let games = [resigned(GameKind::Ladder, 1, Side::White), resigned(GameKind::Imported, 2, Side::White)];
    library_in(&store).save_games(&games);
    for _ in 0..2 {
        let rig = Rig::on(&store);
        assert!(rig.has("Sokina. Novice. You: 0 won, 1 lost"));
        assert_eq!(rig.get::<Progress>().best_chain(), games[0].best_chain(Side::White));
    }
}

#[test]
fn a_clock_runs_against_the_computer_but_not_while_the_stones_move() {
    let left = |rig: &Rig| Side::ALL.map(|side| rig.get::<BoardView>().players[side].clock.unwrap().seconds);
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "1+1", "Play Sokina as White"]);
    rig.click("f2");
    rig.click_at(rig.place("e3"));
    rig.run_until(|rig| rig.turns().len() == 2);
    rig.run_until(|rig| rig.get::<fanorona::board::Choreography>().is_idle());
    assert_eq!(left(&rig)[0], 61);
    rig.run_until(|rig| !rig.record().is_unfinished());
    rig.settle();
    rig.assert_said("White ran out of time");
    rig.press("Rematch");
    assert!(rig.record().kind == GameKind::Ladder && rig.record().table.clock().is_some());
}

#[test]
fn a_game_that_was_begun_first_and_won_last_raises_the_rating() {
    let mut rig = Rig::first_launch();
    rig.press_all(&["I already play", "New game", "Sokina", "Play Sokina"]);
    rig.click("f2 e3");
    rig.press_all(&["New game", "Sparring", "Spar as", "New game"]);
    rig.play_out(Level::Master);
    rig.assert_said("Your rating is now 1280");
    rig.press_all(&["More", "Home", "Games", "You – Sokina", "Resume"]);
    rig.play_out(Level::Master);
    assert_eq!(rig.get::<Progress>().rating_history().unwrap().1, [1200, 1280, 1281]);
}
