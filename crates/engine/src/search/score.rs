//! The search's scale of scores: estimates in the middle, and won games at the ends.

/// The score of a game won at the root. Each turn until the win costs one.
pub(super) const WIN: i32 = 30_000;
pub(super) const INFINITY: i32 = WIN + 1;

/// Scores beyond this are proofs.
const PROVEN: i32 = 28_000;

/// Estimates are kept within this.
pub(super) const MAX_ESTIMATED: i32 = 20_000;

#[inline(always)]
pub(super) fn is_proven(score: i32) -> bool {
    score.abs() > PROVEN
}

/// The turns until a proven score's game ends.
pub(super) fn distance(score: i32) -> i32 {
    WIN - score.abs()
}

/// Moves a proof's origin `turns` further from the root: the hash table counts from the node itself.
#[inline(always)]
pub(super) fn rebased(score: i32, turns: i32) -> i32 {
    if is_proven(score) { score + score.signum() * turns } else { score }
}
