//! The game without sight: its accessibility tree, the keys that read the board, and typed turns.

use bevy::{input::keyboard::Key, prelude::*};
use fanorona::{
    accessibility::{NodeRole, TYPE_TURN},
    base::{Delivery, NodeAction},
    kit::{Canvas, Controls, Role},
    play::RESULT,
    practice::{self, AttemptState, BASICS_DONE},
    requests::PracticeRequest,
    storage::MemoryStore,
};
use fanorona_engine::Level;

use crate::{
    review::lose_and_review,
    rig::{BOTH_WAYS, CHAIN, Rig, TestServer},
    teaching::{right_turn, standing},
};

fn playing(position: &str) -> Rig {
    Rig::playing(position, "human").with_screen_reader()
}

fn answer_to(rig: &mut Rig, key: &str) -> String {
    rig.platform().speech.clear();
    rig.letter(key);
    rig.platform().speech.join("|")
}

#[test]
fn a_newcomer_is_welcomed_learns_the_basics_and_plays_a_whole_game() {
    let mut rig = Rig::first_launch().with_screen_reader();
    rig.assert_said("New to Fanorona? Six animals");
    assert_eq!(
        (&rig.nodes()[0].role, rig.focused_node().name.as_str()),
        (&NodeRole::Dialog, "Learn the basics")
    );
    rig.press_nodes(&["Learn the basics"]);
    while rig.screen() == practice::SCREEN {
        while standing(&rig) == AttemptState::Trying {
            rig.play_by_cells(&right_turn(&rig));
        }
        let way_on = rig.get::<Controls>().all.iter().find(|control| control.first).unwrap().label.clone();
        rig.press_nodes(&[&way_on]);
    }
    assert_eq!(rig.dialog(), Some(BASICS_DONE));
    rig.press_nodes(&["Play Sokina"]);
    while rig.record().is_unfinished() {
        rig.type_turn(&rig.turn_of(Level::Master).to_string());
        assert_ne!(rig.dialog(), Some(TYPE_TURN));
    }
    assert_eq!((rig.dialog(), rig.nodes()[0].name.as_str()), (Some(RESULT), "You win"));
}

#[test]
fn a_live_game_is_played_by_cells_and_by_typing() {
    let server = TestServer::new();
    let (white, black) = server.pair(&[]);
    let mut rigs = [white, black].map(Rig::with_screen_reader);
    for turn in 0..8 {
        let rig = &mut rigs[turn % 2];
        let longest = rig.game().legal_turns().into_iter().max_by_key(|turn| turn.steps().len()).unwrap();
        if turn % 4 < 2 {
            rig.type_turn(&longest.to_string())
        } else {
            rig.play_by_cells(&longest)
        }
        for rig in &mut rigs {
            rig.catch_up_to(turn + 1);
            assert_eq!(rig.game().turns().last(), Some(&longest));
        }
    }
    assert!(rigs[0].node("Rabe, Black, ").name.contains("minutes"));
}

#[test]
fn each_cell_says_what_stands_there_and_what_it_can_do() {
    let mut rig = playing(BOTH_WAYS);
    let names = |rig: &Rig| ["c3", "d3", "e3", "b3", "i5"].map(|point| rig.node(point).name.clone());
    assert_eq!(names(&rig), ["c3, White, can capture", "d3, empty", "e3, Black", "b3, Black", "i5, Black"]);
    rig.press_nodes(&["c3"]);
    assert_eq!(rig.focused_node().role, NodeRole::Cell { is_selected: true });
    rig.assert_said("From c3, it can step to d3.");
    assert_eq!(
        names(&rig)[..2],
        [
            "c3, White, in hand",
            "d3, empty, a step here takes 1 by approach (e3), or 2 by withdrawal (b3, a3)"
        ]
    );
    rig.press_nodes(&["d3"]);
    assert_eq!(names(&rig)[3], "b3, Black, choose it to take 2 by withdrawal (b3, a3)");
    rig.press_nodes(&["b3"]);
    assert_eq!(rig.turns(), ["c3-d3W"]);
    assert_eq!([rig.node("e3").name.as_str(), &rig.node("i5").name], ["e3, Black, can capture", "i5, Black"]);
}

