//! Which claim, and which child of an unsettled node, to work on, and for how long.
//!
//! A node costs what its cheapest turn does for the claiming side, and the sum of all turns for the other. Estimates
//! are often far out, so work goes round the children in spells that double, and a surprise shows before much is sunk.

use super::node::{Child, Status};
use crate::{Claim, Goal};

/// Costs stop here, so that their sums stay finite.
const MAX_COST: f32 = 1e30;

/// A turn is left early once it costs this many times the next best, and `SLACK` nodes more.
const PATIENCE: f32 = 3.0;
const SLACK: f32 = 4.0;

/// A cost is out of reach when it is this many times the work done so far.
const FAR: f32 = 200.0;

/// A first spell is this many nodes, and a share of the child's cost up to a most.
const SHORTEST_SPELL: f32 = 20.0;
const SPELL_SHARE: f32 = 0.002;
const LONGEST_FIRST_SPELL: f32 = 2_000.0;

/// Without the networks, a win gets this many times less work than a hold that looks as near: its estimates are far more hopeful.
const WIN_HANDICAP: f32 = 64.0;

/// The search for one claim.
pub struct Attempt {
    pub claim: Claim,
    pub spent: u64,
    pub nodes_left: f32,
}

impl Attempt {
    pub fn new(claim: Claim) -> Attempt {
        Attempt { claim, spent: 0, nodes_left: 1.0 }
    }

    /// The lowest goes next, so each gets a share of the work, and a larger one the nearer it looks.
    pub fn price(&self, is_guided: bool) -> f32 {
        let handicap = if self.claim.goal == Goal::Win && !is_guided { WIN_HANDICAP } else { 1.0 };
        self.spent as f32 * self.nodes_left.sqrt().sqrt() * handicap
    }
}

pub struct Plan {
    /// The node's.
    pub cost: f32,
    pub child: usize,
    /// The child is left when its cost reaches `limit`, or after `spell` nodes.
    pub limit: f32,
    pub spell: u64,
}

#[derive(Clone, Copy, Default)]
struct Open {
    place: usize,
    cost: f32,
    work: f32,
}

impl Open {
    fn all(children: &[Child]) -> impl Iterator<Item = Open> {
        children.iter().enumerate().filter_map(|(place, child)| match child.standing.status {
            Status::Open(cost) => Some(Open { place, cost, work: child.standing.work }),
            Status::Settled(_) => None,
        })
    }

    fn plan(self, cost: f32, limit: f32) -> Plan {
        let spell = self.work + SHORTEST_SPELL + (self.cost * SPELL_SHARE).min(LONGEST_FIRST_SPELL);
        Plan { cost, child: self.place, limit, spell: spell as u64 }
    }
}

/// For the claiming side: the cheapest turn, with a discount for one that has hardly been looked at.
pub fn one_turn(children: &[Child], limit: f32) -> Plan {
    let (mut least, mut second) = (f32::INFINITY, f32::INFINITY);
    let mut work = SHORTEST_SPELL;
    for open in Open::all(children) {
        (least, second) = (least.min(open.cost), second.min(open.cost.max(least)));
        work += open.work;
    }
    // While even the cheapest is far out of reach, looking for a better one costs next to nothing.
    let is_far = least > FAR * work;
    let (mut pick, mut best_price) = (Open::default(), f32::INFINITY);
    for open in Open::all(children) {
        let discount = ((open.work + SLACK) / open.cost).min(1.0).sqrt().sqrt();
        let price = open.cost * if is_far { discount.powi(3) } else { discount };
        if price < best_price {
            (pick, best_price) = (open, price);
        }
    }
    pick.plan(
        least,
        if pick.cost > least { pick.cost * PATIENCE } else { limit.min(second * PATIENCE + SLACK) },
    )
}

/// For the other side: the turn that has had least work for the root of its cost, so that one wild estimate does not
/// take it all, and if possible none that another thread has.
pub fn every_turn(children: &[Child], limit: f32, is_taken: impl Fn(&Child) -> bool) -> Plan {
    let (mut sum, mut pick, mut most_urgent) = (0.0, Open::default(), -1.0);
    for open in Open::all(children) {
        sum += open.cost;
        let urgency = if is_taken(&children[open.place]) {
            0.0
        } else {
            open.cost.sqrt() / (open.work + SHORTEST_SPELL)
        };
        if urgency > most_urgent {
            (pick, most_urgent) = (open, urgency);
        }
    }
    let cost = f32::min(sum, MAX_COST);
    pick.plan(cost, limit - cost + pick.cost)
}
