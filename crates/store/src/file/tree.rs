//! Follows a commit's pointers, and notes where they fail.

use std::collections::HashSet;

use super::{
    Entry, Mender, Pointer,
    page::{Page, Table, Widths},
};
use crate::{Entries, database::TABLE_NAME};

const MAX_DEPTH: usize = 32;

/// The keys after one and up to another. `None` is no limit.
#[derive(Clone, Default)]
pub struct Span {
    after: Option<Vec<u8>>,
    up_to: Option<Vec<u8>>,
}

impl Span {
    pub fn contains(&self, key: &[u8]) -> bool {
        self.after.as_deref().is_none_or(|after| key > after)
            && self.up_to.as_deref().is_none_or(|last| key <= last)
    }
}

/// A page that is not as it was written.
pub struct Hole<'a> {
    pub span: Span,
    pub remains: &'a [u8],
}

#[derive(Default)]
pub struct Tree<'a> {
    /// Proved by their checksums to belong to the commit.
    pub entries: Entries,
    /// How many it had, if that can be read.
    pub length: Option<usize>,
    pub holes: Vec<Hole<'a>>,
    /// Keys whose value is no text. With `is_garbled`, this is damage that redb copied and gave a new checksum.
    pub without_text: Vec<String>,
    /// A key is no text, or is not where redb would look for it.
    pub is_garbled: bool,
}

impl Tree<'_> {
    pub fn is_whole(&self) -> bool {
        self.holes.is_empty() && self.without_text.is_empty() && !self.is_garbled
    }
}

/// The game's entries under a list of tables.
pub fn entries_of<'a>(file: &'a [u8], tables: Option<Pointer>, mender: &mut Mender) -> Tree<'a> {
    let mut walk = Walk { file, mender, seen: HashSet::new(), holes: Vec::new() };
    let mut table = None;
    walk.tree(tables, Widths::default(), &mut |key, value, _| {
        if key == TABLE_NAME.as_bytes() {
            table = Table::read(value);
        }
    });
    let mut tree = Tree { length: table.as_ref().map(|table| table.length), ..Tree::default() };
    let mut entries: Vec<(String, String)> = Vec::new();
    walk.tree(table.and_then(|table| table.root), Widths::default(), &mut |key, value, span| {
        let Some(entry) = Entry::read(key, Some(value)) else { return tree.is_garbled = true };
        tree.is_garbled |=
            !span.contains(key) || entries.last().is_some_and(|(last, _)| **last >= *entry.key);
        match entry.text {
            Some(text) => entries.push((entry.key.to_owned(), text.to_owned())),
            None => tree.without_text.push(entry.key.to_owned()),
        }
    });
    Tree { entries: entries.into_iter().collect(), holes: walk.holes, ..tree }
}

/// Whether every page of every table in the list is as it was written.
pub fn tables_are_whole(file: &[u8], list: Option<Pointer>) -> bool {
    let mut walk = Walk { file, mender: &mut Mender::none(), seen: HashSet::new(), holes: Vec::new() };
    let mut tables = Vec::new();
    walk.tree(list, Widths::default(), &mut |_, value, _| tables.push(Table::read(value)));
    for table in tables.iter().flatten() {
        walk.tree(table.root, table.widths, &mut |_, _, _| ());
    }
    walk.holes.is_empty() && tables.iter().all(Option::is_some)
}

type Visit<'v> = dyn FnMut(&[u8], &[u8], &Span) + 'v;

struct Walk<'a, 'm> {
    file: &'a [u8],
    mender: &'m mut Mender,
    seen: HashSet<u64>,
    holes: Vec<Hole<'a>>,
}

impl<'a> Walk<'a, '_> {
    fn tree(&mut self, root: Option<Pointer>, widths: Widths, visit: &mut Visit) {
        if let Some(root) = root {
            self.page(root, widths, Span::default(), 0, visit);
        }
    }

    fn page(&mut self, pointer: Pointer, widths: Widths, span: Span, depth: usize, visit: &mut Visit) {
        if self.follow(pointer, widths, &span, depth, visit).is_none() {
            self.holes.push(Hole { span, remains: pointer.bytes(self.file) });
        }
    }

    fn follow(
        &mut self,
        pointer: Pointer,
        widths: Widths,
        span: &Span,
        depth: usize,
        visit: &mut Visit,
    ) -> Option<()> {
        if depth > MAX_DEPTH || !self.seen.insert(pointer.number) {
            return None;
        }
        let is_right = |bytes: &[u8]| {
            Page::new(bytes, widths).and_then(|page| page.checksum()) == Some(pointer.checksum)
        };
        let bytes = self.mender.mend(pointer.bytes(self.file), is_right)?;
        let page = Page::new(&bytes, widths)?;
        if page.is_leaf {
            for index in 0..page.keys {
                visit(page.key(index)?, page.value(index)?, span);
            }
            return Some(());
        }
        let mut after = span.after.clone();
        for index in 0..=page.keys {
            let up_to = if index < page.keys { Some(page.key(index)?.to_vec()) } else { span.up_to.clone() };
            self.page(page.child(index)?, widths, Span { after, up_to: up_to.clone() }, depth + 1, visit);
            after = up_to;
        }
        Some(())
    }
}
