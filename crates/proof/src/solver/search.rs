//! A depth-first proof-number search for one claim, with estimated costs in place of counted leaves.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use fanorona_engine::QUIET_TURN_LIMIT;
use fanorona_engine::bitboard::{Board, accelerated};

use super::memo::Key;
use super::node::{Child, Fact, Node, Standing, Status};
use super::{Solver, plan};
use crate::{Claim, Goal};

/// A child that has not been estimated yet.
pub const UNSEEN: Standing = Standing { status: Status::Open(0.0), work: 0.0 };

/// Threads keep out of each other's way in parts of the tree that cost at least this.
const SHARED_COST: f32 = 100.0;

/// One thread's search.
pub struct Search<'a> {
    solver: &'a Solver<'a>,
    claim: Claim,
    /// The positions whose turns it has listed.
    pub nodes: u64,
    /// The children of every node on the path, end to end.
    children: Vec<Child>,
    boards: Vec<Board>,
}

impl<'a> Search<'a> {
    pub fn new(solver: &'a Solver<'a>, claim: Claim) -> Search<'a> {
        Search { solver, claim, nodes: 0, children: Vec::new(), boards: Vec::new() }
    }

    /// Works on `node` until it is settled, or for about `nodes` nodes.
    pub fn run(&mut self, node: Node, nodes: u64) -> Standing {
        match self.exact(node) {
            Some(fact) => Standing { status: Status::Settled(fact), work: 0.0 },
            None => self.explore(node, Key::new(node, self.claim), f32::INFINITY, self.nodes + nodes),
        }
    }

    fn explore(&mut self, node: Node, key: Key, limit: f32, last_node: u64) -> Standing {
        let earlier_work = match self.solver.memo.get(key, node.quiet, self.claim.goal) {
            Some(standing @ Standing { status: Status::Settled(_), .. }) => return standing,
            known => known.map_or(0.0, |standing| standing.work),
        };
        let (first, began) = (self.children.len(), self.nodes);
        self.nodes += 1;
        self.push_children(node);
        let status = self.work(node, first, limit, last_node);
        self.children.truncate(first);
        let standing = Standing { status, work: earlier_work + (self.nodes - began) as f32 };
        self.solver.memo.put(key, self.claim.goal, standing);
        standing
    }

    /// Works on the children from `first` on, until they settle `node`, its cost reaches `limit` or the round ends.
    fn work(&mut self, node: Node, first: usize, limit: f32, last_node: u64) -> Status {
        if let Some(fact) = self.conclusion(node, first) {
            return Status::Settled(fact);
        }
        for child in self.children[first..].iter_mut().filter(|child| child.standing == UNSEEN) {
            child.standing.status = Status::Open(self.solver.estimate(self.claim, child.node));
        }
        loop {
            let children = &self.children[first..];
            let plan = if node.mover == self.claim.side {
                plan::one_turn(children, limit)
            } else {
                plan::every_turn(children, limit, |child| {
                    self.visitors(child).is_some_and(|count| count.load(Relaxed) > 0)
                })
            };
            if plan.cost >= limit || self.nodes >= last_node {
                return Status::Open(plan.cost);
            }
            self.visit(first + plan.child, plan.limit, last_node.min(self.nodes.saturating_add(plan.spell)));
            if let Some(fact) = self.conclusion(node, first) {
                return Status::Settled(fact);
            }
        }
    }

    fn visit(&mut self, place: usize, limit: f32, last_node: u64) {
        let child = self.children[place];
        let visitors = self.visitors(&child);
        visitors.map(|count| count.fetch_add(1, Relaxed));
        self.children[place].standing = self.explore(child.node, child.key, limit, last_node);
        visitors.map(|count| count.fetch_sub(1, Relaxed));
    }

    /// How many threads are below a child, if it is large enough for that to matter.
    fn visitors(&self, child: &Child) -> Option<&'a AtomicU8> {
        let counts = &self.solver.visitors;
        matches!(child.standing.status, Status::Open(SHARED_COST..))
            .then(|| &counts[child.key.hash as usize % counts.len()])
    }

    /// The node's children in the order that proofs number them, with what is already known. If the tables give the mover
    /// its way by one of them, the rest are not looked up.
    pub fn children(&mut self, node: Node) -> Vec<Child> {
        self.push_children(node);
        self.children.drain(..).collect()
    }

    /// Works on those children for about `nodes` nodes. They keep what is found, even if the hash table does not.
    pub fn advance(&mut self, node: Node, children: &mut Vec<Child>, nodes: u64) -> Status {
        self.children.append(children);
        let status = self.work(node, 0, f32::INFINITY, self.nodes + nodes);
        children.append(&mut self.children);
        status
    }

    fn push_children(&mut self, node: Node) {
        accelerated(
            #[inline(always)]
            || self.list_children(node),
        );
    }

    #[inline(always)]
    fn list_children(&mut self, node: Node) {
        let (Solver { generator, memo, .. }, first) = (self.solver, self.children.len());
        self.boards.clear();
        generator.children(node.board, generator.phase(node.board, node.mover), &mut |board| {
            self.boards.push(board)
        });
        self.boards.sort_unstable();
        self.boards.dedup();
        self.children.extend(self.boards.iter().map(|&board| {
            let node = node.child(board);
            Child { node, key: Key::new(node, self.claim), standing: UNSEEN }
        }));
        let wanted = self.goals(node).0;
        for nth in first..self.children.len() {
            let Child { node, key, .. } = self.children[nth];
            let Some(fact) = self.exact(node) else {
                memo.prefetch(key);
                continue;
            };
            self.children[nth].standing = Standing { status: Status::Settled(fact), work: 0.0 };
            if fact.goal == wanted {
                return;
            }
        }
        for child in self.children[first..].iter_mut().filter(|child| child.standing == UNSEEN) {
            child.standing = memo.get(child.key, child.node.quiet, self.claim.goal).unwrap_or(UNSEEN);
        }
    }

    /// The goal of the node's mover, and that of the other side.
    #[inline(always)]
    fn goals(&self, node: Node) -> (Goal, Goal) {
        let (ours, theirs) = (self.claim.goal, self.claim.opposite().goal);
        if node.mover == self.claim.side { (ours, theirs) } else { (theirs, ours) }
    }

    /// The result that the end of the game or the tables give.
    #[inline(always)]
    pub fn exact(&self, node: Node) -> Option<Fact> {
        let (Solver { generator, endings, .. }, Node { board, mover, quiet }) = (self.solver, node);
        let attacks = mover == self.claim.attacker();
        let is_lost = generator.is_lost(board);
        if is_lost || generator.is_blocked(board, generator.phase(board, mover)) {
            let is_won = !attacks && (is_lost || generator.rules.blocked_loses());
            return Some(Fact::always(if is_won { Goal::Win } else { Goal::Hold }));
        }
        if quiet >= QUIET_TURN_LIMIT {
            return Some(Fact { goal: Goal::Hold, quiet: QUIET_TURN_LIMIT });
        }
        let entry = endings.probe_board(generator, board, mover, quiet)?;
        Some(match (entry.after(0), entry.distance()) {
            (result, Some(distance)) if result.is_ne() && result.is_gt() == attacks => {
                let win = Fact { goal: Goal::Win, quiet: QUIET_TURN_LIMIT - distance };
                if win.covers(quiet) { win } else { Fact { goal: Goal::Hold, quiet: win.quiet + 1 } }
            }
            _ => Fact::always(Goal::Hold),
        })
    }

    /// The mover gets its way by one turn, and is denied it only by all.
    #[inline(always)]
    fn conclusion(&self, node: Node, first: usize) -> Option<Fact> {
        let (wanted, feared) = self.goals(node);
        let mut denial = Some(Fact::always(feared));
        for child in &self.children[first..] {
            denial = match child.standing.status {
                Status::Settled(fact) if fact.goal == wanted => return Some(fact.before(child.node)),
                Status::Settled(fact) => denial.map(|so_far| so_far.narrower(fact.before(child.node))),
                Status::Open(_) => None,
            };
        }
        denial
    }
}
