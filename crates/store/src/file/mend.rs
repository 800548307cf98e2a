//! Puts one wrong byte right, by trying every change until the checksum agrees.

use std::borrow::Cow;

/// Bytes to hash for each of the two rounds of tries: about a second's work.
const EFFORT: usize = 1 << 30;
const BYTES_PER_EFFORT: usize = 16;

pub struct Mender {
    /// What is left for the common faults, a bit or a whole byte turned over, and for all other values.
    effort: [usize; 2],
}

impl Mender {
    pub const fn none() -> Self {
        Self { effort: [0, 0] }
    }

    pub const fn quick() -> Self {
        Self { effort: [EFFORT / 8, 0] }
    }

    pub const fn thorough() -> Self {
        Self { effort: [EFFORT, EFFORT] }
    }

    /// The bytes as they are if they are right, or else with one changed so that they are.
    pub fn mend<'a>(&mut self, bytes: &'a [u8], is_right: impl Fn(&[u8]) -> bool) -> Option<Cow<'a, [u8]>> {
        if is_right(bytes) {
            return Some(Cow::Borrowed(bytes));
        }
        // A page is filled up with zeros, though its last byte in use may have become one too.
        let used = bytes.len().min(bytes.iter().rposition(|&byte| byte != 0)? + 2);
        let cost_of_change = used.saturating_mul(used) / BYTES_PER_EFFORT + 1;
        let (common, rare): (Vec<u8>, Vec<u8>) =
            (1..=u8::MAX).partition(|&change| change.is_power_of_two() || change == u8::MAX);
        for (changes, effort) in [common, rare].into_iter().zip(&mut self.effort) {
            *effort = effort.checked_sub(cost_of_change.saturating_mul(changes.len()))?;
            let mut copy = bytes.to_vec();
            for at in 0..used {
                for change in &changes {
                    copy[at] = bytes[at] ^ change;
                    if is_right(&copy) {
                        return Some(Cow::Owned(copy));
                    }
                }
                copy[at] = bytes[at];
            }
        }
        None
    }
}
