//! The opening book: the best turns near the root of the opening tree, few enough to build in.

use std::sync::LazyLock;

use crate::board::mix;
use crate::{Analysis, Game, OpeningTree};

static BOOK: LazyLock<OpeningTree> = LazyLock::new(|| {
    OpeningTree::parse(include_str!("../data/book.txt")).expect("the shipped book is whole")
});

/// One of the book's turns, picked by `seed`.
pub(crate) fn look_up(game: &Game, seed: u64) -> Option<Analysis> {
    let mut known = BOOK.look_up(game)?;
    let line = known.lines.swap_remove((mix(seed) % known.lines.len() as u64) as usize);
    Some(Analysis { lines: vec![line], ..known })
}
