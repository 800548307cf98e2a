//! Each activity keeps its own board, and comes back as it was left.

use bevy::input::keyboard::Key;
use fanorona::{
    base::Screen,
    board::Mark,
    editor,
    practice::{self, Attempt, BASICS_DONE, Source},
    requests::PracticeRequest,
    storage::{Learning, MemoryStore},
    view::{BoardView, Computer, Cue},
};
use fanorona_coach::lessons;
use fanorona_engine::{Capture, Level, Side};
use fanorona_records::Link;

use crate::{
    rig::{CHAIN, Rig},
    teaching::{right_turn, solve, standing},
};

#[test]
fn a_puzzles_hint_is_priced_and_says_which_way_to_capture_and_when_to_stop() {
    let mut rig = Rig::at_home();
    let stops_early = |rig: &Rig| {
        let (mut game, turn) = (rig.game().clone(), right_turn(rig));
        turn.steps().iter().for_each(|&step| game.play_step(step).unwrap());
        game.can_end_turn()
    };
    rig.send(PracticeRequest::Puzzle(Some(fanorona_coach::Theme::StopEarly)));
    while !stops_early(&rig) {
        rig.press("Skip");
    }
    let (before, turn) = (rig.get::<Learning>().puzzles.rating().points, right_turn(&rig));
    let announced = rig.platform().speech.last().unwrap().clone();
    rig.press("Hint");
    let cost = before - rig.get::<Learning>().puzzles.rating().points;
    assert!(
        cost > 0 && announced.contains(&format!("A hint or a skip costs {cost} rating points")),
        "{announced}"
    );
    for step in turn.steps() {
        let way = if step.capture == Some(Capture::Approach) { "approach" } else { "withdrawal" };
        rig.assert_said(&format!(
            "Step from {} to {}, and take by {way}. Your rating is down by {cost}.",
            step.from, step.to
        ));
        rig.step(*step);
    }
    rig.assert_said("Stop here");
}

#[test]
fn a_reload_keeps_a_puzzle_a_lesson_a_drill_and_a_draft() {
    let store = MemoryStore::default();
    let mut rig = Rig::playing_on(&store, CHAIN, "novice");
    rig.click("b2 c2");
    let game = rig.record();
    for request in [PracticeRequest::DailyPuzzle, PracticeRequest::Lesson(5), PracticeRequest::Drill(4)] {
        rig.send(request);
        rig.step(right_turn(&rig).steps()[0]);
        let left = (rig.get::<Attempt>().source.clone(), rig.game().clone(), standing(&rig));
        rig = Rig::on(&store);
        assert_eq!(rig.screen(), practice::SCREEN);
        assert_eq!((rig.get::<Attempt>().source.clone(), rig.game().clone(), standing(&rig)), left);
    }
    rig.press_all(&["Menu", "Home", "New game", "More options", "Set up a position", "Clear"]);
    rig.click("c3");
    let mut rig = Rig::on(&store);
    assert_eq!((rig.screen(), rig.shown_stones()[Side::White].len()), (editor::SCREEN, 1));
    rig.press_all(&["Menu", "Home"]);
    let rig = Rig::on(&store);
    assert_eq!((rig.screen(), rig.record()), (Screen::PLAY, game));
}

#[test]
fn the_coachs_question_outlasts_a_reload_and_an_analysis() {
    let store = MemoryStore::default();
    let mut rig = Rig::playing_on(&store, "2B6/9/9/1W1WW1B2/2W3B2 w", "master");
    rig.settings().coach = true;
    rig.play(&"e2-f2A-e3W".parse().unwrap());
    assert!(rig.has("Take it back"));
    let mut rig = Rig::on(&store);
    assert_eq!((rig.turns().len(), rig.has("Take it back")), (1, true));
    rig.press_all(&["Menu", "More", "Analyse", "Menu", "Resume the game"]);
    assert_eq!((rig.turns().len(), rig.has("Take it back")), (1, true));
    rig.press("Play it anyway");
    assert_eq!(rig.turns().len(), 2);
}

