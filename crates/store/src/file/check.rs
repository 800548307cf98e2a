//! Tells damage from what a kill or a full disk leaves, which redb puts right by itself.

use super::{
    Header, Mender, entries_of,
    header::{Commit, HEADER_BYTES},
    tree::tables_are_whole,
};
use crate::Entries;

/// redb makes a new file this long before it writes anything to it.
const NEW_FILE_BYTES: usize = 1_056_768;

pub enum Verdict {
    /// No store was ever finished in this file, or all of it has been wiped.
    Blank,
    Sound(Contents),
    Damaged,
}

/// What redb will find on opening the file.
pub struct Contents {
    pub entries: Entries,
    /// Of all the entries: any change to them changes it.
    pub checksum: u128,
    commit: u128,
}

pub fn check(file: &[u8]) -> Verdict {
    let header = Header::read(file, &mut Mender::none());
    let ([Some(mut first), Some(mut second)], Some(flags), true) =
        (header.commits, header.flags, header.fits_file)
    else {
        let is_new = file.len() == NEW_FILE_BYTES && file[HEADER_BYTES..].iter().all(|&byte| byte == 0);
        return if is_new || file.is_empty() { Verdict::Blank } else { Verdict::Damaged };
    };
    // The header may have reached the disk before its commit's pages did. redb then falls back on the commit before.
    let may_be_unfinished = flags.left_open && !flags.two_phase;
    if may_be_unfinished && second.id > first.id {
        (first, second) = (second, first);
    }
    let whole = |commit: Commit| {
        let tree = entries_of(file, commit.tables, &mut Mender::none());
        (tree.holes.is_empty() && tables_are_whole(file, commit.system)).then_some((commit, tree))
    };
    match whole(first).or_else(|| may_be_unfinished.then(|| whole(second))?) {
        Some((commit, tree)) if tree.is_whole() => Verdict::Sound(Contents {
            entries: tree.entries,
            checksum: commit.tables.map_or(0, |tables| tables.checksum),
            commit: commit.id,
        }),
        _ => Verdict::Damaged,
    }
}

/// The entries of a later commit that redb would drop as unfinished, if they can all be read.
/// It may have been finished and then damaged; if it was not, keeping it does no harm.
pub fn later_commit(file: &[u8], contents: &Contents) -> Option<Entries> {
    let later =
        Header::read(file, &mut Mender::none()).latest().filter(|later| later.id > contents.commit)?;
    let tree = entries_of(file, later.tables, &mut Mender::quick());
    (tree.is_whole() && tree.entries != contents.entries).then_some(tree.entries)
}
