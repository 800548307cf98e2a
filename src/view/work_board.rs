//! A board that an activity keeps for itself: no seats, no clock, and never saved.

use fanorona_engine::{Game, Refusal, Side, Turn};
use fanorona_table::{Event, Move, Table};

use super::{Arrangement, BoardEvent, BoardUse, BoardView};

#[derive(Debug, Clone)]
pub struct WorkBoard {
    game: Game,
    happened: Vec<BoardEvent>,
}

impl WorkBoard {
    pub fn new(game: Game) -> Self {
        Self { happened: vec![BoardEvent::Jumped(Arrangement::of(&game))], game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn play(&mut self, played: &Move) -> Result<(), Refusal> {
        let events = played.play(&mut self.game)?;
        self.happened.extend(events.into_iter().filter_map(|event| BoardEvent::of(event, &self.game)));
        Ok(())
    }

    /// Plays these turns one after another, as far as they are legal.
    pub fn act_out(&mut self, turns: impl IntoIterator<Item = Turn>) {
        for turn in turns {
            self.happened.push(BoardEvent::Pause);
            if self.play(&Move::Turn(turn)).is_err() {
                break;
            }
        }
    }

    pub fn add(&mut self, board_event: BoardEvent) {
        self.happened.push(board_event);
    }

    /// Hands over what has happened since the last view.
    pub fn take_view(&mut self, usage: BoardUse) -> BoardView {
        BoardView { happened: std::mem::take(&mut self.happened), ..BoardView::of(&self.game, usage) }
    }
}

/// For a game that has moved on unseen: the other side's turn, if it was the last, and the end if the game is over.
pub fn last_turn_again(table: &Table, own: Option<Side>) -> Vec<BoardEvent> {
    let game = table.game();
    let is_theirs = own == Some(game.position().side_to_move()) && game.chain().is_empty();
    let mut board = WorkBoard::new(game.clone());
    if let Some(turn) = game.turns().last().filter(|_| is_theirs) {
        let mut before = game.clone();
        before.truncate(game.turns().len() - 1);
        board = WorkBoard::new(before);
        board.act_out([turn.clone()]);
    }
    board.happened.retain(|board_event| !matches!(board_event, BoardEvent::Ended { .. }));
    board.happened.extend(table.conclusion().and_then(|end| BoardEvent::of(Event::Ended(end), game)));
    board.happened
}
