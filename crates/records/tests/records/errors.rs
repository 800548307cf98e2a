//! Bad records are refused with their cause, and none makes the reader panic.

use fanorona_engine::{PositionError, Refusal, Side, TurnError};
use fanorona_records::{
    BadTurn, MAX_BYTES, MAX_GAMES, MAX_WARNINGS, NodeId, RecordError, Warning, read, write,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::common::turns;

fn error(text: &str) -> RecordError {
    read(text.as_bytes()).unwrap_err()
}

#[test]
fn an_illegal_turn_names_its_line_its_number_and_the_rule() {
    let refused = error("[White \"Soa\"]\r\n\r\n1. f2-e3A {two\r\nlines} d5-d4A\r\n2. e2-d2");
    let cause = Refusal::MustCapture.into();
    assert_eq!(
        refused,
        BadTurn { line: 5, number: 2, side: Side::White, text: "e2-d2".into(), cause }.into()
    );
    assert_eq!(
        refused.to_string(),
        "line 5, turn 2 for White, e2-d2: a capture is possible, so the turn must capture"
    );
}

#[test]
fn an_ambiguous_turn_lists_its_candidates() {
    assert!(error("1. d3-e3").to_string().ends_with("it could be d3-e3A or d3-e3W"));
}

#[test]
fn a_mistyped_turn_is_never_passed_over() {
    for text in
        ["1. z2-e3A", "1. f2-e3A\noops\nd5-d4A", "f2-e3A d5-d9", "Game: f2-e3A", "[A \"b\"]\n1. ff-e3"]
    {
        let refused = error(text);
        assert!(
            matches!(refused, RecordError::Turn(BadTurn { cause: TurnError::Unreadable(_), .. })),
            "{refused}"
        );
    }
}

#[test]
fn broken_layout_and_tags_are_named() {
    let cause = PositionError::RankLength { rank: 1, found: 8, expected: 9 };
    for (text, expected) in [
        ("", RecordError::NoGame),
        ("A shopping list\nrice\n", RecordError::NoGame),
        ("\n[White \"Soa]\n", RecordError::BadTag { line: 2 }),
        ("f2-e3A\n{never\nends", RecordError::Unclosed { line: 2, bracket: '{' }),
        ("f2-e3A (d2-e3A *\n[White \"Soa\"]", RecordError::Unclosed { line: 1, bracket: '(' }),
        ("f2-e3A)", RecordError::Unopened { line: 1, bracket: ')' }),
        ("[Variant \"dimy\"]\n[Vela \"White\"]", RecordError::VelaVariant { line: 2 }),
        ("[Variant \"dimy\"]\n[Variant \"telo\"]", RecordError::RepeatedTag { line: 2, tag: "Variant" }),
        ("[FEN \"B8/9/9/9/W7 w\"]", RecordError::Position { line: 1, cause }),
        ("f\x002\x00", RecordError::NotText { line: 1 }),
    ] {
        assert_eq!(error(text), expected, "{text:?}");
    }
    assert_eq!(error("[Chain \"no\"]").to_string(), "line 1: Chain is `no`, not one of optional, compulsory");
}

#[test]
fn an_illegal_side_line_is_left_out_whole() {
    let import = read(b"(e2-e3) f2-e3A\n(d2-e3A (e2-e3A) a1-a2 (b1) {why}) (d3-e3W) d5-d4A").unwrap();
    let record = &import.records[0];
    assert_eq!(turns(&record.game()), "f2-e3A d5-d4A");
    assert_eq!(record.tree.children(NodeId::ROOT).len(), 2);
    assert!(matches!(
        import.warnings[..],
        [Warning::StraySideLine { line: 1 }, Warning::SideLine(BadTurn { line: 2, side: Side::Black, .. })]
    ));
}

#[test]
fn letters_of_another_encoding_are_reported() {
    assert_eq!(read(b"\n[White \"Zo\xe9\"] f2-e3A").unwrap().warnings, [Warning::LostLetters { line: 2 }]);
    assert_eq!(read(b"[A \"b\"]\nf2\x96e3A").unwrap_err(), RecordError::NotText { line: 2 });
}

#[test]
fn limits_are_kept() {
    let nested = |depth| format!("f2-e3A {}{}", "(d2-e3A ".repeat(depth), ")".repeat(depth));
    assert!(read(nested(100).as_bytes()).is_ok());
    assert_eq!(error(&nested(101)), RecordError::TooDeep { line: 1 });
    assert_eq!(error(&" ".repeat(MAX_BYTES + 1)), RecordError::TooLarge);
    assert_eq!(error(&"[A \"\"] * ".repeat(MAX_GAMES + 1)), RecordError::TooManyGames);
    let warnings = read(format!("f2-e3A {}", "(a1)".repeat(1000)).as_bytes()).unwrap().warnings;
    assert_eq!(warnings.len(), MAX_WARNINGS);
}

#[test]
fn whatever_is_read_from_a_jumble_reads_back_the_same() {
    let pieces: Vec<_> =
        "f2-e3A|d2-e3A|d5-d4A|e3-d2W|(|(|)|)|[|]|{|}|{é}|\"|”|\\|;|$|1.|-|–|A|!|*|½|\n|\n\n|[A \"b\"]|\u{ad}"
            .split('|')
            .collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut accepted = 0;
    for round in 0..100_000 {
        let words: Vec<_> = (0..2 + round % 12).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        let text = format!("{} {}", ["", "f2-e3A"][round % 2], words.join(["", " ", " "][round % 3]));
        if let Ok(import) = read(text.as_bytes()) {
            let written = write(&import.records);
            assert_eq!(write(&read(written.as_bytes()).unwrap().records), written, "{text:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn a_record_that_is_cut_short_says_so() {
    let whole = "[Event \"Final\"]\n[White \"Soa\"]\n[Result \"*\"]\n\n1. d2-e3A e5-f4A-g5W 2. e1-d2 *";
    for end in [
        "[Ev",
        "Fin",
        "Final\"]",
        "Soa\"]\n",
        "\"*\"]\n\n",
        "1. d",
        "1. d2",
        "d2-e",
        "f4A-",
        "f4A-g",
        "2. e1-",
    ] {
        let cut = &whole[..whole.find(end).unwrap() + end.len()];
        assert_eq!(error(cut), RecordError::CutShort { line: cut.trim_end().lines().count() }, "{cut:?}");
    }
    for text in ["[FEN \"B8/9/9/9/W8 w\"]", "[White \"Soa\"] *", "1. d2-e3A", "e2e3+ f4e5-"] {
        assert!(read(text.as_bytes()).is_ok(), "{text:?}");
    }
}
