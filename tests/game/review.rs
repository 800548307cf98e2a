//! A review's report, its key moments, and stepping through a line.

use fanorona::{
    base::{Browse, Delivery, Download, Downloaded, Host, Screen, Shortcut},
    board::Mark,
    kit::UiAction,
    openings, practice,
    requests::{PlayRequest, StudyRequest},
    rules::GameKind,
    storage::MemoryStore,
    study::{self, REPORT, REVIEW_END},
    view::{BoardView, Viewport},
};
use fanorona_engine::{Level, Point, Side};
use fanorona_table::Seat;

use crate::{
    rig::{Rig, game_at},
    teaching::solve,
};

/// Going on from f2 to e3 loses all four stones to one chain.
const OVERREACH: &str = "2B6/9/9/1W1WW1B2/2W3B2 w";

/// Lost to Sokina, with the report on show.
pub fn lose_and_review(rig: &mut Rig) {
    rig.send(PlayRequest::Ladder(Level::Novice, fanorona_engine::Rules::STANDARD, None));
    // The first legal turn, every time, is sure to hold a mistake.
    while rig.record().is_unfinished() {
        rig.play(&rig.game().legal_turns()[0]);
    }
    rig.press("Review");
}

fn overreach(rig: &mut Rig) {
    rig.begin(GameKind::Free, Seat::Computer(Level::Expert), game_at(OVERREACH));
    rig.play(&"e2-f2A-e3W".parse().unwrap());
    rig.press("Review");
}

fn stones(rig: &Rig, side: Side) -> usize {
    rig.get::<BoardView>().stones.on_board[side].len()
}

/// The screen reader is also told each turn's path, which is not on the screen.
#[track_caller]
fn assert_no_coordinate(rig: &mut Rig) {
    let is_path = |line: &String| line.starts_with("White: ") || line.starts_with("Black: ");
    let said = std::mem::take(&mut rig.platform().speech).into_iter().filter(|line| !is_path(line));
    for text in said.chain(rig.labels()) {
        let names_a_point =
            text.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse::<Point>().is_ok());
        assert!(!names_a_point, "{text}");
    }
}

#[test]
fn a_lost_game_leads_through_its_report_and_key_moments_to_solved_retries_with_no_coordinate() {
    let mut rig = Rig::at_home();
    rig.resize(390.0, 844.0);
    lose_and_review(&mut rig);
    assert_eq!(rig.dialog(), Some(REPORT));
    for card in [
        "your accuracy: ",
        "Your best turn",
        "Where it turned",
        "One thing to work on",
        "Practise: ",
        "Opening: ",
    ] {
        rig.label_with(card);
    }
    rig.platform().speech.clear();
    assert_no_coordinate(&mut rig);
    rig.press("See the");
    let mut moments = 0;
    while rig.dialog().is_none() {
        let marks = rig.get::<BoardView>().marks.clone();
        assert!(marks.arrows.len() == 1 && !marks.hurts.is_empty(), "{marks:?}");
        rig.press("Show me");
        while !rig.has("Done") {
            rig.press("Next");
        }
        rig.press("Done");
        assert_eq!(rig.get::<BoardView>().marks, marks);
        rig.press("Try it again");
        assert_no_coordinate(&mut rig);
        solve(&mut rig);
        rig.platform().speech.clear();
        rig.press("Next");
        moments += 1;
    }
    assert!((1..=3).contains(&moments));
    assert_eq!((rig.screen(), rig.dialog()), (study::SCREEN, Some(REVIEW_END)));
    rig.press("Practise: ");
    assert_eq!(rig.screen(), practice::SCREEN);
}

#[test]
fn a_key_moment_draws_both_turns_and_its_walk_never_outruns_the_caption() {
    let mut rig = Rig::at_home();
    overreach(&mut rig);
    rig.press("See the key moment");
    rig.assert_said("Going on lets Hay-hay take the 4 marked stones");
    assert_eq!(rig.marks(Mark::Victim), ["b2", "c1", "d2", "e3"]);
    assert_eq!((rig.marks(Mark::HintHead), rig.marks(Mark::HurtHead).len()), (vec!["f2".to_owned()], 4));

    rig.press("Show me");
    rig.assert_said("You take 2");
    assert_eq!((stones(&rig, Side::White), stones(&rig, Side::Black)), (4, 1));
    rig.press("Next");
    rig.assert_said("Hay-hay takes 4");
    assert_eq!(stones(&rig, Side::White), 0);
    rig.press("Back");
    assert_eq!(stones(&rig, Side::White), 4);
    rig.press_all(&["Next", "Next"]);
    rig.assert_said("Back to the choice");
    assert_eq!((stones(&rig, Side::White), stones(&rig, Side::Black)), (4, 3));
    rig.press_all(&["Close", "Finish"]);
    assert_eq!(rig.dialog(), Some(REVIEW_END));
}

