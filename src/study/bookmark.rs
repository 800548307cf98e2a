//! The place in a study, kept so that it outlives a reload.

use bevy::prelude::*;
use fanorona_engine::Turn;
use fanorona_records::NodeId;
use serde::{Deserialize, Serialize};

use super::{Mode, SCREEN, Study};
use crate::{base::Navigation, rules::GameId, storage::Library};

#[derive(Message, Serialize, Deserialize, PartialEq)]
pub(super) struct StudyBookmark {
    pub game: GameId,
    mode: Mode,
    turns: Vec<Turn>,
    /// The place among the key moments.
    #[serde(default)]
    moment: Option<usize>,
}

pub(super) fn keep(
    study: Res<Study>,
    navigation: Res<Navigation>,
    mut library: ResMut<Library>,
    mut kept: Local<Option<(GameId, Mode, NodeId, Option<usize>)>>,
) {
    let (game, mode, tree) = (study.source.id, study.mode, &study.record.tree);
    let moment = study.moment.as_ref().and_then(|moment| moment.place);
    if kept.replace((game, mode, study.node, moment)) != *kept || navigation.is_changed() {
        let turns =
            tree.path_to(study.node).into_iter().filter_map(|node| tree.turn(node).cloned()).collect();
        library.set_bookmark(SCREEN, &StudyBookmark { game, mode, turns, moment });
    }
}

impl Study {
    /// As far as the bookmark's turns are still in the tree.
    pub(super) fn return_to(&mut self, bookmark: &StudyBookmark) {
        let tree = &self.record.tree;
        let follow = |node: &mut NodeId, turn: &Turn| {
            *node = *tree.children(*node).iter().find(|&&child| tree.turn(child) == Some(turn))?;
            Some(*node)
        };
        self.node = bookmark.turns.iter().scan(NodeId::ROOT, follow).last().unwrap_or_default();
        self.set_mode(bookmark.mode);
        if let Some(place) = bookmark.moment {
            self.go_to_key_moment(place);
        }
    }
}
