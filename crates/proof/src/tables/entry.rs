//! One position's value, in a byte.

use std::cmp::Ordering;

use fanorona_engine::QUIET_TURN_LIMIT;

/// A draw, or a win or a loss with its distance, for the side to move. Greater is better.
///
/// The distance counts both sides' turns up to a block, or up to and including a capture. So the result stands under
/// the 25-turn rule exactly when the distance and the quiet turns already played add up to 50 at most. A capture
/// that leads to a result which does not stand counts as 51 turns, so that no result which needs it does either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(i8);

impl Entry {
    pub(super) const DRAW: Entry = Entry(0);
    pub(super) const TOO_LATE: u32 = QUIET_TURN_LIMIT + 1;
    pub(super) const MAX_DISTANCE: u32 = i8::MAX as u32 - 1;

    pub(super) const fn win(distance: u32) -> Entry {
        Entry(i8::MAX - distance as i8)
    }

    pub(super) const fn loss(distance: u32) -> Entry {
        Entry(distance as i8 - i8::MAX)
    }

    /// `Greater` for a win and `Less` for a loss, the draw rules aside.
    #[inline(always)]
    pub fn unhurried(self) -> Ordering {
        self.0.cmp(&0)
    }

    /// The same under the draw rules, after `quiet` turns without a capture.
    #[inline(always)]
    pub fn after(self, quiet: u32) -> Ordering {
        let in_time = self.distance().is_some_and(|turns| quiet.saturating_add(turns) <= QUIET_TURN_LIMIT);
        if in_time { self.unhurried() } else { Ordering::Equal }
    }

    #[inline(always)]
    pub fn distance(self) -> Option<u32> {
        (self != Entry::DRAW).then(|| i8::MAX.unsigned_abs().saturating_sub(self.0.unsigned_abs()).into())
    }

    /// The value of a paika that leaves the other side this entry.
    #[inline(always)]
    pub(super) fn before_paika(self) -> Entry {
        Entry(self.0.signum() - self.0)
    }

    #[inline(always)]
    pub(super) fn before_capture(self) -> Entry {
        let distance = if self.after(0).is_eq() { Entry::TOO_LATE } else { 1 };
        Entry(Entry::loss(distance).0 * self.0.signum())
    }

    #[inline(always)]
    pub(super) fn from_byte(byte: u8) -> Entry {
        Entry(byte.cast_signed())
    }

    #[inline(always)]
    pub(super) fn to_byte(self) -> u8 {
        self.0.cast_unsigned()
    }
}
