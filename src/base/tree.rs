//! The opening tree, read once for every activity that wants it.

use std::sync::Arc;

use bevy::prelude::*;
use fanorona_engine::OpeningTree;

use super::{Download, Host};

#[derive(Resource, Default)]
pub struct SharedTree(Option<Arc<OpeningTree>>);

impl SharedTree {
    /// `None` until [`Download::Openings`] has been downloaded.
    pub fn get(&mut self, host: &Host) -> Option<Arc<OpeningTree>> {
        let read = || {
            let text = String::from_utf8(host.downloaded.0(Download::Openings)?.into_owned()).ok()?;
            OpeningTree::parse(text).ok().map(Arc::new)
        };
        self.0 = self.0.take().or_else(read);
        self.0.clone()
    }
}
