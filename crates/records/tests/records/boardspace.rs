//! Boardspace's SGF.

use fanorona_engine::{Capture, Point, Rules, Side};
use fanorona_records::{GameResult, NodeId, Warning};

use crate::common::{SAMPLE_END, random_games, read_all, record, turns};

const SAMPLE: &str = include_str!("../samples/boardspace.sgf");

/// Commands are parted by commas, one to a line from line 2, and begin with their player's number.
fn sgf(commands: &str) -> String {
    let nodes = commands.split(", ").map(|command| format!("; P{}[{}]\n", &command[..1], &command[2..]));
    format!("(;GM[Fanorona]P0[id \"first\"]P1[id \"second\"]\n{})\n", nodes.collect::<String>())
}

fn played(commands: &str) -> String {
    turns(&record(&sgf(commands)).game())
}

#[test]
fn a_robots_game_is_read_also_among_others() {
    let game = record(SAMPLE);
    assert_eq!(game.game().position().to_string(), SAMPLE_END);
    assert_eq!(["White", "Black"].map(|tag| game.tag(tag).unwrap()), ["first", "second"]);
    let several = format!("My games:\n{SAMPLE}{}\nThe end", SAMPLE.replace('\n', ""));
    assert_eq!(read_all(&several).unwrap().0.len(), 2);
}

#[test]
fn a_persons_game_has_its_colours_date_comment_and_result() {
    let game = record(include_str!("../samples/boardspace-by-mouse.sgf"));
    assert_eq!((&*turns(&game.game()), game.result), ("d3-e3W d4-d3A", GameResult::Win(Side::Black)));
    let tags = ["White", "Black", "Date", "Termination"].map(|tag| game.tag(tag).unwrap());
    assert_eq!(tags, ["second", "first", "2024.03.09", "resignation"]);
    assert_eq!(game.tree.comment(game.tree.children(NodeId::ROOT)[0]), "by withdrawal [sic]");
}

#[test]
fn any_game_is_read_as_a_mouse_plays_it() {
    let usual =
        |game: &fanorona_engine::Game| game.rules() == Rules::STANDARD && game.start().move_number() == 1;
    let games: Vec<_> = random_games().into_iter().filter(usual).collect();
    assert!(!games.is_empty());
    let name = |point: Point| format!("{} {}", char::from(b'A' + point.file()), point.rank() + 1);
    for game in games {
        let mut commands = "0 Start P0".to_owned();
        for (index, turn) in game.turns().iter().enumerate() {
            let player = index % 2;
            for step in turn.steps() {
                commands +=
                    &format!(", {player} Pickb {} 0, {player} Dropb {}", name(step.from), name(step.to));
                if let Some(capture) = step.capture {
                    let [near, far] = if capture == Capture::Approach {
                        [step.to, step.from]
                    } else {
                        [step.from, step.to]
                    };
                    let victim = Point::new(2 * near.file() - far.file(), 2 * near.rank() - far.rank());
                    commands += &format!(", {player} Remove {} 1", name(victim));
                }
            }
            commands += &format!(", {player} Done");
        }
        assert_eq!(record(&sgf(&commands)).game(), game);
    }
}

#[test]
fn steps_that_were_taken_back_leave_no_trace() {
    for second_thoughts in [
        "0 Pickb D 3, 0 Dropb D 3",
        "0 Pickb D 3, 0 Dropb E 3, 0 Pickb E 3, 0 Dropb D 3",
        "0 Pickb F 2, 0 Dropb E 3, 0 Pickb E 3, 0 Dropb F 2",
        "0 Capture A F 2 E 3, 0 Reset",
        "0 Resign, 0 Resign",
        "0 OfferDraw, 0 Done, 1 DeclineDraw, 1 Done",
        "0 Edit, 0 Start P0",
    ] {
        let game = record(&sgf(&format!("0 Start P0, {second_thoughts}, 0 Pickb E 2, 0 Dropb E 3, 0 Done")));
        assert_eq!(
            (&*turns(&game.game()), game.result),
            ("e2-e3A", GameResult::Unfinished),
            "{second_thoughts}"
        );
    }
    let chain = "0 Capture A E 2 E 3, 0 Done, 1 Capture W F 4 E 5, 1 Pickb E 5, 1 Dropb E 4";
    assert_eq!(played(chain), "e2-e3A f4-e5W-e4A");
    assert_eq!(played(&format!("{chain}, 1 Pickb E 4, 1 Dropb E 5, 1 Done")), "e2-e3A f4-e5W");
}

