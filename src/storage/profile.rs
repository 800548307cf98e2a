//! What is kept of the player: settings, wins and lessons.

use bevy::{ecs::component::Mutable, prelude::*};

use super::{
    Learning, Library, Merge, Unreadable,
    keys::{LEARNING, PROGRESS, SETTINGS},
};
use crate::{base::Settings, rules::Progress};

/// An entry that only grows, kept as a resource.
pub trait Achievements: Resource<Mutability = Mutable> + Clone + Default + PartialEq + Merge {
    const KEY: &str;
}

impl Achievements for Progress {
    const KEY: &str = PROGRESS;
}

impl Merge for Progress {
    fn merge(&mut self, other: &Self) {
        self.add(other);
    }
}

impl Achievements for Learning {
    const KEY: &str = LEARNING;
}

impl Library {
    pub fn achievements<T: Achievements>(&mut self) -> Result<T, Unreadable> {
        Ok(self.read_either_copy(T::KEY)?.unwrap_or_default())
    }

    /// Merges with what is stored, since another tab may have won a game meanwhile.
    pub fn add_to<T: Achievements>(&mut self, ours: &T) {
        let ours = ours.clone();
        let add = move |stored: &mut T| {
            let theirs = std::mem::replace(stored, ours.clone());
            stored.merge(&theirs);
        };
        let is_stored = self.achievements::<T>().is_ok_and(|stored| {
            let mut sum = stored.clone();
            add(&mut sum);
            sum == stored
        });
        if !is_stored {
            self.edit_both_copies(T::KEY, add);
        }
    }

    pub fn settings(&mut self) -> Result<Settings, Unreadable> {
        Ok(self.try_read(SETTINGS)?.unwrap_or_default())
    }

    /// Stores only what differs from `before`, since another tab may have changed the rest.
    pub fn change_settings(&mut self, before: Settings, now: Settings) {
        self.edit(SETTINGS, move |stored: &mut Settings| {
            let theirs = std::mem::replace(stored, now.clone());
            stored.take_unchanged(&before, &theirs);
        });
    }
}
