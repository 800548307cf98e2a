//! The search's scale of scores: estimates in the middle, then results from the tables, then won games.

use crate::Verdict;

/// The score of a game won at the root. Each turn until the win costs one.
pub(super) const WIN: i32 = 30_000;
pub(super) const INFINITY: i32 = WIN + 1;

/// The same for a win that the oracle promises.
const PROMISED_WIN: i32 = 29_000;

/// Scores beyond this are proofs.
const PROVEN: i32 = 28_000;

/// Estimates are kept within this.
pub(super) const MOST_ESTIMATED: i32 = 20_000;

#[inline(always)]
pub(super) fn is_proven(score: i32) -> bool {
    score.abs() > PROVEN
}

/// The turns until a proven score's game ends, or until its deciding capture.
pub(super) fn distance(score: i32) -> i32 {
    if score.abs() > PROMISED_WIN { WIN - score.abs() } else { PROMISED_WIN - score.abs() }
}

/// The score of a decisive verdict, found `ply` turns from the root.
#[inline(always)]
pub(super) fn promised(verdict: Verdict, ply: usize) -> Option<i32> {
    let size = PROMISED_WIN - ply as i32 - verdict.distance()? as i32;
    Some(if matches!(verdict, Verdict::Win(_)) { size } else { -size })
}

/// Moves a proof's origin `turns` further from the root: the hash table counts from the node itself.
#[inline(always)]
pub(super) fn rebased(score: i32, turns: i32) -> i32 {
    if is_proven(score) { score + score.signum() * turns } else { score }
}
