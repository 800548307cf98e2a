//! Search parameters under test.
use std::cell::Cell;
pub const DEFAULTS: [i32; 24] = [
    4, 100, 100, 3, // 0 q depth, 1 q beta margin, 2 q alpha margin, 3 q width
    100, 50, 5,  // 4 rfp base, 5 rfp per depth, 6 rfp max depth
    3,  // 7 order by eval from depth
    40, // 8 lmr scale
    1,  // 9 single reply ext
    0,  // 10 aspiration
    0,  // 11 eval lmr divisor
    0,  // 12 lmp
    0,  // 13 handmade
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
];
thread_local! { pub static P: Cell<[i32; 24]> = const { Cell::new(DEFAULTS) }; }
