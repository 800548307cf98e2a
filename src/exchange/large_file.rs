//! A file so large that even finding its games would hold up a frame. Another thread does that, where there is one.

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use super::{Import, JobContext, JobReport, LibraryJob};
use crate::base::{Budget, Phrase};

pub(super) const LARGE_BYTES: usize = 1 << 20;

pub(super) enum LargeFile {
    Opening(Task<Result<Import, Phrase>>),
    Open(Box<Import>),
}

impl LargeFile {
    pub fn open(name: String, bytes: Vec<u8>, seed: u64) -> Self {
        Self::Opening(IoTaskPool::get().spawn(async move { Import::of(&name, &bytes, seed) }))
    }
}

impl LibraryJob for LargeFile {
    fn advance(&mut self, context: &mut JobContext, budget: &mut Budget) -> Option<JobReport> {
        match self {
            Self::Open(import) => return import.advance(context, budget),
            Self::Opening(task) => match check_ready(task)? {
                Ok(import) => *self = Self::Open(Box::new(import)),
                Err(cause) => return Some(JobReport::saying(phrase!("import-refused", cause = cause))),
            },
        }
        None
    }

    fn progress(&self) -> (Phrase, f32) {
        if let Self::Open(import) = self { import.progress() } else { (phrase!("working-reading"), 0.0) }
    }

    fn cancellation(&self) -> Option<Phrase> {
        if let Self::Open(import) = self { import.cancellation() } else { Some(phrase!("import-cancelled")) }
    }
}
