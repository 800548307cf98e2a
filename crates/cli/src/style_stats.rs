//! Figures that show a style of play: what opponents do when all are given the same positions.

use std::fmt;

use anyhow::{Context, Result};
use fanorona_engine::{Engine, Game, Level, Opponent, Position, Rules, Side, Turn};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::arena::rng_for;
use crate::setup::{self, after};

pub const HEADINGS: [&str; 8] =
    ["greed", "chain", "close", "traps", "lines", "press", "sacrifices", "trades"];
pub const LEGEND: &str = "\
greed: captures that take the most there is, in %. chain: steps in a capture, where one of several steps is on offer.
close: own stones with a neighbour, in %. traps: replies to its paika that lose stones at once, in %.
lines: free steps for each own stone. press: safe replies left to the other side.
sacrifices: paikas that force a capture, in %. trades: turns that cost both sides stones, when ahead and free to choose, in %.";

/// Positions with a choice, from games between Players. Endings are left out: they are played to win, in no style.
pub fn positions(rules: Rules, games: u64, seed: u64) -> Result<Vec<Game>> {
    let (mut engine, mut positions) = (setup::engine(0), Vec::new());
    for mut rng in (0..games).map(|game| rng_for(!seed, game)) {
        let mut game = Game::new(rules);
        let is_open = |now: Position| {
            Side::ALL.iter().all(|&side| now.stones(side).len() > 3) && now.quiet_turns() < 12
        };
        while game.outcome().is_none() && is_open(game.position()) {
            let turns = game.legal_turns();
            if turns.len() > 1 && !game.turns().is_empty() {
                positions.push(game.clone());
            }
            let turn = if game.turns().len() < 2 {
                turns.choose(&mut rng).cloned()
            } else {
                engine.think(&game, Level::Player, rng.random(), &|| false)
            };
            game.play_turn(&turn.context("the player gave no turn")?)?;
        }
    }
    Ok(positions)
}

/// The mean of each figure in [`HEADINGS`], over the positions where it applies.
pub struct StyleStats([Option<f64>; HEADINGS.len()]);

impl StyleStats {
    pub fn of(opponent: Opponent, positions: &[Game], seed: u64) -> Result<StyleStats> {
        let observe = |engine: &mut Engine, game| {
            let turn = engine.think(game, opponent, seed, &|| false);
            figures(game, &turn.context("the player gave no turn")?)
        };
        let all = positions.par_iter().map_init(|| setup::engine(0), observe).collect::<Result<Vec<_>>>()?;
        Ok(StyleStats(std::array::from_fn(|figure| {
            let values: Vec<_> = all.iter().filter_map(|figures| figures[figure]).collect();
            (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
        })))
    }
}

impl fmt::Display for StyleStats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().zip(HEADINGS).try_for_each(|(figure, heading)| {
            let text =
                figure.map_or("-".to_owned(), |mean| format!("{mean:.*}", if mean < 10.0 { 2 } else { 1 }));
            write!(f, "  {text:>0$}", heading.len())
        })
    }
}

fn figures(game: &Game, turn: &Turn) -> Result<[Option<f64>; HEADINGS.len()]> {
    let (before, mover, next) = (game.position(), game.position().side_to_move(), after(game, turn)?);
    let percent = |count: usize, total: usize| 100.0 * count as f64 / total.max(1) as f64;
    let taken = takes(game, &next);
    let (is_paika, own) = (taken == 0, next.position().stones(mover));
    let has_chain = game.legal_turns().iter().any(|turn| turn.steps().len() > 1);

    let replies = if is_paika { replies(&next)? } else { Vec::new() };
    let count = |holds: fn(&&(usize, usize)) -> bool| replies.iter().filter(holds).count();
    let is_ahead = before.stones(mover).len() > before.stones(mover.other()).len();
    let mut could_trade = [false; 2];
    if is_ahead {
        for other in &game.legal_turns() {
            could_trade[usize::from(is_trade(game, other)?)] = true;
        }
    }

    let is_free = |point| next.position().at(point).is_none();
    let lines =
        |stone| before.variant().points().iter().filter(move |&point| before.variant().joins(stone, point));
    let free_steps = own.iter().flat_map(lines).filter(|&point| is_free(point)).count();
    let close = own.iter().filter(|&stone| lines(stone).any(|point| own.contains(point))).count();
    Ok([
        (!is_paika).then_some(percent(usize::from(taken == largest_capture(game)?), 1)),
        has_chain.then_some(turn.steps().len() as f64),
        is_paika.then_some(percent(close, own.len())),
        is_paika.then_some(percent(count(|(taken, retaken)| retaken > taken), replies.len())),
        is_paika.then_some(free_steps as f64 / own.len() as f64),
        is_paika.then_some(count(|reply| **reply == (0, 0)) as f64),
        is_paika.then_some(percent(count(|(taken, _)| *taken > 0).min(1), 1)),
        (could_trade == [true; 2]).then_some(percent(is_trade(game, turn)?.into(), 1)),
    ])
}

/// What each turn takes, and the most that can then be taken back.
fn replies(game: &Game) -> Result<Vec<(usize, usize)>> {
    let exchange = |reply| {
        let replied = after(game, reply)?;
        Ok((takes(game, &replied), largest_capture(&replied)?))
    };
    game.legal_turns().iter().map(exchange).collect()
}

/// A capture that can be answered with one, or a paika that gives stones and takes as many back.
fn is_trade(game: &Game, turn: &Turn) -> Result<bool> {
    let next = after(game, turn)?;
    let is_repaid = |&(taken, retaken): &(usize, usize)| taken <= retaken;
    Ok(largest_capture(&next)? > 0 && (takes(game, &next) > 0 || replies(&next)?.iter().all(is_repaid)))
}

fn takes(game: &Game, next: &Game) -> usize {
    let victim = game.position().side_to_move().other();
    game.position().stones(victim).len() - next.position().stones(victim).len()
}

fn largest_capture(game: &Game) -> Result<usize> {
    let turns = game.legal_turns();
    let mut captures = turns.iter().filter(|turn| turn.steps()[0].capture.is_some());
    captures.try_fold(0, |most, turn| Ok(most.max(takes(game, &after(game, turn)?))))
}

/// How often `level` starts a hundred games with each named opening, the commonest first.
pub fn openings(level: Level, seed: u64) -> Result<String> {
    let (mut engine, start) = (setup::engine(0), Game::new(Rules::STANDARD));
    let mut names = Vec::new();
    for game in 0..100 {
        let turn = engine.think(&start, level, rng_for(seed, game).random(), &|| false);
        names.extend(
            after(&start, &turn.context("the player gave no turn")?)?
                .opening()
                .map(|name| format!("{name:?}")),
        );
    }
    names.sort_unstable();
    let mut counts: Vec<_> = names.chunk_by(String::eq).collect();
    counts.sort_by_key(|same| std::cmp::Reverse(same.len()));
    Ok(counts.iter().map(|same| format!("{} {}%", same[0], same.len())).collect::<Vec<_>>().join(", "))
}
