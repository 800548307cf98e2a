//! The checker. It shares the rules, the tables and the file's format with the solver, and nothing else.
//!
//! A position is *decided* if the game is over or the tables have it. The claiming side plays to a position decided in its
//! favour wherever it can, and otherwise follows a lemma. Each lemma is checked alone: after its turn, every reply must be
//! decided in that side's favour or leave it a turn by that rule. So it never leaves the lemmas but to reach its goal.
//!
//! - **A hold** needs no more. Play that stays among the lemmas is ended by a draw rule, and a draw is enough. So
//!   lemmas may rest on each other in a circle.
//! - **A win's** lemma rests only on lemmas with fewer stones or a higher count of quiet turns, and no count reaches 50.
//!   So play ends in time. A board has one lemma, so neither can a position come round again.

use std::cmp::Ordering;

use fanorona_engine::bitboard::{Board, Generator, accelerated};
use fanorona_engine::{Game, Position, Proved, QUIET_TURN_LIMIT, Side};
use rayon::prelude::*;

use crate::{Claim, Endings, Goal, Lemma, Proof, Strategy};

/// How many lemmas are checked between two reports.
const BATCH: usize = 1 << 12;

/// Why a proof is refused. Lemmas count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it claims nothing")]
    NoClaim,
    #[error("its position is not on the board of its rules")]
    WrongBoard,
    #[error("it rests on tables of {0} stones for its rules")]
    NeedsTables(usize),
    #[error("{0}: the lemmas are not in order, one to a board")]
    Disorder(Claim),
    #[error("{0}: the lemmas do not cover the position")]
    Start(Claim),
    #[error("{0}: lemma {1} has no such position or turn")]
    Illegal(Claim, usize),
    #[error("{0}: the turn of lemma {1} fails, or has a reply that is not covered")]
    Gap(Claim, usize),
}

/// Accepts a proof only if each of its claims is true. `on_checked` hears of each batch of lemmas.
pub fn check<'a>(
    proof: &'a Proof,
    endings: &'a Endings,
    on_checked: &(dyn Fn(usize) + Sync),
) -> Result<Accepted<'a>, Flaw> {
    let Proof { rules, position, table_stones, ref strategies } = *proof;
    Game::from_position(rules, position).map_err(|_| Flaw::WrongBoard)?;
    if strategies.is_empty() {
        return Err(Flaw::NoClaim);
    }
    if table_stones > 0 && (endings.stones() < table_stones || !endings.fit(rules)) {
        return Err(Flaw::NeedsTables(table_stones));
    }
    let mut checkers = Vec::new();
    for &Strategy { claim, ref lemmas } in strategies {
        let checker = Checker { generator: Generator::new(rules), endings, claim, lemmas };
        if !lemmas.is_sorted_by(|a, b| a.board() < b.board()) {
            return Err(Flaw::Disorder(claim));
        }
        if !checker.covers(position) {
            return Err(Flaw::Start(claim));
        }
        let flaw = lemmas.par_chunks(BATCH).enumerate().find_map_first(|(batch, lemmas)| {
            on_checked(lemmas.len());
            (batch * BATCH..).zip(lemmas).find_map(|(nth, &lemma)| checker.flaw_in(lemma, nth))
        });
        flaw.map_or(Ok(()), Err)?;
        checkers.push(checker);
    }
    Ok(Accepted(checkers))
}

/// A proof that [`check`] has accepted.
pub struct Accepted<'a>(Vec<Checker<'a>>);

impl Accepted<'_> {
    /// What it proves for the side to move, of its own position or any other under its rules.
    pub fn value(&self, position: Position) -> Proved {
        self.0.iter().filter(|checker| checker.covers(position)).fold(Proved::NOTHING, |proved, checker| {
            let Claim { side, goal } = checker.claim;
            let claimed = if goal == Goal::Win { Proved::WIN } else { Proved::WIN_OR_DRAW };
            proved.and(if side == position.side_to_move() { claimed } else { claimed.reversed() })
        })
    }
}

struct Checker<'a> {
    generator: Generator,
    endings: &'a Endings,
    claim: Claim,
    lemmas: &'a [Lemma],
}

impl Checker<'_> {
    fn covers(&self, position: Position) -> bool {
        Game::from_position(self.generator.rules, position).is_ok_and(|game| match game.outcome() {
            Some(end) => end.winner.map_or(self.claim.goal == Goal::Hold, |winner| winner == self.claim.side),
            None => self.is_covered(position.board(), position.side_to_move(), position.quiet_turns()),
        })
    }

    fn flaw_in(&self, lemma: Lemma, nth: usize) -> Option<Flaw> {
        let (board, side) = (lemma.board(), self.claim.side);
        let is_board = board.own & board.foe == 0 && board.stones() & !self.generator.points == 0;
        if !is_board {
            return Some(Flaw::Illegal(self.claim, nth));
        }
        match self.turns(board, side, lemma.quiet()).get(lemma.turn()) {
            Some(&(next, quiet)) if lemma.quiet() < QUIET_TURN_LIMIT => {
                (!self.is_covered(next, side.other(), quiet)).then_some(Flaw::Gap(self.claim, nth))
            }
            _ => Some(Flaw::Illegal(self.claim, nth)),
        }
    }

    /// Whether the claim is true here, given that the lemmas are.
    fn is_covered(&self, board: Board, mover: Side, quiet: u32) -> bool {
        if let Some(is_reached) = self.decided(board, mover, quiet) {
            return is_reached;
        }
        let mut turns = self.turns(board, mover, quiet).into_iter();
        if mover != self.claim.side {
            return turns.all(|(next, quiet)| self.is_covered(next, mover.other(), quiet));
        }
        turns.any(|(next, quiet)| self.decided(next, mover.other(), quiet) == Some(true))
            || self.lemmas.binary_search_by_key(&board, |lemma| lemma.board()).is_ok_and(|nth| {
                match self.claim.goal {
                    Goal::Win => quiet <= self.lemmas[nth].quiet(),
                    Goal::Hold => quiet >= self.lemmas[nth].quiet(),
                }
            })
    }

    /// Whether the goal is reached, if the position is decided.
    fn decided(&self, board: Board, mover: Side, quiet: u32) -> Option<bool> {
        let for_mover = self.result(board, mover, quiet)?;
        let result = if mover == self.claim.side { for_mover } else { for_mover.reverse() };
        Some(result.is_gt() || result.is_eq() && self.claim.goal == Goal::Hold)
    }

    /// The mover's result, if the game is over or the tables have it.
    fn result(&self, board: Board, mover: Side, quiet: u32) -> Option<Ordering> {
        let generator = &self.generator;
        if generator.is_lost(board) {
            Some(Ordering::Less)
        } else if generator.is_blocked(board, generator.phase(board, mover)) {
            Some(if generator.rules.blocked_loses() { Ordering::Less } else { Ordering::Equal })
        } else if quiet >= QUIET_TURN_LIMIT {
            Some(Ordering::Equal)
        } else {
            accelerated(
                #[inline(always)]
                || self.endings.probe_board(generator, board, mover, quiet),
            )
            .map(|entry| entry.after(quiet))
        }
    }

    /// The boards that the mover can leave, in order, each with its count of quiet turns.
    fn turns(&self, board: Board, mover: Side, quiet: u32) -> Vec<(Board, u32)> {
        let mut turns = Vec::with_capacity(32);
        self.generator.children(board, self.generator.phase(board, mover), &mut |next: Board| {
            turns.push((next, if next.own == board.foe { quiet + 1 } else { 0 }));
        });
        turns.sort_unstable();
        turns.dedup();
        turns
    }
}
