//! Playing by mouse.

use fanorona::{
    ai::{Hint, Thinker},
    board::{Home, Stone, place},
    input::Selection,
    navigation::Dialog,
    rules::{Progress, Session},
};
use fanorona_engine::{Level, Side, Variant};

use crate::rig::{BOTH_WAYS, CHAIN, Rig, WIN_IN_ONE};

#[test]
fn a_win_unlocks_the_next_level_once_and_colours_swap() {
    let mut rig = Rig::at_home();
    assert!(!rig.has("Apprentice"));
    rig.press("Play the Novice as White");
    rig.play_out(Level::Master);
    assert_eq!(rig.dialog(), Some(Dialog::Result));
    rig.assert_said("You win. Black has no stones left.");
    assert!(rig.has("Play the Apprentice as Black"));
    assert!(rig.get::<Progress>().has_star(Variant::Tsivy, Level::Novice));

    rig.press("Undo");
    assert_eq!(rig.get::<Progress>().next_level(Variant::Tsivy), Level::Apprentice);
    rig.play_out(Level::Master);
    assert_eq!(rig.get::<Progress>().wins(Variant::Tsivy, Level::Novice), 1);

    rig.press_all(&["Home", "Play the Apprentice as Black"]);
    assert_eq!(rig.get::<Session>().lone_person(), Some(Side::Black));
    assert!(rig.place("e5").y > rig.place("e1").y, "the player's side is at the bottom");
    assert_eq!(rig.turns().len(), 1);
}

#[test]
fn a_game_from_flags_unlocks_nothing() {
    let mut rig = Rig::playing(WIN_IN_ONE, "novice");
    rig.click("a1 b1");
    rig.assert_said("You win");
    assert_eq!(*rig.get::<Progress>(), Progress::default());
}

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
    assert_eq!(rig.shown_stones(), Side::ALL.map(|side| rig.game().board().stones(side)));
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
fn pointing_at_a_target_previews_its_victims() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.click("b2");
    rig.move_mouse(rig.place("c2"));
    rig.settle();
    let [step] = rig.get::<Selection>().previewed(rig.game())[..] else { panic!("one step is previewed") };
    assert_eq!(rig.game().victims(step), ["d2".parse().unwrap()]);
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
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.press("Hint");
    assert_eq!(rig.get::<Hint>().turn(), Some(&rig.turn_of(Level::Master)));
    assert!(rig.get::<Session>().helped);
}

#[test]
fn leaving_and_resigning_are_asked_about() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.click("b2 c2 c3");
    rig.press_all(&["New game", "Play the Novice"]);
    assert_eq!(rig.dialog(), Some(Dialog::Leave));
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
