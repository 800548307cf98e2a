//! Lessons, the review, the coach, analysis, puzzles and drills, played on the board.

use bevy::input::keyboard::Key;
use fanorona::{
    board::Mark,
    practice::{self, Attempt, AttemptState, BASICS_DONE},
    requests::PracticeRequest,
    storage::{Learning, MemoryStore},
    study::{Evaluation, Study},
    view::BoardView,
};
use fanorona_coach::{Puzzle, lessons};
use fanorona_engine::{Level, Turn};

use crate::rig::{CHAIN, Rig};

/// After a1-b1, Black steps d1-c1 and takes it, and the game with it.
const LOOSE: &str = "B8/9/9/9/W2B4W w";

pub fn standing(rig: &Rig) -> AttemptState {
    rig.get::<Attempt>().state.clone()
}

pub fn right_turn(rig: &Rig) -> Turn {
    rig.get::<Attempt>().exercise.hint(rig.game()).unwrap()
}

pub fn solve(rig: &mut Rig) {
    while standing(rig) == AttemptState::Trying {
        let before = rig.game().clone();
        rig.play(&right_turn(rig));
        assert_ne!(*rig.game(), before, "the board took no notice");
    }
    assert_eq!(standing(rig), AttemptState::Solved);
}

#[test]
fn a_newcomer_on_a_phone_goes_from_the_basics_to_a_review_a_retry_and_a_puzzle() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.resize(390.0, 844.0);
    rig.press("Learn the basics");
    while rig.screen() == practice::SCREEN {
        solve(&mut rig);
        rig.key(Key::Enter);
    }
    assert_eq!(rig.dialog(), Some(BASICS_DONE));
    rig.press("Play Sokina");
    // The first legal turn, every time, is sure to hold a mistake.
    while rig.record().is_unfinished() {
        rig.play(&rig.game().legal_turns()[0]);
    }
    rig.press_all(&["Review", "Every turn", "Next mistake", "Show", "Close", "Retry"]);
    solve(&mut rig);
    rig.press_all(&["Menu", "Back to the review", "Menu", "Home", "Learn", "Puzzles", "Next puzzle"]);
    solve(&mut rig);
    rig.press_all(&["Menu", "Home"]);

    let mut rig = Rig::on(&store);
    let learning = rig.get::<Learning>();
    assert!(lessons().iter().all(|lesson| learning.tasks_left(lesson).next().is_none() == lesson.basics));
    assert_eq!(learning.puzzles.rating().streak, 1);
    rig.press_all(&["Games", "You – Sokina", "Replay"]);
    assert!(rig.get::<Study>().finished_review().is_some(), "the review is kept");
}

#[test]
fn a_wrong_try_is_shown_taken_back_and_counted_once() {
    let mut rig = Rig::at_home();
    rig.press_all(&["Learn", "Puzzles", "Next puzzle"]);
    let (start, before) = (rig.game().clone(), rig.get::<Learning>().puzzles.rating().points);
    let after = |turn: &Turn| {
        let mut game = start.clone();
        game.play_turn(turn).unwrap();
        game.position()
    };
    let wrong = start.legal_turns().into_iter().find(|turn| after(turn) != after(&right_turn(&rig))).unwrap();
    rig.play(&wrong);
    assert!(matches!(standing(&rig), AttemptState::Wrong(_)));
    rig.press("Try again");
    assert_eq!(*rig.game(), start);
    solve(&mut rig);
    let rating = rig.get::<Learning>().puzzles.rating();
    assert!(rating.points < before && rating.attempts == 1, "{rating:?}");
}

#[test]
fn a_drill_is_won_against_the_tables() {
    let mut rig = Rig::at_home();
    rig.press_all(&["Learn", "Endings"]);
    rig.press(
        &rig.get::<fanorona::base::Locale>().say(&fanorona::base::Phrase::new(fanorona_coach::DRILLS[0].key)),
    );
    solve(&mut rig);
    assert_eq!(rig.get::<Learning>().drills_done.len(), 1);
}

#[test]
fn the_coach_holds_the_reply_back_after_a_blunder() {
    let mut rig = Rig::playing(LOOSE, "master");
    rig.press_all(&["Menu", "More", "Coach me"]);
    assert!(rig.record().helped);
    rig.click("a1 b1");
    assert_eq!(rig.turns().len(), 1);
    assert_eq!([rig.marks(Mark::HurtHead), rig.marks(Mark::Victim)], [["c1"], ["b1"]]);
    rig.press("Take it back");
    assert!(rig.turns().is_empty());
    rig.click("a1 b1");
    rig.press("Play it anyway");
    assert_eq!(rig.turns().len(), 2);
}

#[test]
fn the_coach_marks_stones_in_danger() {
    let mut rig = Rig::playing("B8/9/9/9/1W1B4W w", "novice");
    assert!(rig.marks(Mark::Danger).is_empty());
    rig.settings().coach = true;
    rig.settle();
    assert_eq!(rig.marks(Mark::Danger), ["b1"]);
}

#[test]
fn analysis_shows_exact_values_and_keeps_side_lines() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.play(&rig.turn_of(Level::Master));
    let id = rig.record().id;
    rig.press_all(&["Menu", "More", "Analyse", "Previous turn"]);
    assert_eq!(rig.get::<Evaluation>().exact_scores.len(), rig.game().legal_turns().len());
    assert_eq!(rig.get::<BoardView>().marks.arrows.len(), 2);
    rig.click("b2 c2");
    rig.press_all(&["End turn", "Menu", "Resume the game"]);
    assert_eq!(rig.turns(), ["b2-c2A-c3A"]);
    assert!(rig.library().game(id).unwrap().notes.contains("(1. b2-c2A)"));
}

#[test]
fn analysis_names_the_turn_being_shown_before_its_result() {
    let mut rig = Rig::playing("9/2B6/9/1W1B5/9 w", "human");
    rig.press_all(&["Menu", "More", "Analyse", "Lines", "b2→c3 ×2"]);
    rig.assert_said("White to move. b2→c3 ×2");
}

#[test]
fn a_hint_in_the_wrong_chain_goes_back_and_is_shown() {
    let mut rig = Rig::at_home();
    let strays = |puzzle: &Puzzle| {
        let start = puzzle.exercise().start().clone();
        let is_stray =
            |turn: &Turn| turn.steps().len() > 1 && turn.steps()[0] != puzzle.solution[0].steps()[0];
        start.legal_turns().into_iter().find(is_stray).map(|turn| turn.steps()[0])
    };
    let step = loop {
        rig.send(PracticeRequest::Puzzle(None));
        let puzzle = rig.get::<Attempt>().puzzle.as_ref().unwrap();
        match strays(puzzle) {
            Some(step) => break step,
            None => solve(&mut rig),
        }
    };
    rig.step(step);
    rig.press("Hint");
    assert!(rig.game().chain().is_empty());
    assert_eq!(rig.get::<BoardView>().marks.arrows, [right_turn(&rig).steps()]);
}
