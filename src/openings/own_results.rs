//! How the player's own games went, after each opening turn.

use bevy::{platform::collections::HashMap, prelude::*};
use fanorona_coach::PuzzleId;
use fanorona_engine::{Position, Rules};

use crate::{
    base::{Budget, Pace},
    rules::{GameId, GameKind, GameRecord},
    storage::Library,
};

/// A little deeper than the tree.
const TURNS_COUNTED: usize = 10;

#[derive(Resource, Default)]
pub(super) struct OwnResults {
    unseen: Vec<GameId>,
    /// Wins, draws and losses, by the positions before and after a turn and by whether it was the player's.
    /// A puzzle's id is the same for mirror images, as the tree's values are.
    results: HashMap<([PuzzleId; 2], bool), [usize; 3]>,
}

impl OwnResults {
    pub fn of(games: Vec<GameId>) -> Self {
        Self { unseen: games, ..default() }
    }

    pub fn of_turn(&self, positions: [Position; 2], own_turn: bool) -> Option<[usize; 3]> {
        self.results.get(&(positions.map(PuzzleId::of), own_turn)).copied()
    }

    fn add(&mut self, record: &GameRecord) {
        let game = record.game();
        let counts = record.kind != GameKind::Imported
            && game.rules() == Rules::STANDARD
            && record.is_from_the_set_up();
        let Some(score) = record.score().filter(|_| counts) else { return };
        for index in 0..game.turns().len().min(TURNS_COUNTED) {
            let is_own = record.lone_person() == Some(record.table.side_of_turn(index));
            let positions = [index, index + 1].map(|index| PuzzleId::of(game.position_before(index)));
            self.results.entry((positions, is_own)).or_default()[score as usize] += 1;
        }
    }
}

pub(super) fn count(
    mut own_results: ResMut<OwnResults>,
    mut library: ResMut<Library>,
    mut pace: ResMut<Pace>,
) {
    let mut budget = Budget::default();
    while budget.spend()
        && let Some(id) = own_results.unseen.pop()
    {
        if let Some(record) = library.game(id) {
            own_results.add(&record);
        }
        pace.keep_drawing();
    }
}
