//! Reads redb's file, version 3, without redb, which panics on a damaged one and cannot open any on a full disk.
//!
//! The file is a header and pages. The header names the last two commits. Each commit is a tree of pages, in which
//! every pointer carries the checksum of the page that it points to. Pages that are no longer used keep their bytes.

mod check;
mod header;
mod mend;
mod page;
mod read;
mod tree;

pub use check::{Contents, Verdict, check, later_commit};
pub use header::Header;
pub use mend::Mender;
pub use page::{Entry, PAGE, Pointer, is_page, loose_entries, loose_roots};
pub use read::read;
pub use tree::{Tree, entries_of};

fn number<const N: usize>(bytes: &[u8], at: usize) -> Option<u128> {
    let mut wide = [0; 16];
    wide[..N].copy_from_slice(bytes.get(at..)?.first_chunk::<N>()?);
    Some(u128::from_le_bytes(wide))
}

fn u32_at(bytes: &[u8], at: usize) -> Option<usize> {
    number::<4>(bytes, at).map(|number| number as usize)
}
