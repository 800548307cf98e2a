//! What is written reads back unchanged.

use fanorona_engine::{Game, Rules};
use fanorona_records::{NodeId, Record, read, write};

use crate::common::{random_games, record};

#[test]
fn games_of_every_variant_and_rule() {
    let games = random_games();
    let records: Vec<_> = games.iter().map(Record::new).collect();
    let import = read(write(&records).as_bytes()).unwrap();
    assert_eq!(import.warnings, []);
    assert_eq!(import.records.iter().map(Record::game).collect::<Vec<_>>(), games);
    assert!(import.records.iter().zip(&games).all(|(record, game)| record.result == game.outcome().into()));
}

#[test]
fn names_and_comments_stay_text() {
    for text in [
        "Jean \"le roi\" Rakoto",
        "a\"] [Result \"1-0\"]",
        "“curly”] – l’été… «oui» ]",
        "C:\\games\\",
        "<b>{ $name }</b> } ; (1. e2-e3A) *",
        "Ñ 漢字 🙂",
    ] {
        let mut original =
            Record::new(&Game::new(Rules::STANDARD)).with_tag("White", text).with_tag("Own", text);
        original.tree.set_comment(NodeId::ROOT, text);
        let copy = record(&write([&original]));
        assert_eq!(copy.tags().collect::<Vec<_>>(), [("White", text), ("Own", text)]);
        assert_eq!(copy.tree.comment(NodeId::ROOT), text);
    }
}

#[test]
fn a_tag_cannot_change_the_game() {
    let game = Game::new(Rules::STANDARD);
    let original = Record::new(&game).with_tag("Variant", "dimy").with_tag("White", "a\n1. f2-e3A");
    let copy = record(&write([&original]));
    assert_eq!((copy.game(), copy.tag("white")), (game, Some("a 1. f2-e3A")));
}

#[test]
fn zeros_that_pad_a_file_are_no_part_of_its_last_comment() {
    let record = record("1. f2-e3A ; havia \0\0");
    assert_eq!(record.tree.comment(record.tree.line_end(NodeId::ROOT)), "havia");
}