#[test]
fn undo_in_a_drill_takes_back_the_turn_and_its_reply() {
    let mut rig = Rig::at_home();
    rig.send(PracticeRequest::Drill(4));
    assert!(!rig.has("Undo"));
    for _ in 0..2 {
        rig.play(&right_turn(&rig));
    }
    for turns in [2, 0] {
        rig.press("Undo");
        assert_eq!(rig.turns().len(), turns);
    }
    assert!(!rig.has("Undo"));
}

#[test]
fn only_solved_exercises_count() {
    let mut rig = Rig::at_home();
    let (index, lesson) = lessons().iter().enumerate().find(|(_, lesson)| lesson.tasks.len() == 4).unwrap();
    rig.send(PracticeRequest::Lesson(index));
    rig.press_all(&["Skip", "Skip", "Skip"]);
    solve(&mut rig);
    assert_eq!(rig.get::<Learning>().tasks_left(lesson).collect::<Vec<_>>(), [0, 1, 2]);
    rig.send(PracticeRequest::Lesson(index));
    assert_eq!(rig.get::<Attempt>().source.clone(), Source::Lesson { lesson: index, task: 0 });

    rig.send(PracticeRequest::Lesson(0));
    while rig.dialog() != Some(BASICS_DONE) {
        rig.press("Skip");
    }
    assert!(rig.has("Play Sokina"));
    assert_eq!(rig.get::<Learning>().tasks_left(&lessons()[0]).count(), lessons()[0].tasks.len());
}

#[test]
fn an_earlier_days_puzzle_gets_its_tick_after_a_later_ones() {
    let mut rig = Rig::at_home();
    rig.send(PracticeRequest::DailyPuzzle);
    let Source::Puzzle { id, day: Some(today), .. } = rig.get::<Attempt>().source else {
        panic!("it has a day")
    };
    assert!(crate::samples::puzzles().find(id).is_some());
    rig.get_mut::<Learning>().days_solved.insert(today + 1);
    solve(&mut rig);
    assert_eq!(rig.get::<Learning>().days_solved, [today, today + 1].into());
}

#[test]
fn studying_leaves_the_game_alone_and_shares_what_was_analysed() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.click("b2 c2 c3");
    rig.press_all(&["Menu", "More", "Analyse"]);
    rig.click("i5 i4 c3 d3");
    rig.press("Previous turn");
    assert_eq!(rig.record().game().turns().len(), 1);
    rig.press_all(&["Menu", "More", "Share"]);
    assert_eq!(Link::read(&rig.copy_link()).unwrap().game.turns().len(), 3);
    rig.press("Copy the record");
    assert!(rig.platform().clipboard.contains("1. b2-c2A-c3A i5-i4 2. c3-d3"));
    rig.press("Copy the position");
    assert_eq!(rig.platform().clipboard.clone(), rig.game().position().to_string());
}

#[test]
fn a_replay_keeps_the_players_and_plays_a_loss_as_a_loss() {
    let mut rig = Rig::playing("9/9/9/9/W2B5 w", "master");
    rig.click("a1 b1");
    rig.press_all(&["Home", "Games", "You – Fosa", "Replay", "Next turn"]);
    rig.platform().cues.clear();
    rig.press("Next turn");
    let players = rig.get::<BoardView>().players.clone();
    assert_eq!(
        (players[Side::White].is_you, players[Side::Black].computer.and_then(Computer::level)),
        (true, Some(Level::Master))
    );
    assert_eq!([Cue::Loss, Cue::Win].map(|cue| rig.platform().cues.contains(&cue)), [true, false]);
    rig.assert_said("Fosa wins");
}

#[test]
fn the_screen_reader_describes_the_draft_in_the_editor() {
    let mut rig = Rig::at_home().with_screen_reader();
    rig.press_all(&["New game", "More options", "Set up a position", "Clear"]);
    rig.click("e5");
    rig.key(Key::ArrowUp);
    assert_eq!(rig.focused_node().name, "e4, empty");
    rig.key(Key::ArrowUp);
    assert_eq!(rig.focused_node().name, "e5, White");
    assert_eq!(rig.marks(Mark::Cursor), ["e5"]);
}
