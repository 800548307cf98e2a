//! Alpha-beta search over whole turns.

mod children;
mod eval_cache;
mod forcing;
mod hash_table;
mod negamax;
mod ordering;
mod report;
mod root;
mod score;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use eval_cache::EvalCache;
pub(crate) use hash_table::HashTable;
use ordering::{Child, History};

use crate::board::{Board, Generator, Phase, mix};
use crate::eval::Evaluator;
use crate::tables::Oracle;
use crate::{Game, Limits, QUIET_TURN_LIMIT, Side};

/// The deepest iteration, and the longest line with its extensions.
const MAX_DEPTH: u32 = 100;
const MAX_PLY: usize = 128;

/// Nodes between two looks at the stop signal. Few, since one node can have thousands of turns.
const POLL_INTERVAL: u64 = 32;

/// A lead that brings no capture is worth less with each turn: by the 25-move rule, this many hundredths less.
const FADING: i32 = 50;

/// How a search sees the game: what sets one level apart from another, besides depth.
#[derive(Clone, Copy)]
pub(crate) struct SearchOptions<'a> {
    pub evaluator: Evaluator<'a>,
    pub oracle: Oracle<'a>,
    /// Whether unpromising lines are cut short and sharp ones read further. Otherwise every line is read
    /// to the depth given.
    pub selective: bool,
    /// Each position is misjudged by up to this much, the same way every time it is met.
    pub noise: i32,
    /// How many steps of a chain are seen below the root, if not all.
    pub sight: Option<u32>,
    /// How much worse than an even position a draw is, for the side at the root.
    pub contempt: i32,
    /// Whether going back to any earlier position counts as a draw, and not just the third time.
    pub avoids_repeats: bool,
    pub seed: u64,
}

/// A position in the tree.
#[derive(Clone, Copy)]
struct Node {
    board: Board,
    /// Turns from the root.
    ply: usize,
    /// Turns since the last capture.
    quiet: u32,
    /// Its evaluation, if that is known already.
    estimate: Option<i32>,
}

impl Node {
    #[inline(always)]
    fn child(self, board: Board) -> Node {
        Node {
            board,
            ply: self.ply + 1,
            quiet: if board.own == self.board.foe { self.quiet + 1 } else { 0 },
            estimate: None,
        }
    }
}

/// One thread's search of one position.
pub(crate) struct Search<'a> {
    game: &'a Game,
    generator: Generator,
    root_side: Side,
    options: SearchOptions<'a>,
    limits: Limits,
    table: &'a HashTable,
    stop: &'a dyn Fn() -> bool,
    stopped: bool,
    /// The nodes of every thread, and this thread's that are not added in yet.
    shared_nodes: &'a AtomicU64,
    new_nodes: u64,
    /// The keys of the positions that lead to the current node; 0 where a return would not be a draw.
    path: Vec<u64>,
    /// The children of every node on the path, end to end.
    children: Vec<Child>,
    history: History,
    eval_cache: EvalCache,
    /// For each ply, the best line found from there.
    lines: Vec<Vec<Board>>,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &'a Game,
        options: SearchOptions<'a>,
        limits: Limits,
        table: &'a HashTable,
        shared_nodes: &'a AtomicU64,
        stop: &'a dyn Fn() -> bool,
    ) -> Search<'a> {
        let (past, root) = (game.since_last_capture(), game.position());
        let path = past.iter().map(|position| {
            let is_draw =
                options.avoids_repeats || past.iter().filter(|other| other.repeats(position)).count() > 1;
            if is_draw || position.repeats(&root) {
                key(position.board(), position.side_to_move())
            } else {
                0
            }
        });
        Search {
            game,
            generator: Generator::new(game.rules()),
            root_side: root.side_to_move(),
            options,
            limits,
            table,
            stop,
            stopped: false,
            shared_nodes,
            new_nodes: 0,
            path: path.collect(),
            children: Vec::with_capacity(256),
            history: History::new(),
            eval_cache: EvalCache::new(limits.nodes),
            lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.new_nodes += 1;
        if self.new_nodes == POLL_INTERVAL {
            let nodes = self.shared_nodes.fetch_add(POLL_INTERVAL, Relaxed) + POLL_INTERVAL;
            self.new_nodes = 0;
            self.stopped |= self.limits.nodes.is_some_and(|most| nodes >= most) || (self.stop)();
        }
    }

    fn nodes(&self) -> u64 {
        self.shared_nodes.load(Relaxed) + self.new_nodes
    }

    #[inline(always)]
    fn mover(&self, node: Node) -> Side {
        if node.ply.is_multiple_of(2) { self.root_side } else { self.root_side.other() }
    }

    #[inline(always)]
    fn phase(&self, node: Node) -> Phase {
        self.generator.phase(node.board, self.mover(node))
    }

    #[inline(always)]
    fn must_capture(&self, node: Node) -> bool {
        self.generator.capturers(node.board, self.phase(node)) != 0
    }

    #[inline(always)]
    fn draw_score(&self, node: Node) -> i32 {
        if node.ply.is_multiple_of(2) { -self.options.contempt } else { self.options.contempt }
    }

    #[inline(always)]
    fn evaluate(&self, node: Node, phase: Phase) -> i32 {
        if let Some(estimate) = node.estimate {
            return estimate;
        }
        let evaluator = || self.options.evaluator.evaluate(&self.generator, node.board, phase);
        let mut score = self.eval_cache.get_or_insert(key(node.board, self.mover(node)), evaluator);
        if self.options.selective {
            score -= score * FADING * node.quiet as i32 / (100 * QUIET_TURN_LIMIT as i32);
        }
        if self.options.noise > 0 {
            let chance = mix(node.board.key() ^ self.options.seed) as u32;
            score += (chance % (2 * self.options.noise as u32 + 1)) as i32 - self.options.noise;
        }
        score.clamp(-score::MAX_ESTIMATED, score::MAX_ESTIMATED)
    }
}

#[inline(always)]
fn key(board: Board, mover: Side) -> u64 {
    if mover == Side::White { board.key() } else { !board.key() }
}
