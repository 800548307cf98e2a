//! Shows an earlier turn again on the board, when it is chosen in the list.

use bevy::prelude::*;

use crate::{
    base::{Navigation, Phase, Screen},
    rules::{GameEvent, InPlay},
    view::WorkBoard,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Recall>().init_resource::<Recalled>().add_systems(Update, follow.in_set(Phase::React));
}

/// A turn's index, or `None` for the game as it stands.
#[derive(Message, Debug, Clone, Copy)]
pub(super) struct Recall(pub Option<usize>);

/// The turn's index, and the board on which it is played again.
#[derive(Resource, Default)]
pub(super) struct Recalled(pub Option<(usize, WorkBoard)>);

impl Recalled {
    pub fn index(&self) -> Option<usize> {
        self.0.as_ref().map(|(index, _)| *index)
    }
}

fn follow(
    mut requests: MessageReader<Recall>,
    mut events: MessageReader<GameEvent>,
    in_play: Res<InPlay>,
    navigation: Res<Navigation>,
    mut recalled: ResMut<Recalled>,
) {
    if let Some(&Recall(index)) = requests.read().last() {
        recalled.0 = index.zip(in_play.get()).and_then(|(index, record)| {
            let (mut before, turn) = (record.game().clone(), record.game().turns().get(index)?);
            before.truncate(index);
            let mut board = WorkBoard::new(before);
            board.act_out([turn.clone()]);
            Some((index, board))
        });
    }
    if events.read().count() > 0 || navigation.screen() != Screen::PLAY {
        recalled.0 = None;
    }
}
