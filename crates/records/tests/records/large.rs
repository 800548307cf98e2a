//! Large files, read a game at a time.

use fanorona_records::{MAX_GAME_BYTES, MAX_GAMES, Reader, RecordError, write};

use crate::common::record;

/// Gives the size of the file.
fn read_a_game_at_a_time(games: usize) -> usize {
    let game = record("1. f2-e3A d5-d4A *").with_tag("Event", &"x".repeat(700));
    let text = format!("{}\n", write([&game])).repeat(games);
    let mut reader = Reader::new(text.as_bytes()).unwrap();
    assert_eq!(reader.by_ref().take(games / 2).map(Result::unwrap).count(), games / 2);
    assert!((0.49..0.51).contains(&reader.progress()));
    assert_eq!(reader.by_ref().map(Result::unwrap).count(), games / 2);
    assert_eq!(reader.progress(), 1.0);
    text.len()
}

#[test]
fn a_file_larger_than_any_one_game_is_read_a_game_at_a_time() {
    assert!(read_a_game_at_a_time(MAX_GAME_BYTES / 1400 * 2) > MAX_GAME_BYTES);
}

#[test]
#[ignore = "long"]
fn the_export_of_a_full_library_is_read() {
    assert!(read_a_game_at_a_time(MAX_GAMES) > 64 << 20);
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
