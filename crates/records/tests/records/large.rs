//! Large files, read a game at a time.

use fanorona_records::{MAX_GAME_BYTES, MAX_GAMES, Reader, RecordError, write};

use crate::common::record;

#[test]
fn the_export_of_a_full_library_is_read_a_game_at_a_time() {
    let game = record("1. f2-e3A d5-d4A *").with_tag("Event", &"x".repeat(700));
    let text = format!("{}\n", write([&game])).repeat(MAX_GAMES);
    assert!(text.len() > 64 << 20);
    let mut reader = Reader::new(text.as_bytes()).unwrap();
    assert_eq!(reader.by_ref().take(MAX_GAMES / 2).map(Result::unwrap).count(), MAX_GAMES / 2);
    assert!((0.49..0.51).contains(&reader.progress()));
    assert_eq!(reader.by_ref().map(Result::unwrap).count(), MAX_GAMES / 2);
    assert_eq!(reader.progress(), 1.0);
}

#[test]
fn an_error_is_the_last_item() {
    let games: Vec<_> = Reader::new(b"f2-e3A *\na1-a2 *\nf2-e3A *").unwrap().collect();
    assert!(matches!(&games[..], [Ok(_), Err(RecordError::Turn(turn))] if turn.line == 2));
}

#[test]
fn one_endless_game_is_refused() {
    for opening in ["f2-e3A ", "(;GM[Fanorona]", "{\"header\":"] {
        let text = format!("{opening}{}", " ".repeat(MAX_GAME_BYTES));
        let first = Reader::new(text.as_bytes()).unwrap().next().unwrap();
        assert_eq!(first.unwrap_err(), RecordError::GameTooLarge { line: 1 });
    }
}