#[test]
fn two_turns_that_begin_alike_show_two_sets_of_victims_and_say_what_the_better_one_wins() {
    let mut rig = Rig::at_home();
    rig.begin(GameKind::Free, Seat::Computer(Level::Expert), game_at("B8/9/W8/9/BBBBW1B1W w"));
    rig.play(&"e1-f1A".parse().unwrap());
    rig.resign();
    rig.press_all(&["Review", "See the"]);
    rig.assert_said("The green turn wins 3 more");
    assert_eq!([Mark::Victim, Mark::Prize].map(|mark| rig.marks(mark).join(" ")), ["g1", "a1 b1 c1 d1"]);
    assert_eq!(rig.marks(Mark::HurtHead), [""; 0], "the step that they share is drawn once");
}

#[test]
fn on_a_wide_screen_the_report_stands_beside_the_board() {
    let mut rig = Rig::at_home();
    overreach(&mut rig);
    let board = rig.get::<Viewport>().area;
    assert!(board.width() > 600.0 && rig.find("See the").x > board.max.x);
    assert_eq!(rig.marks(Mark::HurtHead), ["e3", "f2"], "it shows where the game turned");
}

#[test]
fn a_turn_stepped_as_the_report_closes_leaves_the_stones_right() {
    let mut rig = Rig::at_home();
    lose_and_review(&mut rig);
    rig.press("Every turn");
    rig.send(Shortcut::Browse(Browse::First));
    rig.act(UiAction::open(REPORT));
    rig.send(Shortcut::Browse(Browse::Next));
    assert_eq!(rig.turns().len(), 1);
    assert_eq!(rig.shown_stones(), rig.get::<BoardView>().stones.on_board);
}

#[test]
fn a_wrong_retry_is_drawn_and_played_out_only_when_asked() {
    let mut rig = Rig::at_home();
    overreach(&mut rig);
    rig.press_all(&["See the key moment", "Try it again"]);
    assert_eq!(rig.marks(Mark::HurtHead), ["e3", "f2"]);
    rig.play(&"e2-f2A-e3W".parse().unwrap());
    assert_eq!((stones(&rig, Side::White), rig.marks(Mark::Victim).len()), (4, 4));
    rig.press("Show me");
    assert_eq!(stones(&rig, Side::White), 0);
    rig.press_all(&["Done", "Try again"]);
    solve(&mut rig);
}

#[test]
fn next_mistake_stops_at_the_last_and_lost_turns_are_not_graded() {
    let mut rig = Rig::at_home();
    lose_and_review(&mut rig);
    rig.press_all(&["Every turn", "Next mistake"]);
    let mut seen = vec![rig.turns().len()];
    while !rig.has("Report") {
        rig.press("Next");
        seen.push(rig.turns().len());
    }
    assert!(seen.is_sorted_by(|a, b| a < b), "{seen:?}");
    rig.press_all(&["To the end", "Previous turn"]);
    rig.assert_said("The game was lost by now");
}

#[test]
fn a_reload_returns_to_the_key_moment_and_a_retry_to_its_review() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    overreach(&mut rig);
    rig.press("See the key moment");
    let mut rig = Rig::on(&store);
    rig.press("Try it again");
    let mut rig = Rig::on(&store);
    solve(&mut rig);
    rig.press("Next");
    assert_eq!(rig.dialog(), Some(REVIEW_END));
    rig.press("Home");
    assert_eq!(rig.screen(), Screen::HOME);
}

#[test]
fn the_report_names_the_opening_once_the_tree_has_come() {
    let mut rig = Rig::at_home();
    rig.get_mut::<Host>().downloaded = Downloaded(|_| None);
    lose_and_review(&mut rig);
    assert!(!rig.has("Opening: ") && rig.platform().fetches == [Download::Openings]);
    rig.get_mut::<Host>().downloaded = Downloaded::default();
    rig.deliver(Delivery::Fetched(Download::Openings));
    let played = rig.record().game().turns().to_vec();
    assert!(rig.label_with("Opening: ").contains("opening tree"));
    rig.press("Opening: ");
    assert!(rig.screen() == openings::SCREEN && played.starts_with(rig.game().turns()));
}

#[test]
fn studying_an_unfinished_sparring_game_counts_as_help() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "Sparring", "Spar as"]);
    rig.click("f2 e3");
    rig.send(StudyRequest::Replay(Box::new(rig.record())));
    assert!(rig.record().helped);
}
