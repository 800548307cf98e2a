//! One page: a leaf of keys and values, or a branch of keys and pointers. No number in it is trusted.

use std::str;

use xxhash_rust::xxh3::xxh3_128;

use super::{number, u32_at};
use crate::database::TABLE_NAME;

pub const PAGE: usize = 4096;
const LEAF: u8 = 1;
const BRANCH: u8 = 2;

#[derive(Clone, Copy)]
pub struct Pointer {
    /// The page's index in the low bits, and in the top five the power of two that its size is multiplied by.
    pub number: u64,
    pub checksum: u128,
}

impl Pointer {
    pub fn root(bytes: &[u8], at: usize) -> Option<Self> {
        Some(Self { number: number::<8>(bytes, at)? as u64, checksum: number::<16>(bytes, at + 8)? })
    }

    /// As much of the page as the file has.
    pub fn bytes(self, file: &[u8]) -> &[u8] {
        let size = (PAGE as u64) << (self.number >> 59);
        let start = (self.number & 0xFF_FFFF_FFFF).saturating_mul(size).saturating_add(PAGE as u64);
        let within = |offset: u64| offset.min(file.len() as u64) as usize;
        &file[within(start)..within(start.saturating_add(size))]
    }
}

/// Keys or values that all have one width are stored without a list of where each ends.
#[derive(Clone, Copy, Default)]
pub struct Widths {
    key: Option<usize>,
    value: Option<usize>,
}

/// A value in a list of tables.
pub struct Table {
    pub root: Option<Pointer>,
    pub widths: Widths,
    pub length: usize,
}

impl Table {
    pub fn read(value: &[u8]) -> Option<Self> {
        let value = value.first_chunk::<52>()?;
        let width = |at: usize| u32_at(value, at + 1).filter(|_| value[at] != 0);
        let widths = Widths { key: width(42), value: width(47) };
        Some(Self {
            root: Pointer::root(value, 10).filter(|_| value[9] != 0),
            widths,
            length: u32_at(value, 1)?,
        })
    }
}

/// One of the game's entries. Its text is `None` if the value is no MessagePack string.
pub struct Entry<'a> {
    pub key: &'a str,
    pub text: Option<&'a str>,
}

impl<'a> Entry<'a> {
    pub fn read(key: &'a [u8], value: Option<&'a [u8]>) -> Option<Self> {
        let text = value.and_then(|value| rmp::decode::read_str_from_slice(value).ok());
        let text = text.filter(|(_, rest)| rest.is_empty()).map(|(text, _)| text);
        Some(Self { key: str::from_utf8(key).ok()?, text })
    }
}

pub struct Page<'a> {
    bytes: &'a [u8],
    widths: Widths,
    pub is_leaf: bool,
    /// A branch has one child more.
    pub keys: usize,
}

impl<'a> Page<'a> {
    pub fn new(bytes: &'a [u8], widths: Widths) -> Option<Self> {
        let &[kind, _, low, high] = bytes.first_chunk()?;
        let keys = usize::from(u16::from_le_bytes([low, high]));
        (matches!(kind, LEAF | BRANCH) && keys > 0).then_some(Self {
            bytes,
            widths,
            is_leaf: kind == LEAF,
            keys,
        })
    }

    pub fn checksum(&self) -> Option<u128> {
        let end = if self.is_leaf { self.value_bound(self.keys) } else { self.key_bound(self.keys) };
        Some(xxh3_128(self.bytes.get(..end?)?))
    }

    pub fn key(&self, index: usize) -> Option<&'a [u8]> {
        self.bytes.get(self.key_bound(index)?..self.key_bound(index + 1)?)
    }

    pub fn value(&self, index: usize) -> Option<&'a [u8]> {
        self.bytes.get(self.value_bound(index)?..self.value_bound(index + 1)?)
    }

    pub fn child(&self, index: usize) -> Option<Pointer> {
        let checksum = number::<16>(self.bytes, 8 + 16 * index)?;
        Some(Pointer {
            number: number::<8>(self.bytes, 8 + 16 * (self.keys + 1) + 8 * index)? as u64,
            checksum,
        })
    }

    fn key_ends_at(&self) -> usize {
        if self.is_leaf { 4 } else { 8 + 24 * (self.keys + 1) }
    }

    fn value_ends_at(&self) -> usize {
        self.key_ends_at() + if self.widths.key.is_none() { 4 * self.keys } else { 0 }
    }

    /// Where key `index` starts, which is where the one before it ends.
    fn key_bound(&self, index: usize) -> Option<usize> {
        let has_value_ends = self.is_leaf && self.widths.value.is_none();
        let first = self.value_ends_at() + if has_value_ends { 4 * self.keys } else { 0 };
        self.bound(index, first, self.widths.key, self.key_ends_at())
    }

    fn value_bound(&self, index: usize) -> Option<usize> {
        self.bound(index, self.key_bound(self.keys)?, self.widths.value, self.value_ends_at())
    }

    fn bound(&self, index: usize, first: usize, width: Option<usize>, ends_at: usize) -> Option<usize> {
        match width {
            Some(width) => first.checked_add(width.checked_mul(index)?),
            None if index == 0 => Some(first),
            None => u32_at(self.bytes, ends_at + 4 * (index - 1)),
        }
    }
}

/// Whatever looks like an entry in what looks like a leaf at the start of `bytes`.
pub fn loose_entries(bytes: &[u8]) -> impl Iterator<Item = Entry<'_>> {
    const LONGEST_KEY: usize = 255;
    loose_leaf(bytes).into_iter().flat_map(|leaf| {
        (0..leaf.keys).filter_map(move |index| {
            let key = leaf.key(index).filter(|key| (1..=LONGEST_KEY).contains(&key.len()))?;
            Entry::read(key, leaf.value(index)).filter(|entry| !entry.key.contains(char::is_control))
        })
    })
}

/// Every list of tables in the file, in use or not.
pub fn loose_roots(file: &[u8]) -> impl Iterator<Item = Pointer> {
    file.chunks(PAGE).skip(1).zip(0..).filter_map(|(bytes, number)| {
        let leaf = loose_leaf(bytes).filter(|leaf| leaf.key(0) == Some(TABLE_NAME.as_bytes()))?;
        Some(Pointer { number, checksum: leaf.checksum()? })
    })
}

fn loose_leaf(bytes: &[u8]) -> Option<Page<'_>> {
    Page::new(bytes, Widths::default()).filter(|page| page.is_leaf && page.keys < PAGE / 4)
}

pub fn is_page(bytes: &[u8]) -> bool {
    Page::new(bytes, Widths::default()).is_some()
}
