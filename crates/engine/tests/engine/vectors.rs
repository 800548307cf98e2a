//! Turn generation against the expected results in `tests/data`.

use fanorona_engine::{FirstCapture, Game, Rules, Side, Variant, perft};

use crate::common::{after, game_at, records};

fn named_game(rules: &str, position: &str) -> Game {
    let rules = match rules {
        "standard" => Rules::STANDARD,
        "rulebook" => Rules::RULEBOOK,
        "single-first" => Rules { first_capture: FirstCapture::Single, ..Rules::STANDARD },
        "rulebook-single-first" => Rules { first_capture: FirstCapture::Single, ..Rules::RULEBOOK },
        "vela-white" => Rules { vela: Some(Side::White), ..Rules::STANDARD },
        "vela-black" => Rules { vela: Some(Side::Black), ..Rules::STANDARD },
        _ => panic!("unknown rules {rules}"),
    };
    game_at(Rules { variant: Variant::TeloCapture, ..rules }, position)
}

/// The same count as `perft`, by the step-by-step rules that `Game` plays by.
fn paths(game: &Game, depth: u32) -> u64 {
    let turns = game.legal_turns();
    if depth == 1 {
        turns.len() as u64
    } else {
        turns.iter().map(|turn| paths(&after(game, turn), depth - 1)).sum()
    }
}

#[test]
fn path_counts_match() {
    check_path_counts(0..10_000_000);
}

#[test]
#[ignore = "long"]
fn the_largest_path_counts_match() {
    check_path_counts(10_000_000..u64::MAX);
}

fn check_path_counts(sizes: std::ops::Range<u64>) {
    let mut checked = 0;
    for fields in records(include_str!("../data/perft.txt")) {
        let game = named_game(fields[0], fields[1]);
        for (depth, count) in (1..).zip(fields[2].split(' ')) {
            let count: u64 = count.parse().unwrap();
            if !sizes.contains(&count) {
                continue;
            }
            checked += 1;
            assert_eq!(perft(&game, depth, &|| false), Some(count), "{fields:?} at depth {depth}");
            if count < 60_000 && depth < 8 {
                assert_eq!(paths(&game, depth), count, "{fields:?} step by step, at depth {depth}");
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn telo_path_counts_match() {
    let game = Game::new(Rules { variant: Variant::Telo, ..Rules::STANDARD });
    for (depth, count) in (1..).zip([9, 72, 504, 3024, 15120]) {
        assert_eq!(perft(&game, depth, &|| false), Some(count));
        assert_eq!(paths(&game, depth), count);
    }
    assert_eq!(perft(&game, 7, &|| false), Some(paths(&game, 7)));
}

#[test]
fn legal_turns_and_the_positions_they_leave_match() {
    let mut cases = 0;
    for case in include_str!("../data/turns.txt").split("\n\n").skip(1) {
        let mut lines = records(case);
        let header = lines.next().unwrap();
        let game = named_game(header[0], header[1]);
        let expected: Vec<_> = lines.map(|fields| fields.join(" ")).collect();
        let mut found: Vec<_> = game.outcome().iter().map(|outcome| format!("result {outcome}")).collect();
        for turn in game.legal_turns() {
            let position = after(&game, &turn).position().to_string();
            found.push(format!("{turn} {}", position.rsplitn(3, ' ').last().unwrap()));
        }
        found.sort();
        assert_eq!(found, expected, "{header:?}");
        cases += 1;
    }
    assert_eq!(cases, 18);
}
