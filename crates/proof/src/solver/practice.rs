//! Samples for a [`Guide`](super::Guide) to learn from: one line of a proof, with a short search at each position.

use fanorona_engine::Position;
use fanorona_engine::bitboard::Board;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::Solver;
use super::estimate::{MAX_BITS, staleness};
use super::node::{Node, Standing, Status};
use super::search::{Search, UNSEEN};
use crate::Claim;

/// The search must also judge turns that a proof would never play.
const RANDOM_TURN_CHANCE: f64 = 0.12;

/// Replies are picked by this power of their cost. At 1 they would be met as often as in a proof, and cheap ones never.
const REPLY_BIAS: f32 = 0.4;

/// A line is left after this many quiet turns, or this many positions that look hopeless: they teach little.
const MAX_QUIET_TURNS: u32 = 10;
const MAX_HOPELESS: usize = 5;
const HOPELESS_BITS: f32 = 40.0;

/// The share of a later surprise, of so many bits at most, that is put down to the position as a whole: TD(λ).
const HINDSIGHT: f32 = 0.8;
const MAX_SURPRISE: f32 = 5.0;

pub struct Lesson {
    pub board: Board,
    /// Whether the claiming side moves.
    pub is_ours: bool,
    /// From 0 to 1, and higher the better it is for the mover: the claiming side wants a cheap proof.
    pub value: f32,
}

impl Solver<'_> {
    /// Searches for about `nodes` nodes, so that lines from `start` go where a proof would. It gives the estimate there.
    pub fn survey(&self, start: Position, claim: Claim, nodes: u64) -> f32 {
        let (status, nodes) =
            self.round(claim, Node::root(start), nodes / rayon::current_num_threads() as u64);
        whole_cost(Standing { status, work: nodes as f32 }, claim)
    }

    /// Follows a line from `start`, with a search of `nodes` nodes at each position.
    pub fn practise(&self, start: Position, claim: Claim, nodes: u64, rng: &mut impl Rng) -> Vec<Lesson> {
        let (mut search, mut node) = (Search::new(self, claim), Node::root(start));
        let (mut line, mut hopeless) = (Vec::new(), 0);
        while search.exact(node).is_none() && node.quiet < MAX_QUIET_TURNS && hopeless < MAX_HOPELESS {
            let (mut children, is_ours) = (search.children(node), node.mover == claim.side);
            search.advance(node, &mut children, nodes);
            // Once one turn has settled the position, the others may not have been estimated.
            children.retain(|child| child.standing != UNSEEN);
            let costs: Vec<_> = children.iter().map(|child| whole_cost(child.standing, claim)).collect();
            let turn = pick(&costs, is_ours, rng);
            hopeless += usize::from(combined(&costs, is_ours).log2() > HOPELESS_BITS);
            line.push((node, is_ours, costs, turn));
            node = children[turn].node;
        }
        // Backwards, so that each position gains from the searches after it.
        let mut later = None;
        let lessons = line.into_iter().rev().map(|(Node { board, quiet, .. }, is_ours, costs, turn)| {
            let bits = with_hindsight(costs, is_ours, turn, later);
            later = Some(bits);
            let share = if bits < MAX_BITS { bits / staleness(quiet) / MAX_BITS } else { 1.0 };
            Lesson { board, is_ours, value: if is_ours { 1.0 - share } else { share } }
        });
        lessons.collect()
    }
}

/// The logarithm of a position's cost, now that the one of the turn played has been found to be `later`.
fn with_hindsight(mut costs: Vec<f32>, is_ours: bool, turn: usize, later: Option<f32>) -> f32 {
    let before = combined(&costs, is_ours).log2();
    let Some(later) = later else { return before };
    let share = |power: f32| {
        let weight = |cost: &f32| (1.0 + cost).powf(power);
        weight(&costs[turn]) / costs.iter().map(weight).sum::<f32>()
    };
    // How well the turn stands for the others, whose estimates are likely to be wrong in the same way.
    let typical = match is_ours {
        true => f32::from(costs.iter().all(|&cost| cost >= costs[turn])),
        false => (share(1.0) / share(REPLY_BIAS)).min(1.0),
    };
    let surprise = (later - costs[turn].max(1.0).log2()).clamp(-MAX_SURPRISE, MAX_SURPRISE);
    costs[turn] = later.exp2();
    let (alone, in_general) = (combined(&costs, is_ours).log2() - before, HINDSIGHT * typical * surprise);
    (before + if alone.abs() > in_general.abs() { alone } else { in_general }).clamp(0.0, MAX_BITS)
}

/// The nodes spent on a position, and those that it still seems to need.
fn whole_cost(Standing { status, work }: Standing, claim: Claim) -> f32 {
    match status {
        Status::Open(cost) => work + cost,
        Status::Settled(fact) if fact.goal == claim.goal => work,
        Status::Settled(_) => MAX_BITS.exp2(),
    }
}

fn combined(costs: &[f32], is_ours: bool) -> f32 {
    let children = if is_ours { costs.iter().copied().fold(f32::MAX, f32::min) } else { costs.iter().sum() };
    (1.0 + children).min(MAX_BITS.exp2())
}

fn pick(costs: &[f32], is_ours: bool, rng: &mut impl Rng) -> usize {
    let turns: Vec<_> = (0..costs.len()).collect();
    let turn = if rng.random_bool(RANDOM_TURN_CHANCE) {
        turns.choose(rng)
    } else if is_ours {
        turns.iter().min_by(|&&a, &&b| costs[a].total_cmp(&costs[b]))
    } else {
        turns.choose_weighted(rng, |&turn| (1.0 + costs[turn]).powf(REPLY_BIAS)).ok()
    };
    turn.copied().unwrap_or(0)
}
