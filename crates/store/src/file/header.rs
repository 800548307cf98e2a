//! The first 320 bytes: the file's size, how it was closed, and its last two commits.

use xxhash_rust::xxh3::xxh3_128;

use super::{Mender, PAGE, Pointer, number, u32_at};

const MAGIC: &[u8] = b"redb\x1A\x0A\xA9\x0D\x0A";
const FORMAT: u8 = 3;
const COMMITS_AT: usize = 64;
const COMMIT_BYTES: usize = 128;
pub const HEADER_BYTES: usize = COMMITS_AT + 2 * COMMIT_BYTES;

#[derive(Clone, Copy)]
pub struct Commit {
    pub id: u128,
    /// The list of tables that leads to the entries.
    pub tables: Option<Pointer>,
    /// The list of redb's own tables.
    pub system: Option<Pointer>,
}

pub struct Header {
    /// The commit that the header calls current, then the other. `None` if its checksum fails.
    pub commits: [Option<Commit>; 2],
    /// `None` if the bytes around them are damaged.
    pub flags: Option<Flags>,
    /// Whether redb would accept the sizes.
    pub fits_file: bool,
}

#[derive(Clone, Copy)]
pub struct Flags {
    pub left_open: bool,
    /// The current commit's pages were all on the disk before the header named it.
    pub two_phase: bool,
}

impl Header {
    pub fn read(file: &[u8], mender: &mut Mender) -> Self {
        let flags = file.get(MAGIC.len()).copied().filter(|&flags| flags < 8 && file.starts_with(MAGIC));
        let current = usize::from(flags.unwrap_or(0) & 1);
        let commits = [current, current ^ 1].map(|slot| {
            let bytes = file.get(COMMITS_AT + slot * COMMIT_BYTES..)?.get(..COMMIT_BYTES)?;
            let bytes = mender.mend(bytes, |bytes| {
                let (body, checksum) = bytes.split_at(COMMIT_BYTES - 16);
                body[0] == FORMAT && xxh3_128(body).to_le_bytes() == checksum
            })?;
            let root =
                |present: usize, at| (bytes[present] != 0).then(|| Pointer::root(&bytes, at)).flatten();
            Some(Commit { id: number::<8>(&bytes, 104)?, tables: root(1, 8), system: root(2, 40) })
        });
        // The page size, a region's header and data pages, and the number of full regions.
        let layout = [12, 16, 20, 24].map(|at| u32_at(file, at));
        let fits_file = layout == [PAGE, 0, 1 << 20, 0].map(Some)
            && file.len().is_multiple_of(PAGE)
            && u32_at(file, 28).is_some_and(|pages| (1..file.len() / PAGE).contains(&pages));
        let flags = flags.map(|flags| Flags { left_open: flags & 2 != 0, two_phase: flags & 4 != 0 });
        Self { commits, flags, fits_file }
    }

    /// The commit that holds the last save, if the header can still tell.
    pub fn latest(&self) -> Option<Commit> {
        match (self.commits, self.flags) {
            ([Some(one), Some(other)], _) => Some(if other.id > one.id { other } else { one }),
            ([Some(current), None], Some(_)) => Some(current),
            // Closing commits once more, without changing an entry.
            ([None, Some(other)], Some(Flags { left_open: false, two_phase: true })) => Some(other),
            _ => None,
        }
    }
}
