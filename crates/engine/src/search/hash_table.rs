//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    /// The best child's [`tag`], or 0.
    pub best: u32,
}

/// Twelve bits that tell a child from its siblings. A clash only spoils the order they are tried in.
#[inline(always)]
pub(super) fn tag(key: u64) -> u32 {
    ((key >> 52) as u32).max(1)
}

// An entry's bits, from the lowest: score 16, depth 7, bound 2, best 12, age 3, and 24 of the key.
const DEPTH_SHIFT: u32 = 16;
const BOUND_SHIFT: u32 = 23;
const BEST_SHIFT: u32 = 25;
const AGE_SHIFT: u32 = 37;
const CHECK_SHIFT: u32 = 40;
const AGES: u64 = 8;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(crate) struct HashTable {
    buckets: Vec<Bucket>,
    age: u64,
}

impl HashTable {
    /// Takes less where that much memory cannot be had.
    pub fn new(kib: usize) -> HashTable {
        let mut count = kib.saturating_mul(1024 / size_of::<Bucket>()).clamp(1, u32::MAX as usize);
        let mut buckets = Vec::new();
        while buckets.try_reserve_exact(count).is_err() && count > 1 {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        HashTable { buckets, age: 0 }
    }

    pub fn kib(&self) -> usize {
        size_of_val(&self.buckets[..]) / 1024
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks what is stored so far as the first to be replaced.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u64::from(key as u32) * self.buckets.len() as u64) >> 32) as usize]
    }

    /// Starts fetching an entry from memory, which takes about as long as a node does.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        let _bucket = std::ptr::from_ref(self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every such processor has the instruction, and it reads nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_bucket.cast());
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let word =
            self.bucket(key).0.iter().map(|slot| slot.load(Relaxed)).find(|&word| matches(word, key))?;
        let bound = match word >> BOUND_SHIFT & 3 {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let best = (word >> BEST_SHIFT & 0xfff) as u32;
        Some(Entry { score: (word as i16).into(), depth: stored_depth(word), bound, best })
    }

    #[inline(always)]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let worth = |word: u64| match word {
            _ if matches(word, key) => i32::MIN,
            0 => i32::MIN + 1,
            _ => stored_depth(word) - 4 * (self.age.wrapping_sub(word >> AGE_SHIFT) % AGES) as i32,
        };
        let slots = &self.bucket(key).0;
        let slot = slots.iter().min_by_key(|slot| worth(slot.load(Relaxed))).unwrap_or(&slots[0]);
        let word = u64::from(entry.score as u16)
            | (entry.depth as u64) << DEPTH_SHIFT
            | (entry.bound as u64) << BOUND_SHIFT
            | u64::from(entry.best) << BEST_SHIFT
            | self.age << AGE_SHIFT
            | key >> CHECK_SHIFT << CHECK_SHIFT;
        slot.store(word, Relaxed);
    }
}

#[inline(always)]
fn matches(word: u64, key: u64) -> bool {
    (word ^ key) >> CHECK_SHIFT == 0
}

#[inline(always)]
fn stored_depth(word: u64) -> i32 {
    (word >> DEPTH_SHIFT & 0x7f) as i32
}