#[test]
fn black_may_begin_and_the_board_may_be_set_up() {
    let game = record(&sgf("1 Start P1, 1 Capture A E 4 E 3, 1 Done"));
    assert_eq!((game.game().start().side_to_move(), game.tag("Black")), (Side::Black, Some("second")));
    let edit = "0 Pickb A 5 1, 0 Drop B 1, 0 Pickb I 5 1, 0 Dropb E 3, 0 Pickb A 1, 0 Drop W 0, 0 Pick W 0 0, 0 Dropb A 5";
    let start = record(&sgf(&format!("{edit}, 1 Start P1"))).game().start();
    assert_eq!(start.to_string(), "WBBBBBBB1/BBBBBBBBB/BWBWBBWBW/WWWWWWWWW/1WWWWWWWW b 0 1");
}

#[test]
fn a_paika_can_be_moved_again_before_it_is_confirmed() {
    let clear = (b'A'..=b'I')
        .flat_map(|file| (1..=5).map(move |rank| format!("0 Pickb {} {rank}, ", char::from(file))));
    let set_up = clear.collect::<String>() + "0 Pick W 0, 0 Dropb A 1, 0 Pick B 1, 0 Dropb I 5, 0 Start P0";
    let commands = "0 Pickb A 1, 0 Dropb B 1, 0 Pickb B 1, 0 Dropb A 2, 0 Done, 1 Move I 5 H 4, 1 done";
    assert_eq!(played(&format!("{set_up}, {commands}")), "a1-a2 i5-h4");
}

#[test]
fn endings_off_the_board_give_the_result() {
    for (ending, result) in [
        ("1 Resign, 1 Done", "1-0"),
        ("1 Capture W F 4 E 5, 1 Resign", "1-0"),
        ("1 OfferDraw, 1 Done, 0 AcceptDraw, 0 Done", "1/2-1/2"),
        ("1 WinOnTime", "0-1"),
    ] {
        let game = record(&sgf(&format!("0 Capture A E 2 E 3, 0 Done, {ending}")));
        assert_eq!((&*game.result.to_string(), game.game().turns().len()), (result, 1), "{ending}");
    }
    for (text, result) in [
        ("Game won by second", "0-1"),
        ("Partie gagnée par first", "1-0"),
        ("The game is a draw", "1/2-1/2"),
        ("", "*"),
    ] {
        assert_eq!(record(&SAMPLE.replace("VV[1]", &format!("RE[{text}]"))).result.to_string(), result);
    }
}

#[test]
fn what_is_left_out_is_remarked_on() {
    let edited =
        sgf("0 Capture A E 2 E 3, 0 Done, 1 Edit, 0 Pickb A 1, 0 Drop W 0, 1 Start P1, 1 Move A 1 A 2");
    let branched = "(;GM[Fanorona](;P0[Capture A E 2 E 3];P0[done])\n(;P0[Capture A F 2 E 3]))";
    for (text, warning) in
        [(&*edited, Warning::Rearranged { line: 7 }), (branched, Warning::Branches { line: 2 })]
    {
        let (records, warnings) = read_all(text).unwrap();
        assert_eq!((&*turns(&records[0].game()), warnings), ("e2-e3A", vec![warning]));
    }
}

#[test]
fn faults_are_named_with_their_line() {
    for (text, error) in [
        (SAMPLE.replace("GM[Fanorona]", "GM[Hive]"), "line 2: GM is `Hive`, not one of Fanorona"),
        (SAMPLE.replace("2 done", "2 Swap"), "line 8: `2 Swap` is not part of a Boardspace game of Fanorona"),
        (
            SAMPLE.replace("A E 2 E 3", "A Z 2 E 3"),
            "line 7: `1 Capture A Z 2 E 3` is not part of a Boardspace game of Fanorona",
        ),
        (SAMPLE.replace("W F 4 E 5", "W A 4 E 5"), "line 9, turn 1 for Black, a4-e5W-e4A: "),
        (SAMPLE.replace(')', ""), "line 1: `(` is never closed"),
        (SAMPLE.replace("19 done]\n)", "19 do"), "line 25: `[` is never closed"),
    ] {
        let found = read_all(&text).map(|(records, _)| records.len()).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}
