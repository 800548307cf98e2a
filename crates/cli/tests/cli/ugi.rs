//! Every command of the protocol.

use crate::program::{Conversation, output};

const START: &str = "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w 0 1";
const CROWDED: &str = "BB2B1BWB/2BB1BB1W/B2B3B1/WB2B3B/1BB1BBBWB w";
const MIDDLE_GAME: &str = "3B4B/2W3B1B/1W3B1B1/WW2B4/WW6W w";

/// The answer to commands separated by semicolons.
fn answer(commands: &str) -> String {
    output(&[], commands.replace("; ", "\n") + "\n").trim_end().to_owned()
}

fn last_line(commands: &str) -> String {
    answer(commands).lines().last().unwrap().to_owned()
}

#[test]
fn the_greeting_declares_every_option() {
    let greeting = answer("ugi; isready");
    assert!(greeting.starts_with("id name Fanorona") && greeting.ends_with("ugiok\nreadyok"));
    let names: Vec<_> =
        greeting.lines().filter_map(|line| line.strip_prefix("option name ")?.split(' ').next()).collect();
    assert_eq!(
        names.join(" "),
        "Variant Chain FirstCapture Blocked Vela Level Rating OwnBook Seed Hash Threads Tables"
    );
}

#[test]
fn queries_describe_the_game() {
    let finished = "position fen 9/2B6/9/1W1B5/9 w moves b2c2c3";
    for (commands, response) in [
        ("query fen", START),
        ("query p1turn", "true"),
        ("query gameover", "false"),
        ("query result", "none"),
        ("query table", "unknown"),
        ("position startpos moves e2-e3A; query p1turn", "false"),
        ("position startpos moves e2-e3A; uginewgame; query fen", START),
        ("position fen 9/2B6/9/1W1B5/9 w; query turns", "b2-c2A b2-c2A-c3A"),
        (&format!("{finished}; query gameover"), "true"),
        (&format!("{finished}; query result"), "p1win"),
        ("position fen 9/9/9/9/B8 w; query result", "p2win"),
        ("position fen 8B/9/9/9/W8 w 50 40; query result", "draw"),
        ("position fen 6B2/7BW/9/9/W5W2 w; query table", "win"),
        ("position fen 9/9/4W3W/7B1/8W w; query table", "draw"),
        ("position fen BB7/9/9/3W5/9 w; query table", "loss"),
        ("setoption name Chain value compulsory; position fen BB7/9/9/3W5/9 w; query table", "unknown"),
    ] {
        assert_eq!(answer(commands), format!("response {response}"), "{commands}");
    }
    assert_eq!(answer(&format!("{finished}; query turns; go")), "response\nbestmove none");
    assert_eq!(answer(&format!("position fen {CROWDED}; query turns")).split(' ').count(), 1 + 12_075);
}

#[test]
fn each_rule_option_takes_effect() {
    for (option, paths) in [
        ("Chain value optional", 724),
        ("CHAIN value Compulsory", 223),
        ("firstcapture value single", 198),
        ("Vela value white", 94),
        ("Variant value dimy", 202),
        ("Variant value telo", 504),
        ("Variant value telo-capture", 14),
    ] {
        assert_eq!(answer(&format!("setoption name {option}; go perft 3")), format!("nodes {paths}"));
    }
    let blocked =
        "position fen 9/9/9/BB7/WB7 w; query result; setoption name Blocked value draws; query result";
    assert_eq!(answer(blocked), "response p2win\nresponse draw");
}

#[test]
fn a_search_reports_each_depth_and_plays_its_best_line() {
    let text = answer(&format!("position fen {MIDDLE_GAME}; go depth 3"));
    let lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
    for (depth, words) in ["1", "2", "3"].into_iter().zip(&lines) {
        let ["info", "depth", found, "score", "cp", _, "nodes", _, "nps", _, "time", _, "pv", _, ..] =
            words[..]
        else {
            panic!("{words:?}")
        };
        assert_eq!(found, depth);
    }
    assert_eq!(lines[3..], [["bestmove", lines[2][13]]]);
    assert!(answer("position fen 9/2B6/9/1W1B5/9 w; go depth 3").contains("score mate 1 "));
    assert!(answer("position fen BB7/9/9/3W5/9 w; go depth 3").contains("score mate -"));
}

#[test]
fn every_limit_ends_in_a_legal_turn() {
    for position in [START, CROWDED] {
        let legal = answer(&format!("position fen {position}; query turns"));
        for limit in
            ["nodes 0", "nodes 500", "depth 0", "movetime 0", "movetime 5", "p1time -3 p2time 9 p1inc 9"]
        {
            let setup = "setoption name OwnBook value false; setoption name Threads value 2";
            let best = last_line(&format!("{setup}; position fen {position}; go {limit}"));
            assert!(legal.split(' ').any(|turn| best == format!("bestmove {turn}")), "{limit}: {best}");
        }
    }
}

