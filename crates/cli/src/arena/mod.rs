//! Matches: pairs of games from the same random opening, with the colours swapped.

mod external;
mod player;
mod tally;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use anyhow::{Context, Result};
use fanorona_engine::{Game, QUIET_TURN_LIMIT, Rules, Side, Verdict};
use player::Player;
pub use player::{Budget, Entrant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
pub use tally::{Sprt, Tally};

use crate::report::progress_bar;
use crate::setup::TABLES;

/// A generator of its own for each numbered job, so that results do not depend on which thread ran it.
pub fn rng_for(seed: u64, job: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(Xoshiro256PlusPlus::seed_from_u64(seed).random::<u64>() ^ job)
}

pub struct Match {
    pub entrants: [Entrant; 2],
    pub rules: Rules,
    pub pairs: u64,
    pub opening_turns: u32,
    pub budget: Budget,
    /// Whether a game ends as soon as the endgame tables know its result.
    pub adjudicate: bool,
    pub sprt: Option<Sprt>,
    pub seed: u64,
}

impl Match {
    /// Between levels and ratings, which have their own limits, from two random turns and to the end.
    pub fn between_opponents(entrants: [Entrant; 2], rules: Rules, pairs: u64, seed: u64) -> Match {
        let budget = Budget::Nodes(0);
        Match { entrants, rules, pairs, opening_turns: 2, budget, adjudicate: false, sprt: None, seed }
    }

    /// Plays on every thread of rayon's pool, and returns the first entrant's results.
    pub fn play(&self) -> Result<Tally> {
        let (tally, bar) = (Mutex::new(Tally::default()), progress_bar(2 * self.pairs));
        let (next_pair, over) = (AtomicU64::new(0), AtomicBool::new(false));
        let play_pairs = || {
            let [first, second] =
                self.entrants.each_ref().map(|entrant| entrant.player(self.rules, self.budget));
            let mut players = [first?, second?];
            while let pair = next_pair.fetch_add(1, Relaxed)
                && pair < self.pairs
                && !over.load(Relaxed)
            {
                let winners = self.play_pair(&mut players, pair)?;
                let mut tally = tally.lock().expect("no thread panics while counting");
                tally.add_pair(winners);
                over.fetch_or(self.sprt.is_some_and(|sprt| sprt.decision(&tally).is_some()), Relaxed);
                bar.set_message(tally.to_string());
                bar.inc(2);
            }
            anyhow::Ok(())
        };
        let results = rayon::broadcast(|_| play_pairs().inspect_err(|_| over.store(true, Relaxed)));
        bar.finish_and_clear();
        results.into_iter().collect::<Result<()>>()?;
        Ok(tally.into_inner()?)
    }

    /// The winner with the first entrant as White, then as Black.
    fn play_pair(&self, [first, second]: &mut [Player; 2], pair: u64) -> Result<[Option<Side>; 2]> {
        let mut rng = rng_for(self.seed, pair);
        let mut opening = Game::new(self.rules);
        for _ in 0..self.opening_turns {
            if let Some(turn) = opening.legal_turns().choose(&mut rng) {
                opening.play_turn(turn)?;
            }
        }
        let as_white = self.play_game(opening.clone(), [first, second], rng.random())?;
        Ok([as_white, self.play_game(opening, [second, first], rng.random())?])
    }

    fn play_game(
        &self,
        mut game: Game,
        mut players: [&mut Player; 2],
        seeds: [u64; 2],
    ) -> Result<Option<Side>> {
        for (player, seed) in players.iter_mut().zip(seeds) {
            player.begin_game(seed)?;
        }
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(outcome.winner);
            }
            if self.adjudicate
                && let Some(winner) = table_result(&game)
            {
                return Ok(winner);
            }
            let position = game.position();
            let turn = players[position.side_to_move() as usize].choose(&game);
            let played = turn.and_then(|turn| Ok(game.play_turn(&turn)?));
            played.with_context(|| format!("no legal turn was played in {position}"))?;
        }
    }
}

/// The winner with best play, or `Some(None)` for a draw, if the tables know.
fn table_result(game: &Game) -> Option<Option<Side>> {
    let position = game.position();
    let in_time = |distance| position.quiet_turns() + distance < QUIET_TURN_LIMIT;
    match TABLES.probe(game.rules(), position)? {
        Verdict::Win(distance) => in_time(distance).then_some(Some(position.side_to_move())),
        Verdict::Loss(distance) => in_time(distance).then_some(Some(position.side_to_move().other())),
        Verdict::Draw => Some(None),
    }
}
