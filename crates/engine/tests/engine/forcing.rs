//! Wins by a run of forced captures. `fanorona-cli forcing` measures the whole suite.

use std::cell::Cell;

use fanorona_engine::{Analysis, Game, Limits, Line, Rules, Score, Side};

use crate::common::{engine, game_at, play_out, records, searcher};

/// The best line within the most nodes that a review takes, as soon as it wins.
fn first_win(game: &Game) -> Line {
    let (limits, won) = (Limits { nodes: Some(500_000), ..Limits::default() }, Cell::new(false));
    let on_depth = &mut |so_far: &Analysis| won.set(matches!(so_far.lines[0].score, Score::Win(_)));
    engine().analyse(game, limits, &|| won.get(), on_depth).lines.swap_remove(0)
}

#[test]
fn three_sacrifices_in_a_row_are_found_and_played() {
    let game = game_at(Rules::STANDARD, "6W2/4B4/9/3BB2WW/4B2W1 w");
    let line = first_win(&game);
    assert_eq!((line.score, line.turns[0].to_string()), (Score::Win(4), "h2-g3".to_owned()));
    let (end, outcome) = play_out(game, searcher(100_000), searcher(100_000));
    assert_eq!((outcome.winner, end.turns().len()), (Some(Side::White), 7));
}

#[test]
fn the_mined_wins_are_found() {
    let suite: Vec<_> = records(include_str!("../data/forcing.txt")).collect();
    let is_found =
        |fields: &&Vec<&str>| matches!(first_win(&game_at(Rules::STANDARD, fields[0])).score, Score::Win(_));
    let found = suite.iter().filter(is_found).count();
    assert!(suite.len() >= 30 && 100 * found >= 95 * suite.len(), "{found} of {}", suite.len());
}
