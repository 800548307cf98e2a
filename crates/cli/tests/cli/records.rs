//! `replay` and `puzzles`.

use fanorona_coach::Puzzle;

use crate::program::{command, complaint, output, written};

const GAMES: &str = "1. f2e3 d5-d4A *\n\n[FEN \"9/2B6/9/1W1B5/9 w\"]\n1. b2-c2A-c3A\n";

#[test]
fn replay_prints_how_each_game_ends() {
    assert_eq!(
        output(&["replay", "-"], GAMES),
        "game 1\nposition BB2BBBBB/BBBBBBBBB/BWB1WBWBW/WWW1W1WWW/WWW1WWWWW w 0 2\nresult *\n\
         game 2\nposition 9/9/2W6/9/9 b 0 1\nresult 1-0\n"
    );
}

#[test]
fn replay_writes_clean_records_and_links() {
    let clean = output(&["replay", "--record", "-"], GAMES);
    assert!(clean.contains("1. f2-e3A d5-d4A *"), "{clean}");
    let links = output(&["replay", "--link", "-"], &clean);
    let turn_counts = links.lines().map(|link| fanorona_records::from_link(link).unwrap().turns().len());
    assert_eq!(turn_counts.collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn replay_reads_other_programs_records_and_says_what_it_left_out() {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/../records/tests/samples");
    for name in ["boardspace.sgf", "abstract-play.txt", "abstract-play.json", "steps-with-commas.txt"] {
        let text = output(&["replay", &format!("{samples}/{name}")], "");
        assert!(text.contains("position 1B1B1B1BB/B2B2BBB/BW1W3BW/W3W1W1W/1W1W1W1W1 w"), "{name}: {text}");
    }
    let mut replay = std::process::Command::new(env!("CARGO_BIN_EXE_fanorona-cli"));
    let cut = replay.args(["replay", &format!("{samples}/played-past-our-draw.fgn")]).output().unwrap();
    assert!(cut.status.success() && cut.stdout.ends_with(b"result 1/2-1/2\n"));
    assert!(String::from_utf8(cut.stderr).unwrap().ends_with("so the rest was left out\n"));
}

#[test]
fn replay_names_the_file_the_line_and_the_rule() {
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/bad.fgn"), "1. f2-e3A\na5-a4").unwrap();
    let text = complaint(&["replay", "bad.fgn"]);
    assert!(text.contains("bad.fgn: line 2, turn 1 for Black, a5-a4: that point is occupied"), "{text}");
    assert!(complaint(&["replay", "missing.fgn"]).contains("cannot read missing.fgn"));
}

#[test]
fn puzzles_are_written_as_the_game_reads_them() {
    command("puzzles mined.ron --count 2 --seed 5");
    let puzzles: Vec<Puzzle> = ron::de::from_bytes(&written("mined.ron")).unwrap();
    assert_eq!(puzzles.len(), 2);
    assert!(puzzles.iter().all(|puzzle| puzzle.exercise().solution() == puzzle.solution));
    assert!(complaint(&["puzzles", "missing/mined.ron"]).contains("cannot write"));
}
