//! The computer player: it plays at a level, or analyses at full strength.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::board::mix;
use crate::eval::Evaluator;
use crate::eval::network::Network;
use crate::opponent::{self, Plan, Skill};
use crate::search::{HashTable, Search, SearchOptions};
use crate::tables::{Oracle, Solution, set_trap};
use crate::{Analysis, Game, Limits, Opponent, Rules, Style, Tables, Turn, book};

/// Plays and analyses. It has no clock: each search is given a `stop` function, which it calls often.
pub struct Engine {
    table: HashTable,
    /// The rules that the entries in `table` were found under.
    table_rules: Option<Rules>,
    tables: Option<Tables>,
    solution: Option<Solution>,
    network: Option<Arc<Network>>,
    threads: usize,
    contempt: i32,
    uses_book: bool,
}

impl Engine {
    /// `hash_mib` is the memory that [`analyse`](Engine::analyse) keeps between calls. [`think`](Engine::think)
    /// does not use it, and takes at most 8 MiB of its own while it runs.
    pub fn new(hash_mib: usize) -> Engine {
        Engine {
            table: HashTable::new(hash_mib.saturating_mul(1024)),
            table_rules: None,
            tables: None,
            solution: None,
            network: None,
            threads: 1,
            contempt: 0,
            uses_book: true,
        }
    }

    /// The memory that the hash table has: less than was asked for, if that much could not be had.
    pub fn hash_mib(&self) -> usize {
        self.table.kib() / 1024
    }

    /// Gives the Sovereign and analysis the endgame tables. They are ignored under rules they do not fit.
    pub fn set_tables(&mut self, tables: Tables) {
        self.tables = Some(tables);
    }

    /// Replaces the built-in evaluation, to try out a newly trained one.
    pub fn set_network(&mut self, network: Arc<Network>) {
        self.network = Some(network);
        self.clear();
    }

    /// How many threads analysis uses. With more than one it is no longer repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// Makes analysis play to win: a draw counts as this many hundredths of a stone against the side to move.
    pub fn set_contempt(&mut self, hundredths: i32) {
        self.contempt = hundredths.clamp(-1000, 1000);
    }

    /// Whether the opening book, and each opponent's favourite openings, are used. They are at first.
    pub fn set_book(&mut self, used: bool) {
        self.uses_book = used;
    }

    /// Forgets earlier analyses, so that the next depends on its arguments alone.
    pub fn clear(&mut self) {
        if self.table_rules.take().is_some() {
            self.table.clear();
        }
    }

    /// The turn that `opponent` plays, or `None` if the game is over. In a chain, a whole turn that begins with it.
    ///
    /// It depends only on the game, the opponent, the seed and, for the Sovereign, the tables: it is the same on
    /// every platform and at any speed. If `stop` cuts it short, it is the best turn found so far.
    pub fn think(
        &mut self,
        game: &Game,
        opponent: impl Into<Opponent>,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Turn> {
        if game.outcome().is_some() {
            return None;
        }
        let (opponent, luck) = (opponent.into(), seed_for(game, seed));
        let skill = opponent.strength.skill(luck);
        if self.uses_book
            && let Some(turn) = opponent.favourite_opening(game, luck)
        {
            return Some(turn);
        }
        if opponent.style == Style::Grabbing
            && let Some(turn) = opponent::grab(game, luck)
        {
            return Some(turn);
        }
        if skill == Skill::FULL {
            if let Some(prepared) = self.prepared(game, seed) {
                return prepared.best_turn().cloned();
            }
            self.solve_small_board(game.rules());
        }
        let Plan { mut options, limits, hash_kib, bonuses } =
            skill.plan(game, opponent.style, self.network(), luck);
        if skill == Skill::FULL {
            options.oracle = self.oracle(game.rules());
        }
        let (table, nodes) = (HashTable::new(hash_kib), AtomicU64::new(0));
        let board =
            Search::new(game, options, limits, &table, &nodes, stop).choose(&|board| bonuses.bonus(board));
        bonuses.turn_to(board)
    }

    /// A full-strength turn that needs no search: one from the opening book or, in a drawn ending of the tables,
    /// the one that gives the opponent most room to go wrong.
    pub fn prepared(&self, game: &Game, seed: u64) -> Option<Analysis> {
        let seed = seed_for(game, seed);
        if self.uses_book
            && let Some(known) = book::look_up(game, seed)
        {
            return Some(known);
        }
        set_trap(game, self.oracle(game.rules()), seed)
    }

    /// Searches at full strength until a limit is reached, the result is proved or `stop` says so, and calls
    /// `on_depth` as each depth is finished. In a chain, every line begins with it.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &dyn Fn() -> bool,
        on_depth: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if game.outcome().is_some() {
            return Analysis::default();
        }
        if self.table_rules != Some(game.rules()) {
            self.clear();
            self.table_rules = Some(game.rules());
        }
        self.table.begin_search();
        self.solve_small_board(game.rules());
        let options = SearchOptions {
            evaluator: Evaluator::Learned(self.network()),
            oracle: self.oracle(game.rules()),
            selective: true,
            noise: 0,
            sight: None,
            contempt: self.contempt,
            avoids_repeats: false,
            seed: 0,
        };
        let (table, nodes, finished) = (&self.table, &AtomicU64::new(0), &AtomicBool::new(false));
        if self.threads == 1 {
            return Search::new(game, options, limits, table, nodes, stop).run(Some(on_depth));
        }
        std::thread::scope(|scope| {
            // Lazy SMP: helpers search the same tree in another order, and share only the hash table.
            for helper in 1..self.threads as u64 {
                let (options, limits) =
                    (SearchOptions { seed: mix(helper), ..options }, Limits { depth: None, ..limits });
                let help = move || {
                    Search::new(game, options, limits, table, nodes, &|| finished.load(Relaxed)).run(None)
                };
                // Where a thread cannot be started, the rest do without it.
                _ = std::thread::Builder::new().spawn_scoped(scope, help);
            }
            let analysis = Search::new(game, options, limits, table, nodes, stop).run(Some(on_depth));
            finished.store(true, Relaxed);
            analysis
        })
    }

    fn network(&self) -> &Network {
        self.network.as_deref().unwrap_or_else(|| Network::built_in())
    }

    fn solve_small_board(&mut self, rules: Rules) {
        if rules.variant.files() == 3 && self.solution.as_ref().is_none_or(|solution| solution.rules != rules)
        {
            self.solution = Some(Solution::new(rules));
        }
    }

    fn oracle(&self, rules: Rules) -> Oracle<'_> {
        match &self.solution {
            Some(solution) if solution.rules == rules => Oracle::Solved(solution),
            _ => Oracle::endings(self.tables.as_ref(), rules),
        }
    }
}

/// One seed serves a whole game, and gives each turn its own luck.
fn seed_for(game: &Game, seed: u64) -> u64 {
    let position = game.position();
    mix(mix(seed) ^ position.board().key() ^ u64::from(position.move_number()))
}
