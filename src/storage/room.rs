//! In a store that has reached its quota, reviews give way to what cannot be made again.

use super::{
    Library, StorageError,
    keys::{self, ALL},
    library::decode,
};
use crate::rules::GameId;

impl Library {
    /// Removes the reviews of the oldest games until the entry fits, but none if all of them are smaller than it needs.
    pub(super) fn set_in_place_of_reviews(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        if !self.store.has_quota() || keys::is_review(key) {
            return Err(StorageError::WriteFailed);
        }
        let size = |key: &str| self.store.get(key).ok().flatten().map(|stored| key.len() + stored.len());
        let needed = (key.len() + text.len()).saturating_sub(size(key).unwrap_or(0));
        let ids: Vec<GameId> = self.store.get(ALL)?.as_deref().and_then(decode).unwrap_or_default();
        let reviews: Vec<(usize, String)> =
            ids.into_iter().map(keys::review).filter_map(|review| Some((size(&review)?, review))).collect();
        if needed == 0 || reviews.iter().map(|(size, _)| size).sum::<usize>() < needed {
            return Err(StorageError::WriteFailed);
        }
        self.losses.has_made_room = true;
        let mut freed = 0;
        for (size, review) in reviews {
            self.store.remove(&review)?;
            freed += size;
            if freed >= needed && self.store.set(key, text).is_ok() {
                return Ok(());
            }
        }
        Err(StorageError::WriteFailed)
    }
}
