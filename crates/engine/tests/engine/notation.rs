//! Positions and turns as people write them, and the causes given for refusing them.

use fanorona_engine::{Game, Position, PositionError, Refusal, Rules, Side, TurnError, Variant};

#[test]
fn loose_positions_are_read() {
    for text in ["9/2B6/9/1W1B5/9 w", "  9/2b6/........./.w.b5/9   W 0 ", "9 / 2B6 / 9 / 1W1B5 / 9 w 0 1"] {
        assert_eq!(Position::parse(text, None).unwrap().to_string(), "9/2B6/9/1W1B5/9 w 0 1");
    }
}

#[test]
fn a_small_board_is_read_under_the_variant_in_force() {
    let variant = |in_force| Position::parse("B2/3/W2 w", in_force).unwrap().variant();
    assert_eq!(variant(None), Variant::Telo);
    assert_eq!(variant(Some(Variant::Tsivy)), Variant::Telo);
    assert_eq!(variant(Some(Variant::TeloCapture)), Variant::TeloCapture);
}

#[test]
fn bad_positions_are_refused_with_their_cause() {
    for (text, cause) in [
        ("", PositionError::Empty),
        ("9/9 w", PositionError::RankCount { found: 2 }),
        ("9/2B5/9/1W7/9 w", PositionError::RankLength { rank: 4, found: 8, expected: 9 }),
        ("9/2é6/9/1W7/9 w", PositionError::UnknownCharacter('é')),
        ("9/2B6/9/1W7/9", PositionError::SideToMove),
        ("9/2B6/9/1W7/9 w -1", PositionError::Counters),
        ("9/9/9/9/9 w", PositionError::NoStones),
        ("WWW/W2/3 b", PositionError::TooManyStones { side: Side::White, found: 4, most: 3 }),
        ("WWW/3/BBB b", PositionError::BothInARow),
    ] {
        assert_eq!(Position::parse(text, None), Err(cause), "{text}");
    }
}

#[test]
fn bad_turns_are_refused_with_their_cause() {
    let game = Game::new(Rules::STANDARD);
    assert_eq!(game.parse_turn("d3-e3").unwrap_err().to_string(), "it could be d3-e3A or d3-e3W");
    assert_eq!(game.parse_turn("e2-e3W"), Err(Refusal::NoSuchCapture.into()));
    for text in ["", "e2-", "j1-j2", "e2-e2", "e2→e3"] {
        assert!(matches!(game.parse_turn(text), Err(TurnError::Unreadable(_))), "{text}");
    }
}
