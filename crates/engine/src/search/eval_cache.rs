//! The evaluations made lately. Each depth meets many of the last one's positions again, and ordering turns meets more.

use std::cell::Cell;

/// More would not stay in the processor's cache.
const MAX_SLOTS: u64 = 1 << 15;
const SCORE_BITS: u32 = 16;

/// Each slot is the top of a key over a score.
pub(super) struct EvalCache(Box<[Cell<u64>]>);

impl EvalCache {
    /// No larger than a search of this many nodes can fill.
    pub fn new(nodes: Option<u64>) -> EvalCache {
        let slots = nodes.unwrap_or(MAX_SLOTS).min(MAX_SLOTS).next_power_of_two();
        EvalCache(vec![Cell::new(0); slots as usize].into())
    }

    #[inline(always)]
    pub fn get_or_insert(&self, key: u64, evaluator: impl FnOnce() -> i32) -> i32 {
        let (slot, check) = (&self.0[key as usize & (self.0.len() - 1)], key >> SCORE_BITS);
        if slot.get() >> SCORE_BITS != check {
            let score = evaluator().clamp(i16::MIN.into(), i16::MAX.into());
            slot.set(check << SCORE_BITS | u64::from(score as u16));
        }
        i32::from(slot.get() as i16)
    }
}
