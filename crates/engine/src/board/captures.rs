//! Which steps capture, and what they take.

use super::{AXES, Board, STRIDE, direction, neighbours};

/// Where one stone can step to capture.
#[derive(Clone, Copy)]
pub(crate) struct Targets {
    pub approach: u64,
    pub withdrawal: u64,
}

impl Targets {
    /// Calls `visit` with the landing point and the victims of each of these steps.
    #[inline(always)]
    pub fn each_capture(self, from: u32, foe: u64, mut visit: impl FnMut(u32, u64)) {
        // One loop for both kinds, since each loop's end costs a mispredicted branch.
        let Targets { mut approach, mut withdrawal } = self;
        while approach | withdrawal != 0 {
            let to = (approach | withdrawal).trailing_zeros();
            let approaches = approach & 1 << to;
            approach ^= approaches;
            withdrawal &= !(1 << to ^ approaches);
            let (origin, other) = std::hint::select_unpredictable(approaches != 0, (to, from), (from, to));
            visit(to, line(origin, direction(other, origin), foe));
        }
    }
}

/// A stone's surroundings are looked up after rotating the stone to this bit.
const CENTRE: u32 = 2 * STRIDE + 2;

/// The enemy stones at one distance from a stone, and the steps that capture each pattern of them.
struct Ring<const PATTERNS: usize> {
    mask: u64,
    /// Multiplying by this packs the ring's three ranks into the top bits, without carries.
    gather: u64,
    /// Steps, as bits around bit `STRIDE + 1`.
    steps: [u32; PATTERNS],
}

/// Approach takes a stone two points ahead; withdrawal, one point behind.
static AHEAD: Ring<2048> = Ring::new(2, 1 << 53 | 1 << 34 | 1 << 19);
static BEHIND: Ring<512> = Ring::new(-1, 1 << 44 | 1 << 37 | 1 << 30);

impl<const PATTERNS: usize> Ring<PATTERNS> {
    const SHIFT: u32 = 64 - PATTERNS.ilog2();

    const fn new(distance: i32, gather: u64) -> Self {
        let mut ring = Ring { mask: 0, gather, steps: [0; PATTERNS] };
        let mut pattern = 1;
        while pattern < 256 {
            let (mut enemies, mut steps, mut way) = (0u64, 0, 0);
            while way < 8 {
                let offset = AXES[way / 2].0 as i32 * if way % 2 == 0 { 1 } else { -1 };
                if pattern >> way & 1 == 1 {
                    enemies |= 1 << (CENTRE as i32 + distance * offset);
                    steps |= 1 << (STRIDE as i32 + 1 + offset);
                }
                way += 1;
            }
            let slot = (enemies.wrapping_mul(gather) >> Self::SHIFT) as usize;
            assert!(slot != 0 && ring.steps[slot] == 0, "two patterns share a slot");
            ring.steps[slot] = steps;
            ring.mask |= enemies;
            pattern += 1;
        }
        ring
    }

    #[inline(always)]
    fn steps(&self, centred: u64) -> u64 {
        self.steps[((centred & self.mask).wrapping_mul(self.gather) >> Self::SHIFT) as usize].into()
    }
}

/// The points of `open` that a stone on `from` captures by stepping to.
#[inline(always)]
pub(crate) fn targets(from: u32, foe: u64, open: u64) -> Targets {
    let centred = foe.rotate_left(direction(from, CENTRE));
    let back = direction(STRIDE + 1, from);
    let open = open & neighbours(from);
    Targets {
        approach: AHEAD.steps(centred).rotate_left(back) & open,
        withdrawal: BEHIND.steps(centred).rotate_left(back) & open,
    }
}

/// The unbroken line of `foe` that starts next to `origin`, going `way`.
#[inline(always)]
pub(crate) fn line(origin: u32, way: u32, foe: u64) -> u64 {
    // Doubling the stride covers the longest line, of seven, without a branch.
    let mut taken = (1u64 << origin).rotate_left(way) & foe;
    taken |= taken.rotate_left(way) & foe;
    let pairs = foe & foe.rotate_left(way);
    taken |= taken.rotate_left(2 * way) & pairs;
    taken | taken.rotate_left(4 * way) & pairs & pairs.rotate_left(2 * way)
}

impl Board {
    /// The mover's stones that can capture, given the empty points.
    #[inline(always)]
    pub fn capturers(self, empty: u64) -> u64 {
        let Board { own, foe } = self;
        let mut found = 0;
        for (step, through) in AXES {
            let up = empty >> step & (foe >> (2 * step) | foe << step);
            let down = empty << step & (foe << (2 * step) | foe >> step);
            found |= (up | down) & through;
        }
        found & own
    }

    /// How many steps the mover's stones have, captures or not.
    #[inline(always)]
    pub fn count_steps(self, empty: u64) -> u32 {
        let mut count = 0;
        for (step, through) in AXES {
            let stones = self.own & through;
            count += (stones << step & empty).count_ones() + (stones >> step & empty).count_ones();
        }
        count
    }

    /// The points where an enemy stone is, or would be, the first victim of one of the mover's steps.
    #[inline(always)]
    pub fn attacked(self, empty: u64) -> u64 {
        let mut found = 0;
        for (step, through) in AXES {
            let up = self.own & through & empty >> step;
            let down = self.own & through & empty << step;
            found |= up << (2 * step) | up >> step | down >> (2 * step) | down << step;
        }
        found
    }
}
