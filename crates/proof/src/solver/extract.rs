//! Writes down the strategy behind a settled claim, and searches again wherever the hash table has forgotten it.

use fanorona_engine::bitboard::Board;

use super::node::{Child, Fact, Node, Status};
use super::search::Search;
use super::{LONGEST_ROUND, Solver};
use crate::{Claim, Error, Lemma};

/// The lemmas, or the nodes searched again, between two reports.
const REPORT_INTERVAL: u64 = 1 << 18;

pub struct Extraction<'a> {
    pub search: Search<'a>,
    claim: Claim,
    lemmas: Lemmas,
    next_report: u64,
    on_progress: &'a mut dyn FnMut(usize) -> Result<(), Error>,
}

impl<'a> Extraction<'a> {
    pub fn new(
        solver: &'a Solver<'a>,
        claim: Claim,
        bytes: usize,
        on_progress: &'a mut dyn FnMut(usize) -> Result<(), Error>,
    ) -> Result<Extraction<'a>, Error> {
        let (search, lemmas) = (Search::new(solver, claim), Lemmas::new(bytes)?);
        Ok(Extraction { search, claim, lemmas, next_report: REPORT_INTERVAL, on_progress })
    }

    pub fn cover(&mut self, root: Node) -> Result<(), Error> {
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop() {
            match self.search.exact(node) {
                Some(fact) if fact.goal == self.claim.goal => {}
                Some(_) => return Err(Error::Unfounded(self.claim)),
                None if node.mover != self.claim.side => {
                    waiting.extend(self.search.children(node).iter().map(|child| child.node));
                }
                None if self.is_written(node) => {}
                None => {
                    let (turn, child, fact) = self.choose(node)?;
                    if self.search.exact(child).is_some() {
                        // The checker finds such a turn by itself, and most would be such.
                        continue;
                    }
                    // For as many counts as it holds, so that a board is seldom written twice.
                    let quiet = fact.before(child).quiet;
                    self.lemmas.insert(Lemma::new(node.board, quiet, turn))?;
                    waiting.push(Node { quiet, ..node }.child(child.board));
                }
            }
        }
        Ok(())
    }

    pub fn into_lemmas(self) -> Vec<Lemma> {
        let mut lemmas = self.lemmas.slots;
        lemmas.retain(|&lemma| lemma != Lemma::NONE);
        lemmas.shrink_to_fit();
        lemmas.sort_unstable();
        lemmas
    }

    fn is_written(&self, node: Node) -> bool {
        let lemma = self.lemmas.slots[self.lemmas.slot(node.board)];
        lemma != Lemma::NONE && Fact { goal: self.claim.goal, quiet: lemma.quiet() }.covers(node.quiet)
    }

    /// The turn that took least work to prove.
    fn choose(&mut self, node: Node) -> Result<(usize, Node, Fact), Error> {
        let mut children = self.search.children(node);
        loop {
            let done = self.search.nodes + self.lemmas.count as u64;
            if done >= self.next_report {
                self.next_report = done + REPORT_INTERVAL;
                (self.on_progress)(self.lemmas.count)?;
            }
            let proved =
                children.iter().enumerate().filter_map(|(turn, child)| match child.standing.status {
                    Status::Settled(fact) if fact.goal == self.claim.goal => Some((turn, child, fact)),
                    _ => None,
                });
            let work = |child: &Child| child.standing.work;
            if let Some((turn, child, fact)) = proved.min_by(|a, b| work(a.1).total_cmp(&work(b.1))) {
                return Ok((turn, child.node, fact));
            }
            if let Status::Settled(fact) = self.search.advance(node, &mut children, LONGEST_ROUND)
                && fact.goal != self.claim.goal
            {
                return Err(Error::Unfounded(self.claim));
            }
        }
    }
}

/// A hash set, which becomes the sorted list in place.
struct Lemmas {
    slots: Vec<Lemma>,
    count: usize,
    most_slots: usize,
}

impl Lemmas {
    /// It grows by this much, so that the old slots and the new fit into the limit with little to spare.
    const GROWTH: usize = 16;

    fn new(bytes: usize) -> Result<Lemmas, Error> {
        let most_slots = (bytes / size_of::<Lemma>() / (Lemmas::GROWTH + 1)).max(1) * Lemmas::GROWTH;
        Lemmas::with_slots(Lemmas::GROWTH, most_slots)
    }

    fn with_slots(length: usize, most_slots: usize) -> Result<Lemmas, Error> {
        let mut slots = Vec::new();
        slots.try_reserve_exact(length).map_err(|_| Error::Memory(length * size_of::<Lemma>()))?;
        slots.resize(length, Lemma::NONE);
        Ok(Lemmas { slots, count: 0, most_slots })
    }

    fn grow(&mut self) -> Result<(), Error> {
        let sizes = std::iter::successors(Some(self.most_slots), |length| Some(length / Lemmas::GROWTH));
        let length =
            sizes.take_while(|&length| length > self.slots.len()).last().ok_or(Error::ProofTooLarge)?;
        let old = std::mem::replace(self, Lemmas::with_slots(length, self.most_slots)?);
        old.slots.into_iter().filter(|&lemma| lemma != Lemma::NONE).try_for_each(|lemma| self.insert(lemma))
    }

    /// The board's slot, or the empty one that it would get.
    fn slot(&self, board: Board) -> usize {
        let mut slot = (board.key() % self.slots.len() as u64) as usize;
        while self.slots[slot] != Lemma::NONE && self.slots[slot].board() != board {
            slot = (slot + 1) % self.slots.len();
        }
        slot
    }

    fn insert(&mut self, lemma: Lemma) -> Result<(), Error> {
        let slot = self.slot(lemma.board());
        self.count += usize::from(self.slots[slot] == Lemma::NONE);
        self.slots[slot] = lemma;
        if self.count * 10 > self.slots.len() * 9 { self.grow() } else { Ok(()) }
    }
}
