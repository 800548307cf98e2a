//! Runs, the rush, and what a puzzle says when it is solved or failed.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use fanorona::{
    base::{Calendar, Delivery},
    practice::{Attempt, AttemptState, FINISH, Series},
    requests::PracticeRequest,
    storage::{Learning, MemoryStore},
};
use fanorona_engine::Turn;

use crate::{
    rig::{Rig, game_at},
    teaching::{right_turn, solve},
    touch::tap_twice,
};

pub fn play_wrongly(rig: &mut Rig) {
    let attempt = rig.get::<Attempt>();
    let is_wrong = |turn: &Turn| {
        let mut game = attempt.game().clone();
        game.play_turn(turn).unwrap();
        matches!(attempt.exercise.judge(&game), fanorona_coach::Judgement::Wrong { .. })
    };
    rig.play(&rig.game().legal_turns().into_iter().find(is_wrong).unwrap());
}

pub fn pass_days(rig: &mut Rig, days: i64) {
    rig.get_mut::<Calendar>().shift += TimeDelta::days(days);
}

fn series(rig: &Rig) -> Series {
    rig.get::<Attempt>().series.clone().unwrap()
}

fn rating(rig: &Rig) -> i32 {
    rig.get::<Learning>().puzzles.rating().points
}

fn puzzle(rig: &Rig) -> fanorona_coach::PuzzleId {
    rig.get::<Attempt>().puzzle.as_ref().unwrap().id()
}

/// Plays the solution, and waits for the next puzzle to come by itself.
fn solve_in_a_rush(rig: &mut Rig) {
    let id = puzzle(rig);
    while puzzle(rig) == id && rig.get::<Attempt>().state == AttemptState::Trying {
        rig.play(&right_turn(rig));
    }
    rig.run_until(|rig| puzzle(rig) != id);
    rig.settle();
}

#[test]
fn a_run_of_five_outlives_a_reload_and_has_a_finish() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.press_all(&["Skip", "Learn", "Puzzles", "Run of five"]);
    solve(&mut rig);
    rig.press("Next");
    play_wrongly(&mut rig);
    let mut rig = Rig::on(&store);
    solve(&mut rig);
    rig.press_all(&["Next", "Skip"]);
    solve(&mut rig);
    rig.press("Next");
    solve(&mut rig);
    rig.press("Finish");
    assert_eq!((rig.dialog(), series(&rig).results), (Some(FINISH), vec![true, false, false, true, true]));
    let change = format!("{:+}", rating(&rig) - 900).replace('-', "−");
    assert_eq!(rig.label_with("3/5"), format!("3/5 at the first try. {} rating {change}", rating(&rig)));
    rig.press("Five more");
    assert!(series(&rig).results.is_empty() && rig.dialog().is_none());
}

#[test]
fn a_rush_ends_with_its_time_and_keeps_the_best_score_but_no_rating() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.press_all(&["Skip", "Learn", "Puzzles", "Rush"]);
    assert!(!rig.has("Hint"));
    solve_in_a_rush(&mut rig);
    solve_in_a_rush(&mut rig);
    rig.press("Menu");
    let left = series(&rig).time_left();
    rig.frames(50);
    assert_eq!(series(&rig).time_left(), left, "the menu stops the clock");
    rig.press("Back to the board");
    rig.run_until(|rig| rig.dialog() == Some(FINISH));
    rig.settle();
    rig.label_with("2 solved. 2 best rush");
    rig.press("Close");
    let start = rig.game().clone();
    rig.step(right_turn(&rig).steps()[0]);
    assert_eq!((rig.game(), rig.dialog()), (&start, None));
    rig.press_all(&["Finish", "Home", "You"]);
    assert!(!rig.has("Retry"), "a puzzle that the clock ended is no mistake");
    assert_eq!((Rig::on(&store).get::<Learning>().best_rush, rating(&rig)), (2, 900));
}

#[test]
fn three_misses_end_a_rush() {
    let mut rig = Rig::at_home();
    rig.send(PracticeRequest::Rush);
    let first = puzzle(&rig);
    play_wrongly(&mut rig);
    rig.run_until(|rig| puzzle(rig) != first);
    rig.settle();
    rig.press_all(&["Skip", "Skip"]);
    assert_eq!((rig.dialog(), series(&rig).results), (Some(FINISH), vec![false; 3]));
    rig.press("Close");
    rig.frames(40);
    assert_eq!(rig.dialog(), None);
}

