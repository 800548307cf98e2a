//! Works out the entries when the log alone cannot give them: it is damaged, or an older game made the store.

use crate::{Damage, Entries, folder::Folder, spares, verify::Verified};

/// A database that passed its check is believed. What it cannot give is taken from the spares, or else from `logged`.
pub fn recover(database: Option<Verified>, logged: &Entries, folder: &Folder) -> (Entries, Damage) {
    let mut copies = logged.clone();
    let has_whole_spare = spares::apply_to(&mut copies, folder);
    let mut damage = Damage::default();
    let Some(database) = database else {
        damage.outdated = copies.keys().cloned().collect();
        damage.may_lack_others = !has_whole_spare;
        return (copies, damage);
    };
    let mut entries = Entries::new();
    for (key, text) in database {
        match (text, copies.remove(&key)) {
            (Some(text), _) => _ = entries.insert(key, text),
            (None, Some(copy)) => {
                damage.outdated.push(key.clone());
                entries.insert(key, copy);
            }
            (None, None) => damage.unreadable.push(key),
        }
    }
    (entries, damage)
}