#[test]
fn a_rating_overrides_the_level_until_it_is_zero() {
    let turns = |options: &str| {
        let go = |seed| format!("setoption name Seed value {seed}; go");
        answer(&format!(
            "{options}; position fen {MIDDLE_GAME}; {}",
            (0..12).map(go).collect::<Vec<_>>().join("; ")
        ))
    };
    let (level, rating) = ("setoption name Level value expert", "setoption name Rating value 500");
    assert_eq!(turns(&format!("{rating}; {level}")), turns(rating));
    assert_ne!(turns(rating), turns(level));
    assert_eq!(turns(&format!("{level}; {rating}; setoption name Rating value 0")), turns(level));
    for bad in ["499", "2201", "-1", "strong"] {
        assert!(
            answer(&format!("setoption name Rating value {bad}")).contains("from 500 to 2200, or 0"),
            "{bad}"
        );
    }
}

#[test]
fn a_level_plays_by_its_seed() {
    let turns = |level: &str| {
        let go = |seed| format!("setoption name Seed value {seed}; go");
        answer(&format!(
            "setoption name Level value {level}; {}",
            (0..16).map(go).collect::<Vec<_>>().join("; ")
        ))
    };
    for level in ["novice", "player", "full"] {
        let first = turns(level);
        assert_eq!(first, turns(level));
        assert!(first.lines().any(|line| !first.starts_with(line)), "{level} never varies");
    }
}

#[test]
fn the_book_answers_without_searching_unless_it_is_off() {
    let is_from_book = |used| {
        let text = answer(&format!("setoption name OwnBook value {used}; go movetime 20"));
        text.contains(" nodes 0 ") && !text.starts_with("info depth 0 ")
    };
    assert!(is_from_book(true) && !is_from_book(false));
}

#[test]
fn an_endless_search_answers_isready_and_waits_for_stop() {
    let mut engine = Conversation::start();
    for position in [START, "9/2B6/9/1W1B5/9 w"] {
        let mut lines = engine.ask(&format!("position fen {position}\ngo infinite"), "info depth");
        lines.extend(engine.ask("isready", "readyok"));
        lines.extend(engine.ask("go depth 1", "info string error: a search is running"));
        assert!(!lines.iter().any(|line| line.starts_with("bestmove")));
        engine.ask("stop", "bestmove");
    }
    engine.ask("position startpos\ngo perft 30\nstop", "info string perft stopped");
}

#[test]
fn quit_and_the_end_of_input_both_end_a_search() {
    assert!(last_line("go depth 90; quit; query fen").starts_with("bestmove"));
    assert!(last_line("go infinite").starts_with("bestmove"));
}

#[test]
fn a_bad_line_names_its_cause_and_changes_nothing() {
    let too_long = "x".repeat(2 << 20);
    for (line, cause) in [
        (b"dance".as_slice(), "unknown command `dance`"),
        (b"\xff\xfe", "unknown command"),
        (too_long.as_bytes(), "longer than 1 MiB"),
        (b"position", "needs startpos or fen"),
        (b"position fen 9/9/9/9/W7 w", "rank 1 has 8 points"),
        (b"position startpos moves e2-e3A a4-a3", "turn 2 (a4-a3): that point is occupied"),
        (b"position startpos moves d3-e3", "d3-e3A or d3-e3W"),
        (b"setoption name Level value wizard", "novice, apprentice"),
        (b"setoption name Hash value 0", "from 1 to 4096"),
        (b"setoption name Colour value red", "no such option"),
        (b"setoption name Tables value No  Such", "cannot read No  Such"),
        (b"setoption Hash 3", "expected setoption name"),
        (b"go depth", "depth needs a whole number"),
        (b"go nodes -1", "nodes needs a whole number"),
        (b"go fast", "no limit `fast`"),
        (b"go perft 99", "at most 40"),
        (b"query mood", "not one of p1turn"),
    ] {
        let text = output(&[], [b"position fen 8B/9/9/9/W8 b\n", line, b"\r\nquery fen\n"].concat());
        let (error, response) = text.split_once('\n').unwrap();
        assert!(error.starts_with("info string error: ") && error.contains(cause), "{error}");
        assert_eq!(response, "response 8B/9/9/9/W8 b 0 1\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_hash_table_that_cannot_be_had_is_reported() {
    let commands = "setoption name Hash value 2\nisready\nsetoption name Hash value 4096\ngo depth 2";
    let script = "ulimit -v 500000 && echo \"$1\" | \"$0\"";
    let run =
        std::process::Command::new("sh").args(["-c", script, crate::program::PROGRAM, commands]).output();
    let text = String::from_utf8(run.unwrap().stdout).unwrap();
    assert!(text.starts_with("readyok\ninfo string Hash: 4096 MiB cannot be had"), "{text}");
    assert!(text.contains("bestmove"), "{text}");
}
