//! Analysis: its lines, its limits and its proofs.

use std::cell::Cell;
use std::collections::HashSet;

use fanorona_engine::{Engine, Game, Limits, Rules, Score};

use crate::common::{
    CROWDED, after, analyse, depth, engine, every_rule_set, game_at, play, play_out, random,
};

const MIDDLE_GAME: &str = "3B4B/2W3B1B/1W3B1B1/WW2B4/WW6W w";

#[test]
fn lines_are_legal_distinct_and_in_order_under_every_rule_set() {
    let mut engine = engine();
    for (seed, rules) in (0..).zip(every_rule_set()) {
        let (mut game, _) = play_out(Game::new(rules), random(seed), random(!seed));
        game.truncate(game.turns().len() / 3);
        let boards: HashSet<_> =
            game.legal_turns().iter().map(|turn| after(&game, turn).position()).collect();
        let lines = analyse(&mut engine, &game, Limits { lines: 3, ..depth(5) }).lines;
        let reached: HashSet<_> = lines.iter().map(|line| after(&game, &line.turns[0]).position()).collect();
        assert_eq!((lines.len(), reached.len()), (boards.len().min(3), boards.len().min(3)));
        assert!(lines.is_sorted_by(|better, worse| better.score >= worse.score));
        for line in lines {
            let mut game = game.clone();
            line.turns.iter().for_each(|turn| game.play_turn(turn).unwrap());
        }
    }
}

#[test]
fn several_lines_that_are_cut_short_are_those_of_the_last_whole_depth() {
    let game = game_at(Rules::STANDARD, MIDDLE_GAME);
    for nodes in (500..10_000).step_by(500) {
        let (limits, mut last_whole) = (Limits { depth: None, nodes: Some(nodes), lines: 4 }, Vec::new());
        let found = engine().analyse(&game, limits, &|| false, &mut |whole| last_whole = whole.lines.clone());
        assert_eq!(found.lines, last_whole);
    }
}

/// Whether the side to move can force a win within `turns` of its own, by trying everything.
fn wins_within(game: &Game, turns: u32) -> bool {
    let mover = Some(game.position().side_to_move());
    let holds = |game: Game, otherwise: &dyn Fn(&Game) -> bool| {
        game.outcome().map_or_else(|| otherwise(&game), |outcome| outcome.winner == mover)
    };
    let every_reply_loses = |game: &Game| {
        let loses = |reply| holds(after(game, reply), &|game| wins_within(game, turns - 1));
        turns > 1 && game.legal_turns().iter().all(loses)
    };
    game.legal_turns().iter().any(|turn| holds(after(game, turn), &every_reply_loses))
}

#[test]
fn short_wins_are_found_and_none_is_invented() {
    let mut wins = 0;
    for (seed, rules) in (0..).zip(every_rule_set().repeat(2)) {
        let (mut game, _) = play_out(Game::new(rules), random(seed), random(!seed));
        game.truncate(game.turns().len().saturating_sub(3));
        let score = analyse(&mut Engine::new(1), &game, depth(8)).lines[0].score;
        assert_eq!(score >= Score::Win(2), wins_within(&game, 2), "{score:?} in {}", game.position());
        wins += u32::from(score >= Score::Win(2));
    }
    assert!(wins >= 20, "only {wins} of the positions were won");
}

#[test]
fn limits_are_kept_and_each_depth_is_reported() {
    let (game, mut depths) = (game_at(Rules::STANDARD, MIDDLE_GAME), Vec::new());
    engine().analyse(&game, depth(5), &|| false, &mut |so_far| depths.push(so_far.depth));
    assert_eq!(depths, [1, 2, 3, 4, 5]);

    for position in [MIDDLE_GAME, "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w"] {
        let limits = Limits { nodes: Some(5000), ..Limits::default() };
        let nodes = analyse(&mut engine(), &game_at(Rules::STANDARD, position), limits).nodes;
        assert!((5000..5100).contains(&nodes), "{nodes} nodes");
    }
}

#[test]
fn stop_is_obeyed_at_once_with_any_number_of_threads() {
    for (position, threads) in [(MIDDLE_GAME, 1), (CROWDED, 1), (MIDDLE_GAME, 3)] {
        let (game, mut engine, calls) = (game_at(Rules::STANDARD, position), engine(), Cell::new(0));
        engine.set_threads(threads);
        let stop = || calls.replace(calls.get() + 1) >= 20;
        let analysis = engine.analyse(&game, Limits::default(), &stop, &mut |_| {});
        assert_eq!(calls.get(), 21);
        assert!(game.legal_turns().contains(analysis.best_turn().unwrap()));
    }
}

#[test]
fn clearing_makes_an_analysis_repeat() {
    let (game, mut engine) = (game_at(Rules::STANDARD, MIDDLE_GAME), engine());
    let first = analyse(&mut engine, &game, depth(8));
    assert!(analyse(&mut engine, &game, depth(8)).nodes < first.nodes, "the hash table is kept");
    engine.clear();
    assert_eq!(analyse(&mut engine, &game, depth(8)), first);
}

#[test]
fn what_was_learned_under_other_rules_is_not_used() {
    let mut used = engine();
    analyse(&mut used, &game_at(Rules::RULEBOOK, MIDDLE_GAME), depth(6));
    let game = game_at(Rules::STANDARD, MIDDLE_GAME);
    assert_eq!(analyse(&mut used, &game, depth(6)), analyse(&mut engine(), &game, depth(6)));
}

#[test]
fn a_losing_side_takes_either_draw() {
    let outnumbered = |rest| game_at(Rules::STANDARD, &format!("5BBBB/5BBBB/9/9/W8 {rest}"));
    let score = |game: &Game| analyse(&mut engine(), game, depth(4)).lines[0].score;
    assert!(score(&outnumbered("w")) < Score::Stones(-300));
    assert_eq!(score(&outnumbered("w 47")), Score::Stones(0));

    let mut game = outnumbered("b");
    play(&mut game, "i4-i3 a1-a2 i3-i4 a2-a1 i4-i3 a1-a2 i3-i4");
    assert_eq!(score(&game), Score::Stones(0));
}
