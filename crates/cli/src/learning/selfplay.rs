//! One game of self-play, turned into samples.

use anyhow::Result;
use fanorona_engine::{Engine, Game, Limits, Position, Rules, Score};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Sample, expectation};
use crate::setup::TABLES;

/// A search meets many positions that good play never would, so some turns are played at random.
const RANDOM_OPENING_TURNS: u32 = 5;
const RANDOM_TURN_CHANCE: f64 = 0.08;

/// A game is left after this many quiet turns, or this many whose result is known: they teach little.
const MAX_QUIET_TURNS: u32 = 24;
const MAX_KNOWN_TURNS: u32 = 6;

/// The share of a position's value that comes from later in the game and not from its own search: TD(λ).
const HINDSIGHT: f32 = 0.7;

struct Visit {
    position: Position,
    searched_value: f32,
    /// Whether the next position says anything more about this one.
    leads_on: bool,
}

pub fn play_game(engine: &mut Engine, nodes: u64, rng: &mut impl Rng) -> Result<Vec<Sample>> {
    engine.clear();
    let (mut game, mut visits, mut known_turns) = (Game::new(Rules::STANDARD), Vec::new(), 0);
    let random_until = rng.random_range(2..=RANDOM_OPENING_TURNS) as usize;
    while game.position().quiet_turns() < MAX_QUIET_TURNS && known_turns < MAX_KNOWN_TURNS {
        let position = game.position();
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        let Some(line) = engine.analyse(&game, limits, &|| false, &mut |_| {}).lines.pop() else { break };
        let is_known =
            !matches!(line.score, Score::Stones(_)) || TABLES.probe(game.rules(), position).is_some();
        let is_random = game.turns().len() < random_until || rng.random_bool(RANDOM_TURN_CHANCE);
        let turn = if is_random {
            game.legal_turns().choose(rng).unwrap_or(&line.turns[0]).clone()
        } else {
            line.turns[0].clone()
        };
        known_turns += u32::from(is_known);
        visits.push(Visit {
            position,
            searched_value: value_of(line.score),
            leads_on: turn == line.turns[0] && !is_known,
        });
        game.play_turn(&turn)?;
    }
    // A game that stood still so long counts as half way to a draw.
    let has_stalled = game.position().quiet_turns() >= MAX_QUIET_TURNS || game.outcome().is_some();
    let mut later = match visits.last() {
        Some(last) if has_stalled => Some(1.0 - last.searched_value.midpoint(0.5)),
        _ => None,
    };
    let samples = visits.iter().rev().map(|visit| {
        let value = match later {
            Some(later) if visit.leads_on => {
                HINDSIGHT * (1.0 - later) + (1.0 - HINDSIGHT) * visit.searched_value
            }
            _ => visit.searched_value,
        };
        later = Some(value);
        Sample { position: visit.position, value }
    });
    Ok(samples.collect())
}

/// A distant win is worth a little less than a near one, which teaches the network to close in.
fn value_of(score: Score) -> f32 {
    let win_in = |turns: u32| 1.0 - 0.004 * turns.min(25) as f32;
    match score {
        Score::Stones(hundredths) => expectation(hundredths as f32 / 100.0),
        Score::Win(turns) => win_in(turns),
        Score::Loss(turns) => 1.0 - win_in(turns),
    }
}
