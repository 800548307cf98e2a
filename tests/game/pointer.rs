//! Playing by mouse.

use fanorona::{
    ai::{Hint, Thinker},
    board::{Home, Mark, Stone},
    play::LEAVE,
    view::place,
};
use fanorona_engine::{BySide, Level, Variant};

use crate::rig::{BOTH_WAYS, CHAIN, Rig};

#[test]
fn a_drag_plays_and_an_illegal_drop_glides_back() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.drag_between(rig.place("b2"), rig.place("b1"));
    rig.settle();
    rig.assert_said("you must capture");
    let b2 = "b2".parse().unwrap();
    let world = rig.app.world_mut();
    let stone = world.query::<&Stone>().iter(world).find(|stone| stone.home == Home::Board(b2)).unwrap();
    assert_eq!(stone.position.with_y(0.0), place(Variant::Tsivy, b2));

    rig.drag_between(rig.place("b2"), rig.place("c2"));
    rig.settle();
    rig.press("End turn");
    assert_eq!(rig.turns(), ["b2-c2A"]);
}

#[test]
fn a_chain_ends_by_itself_when_nothing_more_can_be_taken() {
    let mut rig = Rig::playing(CHAIN, "human");
    assert!(!rig.has("End turn"));
    rig.click("b2 c2");
    assert!(rig.has("End turn"));
    rig.click("c3");
    assert_eq!(rig.turns(), ["b2-c2A-c3A"]);
    assert_eq!(rig.shown_stones(), BySide::from_fn(|side| rig.game().board().stones(side)));
}

#[test]
fn each_refusal_says_why() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.click("b2 c2");
    for (point, why) in [
        ("d2", "same way twice"),
        ("b2", "already stood there"),
        ("d3", "no diagonal"),
        ("c1", "must capture"),
    ] {
        rig.click(point);
        rig.assert_said(why);
    }
    assert_eq!(rig.game().chain().len(), 1);
}

#[test]
fn a_capture_both_ways_is_chosen_by_button_key_or_stone() {
    let mut rig = Rig::playing(BOTH_WAYS, "human");
    let ways: [(fn(&mut Rig), &str); 4] = [
        (|rig| rig.press("Approach"), "c3-d3A"),
        (|rig| rig.letter("W"), "c3-d3W"),
        (|rig| rig.click("a3"), "c3-d3W"),
        (|rig| rig.click("e3"), "c3-d3A"),
    ];
    for (choose, turn) in ways {
        rig.click("c3 d3");
        rig.assert_said("Approach takes 1, withdrawal takes 2");
        choose(&mut rig);
        assert_eq!(rig.turns(), [turn]);
        rig.press("Undo");
    }
}

#[test]
fn undo_works_after_a_reply_in_a_chain_and_during_a_search() {
    let mut rig = Rig::playing(CHAIN, "sovereign");
    let start = rig.game().clone();
    rig.click("b2 c2");
    rig.press("Undo");
    assert_eq!(*rig.game(), start);
    rig.click("b2 c2 c3");
    assert_eq!(rig.turns().len(), 2);
    rig.press("Undo");
    assert_eq!(*rig.game(), start);

    let mut rig = Rig::playing("BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWW1/WWWWWWWWW w", "sovereign");
    rig.click("e2");
    rig.click_at(rig.place("e3"));
    rig.run_until(|rig| !rig.get::<Thinker>().is_idle());
    rig.letter("u");
    assert_eq!(rig.turns(), [""; 0]);
}

#[test]
fn a_hint_is_the_masters_whole_turn_and_counts_as_help() {
    let mut rig = Rig::playing("9/7B1/4BB3/3W5/1WWW5 w", "novice");
    rig.press("Hint");
    let (masters, turns) = (rig.turn_of(Level::Master), rig.game().legal_turns());
    assert!(
        turns.len() >= 5 && masters != turns[0] && masters != rig.turn_of(Level::Novice),
        "{masters} of {turns:?}"
    );
    assert_eq!(rig.get::<Hint>().turn(), Some(&masters));
    let mut stops: Vec<String> = masters.steps().iter().map(|step| step.to.to_string()).collect();
    stops.sort();
    assert_eq!(rig.marks(Mark::HintHead), stops);
    assert!(rig.record().helped);
}

#[test]
fn leaving_and_resigning_are_asked_about() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.click("b2 c2 c3");
    rig.press_all(&["New game", "Play Sokina"]);
    assert_eq!(rig.dialog(), Some(LEAVE));
    rig.press_all(&["Keep playing", "Menu", "Resign", "Resign"]);
    rig.assert_said("White resigned");
}

#[test]
fn both_draws_are_warned_of() {
    let mut rig = Rig::playing("8B/9/9/9/W8 w 44 30", "human");
    rig.assert_said("3 more turns each without a capture");
    rig.click("a1 a2 i5 i4 a2 a1 i4 i5");
    rig.assert_said("come up twice");
    rig.click("a1 b1 i5 h5");
    rig.assert_said("25 turns without a capture");
}

#[test]
fn clicks_during_an_animation_are_not_lost() {
    let mut rig = Rig::playing(CHAIN, "human");
    for point in ["b2", "c2", "c3", "i5", "i4"] {
        rig.click_at(rig.place(point));
    }
    rig.settle();
    assert_eq!(rig.turns(), ["b2-c2A-c3A", "i5-i4"]);
}

#[test]
fn a_drag_is_refused_for_the_same_reason_as_a_tap() {
    let mut rig = Rig::playing("BBBBBBBBB/BBB1BBBBB/BW2BBWBW/WWW1WWWWW/WW3WWWW w", "human");
    for (from, to, why) in
        [("a5", "a4", "your opponent’s"), ("f1", "e1", "you must capture"), ("a1", "c1", "no empty point")]
    {
        rig.drag_between(rig.place(from), rig.place(to));
        rig.settle();
        rig.assert_said(why);
    }
    rig.drag_between(rig.place("e1"), rig.place("d1"));
    rig.settle();
    rig.assert_said("Pick a ringed stone");
}
