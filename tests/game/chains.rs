//! A chain's payoff, and turns shown without notation.

use bevy::{input::ButtonState, prelude::*};
use fanorona::{
    base::Device,
    board::{Choreography, DustParticle, Home, Mark, Stone},
    hud::MoveText,
    rules::{GameKind, Progress},
    view::{Cue, Lens},
};
use fanorona_engine::{Game, Level, Rules, Turn};
use fanorona_table::Seat;

use crate::rig::{CHAIN, Rig, game_at};

/// a3-b3 takes seven, and ends the turn.
const SEVEN: &str = "8B/9/W1BBBBBBB/9/W8 w";

/// Frame by frame until all is still: the counts shown, the most dust, and the nearest that the camera came.
fn watch(rig: &mut Rig) -> (Vec<usize>, usize, f32) {
    let (mut counts, mut dust, mut scale, at_rest) = (Vec::new(), 0, 0.0_f32, rig.get::<Lens>().scale);
    for _ in 0..60 {
        rig.frames(1);
        counts.extend(rig.get::<Choreography>().tally().map(|tally| tally.stones));
        dust = dust.max(rig.app.world_mut().query::<&DustParticle>().iter(rig.app.world()).count());
        scale = scale.max(rig.get::<Lens>().scale);
    }
    counts.dedup();
    assert_eq!((rig.get::<Choreography>().tally(), rig.get::<Lens>().scale), (None, at_rest));
    (counts, dust, scale / at_rest)
}

#[test]
fn a_great_chain_is_counted_with_dust_and_a_push_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut rig = Rig::playing(SEVEN, "human");
        rig.settings().reduced_motion = Some(reduced);
        rig.click("a3");
        rig.click_at(rig.place("b3"));
        let (counts, dust, push) = watch(&mut rig);
        assert!(counts.is_sorted() && counts.last() == Some(&7), "{counts:?}");
        // The last capture is slow enough for each stone to be counted in a frame of its own.
        assert_eq!((counts.len() >= 7, dust > 0, push > 1.005), (!reduced, !reduced, !reduced), "{counts:?}");
    }
}

#[test]
fn a_chain_in_hand_keeps_its_count_and_a_gamepad_rumbles() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.click("b2 c2");
    rig.assert_said("1 stone so far");
    assert_eq!(rig.get::<Choreography>().tally().map(|tally| tally.stones), Some(1));
    rig.click_at(rig.place("c3"));
    rig.frames(2);
    rig.app.insert_resource(Device::Gamepad);
    rig.settle();
    assert_eq!(rig.platform().rumbles.len(), 1);
}

#[test]
fn a_personal_best_is_said_once_and_only_for_a_real_game() {
    let mut rig = Rig::playing(SEVEN, "novice");
    rig.click("a3 b3");
    assert_eq!(rig.get::<Progress>().best_chain(), 0);

    let mut game = Game::new(Rules::STANDARD);
    game.play_turn(&"e2-e3A".parse().unwrap()).unwrap();
    game.play_turn(&game.legal_turns()[0]).unwrap();
    let taken = |turn: &Turn| {
        let (mut after, foe) = (game.clone(), game.position().side_to_move().other());
        after.play_turn(turn).unwrap();
        game.position().stones(foe).len() - after.position().stones(foe).len()
    };
    let longest = game.legal_turns().into_iter().max_by_key(taken).unwrap();
    assert!(taken(&longest) >= 5);
    for _ in 0..2 {
        rig.begin(GameKind::Free, Seat::Computer(Level::Novice), game.clone());
        rig.play(&longest);
    }
    rig.assert_said(&format!("{} stones in one turn: a personal best", taken(&longest)));
    assert_eq!(rig.platform().cues.iter().filter(|&&cue| cue == Cue::PersonalBest).count(), 1);
}

#[test]
fn a_stone_lifts_to_the_hand_and_leans_the_way_it_is_dragged() {
    let mut rig = Rig::playing(CHAIN, "human");
    let pose = |rig: &mut Rig| {
        let mut stones = rig.app.world_mut().query::<&Stone>();
        let stone = stones
            .iter(rig.app.world())
            .find(|stone| stone.home == Home::Board("b2".parse().unwrap()))
            .unwrap();
        (stone.position.y, stone.lean)
    };
    rig.move_mouse(rig.place("b2"));
    rig.settle();
    let (hovered, _) = pose(&mut rig);
    rig.mouse_button(MouseButton::Left, ButtonState::Pressed);
    rig.frames(2);
    rig.move_mouse(rig.place("c2"));
    rig.frames(1);
    let (dragged, lean) = pose(&mut rig);
    assert!(0.0 < hovered && hovered < dragged && lean.x > 0.2, "{hovered} {dragged} {lean}");
    rig.frames(20);
    assert_eq!(pose(&mut rig).1, Vec2::ZERO);
}

#[test]
fn a_turn_in_the_list_is_short_and_shows_its_path_when_chosen() {
    let (mut game, turn) = (game_at(CHAIN), "b2-c2A-c3A".parse().unwrap());
    game.play_turn(&turn).unwrap();
    assert_eq!(MoveText::of_turn(&turn, game.start(), game.position()).shown, "b2→c3 ×2");
    assert_eq!(MoveText::of_line(&game_at(CHAIN), &[turn])[0].shown, "b2→c3 ×2", "in Analyse too");

    let mut rig = Rig::playing(CHAIN, "novice");
    rig.click("b2 c2 c3");
    let (record, stones) = (rig.record(), rig.shown_stones());
    rig.press_all(&["Menu", "More", "Moves", "1. b2-c2A-c3A"]);
    rig.assert_said("Turn 1: You. It took 2 stones");
    assert_eq!(
        [Mark::LastStop, Mark::Taken, Mark::Movable].map(|mark| rig.marks(mark).join(" ")),
        ["b2 c2", "c4 d2", ""]
    );
    rig.press("Back to the game");
    assert_eq!((rig.record(), rig.shown_stones()), (record, stones));
    rig.press_all(&["Menu", "More", "Moves", "1. b2-c2A-c3A", "Undo"]);
    assert_eq!(rig.marks(Mark::Movable), ["b2"]);
}

#[test]
fn a_hints_label_keeps_clear_of_the_chains_count() {
    let mut rig = Rig::playing("8B/2B6/9/1W1BB4/9 w", "novice");
    rig.click("b2 c2");
    rig.press("Hint");
    assert!(rig.get::<Choreography>().tally().is_some_and(|tally| tally.stones == 2));
    rig.assert_fits();
}
