//! The tunes and their accompaniments, in 6/8.
//!
//! A bar is six pulses. A hexadecimal digit plucks a string, and a dot lets it ring.

pub const BARS: usize = 8;

pub struct Tune {
    /// Each digit is a degree of the scale: 0 and 7 are the tonic.
    pub melody: [&'static [u8; 6]; BARS],
    /// The degree on which each bar's triad stands.
    pub chords: [i32; BARS],
}

const I: i32 = 0;
const II: i32 = 1;
const IV: i32 = 3;
const V: i32 = 4;
const VI: i32 = 5;

pub const TUNES: [Tune; 10] = [
    Tune {
        melody: [b"4.77.9", b"a.8.7.", b"9.77.4", b"6.8...", b"4.77.9", b"a.c.a.", b"8.66.8", b"7....."],
        chords: [I, IV, I, V, I, IV, V, I],
    },
    Tune {
        melody: [b"c.ca.c", b"a.7.5.", b"b.b9.b", b"9.7.4.", b"8.86.8", b"b.8.6.", b"7.9.4.", b"7....."],
        chords: [IV, IV, I, I, V, V, I, I],
    },
    Tune {
        melody: [b"b97b97", b"8.6.4.", b"b86b86", b"9.7.4.", b"479b97", b"57ac.a", b"b.a8.6", b"7....."],
        chords: [I, V, V, I, I, IV, V, I],
    },
    Tune {
        melody: [b"9..7.9", b"a....7", b"9..7.4", b"6.....", b"5..7.9", b"c..a.7", b"8..6.8", b"7....."],
        chords: [VI, IV, I, V, VI, IV, V, I],
    },
    Tune {
        melody: [b".44.24", b"7.4.2.", b".55.35", b"6.4.1.", b".44.24", b"7.9.7.", b".86.46", b"7....."],
        chords: [I, I, IV, V, I, I, V, I],
    },
    Tune {
        melody: [b"7.ac.a", b"b..9..", b"8.ab.8", b"9..7..", b"5.7a.7", b"9.7.4.", b"4.68.6", b"7....."],
        chords: [IV, I, V, I, IV, I, V, I],
    },
    Tune {
        melody: [b"2.4.7.", b"5..3.5", b"4.6.8.", b"6..4..", b"9.7.4.", b"5.7a.5", b"4.3.1.", b"2....."],
        chords: [I, IV, V, V, I, IV, V, I],
    },
    Tune {
        melody: [b"8.a.8.", b"6.8b..", b"9.b.9.", b"5.79..", b"a.85.8", b"6.4.6.", b"79b974", b"7....."],
        chords: [II, V, I, VI, II, V, I, I],
    },
    Tune {
        melody: [b"b..9ab", b"c..a..", b"b.a.8.", b"9....4", b"7..789", b"a..7.5", b"4.6.8.", b"7....."],
        chords: [I, IV, V, I, I, IV, V, I],
    },
    Tune {
        melody: [b"7.6745", b"4..2..", b"5.4578", b"6..4..", b"9.89ab", b"a.7.5.", b"468b86", b"7....."],
        chords: [I, I, IV, V, I, IV, V, I],
    },
];

/// What the thumbs play: 0 is the chord's root, 2 its third and 4 its fifth. Those in three beats pull against the
/// tunes' two.
pub const FIGURES: [&[u8; 6]; 6] = [b"0..4..", b"0.4.2.", b"0.42.4", b"0..4.2", b"0.2.4.", b"0....4"];
