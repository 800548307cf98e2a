//! The coach in play: stones in danger, and the warning before a blunder.

use fanorona_coach::{check_turn, stones_in_danger};
use fanorona_engine::Game;

use crate::common::{OVERREACH, engine, game};

fn in_danger(game: &Game) -> Vec<String> {
    stones_in_danger(game).iter().map(|point| point.to_string()).collect()
}

#[test]
fn danger_follows_chains_and_spares_other_stones() {
    assert_eq!(in_danger(&game("9/2W6/9/1B1W5/8W w", "")), ["d2", "c4"]);
    assert!(in_danger(&game("B8/9/9/9/8W w", "")).is_empty());
}

#[test]
fn a_crowded_board_is_not_all_marked() {
    let game = game("BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w", "f2-e3A d5-d4A-c5W");
    let marked = in_danger(&game).len();
    assert!(
        (1..15).contains(&marked),
        "every chain together reaches 15 of the 18 stones, and {marked} are marked"
    );
}

#[test]
fn in_a_chain_danger_is_that_of_stopping_there() {
    let mut game = game("7B1/2B6/9/1W1B5/9 w", "");
    game.play_step(game.legal_steps()[0]).unwrap();
    assert_eq!(in_danger(&game), ["c2"]);
}

#[test]
fn a_blunder_is_caught_even_in_the_middle_of_its_chain() {
    let mut game = game(OVERREACH, "");
    game.play_step(game.legal_steps()[0]).unwrap();
    let check = |turn: &str| check_turn(&mut engine(), &game, &turn.parse().unwrap(), &|| false);
    assert_eq!(
        check("e2-f2A-e3W").unwrap().message(&crate::common::game(OVERREACH, "")).key,
        "explain-stop-was-safe"
    );
    assert_eq!(check("e2-f2A"), None);
    assert_eq!(check("a1-a2"), None, "an illegal turn is the referee's to refuse");
}
