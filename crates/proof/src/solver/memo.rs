//! The hash table of facts and estimates. Threads share it without locks, and it is all that a checkpoint holds.
//!
//! An entry is two words: its data, and its hash xor its data, so that a torn one matches nothing. When a bucket is
//! full the entry that took least work goes, and is found again if it is needed.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fanorona_engine::Side;
use fanorona_engine::bitboard::mix;

use super::node::{Fact, Node, Standing, Status};
use crate::files::{Reader, Writer};
use crate::memory::{Words, prefetch};
use crate::{Claim, Error, Goal};

type Slot = [AtomicU64; 2];
type Bucket = [Slot; 4];

/// The data, from its lowest bit: what kind of entry it is, more bits of hash, the work, and the estimate or the count.
const FOR_WIN: u64 = 1;
const SETTLED: u64 = 2;
const KIND: u64 = FOR_WIN | SETTLED;
const CHECK: u64 = (1 << WORK_SHIFT) - 1 - KIND;
const WORK_SHIFT: u32 = 24;
const VALUE_SHIFT: u32 = 44;

/// Work and estimates keep the top 20 bits of their floats, below the sign.
const FLOAT_SHIFT: u32 = 11;
const FLOAT: u64 = (1 << 20) - 1;

/// Most entries took less, and a checkpoint leaves them to be found again.
const LEAST_SAVED_WORK: f32 = 3.0;

/// A board, its mover and the attacker.
#[derive(Clone, Copy)]
pub struct Key {
    pub hash: u64,
    check: u64,
}

impl Key {
    #[inline(always)]
    pub fn new(node: Node, claim: Claim) -> Key {
        let sides =
            u64::from(node.mover == Side::Black) << 62 | u64::from(claim.attacker() == Side::Black) << 63;
        let own = mix(node.board.own | sides);
        // With a bit that is always set, it never matches an empty slot.
        Key { hash: mix(own ^ node.board.foe), check: own & CHECK | 4 }
    }

    /// The data in `slot`, if it is this key's.
    #[inline(always)]
    fn read(self, slot: &Slot) -> Option<u64> {
        let data = slot[0].load(Relaxed);
        (slot[1].load(Relaxed) ^ data == self.hash && data & CHECK == self.check).then_some(data)
    }
}

pub struct Memo(Words);

impl Memo {
    pub fn new(bytes: usize) -> Result<Memo, Error> {
        Words::zeroed(bytes.max(size_of::<Bucket>())).map(Memo)
    }

    #[inline(always)]
    fn buckets(&self) -> &[Bucket] {
        self.0.get().as_chunks().0.as_chunks().0
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &Bucket {
        let buckets = self.buckets();
        &buckets[((u128::from(key.hash) * buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.bucket(key));
    }

    /// A fact that covers `quiet`, or else the estimate for `goal`. That may be from any count: it is only a guide.
    #[inline(always)]
    pub fn get(&self, key: Key, quiet: u32, goal: Goal) -> Option<Standing> {
        let mut open = None;
        for data in self.bucket(key).iter().filter_map(|slot| key.read(slot)) {
            let (found, standing) = unpack(data);
            match standing.status {
                Status::Settled(fact) if fact.covers(quiet) => return Some(standing),
                Status::Open(_) if found == goal => open = Some(standing),
                _ => {}
            }
        }
        open
    }

    #[inline(always)]
    pub fn put(&self, key: Key, goal: Goal, standing: Standing) {
        let float = |value: f32| u64::from(value.to_bits() >> FLOAT_SHIFT);
        let (kind, goal, value) = match standing.status {
            Status::Settled(fact) => (SETTLED, fact.goal, fact.quiet.into()),
            Status::Open(cost) => (0, goal, float(cost)),
        };
        let kind = kind | if goal == Goal::Win { FOR_WIN } else { 0 };
        self.insert(key, value << VALUE_SHIFT | float(standing.work) << WORK_SHIFT | key.check | kind);
    }

    #[inline(always)]
    fn insert(&self, key: Key, data: u64) {
        // A fact takes the place of its estimate. Facts of both goals, and an estimate between them, can stand together.
        let worth = |slot: &&Slot| match key.read(slot) {
            Some(old) if old & KIND == data & KIND => 0,
            Some(old) if old & SETTLED == 0 && data & SETTLED != 0 => 1,
            _ => 2 + (slot[0].load(Relaxed) >> WORK_SHIFT & FLOAT),
        };
        let bucket = self.bucket(key);
        let slot = bucket.iter().min_by_key(worth).unwrap_or(&bucket[0]);
        slot[0].store(data, Relaxed);
        slot[1].store(data ^ key.hash, Relaxed);
    }

    /// No search may be running.
    pub fn write(&self, file: &mut Writer) -> Result<(), Error> {
        let entries =
            self.buckets().as_flattened().iter().map(|slot| slot.each_ref().map(|word| word.load(Relaxed)));
        let mut batch = Vec::new();
        for words in entries.filter(|words| unpack(words[0]).1.work >= LEAST_SAVED_WORK) {
            batch.extend(words.map(u64::to_le_bytes).as_flattened());
            if batch.len() >= 1 << 16 {
                file.write(&batch)?;
                batch.clear();
            }
        }
        file.write(&batch)
    }

    /// The table that wrote the entries may have had another size.
    pub fn read(&self, file: &mut Reader) -> Result<(), Error> {
        while file.left() > 0 {
            let mut batch = vec![0; file.left().min(1 << 16) as usize];
            file.read(&mut batch)?;
            for words in batch.as_chunks().0.as_chunks::<2>().0 {
                let [data, mixed] = words.map(u64::from_le_bytes);
                self.insert(Key { hash: mixed ^ data, check: data & CHECK }, data);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn unpack(data: u64) -> (Goal, Standing) {
    let float = |bits: u64| f32::from_bits(((bits & FLOAT) as u32) << FLOAT_SHIFT);
    let (goal, value) = (if data & FOR_WIN == 0 { Goal::Hold } else { Goal::Win }, data >> VALUE_SHIFT);
    let status = if data & SETTLED == 0 {
        Status::Open(float(value))
    } else {
        Status::Settled(Fact { goal, quiet: value as u32 })
    };
    (goal, Standing { status, work: float(data >> WORK_SHIFT) })
}
