//! Chooses, from all the copies in a damaged file and its spares, the best of each entry.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use crate::{
    Entries, Rescue,
    database::TABLE_NAME,
    file::{Entry, Header, Mender, PAGE, Tree, entries_of, is_page, loose_entries, loose_roots},
    spare::Spares,
};

/// A file holds a handful of old commits. Each costs a pass over the store.
const MAX_COMMITS: usize = 32;

/// Where a copy was found, the likeliest to be the last saved at the end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    /// The full spare, or a page that may be out of use.
    Anywhere,
    WholeCommit,
    VitalSpare,
    /// The page that the last commit points to, though its checksum fails.
    DamagedPage,
}

#[derive(Default)]
struct Copies<'a>(BTreeMap<&'a str, Vec<(Source, &'a str)>>);

impl<'a> Copies<'a> {
    fn add(&mut self, source: Source, entries: &'a Entries) {
        for (key, text) in entries {
            self.0.entry(key).or_default().push((source, text));
        }
    }

    fn add_loose(&mut self, source: Source, entries: impl Iterator<Item = Entry<'a>>) {
        for (key, text) in entries.filter_map(|entry| Some((entry.key, entry.text?))) {
            self.0.entry(key).or_default().push((source, text));
        }
    }
}

pub fn salvage(
    file: &[u8],
    spares: &Spares,
    is_whole: &dyn Fn(&str, &str) -> bool,
    damaged_file: PathBuf,
) -> (Entries, Rescue) {
    let mut rescue =
        Rescue { damaged_file, unreadable: Vec::new(), outdated: Vec::new(), may_lack_others: false };
    let mut mender = Mender::thorough();
    let (spare, vital) = (spares.all(), spares.vital());
    let latest = Header::read(file, &mut mender).latest();
    if let Some(tables) = latest.and_then(|commit| commit.tables)
        && spare.copy_of == Some(tables.checksum)
    {
        return (spare.entries, rescue);
    }

    let mut copies = Copies::default();
    copies.add(Source::Anywhere, &spare.entries);
    copies.add(Source::VitalSpare, &vital);
    for start in (PAGE..file.len()).step_by(PAGE) {
        copies.add_loose(Source::Anywhere, loose_entries(&file[start..]));
    }
    let mut known = BTreeSet::new();
    let commits;
    let mut entries = if let Some(commit) = latest {
        let tree = entries_of(file, commit.tables, &mut mender);
        known.extend(tree.without_text.iter().cloned());
        // Outside the holes, a key that the commit lacks was deleted.
        let in_hole = |key: &str| tree.holes.iter().any(|hole| hole.span.contains(key.as_bytes()));
        copies.0.retain(|key, _| !tree.entries.contains_key(*key) && (known.contains(*key) || in_hole(key)));
        for hole in &tree.holes {
            let remains =
                || loose_entries(hole.remains).filter(|entry| hole.span.contains(entry.key.as_bytes()));
            copies.add_loose(Source::DamagedPage, remains());
            known.extend(remains().map(|entry| entry.key.to_owned()).filter(|key| key != TABLE_NAME));
        }
        rescue.may_lack_others = !tree.is_whole() && tree.length != Some(tree.entries.len() + known.len());
        tree.entries
    } else {
        commits = whole_commits(file);
        commits.iter().for_each(|commit| copies.add(Source::WholeCommit, &commit.entries));
        rescue.may_lack_others = commits.is_empty();
        undisputed(&commits, &copies)
    };

    for (key, mut copies) in copies.0 {
        if entries.contains_key(key) {
            continue;
        }
        // Pages carry no date. Games, wins and lessons grow, so of two copies the longer is likelier the later.
        copies.sort_by_key(|&(source, text)| (source, text.len()));
        // Damage changes bytes and not their number, so a spare of the same length is the better copy.
        let spare =
            vital.get(key).filter(|spare| copies.last().is_some_and(|(_, best)| best.len() == spare.len()));
        let best_first =
            spare.map(String::as_str).into_iter().chain(copies.iter().rev().map(|&(_, text)| text));
        if let Some(text) = { best_first }.find(|text| is_whole(key, text)) {
            entries.insert(key.to_owned(), text.to_owned());
            rescue.outdated.push(key.to_owned());
        }
    }
    rescue.unreadable = known.into_iter().filter(|key| !entries.contains_key(key)).collect();
    (entries, rescue)
}

/// With the header gone, the last commit is one of these, unless the damage goes on past the header.
fn whole_commits(file: &[u8]) -> Vec<Tree<'_>> {
    if !file.get(PAGE..).is_some_and(is_page) {
        return Vec::new();
    }
    let commits =
        loose_roots(file).take(MAX_COMMITS).map(|root| entries_of(file, Some(root), &mut Mender::none()));
    // The empty commit that a store begins with is whole for ever.
    commits.filter(|commit| commit.is_whole() && !commit.entries.is_empty()).collect()
}

/// The entries that are the same whichever commit was the last.
fn undisputed(commits: &[Tree], copies: &Copies) -> Entries {
    let mut entries = commits.first().map(|commit| commit.entries.clone()).unwrap_or_default();
    entries.retain(|key, text| {
        commits.iter().all(|commit| commit.entries.contains_key(key))
            && copies.0[key.as_str()].iter().all(|(_, copy)| copy == text)
    });
    entries
}
