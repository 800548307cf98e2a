//! Records as people save and type them.

use fanorona_engine::{Side, Variant};
use fanorona_records::{GameResult, Mark, NodeId, Warning, decode_text, read, write};

use crate::common::{record, turns};

const TURNS: &str = "f2-e3A d5-d4A e3-d2W d4-d3A";
const CLEAN: &str = "[Date \"2026.12.25\"]\n[White \"Zoé\"]\n[Result \"*\"]\n[Variant \"Fanoron-Tsivy\"]\n\n\
                     1. f2-e3A d5-d4A 2. e3-d2W {a comment} 2... d4-d3A?! *\n";

#[test]
fn turns_are_read_however_they_are_listed() {
    for text in [
        TURNS,
        "1.f2-e3A d5-d4A 2.e3-d2W d4-d3A",
        "1. f2-e3A 1... d5-d4A 2. e3-d2W 2…d4-d3A",
        "1. f2-e3A\n\n1. ... d5-d4A\n\n2. e3-d2W\n\n2. ... d4-d3A",
        "1) f2-e3A d5-d4A\n2) e3-d2W d4-d3A",
        "1: f2-e3A d5-d4A\n2: e3-d2W d4-d3A.",
        "1\tf2-e3A\td5-d4A\r2\te3-d2W\td4-d3A",
        "1 - f2-e3A - d5-d4A\n2 - e3-d2W - d4-d3A",
        "f2-e3A, d5-d4A,e3-d2W ,d4-d3A,",
        "f2-e3A; d5-d4A; e3-d2W; d4-d3A;",
        "F2E3 d5d4a E3-D2w d4-d3a",
        "f2–e3A d5—d4A\u{a0}e3‑d2W\u{202f}d4−d3A",
        "1. f2 – e3A d5 - d4 A 2. e3 -d2W d4- d3A",
        "f2-\ne3A d5-d4A e3--d2W d4-\u{ad}d3A\u{200b}",
        "f2-e3A! d5-d4A ?? e3-d2W $1 $14 d4-d3A +-",
        "f2-e3A ; e2-e3A is weaker\nd5-d4A {not (e5-e4)\n; nor [this]} e3-d2W\n% a note\nd4-d3A",
        "1. f2-e3A (1. d2-e3A (1. e2-e3A)) d5-d4A 2. e3-d2W d4-d3A",
        "1. f2-e3A [1. d2-e3A] d5-d4A 2. e3-d2W d4-d3A",
        "Club night (round 2)\n=====\n1. f2-e3A d5-d4A 2. e3-d2W d4-d3A *\n\nSent from my phone",
        "```fgn\nf2-e3A d5-d4A e3-d2W d4-d3A\n```",
        "> [White \"Soa\"]\n> 1. f2-e3A d5-d4A\n> 2. e3-d2W d4-d3A",
        "[White \"Soa\"]\nMoves:\n| 1 | f2-e3A | d5-d4A |\n| 2 | e3-d2W | d4-d3A |\n\u{1a}",
        "- f2-e3A\n- d5-d4A\n- e3-d2W\n- d4-d3A",
    ] {
        assert_eq!(turns(&record(text).game()), TURNS, "{text:?}");
    }
}

#[test]
fn a_file_saved_another_way_is_the_same_record() {
    let utf16 =
        |to_bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(to_bytes).collect();
    let texts = [
        CLEAN.to_owned(),
        format!("\u{feff}{CLEAN}"),
        format!("2026 final [draft]: \"f2-e3A\" again\n\n{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', " "),
        CLEAN.replace('\n', "  \n\n\t"),
        CLEAN.replace(' ', "\u{a0}").replace("a\u{a0}comment", "a comment"),
        CLEAN.replace(" \"", " “").replace('"', "”").replace('-', "–").replace("...", "…"),
        CLEAN.replace(" \"", " «\u{a0}").replace('"', "\u{a0}»"),
        CLEAN.replace('"', "'"),
        CLEAN.replace('"', ""),
        CLEAN.replace('[', "[ ").replace(']', " ]").replace("Variant ", "VARIANT: "),
    ];
    for bytes in
        texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        let import = read(&bytes).unwrap();
        assert_eq!((write(&import.records).as_str(), import.warnings), (CLEAN, vec![]));
    }
}

