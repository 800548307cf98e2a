//! Each refusal, each way for a game to end, and vela.

use fanorona_engine::{Ending, Game, Outcome, Refusal, Rules, Side, Variant};

use crate::common::{game_at, play};

const TWO_CAPTURES: &str = "9/2B6/9/1W1B5/W8 w";

#[test]
fn an_illegal_turn_names_the_rule_it_breaks() {
    let telo = Rules { variant: Variant::Telo, ..Rules::STANDARD };
    for (rules, position, turn, refusal) in [
        (Rules::STANDARD, TWO_CAPTURES, "e1-e2", Refusal::NoStone),
        (Rules::STANDARD, TWO_CAPTURES, "d2-e2", Refusal::NotYourStone),
        (Rules::STANDARD, TWO_CAPTURES, "b2-b1", Refusal::MustCapture),
        (Rules::STANDARD, TWO_CAPTURES, "b2-a1", Refusal::Occupied),
        (Rules::STANDARD, TWO_CAPTURES, "b2-b4", Refusal::NotAdjacent),
        (Rules::STANDARD, TWO_CAPTURES, "b2-c2A-d3", Refusal::NoDiagonal),
        (Rules::STANDARD, TWO_CAPTURES, "b2-c2A-d2", Refusal::SameDirection),
        (Rules::STANDARD, TWO_CAPTURES, "b2-c2A-b2", Refusal::AlreadyVisited),
        (Rules::STANDARD, TWO_CAPTURES, "b2-c2A-c1", Refusal::ChainMustCapture),
        (Rules::RULEBOOK, TWO_CAPTURES, "b2-c2A", Refusal::ChainMustContinue),
        (Rules::STANDARD, "9/9/9/9/W7B w", "a1-a2-a3", Refusal::CannotChain),
        (Rules::STANDARD, "5/5/5/5/B3W w", "e1-f1", Refusal::OffBoard),
        (Rules::STANDARD, "9/9/9/9/W8 b", "a1-a2", Refusal::GameOver),
        (telo, "B2/3/W2 w", "a1-a2", Refusal::MustPlace),
        (telo, "BBW/W2/WB1 w", "b2", Refusal::NothingToPlace),
    ] {
        assert_eq!(game_at(rules, position).parse_turn(turn), Err(refusal.into()), "{turn} in {position}");
    }
}

#[test]
fn no_opening_turn_can_chain() {
    let turns = Game::new(Rules::STANDARD).legal_turns();
    assert_eq!(turns.iter().map(|turn| turn.steps().len()).collect::<Vec<_>>(), [1; 5]);
}

#[test]
fn a_blocked_side_loses_or_draws_by_the_option() {
    for (rules, winner) in [(Rules::STANDARD, Some(Side::Black)), (Rules::RULEBOOK, None)] {
        let outcome = game_at(rules, "9/9/9/BB7/WB7 w").outcome();
        assert_eq!(outcome, Some(Outcome { winner, reason: Ending::Blocked }));
    }
}

#[test]
fn the_third_repetition_draws() {
    let mut game = game_at(Rules::STANDARD, "8B/9/9/9/W8 w");
    play(&mut game, "a1-a2 i5-i4 a2-a1 i4-i5 a1-a2 i5-i4 a2-a1");
    assert_eq!((game.repetitions(), game.outcome()), (2, None));
    play(&mut game, "i4-i5");
    assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: Ending::Repetition }));
}

#[test]
fn fifty_quiet_turns_draw_and_a_capture_starts_the_count_again() {
    let mut game = game_at(Rules::STANDARD, "8B/9/9/9/W8 w 49 30");
    play(&mut game, "a1-a2");
    assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: Ending::NoCaptures }));

    let mut game = game_at(Rules::STANDARD, &format!("{TWO_CAPTURES} 49 30"));
    play(&mut game, "b2-c2A");
    assert_eq!((game.position().quiet_turns(), game.outcome()), (0, None));
}

#[test]
fn the_eater_takes_one_stone_and_the_giver_none() {
    let mut game = Game::new(Rules { vela: Some(Side::Black), ..Rules::STANDARD });
    assert_eq!((game.position().side_to_move(), game.stones_to_eat()), (Side::Black, Some(17)));
    play(&mut game, "e4-e3A");
    assert_eq!(game.stones_to_eat(), Some(16));
    assert!(game.legal_steps().iter().all(|step| step.capture.is_none()));
}