#[test]
fn a_failure_tells_its_cost_at_once_and_a_solution_shows_why() {
    let mut rig = Rig::at_home();
    rig.resize(390.0, 844.0);
    rig.send(PracticeRequest::Puzzle(None));
    play_wrongly(&mut rig);
    rig.assert_said(&format!("Your rating is down by {}", 900 - rating(&rig)));
    rig.press("Try again");
    solve(&mut rig);
    rig.assert_said("The tempting turn");
    let (solved, tempting) =
        (rig.game().clone(), rig.get::<Attempt>().puzzle.as_ref().unwrap().temptation().unwrap());
    rig.press("Show why");
    assert_eq!(rig.game().turns(), &tempting.line[..1]);
    rig.press("Close");
    assert!(*rig.game() == solved && rig.has("Next puzzle"));
}

#[test]
fn a_slower_win_solves_a_puzzle_and_is_not_called_the_best() {
    let mut rig = Rig::at_home();
    let id = fanorona_coach::PuzzleId::of(game_at("BB7/B8/6W2/9/2W2W3 w").position());
    rig.send(PracticeRequest::ThisPuzzle(id, None));
    rig.click("f1 f2");
    rig.assert_said("proved to win too");
    assert!(rating(&rig) > 900 && !rig.has("Show why"));
}

#[test]
fn the_daily_puzzle_counts_days_running() {
    let mut rig = Rig::at_home();
    for (gap, praise) in [(0, "Solved: day 1"), (1, "Solved: 2 days running"), (2, "Solved: day 1")] {
        pass_days(&mut rig, gap);
        rig.send(PracticeRequest::DailyPuzzle);
        solve(&mut rig);
        rig.assert_said(praise);
    }
}

#[test]
fn a_hold_counts_its_turns() {
    let mut rig = Rig::at_home();
    rig.send(PracticeRequest::Drill(3));
    rig.assert_said("Held for 0 of 10 turns");
    rig.play(&right_turn(&rig));
    rig.assert_said("Held for 1 of 10 turns");
    rig.press("Undo");
    rig.assert_said("Held for 0 of 10 turns");
}

#[test]
fn rushes_do_not_repeat_each_others_puzzles() {
    let (store, mut seen) = (MemoryStore::default(), BTreeSet::new());
    for _ in 0..4 {
        let mut rig = Rig::on(&store);
        rig.send(PracticeRequest::Rush);
        for _ in 0..3 {
            assert!(rig.get::<Attempt>().puzzle.as_ref().unwrap().rating < 700);
            seen.insert(puzzle(&rig));
            rig.press("Skip");
        }
    }
    assert_eq!(seen.len(), 12);
}

#[test]
fn a_skip_is_one_miss_that_ends_the_streak_and_comes_back() {
    for frames in 0..=4 {
        let mut rig = Rig::at_home();
        rig.send(PracticeRequest::Run(None));
        solve(&mut rig);
        rig.press("Next");
        let skip = rig.find("Skip");
        tap_twice(&mut rig, skip, frames);
        let streak = rig.get::<Learning>().puzzles.rating().streak;
        assert_eq!((series(&rig).results, streak), (vec![true, false], 0), "after {frames} frames");
        rig.press_all(&["Menu", "Home", "You"]);
        assert!(rig.has("Retry 1 of your mistakes"));
    }
}

#[test]
fn a_run_that_is_left_can_be_taken_up_again_even_after_a_lesson_and_a_reload() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.send(PracticeRequest::Run(None));
    rig.press("Skip");
    let left = (puzzle(&rig), series(&rig));
    rig.deliver(Delivery::Back);
    rig.assert_said("Your place is kept. Continue from Learn.");
    rig.send(PracticeRequest::Lesson(0));
    let mut rig = Rig::on(&store);
    rig.press_all(&["Menu", "Learn"]);
    rig.assert_fits();
    rig.press("Continue: Run of five");
    assert_eq!((puzzle(&rig), series(&rig)), left);
    rig.press_all(&["Skip", "Skip", "Skip", "Skip", "Home", "Learn"]);
    assert!(!rig.has("Continue: "));
}