#[test]
fn bytes_that_are_not_text_are_replaced_and_reported() {
    for bytes in [&b"a\xe9"[..], b"\xff\xfea\0b", b"\xfe\xff\0a\xd8\0"] {
        assert_eq!(decode_text(bytes), ("a\u{fffd}".into(), true));
    }
    assert_eq!(decode_text("a\u{fffd}".as_bytes()), ("a\u{fffd}".into(), false));
}

#[test]
fn results_are_read_in_every_spelling() {
    let (white, black) = (GameResult::Win(Side::White), GameResult::Win(Side::Black));
    for (text, result) in [
        ("1-0", white),
        ("1 – 0", white),
        ("0–1.", black),
        ("0-1 (on time)", black),
        ("1-0 Black resigns", white),
        ("1/2-1/2", GameResult::Draw),
        ("½-½", GameResult::Draw),
        ("½ – ½", GameResult::Draw),
    ] {
        assert_eq!(record(&format!("{TURNS} {text}")).result, result, "{text}");
    }
    assert_eq!(record("[Result \"½–½\"]").result, GameResult::Draw);
}

#[test]
fn the_board_overrules_a_wrong_result() {
    let import = read(b"[FEN \"9/9/9/W1B6/9 w\"]\n1. a2-b2A 0-1").unwrap();
    let (written, kept) = (GameResult::Win(Side::Black), GameResult::Win(Side::White));
    assert_eq!(
        (import.records[0].result, import.warnings),
        (kept, vec![Warning::Result { line: 2, written, kept }])
    );
}

#[test]
fn several_games_are_told_apart() {
    for text in [
        format!("{CLEAN}{CLEAN}"),
        format!("\u{feff}{CLEAN}\u{feff}{CLEAN}"),
        format!("Game 1\n{CLEAN}\n-----\nGame 2\n{CLEAN}"),
        format!("[Round \"1\"]\n{TURNS}\nSecond game\n[Round \"2\"]\n{TURNS}"),
        format!("{TURNS} 1-0 {TURNS} 0-1"),
        format!("1. {TURNS}\n\n1. {TURNS}"),
    ] {
        let games: Vec<_> = read(text.as_bytes()).unwrap().records.iter().map(|r| turns(&r.game())).collect();
        assert_eq!(games, [TURNS; 2], "{text:?}");
    }
}

#[test]
fn tags_choose_the_rules() {
    assert_eq!(record("[Vela \"Noirs\"]").game().rules().vela, Some(Side::Black));
    assert_eq!(record("[Vela \"blancs\"]").game().rules().vela, Some(Side::White));
    assert_eq!(record("[Variant \"fanoron dimy\"]").game().rules().variant, Variant::Dimy);
    assert_eq!(record("[FEN \"B4/5/5/5/4W b\"]").game().rules().variant, Variant::Dimy);
    assert_eq!(turns(&record("[Variant \"Fanoron-Telo\"]\n1. b2 a1 2. c1").game()), "b2 a1 c1");
}

#[test]
fn marks_and_comments_stay_with_their_turns() {
    let tree = record("{before} f2-e3A $2 {one} (d2-e3A! {aside}) {two} d5-d4A").tree;
    let &[main, aside] = tree.children(NodeId::ROOT) else { panic!("two first turns") };
    assert_eq!(tree.comment(NodeId::ROOT), "before");
    assert_eq!((tree.comment(main), tree.mark(main)), ("one two", Some(Mark::Mistake)));
    assert_eq!((tree.comment(aside), tree.mark(aside)), ("aside", Some(Mark::Good)));
}

#[test]
fn a_side_line_that_repeats_the_turn_played_leaves_the_main_line_alone() {
    assert_eq!(turns(&record("f2-e3A (f2-e3A d5-d4A)").game()), "f2-e3A");
}
