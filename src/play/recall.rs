//! Shows an earlier turn of a game again on the board, when it is chosen in the list.

use std::sync::Arc;

use bevy::prelude::*;
use fanorona_engine::Game;

use crate::{
    base::{Locale, Navigation, Phase, Screen},
    hud::{MoveList, Status},
    kit::UiAction,
    rules::GameRecord,
    view::{BoardEvent, BoardUse, BoardView, WorkBoard, words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Recall>().init_resource::<Recalled>().add_systems(Update, follow.in_set(Phase::React));
}

/// A turn's index and its game, or `None` for the game as it stands.
#[derive(Message, Debug, Clone)]
struct Recall(Option<(usize, Arc<Game>)>);

/// The turn's index, and the board on which it is played again.
#[derive(Resource, Default)]
pub struct Recalled(Option<(usize, WorkBoard)>);

impl Recalled {
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// For when the game moves on.
    pub fn end(&mut self) {
        self.0 = None;
    }

    pub fn move_list(&self, game: &Game) -> MoveList {
        let shared = Arc::new(game.clone());
        let chosen = self.0.as_ref().map(|(index, _)| *index);
        MoveList::of(game, chosen, |index| UiAction::send(Recall(Some((index, shared.clone())))))
    }

    /// Puts the earlier turn in the place of the game, if there is one.
    pub fn view_over(&mut self, present: BoardView) -> BoardView {
        let Some((_, board)) = &mut self.0 else { return present };
        let BoardView { near, players, .. } = present;
        let mut view = BoardView { near, players, to_move: None, ..board.take_view(BoardUse::Watch) };
        view.happened.retain(|board_event| !matches!(board_event, BoardEvent::Ended { .. }));
        view
    }

    pub fn status(&self, record: &GameRecord, view: &BoardView, locale: &Locale) -> Option<Status> {
        let (index, game) = (self.0.as_ref()?.0, record.game());
        let turn = game.turns().get(index)?;
        let name = words::player(&view.players, record.table.side_of_turn(index));
        let number = game.position_before(index).move_number() as usize;
        Some(Status {
            title: say!(locale, "recall-title", number = number, name = name),
            detail: say!(locale, "recall-about", count = record.taken_by(index), turn = turn),
            buttons: vec![UiAction::send(Recall(None)).primary(say!(locale, "recall-end"))],
            ..default()
        })
    }
}

fn follow(
    mut requests: MessageReader<Recall>,
    navigation: Res<Navigation>,
    mut recalled: ResMut<Recalled>,
    mut shown: Local<Option<Screen>>,
) {
    if let Some(Recall(wanted)) = requests.read().last() {
        recalled.0 = wanted.as_ref().map(|(index, game)| {
            let mut before = Game::clone(game);
            before.truncate(*index);
            let mut board = WorkBoard::new(before);
            board.act_out(game.turns().get(*index).cloned());
            (*index, board)
        });
    }
    if shown.replace(navigation.screen()) != *shown {
        recalled.end();
    }
}
