//! The place in a study, kept so that it outlives a reload.

use bevy::prelude::*;
use fanorona_engine::Turn;
use fanorona_records::NodeId;
use serde::{Deserialize, Serialize};

use super::{Mode, SCREEN, Study};
use crate::{base::Navigation, rules::GameId, storage::Library};

#[derive(Serialize, Deserialize, PartialEq)]
pub(super) struct Bookmark {
    pub game: GameId,
    mode: Mode,
    turns: Vec<Turn>,
}

pub(super) fn keep(
    study: Res<Study>,
    navigation: Res<Navigation>,
    mut library: ResMut<Library>,
    mut kept: Local<Option<(GameId, Mode, NodeId)>>,
) {
    let (game, mode, tree) = (study.source.id, study.mode, &study.record.tree);
    if kept.replace((game, mode, study.node)) != *kept || navigation.is_changed() {
        let turns =
            tree.path_to(study.node).into_iter().filter_map(|node| tree.turn(node).cloned()).collect();
        library.set_bookmark(SCREEN, &Bookmark { game, mode, turns });
    }
}

impl Study {
    /// As far as the bookmark's turns are still in the tree.
    pub(super) fn return_to(&mut self, bookmark: &Bookmark) {
        let tree = &self.record.tree;
        let follow = |node: &mut NodeId, turn: &Turn| {
            *node = *tree.children(*node).iter().find(|&&child| tree.turn(child) == Some(turn))?;
            Some(*node)
        };
        self.node = bookmark.turns.iter().scan(NodeId::ROOT, follow).last().unwrap_or_default();
        self.set_mode(bookmark.mode);
    }
}