#[test]
fn the_grid_lies_as_the_board_does() {
    let mut rig = playing(CHAIN);
    for (is_on_end, shape) in [(false, (5, 9)), (true, (9, 5))] {
        rig.settings().on_end = is_on_end;
        rig.resize(360.0, 640.0);
        let rows = &rig.node("Board").children;
        assert_eq!((rows.len(), rows[0].children.len()), shape);
        for cell in rows.iter().flat_map(|row| &row.children) {
            assert!(
                cell.rect.center().distance(rig.place(&cell.name[..2])) < 1.0 && cell.rect.width() > 30.0
            );
        }
        let (first, second, below) =
            (rows[0].children[0].clone(), rows[0].children[1].id, rows[1].children[1].id);
        rig.ask_node(&first.name, NodeAction::Focus);
        for (key, id) in [(Key::ArrowRight, second), (Key::ArrowDown, below)] {
            rig.key(key);
            assert_eq!(rig.focused_node().id, id);
        }
    }
}

#[test]
fn tab_goes_round_the_buttons_and_comes_back_to_the_board() {
    let mut rig = playing(CHAIN);
    for _ in 0..rig.get::<Controls>().all.len() {
        rig.key(Key::Tab);
        assert!(matches!(rig.focused_node().role, NodeRole::Control(_)));
    }
    rig.key(Key::Tab);
    assert_eq!(rig.focused_node().name, "e3, empty");
}

#[test]
fn one_key_each_reads_the_position_the_last_turn_the_captures_and_the_clocks() {
    let mut rig = playing(BOTH_WAYS);
    assert_eq!(answer_to(&mut rig, "p"), "White to move. White, 1: c3. Black, 4: a3, b3, e3, i5.");
    assert_eq!(answer_to(&mut rig, "l"), "There is no last turn on this board.");
    assert_eq!(
        answer_to(&mut rig, "c"),
        "c3 to d3 takes 1 by approach (e3). c3 to d3 takes 2 by withdrawal (b3, a3)."
    );
    assert_eq!(answer_to(&mut rig, "k"), "This game has no clock.");
    rig.type_turn("c3 d3 a");
    assert_eq!(answer_to(&mut rig, "l"), "White: c3, d3. Takes 1: e3.");

    let mut rig = Rig::at_home().with_screen_reader();
    assert_eq!(answer_to(&mut rig, "p"), "No game is on the board.");
    rig.press_nodes(&["New game", "A friend", "1+1", "Start", "Read out the clocks"]);
    rig.assert_said("White: 1 minute 0 seconds");
}

#[test]
fn a_typed_turn_is_played_whole_or_refused_with_the_reason() {
    for (position, text, refusal) in [
        (CHAIN, "hello", "That is not a turn"),
        (CHAIN, "", "That is not a turn"),
        (CHAIN, "é", "That is not a turn"),
        (CHAIN, "b2 b1", "must capture"),
        (CHAIN, "b2 c2 b2", "already"),
        (BOTH_WAYS, "c3 d3", "c3-d3A, c3-d3W"),
    ] {
        let mut rig = playing(position);
        rig.type_turn(text);
        rig.assert_said(refusal);
        assert_eq!((rig.dialog(), rig.game().chain().len(), rig.turns().len()), (Some(TYPE_TURN), 0, 0));
    }
    for (clicked, text) in [("", " B2, C2, C3 "), ("", "b2-c2A-c3A"), ("b2 c2", "c2 c3"), ("b2 c2", "b2c2c3")]
    {
        let mut rig = playing(CHAIN);
        rig.click(clicked);
        rig.letter("t");
        for letter in text.chars() {
            rig.strike(Key::Character(letter.to_string().into()));
        }
        rig.key(Key::Enter);
        assert_eq!(rig.turns(), ["b2-c2A-c3A"], "{text}");
        assert_eq!(rig.focused_node().name, "c3, White");
    }
    let mut rig = playing(CHAIN);
    rig.letter("t");
    rig.key(Key::Escape);
    assert_eq!(rig.dialog(), None);
    rig.type_turn("b2 b1");
    rig.assert_fits();
}

