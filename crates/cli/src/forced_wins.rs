//! Finding wins by a run of forced captures. It tries every run, by the rules and the tables alone, so what it finds
//! owes nothing to the search that it is a test of.

use std::cmp::Reverse;

use anyhow::Result;
use fanorona_engine::{Engine, Game, Level, Position, Rules, Side, Turn, Verdict};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::setup::TABLES;

/// Played at random, so that games differ.
const OPENING_TURNS: usize = 4;
const MAX_QUIET_TURNS: u32 = 12;

/// Fewer stones are nearly in the tables, and more are seldom all taken in one run.
const STONES: std::ops::RangeInclusive<usize> = 8..=14;

/// A win is kept if it needs more of the winner's turns than the first of these, and no more than the second.
const PLAIN_TURNS: u32 = 3;
const MAX_TURNS: u32 = 6;

/// The first such win in one game between two Players: a quiet position, where the winner is at most a stone ahead.
pub fn mine_game(rng: &mut impl Rng) -> Result<Option<(Position, Vec<Turn>)>> {
    let (mut game, mut engine, seed) = (Game::new(Rules::STANDARD), Engine::new(0), rng.random());
    while game.position().quiet_turns() < MAX_QUIET_TURNS {
        let (now, mover) = (game.position(), game.position().side_to_move());
        let (own, foe) = (now.stones(mover).len(), now.stones(mover.other()).len());
        if STONES.contains(&(own + foe)) && own.abs_diff(foe) <= 1 && !must_capture(&game) {
            let position =
                Position::new(now.variant(), now.stones(Side::White), now.stones(Side::Black), mover)?;
            let mut afresh = Game::from_position(Rules::STANDARD, position)?;
            let shortest = (1..=MAX_TURNS).find_map(|turns| Some((turns, attack(&mut afresh, turns)?)));
            if let Some((_, run)) = shortest.filter(|&(turns, _)| turns > PLAIN_TURNS) {
                return Ok(Some((position, run)));
            }
        }
        let turn = if game.turns().len() < OPENING_TURNS {
            game.legal_turns().choose(rng).cloned()
        } else {
            engine.think(&game, Level::Player, seed, &|| false)
        };
        let Some(turn) = turn else { break };
        if own + foe < *STONES.start() {
            break;
        }
        game.play_turn(&turn)?;
    }
    Ok(None)
}

/// A run of at most `turns` by the side to move that ends in a win, or in a win of the tables.
fn attack(game: &mut Game, turns: u32) -> Option<Vec<Turn>> {
    let turns_left = turns.checked_sub(1)?;
    game.legal_turns().into_iter().find_map(|turn| line_after(game, turn, |game| defend(game, turns_left)))
}

/// The longest defence, if all of them lose.
fn defend(game: &mut Game, turns: u32) -> Option<Vec<Turn>> {
    if let Some(outcome) = game.outcome() {
        return outcome.winner.map(|_| Vec::new());
    }
    if let Some(verdict) = TABLES.probe(game.rules(), game.position()) {
        return matches!(verdict, Verdict::Loss(_)).then(Vec::new);
    }
    if turns == 0 || !must_capture(game) {
        return None;
    }
    let defences =
        game.legal_turns().into_iter().map(|turn| line_after(game, turn, |game| attack(game, turns)));
    defences.collect::<Option<Vec<_>>>()?.into_iter().min_by_key(|line| Reverse(line.len()))
}

fn line_after(
    game: &mut Game,
    turn: Turn,
    rest: impl Fn(&mut Game) -> Option<Vec<Turn>>,
) -> Option<Vec<Turn>> {
    let played = game.turns().len();
    game.play_turn(&turn).ok()?;
    let rest = rest(game);
    game.truncate(played);
    Some([vec![turn], rest?].concat())
}

fn must_capture(game: &Game) -> bool {
    game.legal_steps().first().is_some_and(|step| step.capture.is_some())
}
