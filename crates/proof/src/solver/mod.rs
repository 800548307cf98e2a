//! Finds a position's value, and writes the proof of it.

mod estimate;
mod extract;
mod memo;
mod node;
mod plan;
mod practice;
mod search;

use std::path::Path;
use std::sync::atomic::AtomicU8;

pub use estimate::Guide;
use extract::Extraction;
use fanorona_engine::bitboard::Generator;
use fanorona_engine::{Game, Outcome, Position, Rules, Side};
use memo::Memo;
use node::{Node, Standing, Status};
use plan::Attempt;
pub use practice::Lesson;
use search::Search;

use crate::files::{Reader, Writer};
use crate::proof::spell;
use crate::{Claim, Endings, Error, Goal, Proof, Strategy};

/// A round is this many nodes on each thread, and grows so that easy positions are not kept waiting.
const SHORTEST_ROUND: u64 = 1 << 6;
const LONGEST_ROUND: u64 = 1 << 19;

/// Shorter rounds use one thread, so small proofs come out the same every time.
const SHARED_ROUND: u64 = 1 << 14;

const VISITOR_SLOTS: usize = 1 << 14;

/// What it learns is true whatever the position asked about, so one solver, or one checkpoint, serves many.
pub struct Solver<'a> {
    generator: Generator,
    endings: &'a Endings,
    /// By goal.
    guides: [&'a Guide; 2],
    memo: Memo,
    /// How many threads are below each node, by its hash.
    visitors: Box<[AtomicU8; VISITOR_SLOTS]>,
    proof_bytes: usize,
    nodes: u64,
}

/// How a search stands after a round.
pub struct Progress<'a> {
    /// The claims that are settled so far.
    pub found: &'a [Claim],
    /// The claim that was worked on, and a guess at the nodes that it still needs.
    pub claim: Claim,
    pub nodes_left: f32,
}

impl<'a> Solver<'a> {
    /// Three quarters of `bytes` are for the hash table, and the rest for the proof.
    pub fn new(rules: Rules, endings: &'a Endings, bytes: usize) -> Result<Solver<'a>, Error> {
        Ok(Solver {
            generator: Generator::new(rules),
            endings,
            guides: [Goal::Win, Goal::Hold].map(|goal| Guide::built_in(goal, endings.stones())),
            memo: Memo::new(bytes / 4 * 3)?,
            visitors: Box::new([const { AtomicU8::new(0) }; _]),
            proof_bytes: bytes / 4,
            nodes: 0,
        })
    }

    /// Replaces the built-in guide for one goal.
    #[must_use]
    pub fn with_guide(mut self, goal: Goal, guide: &'a Guide) -> Solver<'a> {
        self.guides[goal as usize] = guide;
        self
    }

    /// The positions whose turns it has listed, those before its checkpoint included.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Asks of each of `sides` whether it can avoid losing, on all of rayon's threads. The answer is one win, or a hold
    /// for each. An error from `on_round` stops it.
    pub fn solve(
        &mut self,
        position: Position,
        sides: &[Side],
        on_round: &mut dyn FnMut(&Solver, Progress) -> Result<(), Error>,
    ) -> Result<Vec<Claim>, Error> {
        let holds = sides.iter().map(|&side| Claim { side, goal: Goal::Hold });
        match self.outcome(position)?.map(|outcome| outcome.winner) {
            Some(Some(side)) => return Ok(vec![Claim { side, goal: Goal::Win }]),
            Some(None) => return Ok(holds.collect()),
            None => {}
        }
        let mut open: Vec<_> = holds.flat_map(|hold| [hold, hold.opposite()]).map(Attempt::new).collect();
        let mut found = Vec::new();
        let is_guided = self.is_guided(Node::root(position));
        while let Some(attempt) =
            open.iter_mut().min_by(|a, b| a.price(is_guided).total_cmp(&b.price(is_guided)))
        {
            let (claim, round) = (attempt.claim, (attempt.spent / 8).clamp(SHORTEST_ROUND, LONGEST_ROUND));
            let (status, nodes) = self.round(claim, Node::root(position), round);
            self.nodes += nodes;
            match status {
                Status::Open(nodes_left) => {
                    *attempt = Attempt { claim, spent: attempt.spent + nodes, nodes_left };
                    on_round(self, Progress { found: &found, claim, nodes_left })?;
                }
                Status::Settled(fact) => {
                    let true_claim = if fact.goal == claim.goal { claim } else { claim.opposite() };
                    if true_claim.goal == Goal::Win {
                        return Ok(vec![true_claim]);
                    }
                    found.push(true_claim);
                    open.retain(|other| other.claim.attacker() != claim.attacker());
                }
            }
        }
        found.sort_by_key(|claim| claim.side == Side::Black);
        Ok(found)
    }

    fn round(&self, claim: Claim, root: Node, nodes: u64) -> (Status, u64) {
        let run = || {
            let mut search = Search::new(self, claim);
            (search.run(root, nodes), search.nodes)
        };
        let runs: Vec<(Standing, u64)> =
            if nodes < SHARED_ROUND { vec![run()] } else { rayon::broadcast(|_| run()) };
        let mut statuses = runs.iter().map(|(standing, _)| standing.status);
        let settled = statuses.find(|status| matches!(status, Status::Settled(_)));
        (settled.unwrap_or(runs[0].0.status), runs.iter().map(|(_, nodes)| nodes).sum())
    }

    /// The proof of claims that [`solve`](Solver::solve) has given. `on_progress` hears how many lemmas the claim in
    /// hand has so far, and an error from it stops the work.
    pub fn prove(
        &mut self,
        position: Position,
        claims: &[Claim],
        on_progress: &mut dyn FnMut(usize) -> Result<(), Error>,
    ) -> Result<Proof, Error> {
        let (rules, table_stones) = (self.generator.rules, self.endings.stones());
        let (mut strategies, mut bytes) = (Vec::new(), self.proof_bytes);
        for &claim in claims {
            let mut extraction = Extraction::new(self, claim, bytes, on_progress)?;
            if self.outcome(position)?.is_none() {
                extraction.cover(Node::root(position))?;
            }
            let (nodes, lemmas) = (extraction.search.nodes, extraction.into_lemmas());
            self.nodes += nodes;
            bytes = bytes.saturating_sub(size_of_val(lemmas.as_slice()));
            strategies.push(Strategy { claim, lemmas });
        }
        Ok(Proof { rules, position, table_stones, strategies })
    }

    /// Writes a checkpoint.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let mut file = Writer::create(path, &self.tag())?;
        file.write(&self.nodes.to_le_bytes())?;
        self.memo.write(&mut file)?;
        file.finish()
    }

    /// Takes in a checkpoint, which may have had another amount of memory.
    pub fn resume(mut self, path: &Path) -> Result<Solver<'a>, Error> {
        let mut file = Reader::open(path, &self.tag(), "a checkpoint for these rules,")?;
        let nodes = u64::from_le_bytes(file.read_array()?);
        self.memo.read(&mut file)?;
        file.finish()?;
        self.nodes = nodes;
        Ok(self)
    }

    fn tag(&self) -> String {
        format!("fanorona checkpoint 1 {}\n", spell(self.generator.rules))
    }

    fn outcome(&self, position: Position) -> Result<Option<Outcome>, Error> {
        Ok(Game::from_position(self.generator.rules, position)?.outcome())
    }
}