#[test]
fn controls_tell_their_state_and_work_even_when_scrolled_out_of_sight() {
    let mut rig = Rig::at_home().with_screen_reader();
    rig.resize(360.0, 640.0);
    rig.press_nodes(&["Settings"]);
    assert_eq!(rig.node("Board").role, NodeRole::Control(Role::Choice { is_chosen: true }));
    let locked = rig.node("The royal room");
    assert!(!locked.is_pressable && locked.name.contains("Beat "), "{locked:?}");
    rig.press_nodes(&["General"]);
    assert!(rig.node("Low").rect.is_empty());
    rig.ask_node("Low", NodeAction::Focus);
    assert!(!rig.focused_node().rect.is_empty() && rig.focused() == "Low");
    for is_on in [false, true] {
        assert_eq!(rig.node("Reduce").role, NodeRole::Control(Role::Switch { is_on }));
        rig.press_nodes(&["Reduce"]);
    }
    rig.press_nodes(&["Play"]);
    rig.ask_node("Your name", NodeAction::SetText("Fara".to_owned()));
    assert_eq!(rig.node("Your name").role, NodeRole::Control(Role::TextField { value: "Fara".to_owned() }));
    assert_eq!(rig.settings().name, "Fara");
}

#[test]
fn every_control_is_in_the_tree_where_it_is_drawn_and_nothing_under_a_dialog_is() {
    let mut rig = Rig::at_home().with_screen_reader();
    for name in ["Learn", "The climb", "Games", "You", "Settings", "Home", "New game", "Play Sokina", "Menu"]
    {
        rig.press_nodes(&[name]);
        for control in &rig.get::<Controls>().all {
            let seen = rig.get::<Canvas>().to_window(control.rect.intersect(control.window));
            let is_it = |node: &&fanorona::accessibility::Node| {
                node.name == control.label
                    && (seen.is_empty() || node.rect.center().distance(seen.center()) < 1.0)
            };
            assert!(rig.nodes().iter().any(is_it), "{control:?}");
        }
        let is_icon = |letter: char| ('\u{e000}'..='\u{f8ff}').contains(&letter);
        assert!(
            rig.nodes()
                .iter()
                .all(|node| !node.name.contains(is_icon) && !node.description.contains(is_icon))
        );
    }
    assert!(rig.find_node("e3").is_none() && rig.find_node("Hint").is_none());
}

#[test]
fn a_second_press_does_not_reach_what_has_taken_the_place_of_the_first() {
    let mut rig = playing(BOTH_WAYS);
    rig.press_nodes(&["Menu"]);
    let resign = rig.node("Resign").id;
    for _ in 0..2 {
        rig.deliver(Delivery::Node(resign, NodeAction::Press));
    }
    assert!(rig.record().is_unfinished() && rig.has("Keep playing"));
}

#[test]
fn a_node_keeps_its_id_while_it_stays_and_has_a_new_one_when_it_comes_back() {
    let mut rig = playing(CHAIN);
    let id = rig.node("b2").id;
    rig.press_nodes(&["b2"]);
    assert_eq!(rig.node("b2").id, id);
    rig.press_nodes(&["Menu", "Back to the board"]);
    assert_ne!(rig.node("b2").id, id);
}

#[test]
fn the_focus_goes_back_to_the_board_when_that_can_be_played_again() {
    let mut rig = playing(CHAIN);
    rig.send(PracticeRequest::Rush);
    let first = rig.game().start();
    while rig.game().start() == first {
        rig.play_by_cells(&right_turn(&rig));
    }
    assert!(matches!(rig.focused_node().role, NodeRole::Cell { .. }), "{:?}", rig.focused_node());
}

#[test]
fn the_clock_of_a_rush_is_read_out() {
    let mut rig = Rig::at_home();
    rig.send(PracticeRequest::Rush);
    assert!(answer_to(&mut rig, "k").contains(" minutes "));
}

#[test]
fn a_press_in_the_tree_takes_the_game_back_from_another_tab() {
    let store = MemoryStore::default();
    let mut first = Rig::playing_on(&store, CHAIN, "human").with_screen_reader();
    let _second = Rig::on(&store);
    first.settle();
    first.assert_said("another tab");
    first.press_nodes(&["e3"]);
    first.type_turn("b2 c2");
    assert_eq!(first.turns(), ["b2-c2A"]);
}

#[test]
fn each_key_moment_is_read_out_with_its_number() {
    let mut rig = Rig::at_home();
    lose_and_review(&mut rig);
    rig.press("See the");
    rig.assert_said("Key moment 1");
    rig.press("Next");
    rig.assert_said("Key moment 2");
    assert!(answer_to(&mut rig, "p").contains("Green arrow: "));
}

#[test]
fn a_label_adds_no_full_stop_after_other_punctuation() {
    let mut rig = Rig::at_home();
    assert!(rig.has("Play a friend. Live, by link, or at this device"));
    rig.press_all(&["Learn"]);
    assert!(rig.has("Approach or withdraw? The basics · 0/2"));
}
