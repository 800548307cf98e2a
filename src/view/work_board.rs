//! A board that an activity keeps for itself: no seats, no clock, and never saved.

use fanorona_engine::{Game, Refusal, Turn};
use fanorona_table::Move;

use super::{Arrangement, BoardUse, BoardView, Happening};

#[derive(Debug, Clone)]
pub struct WorkBoard {
    game: Game,
    happened: Vec<Happening>,
}

impl WorkBoard {
    pub fn new(game: Game) -> Self {
        Self { happened: vec![Happening::Jumped(Arrangement::of(&game))], game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn play(&mut self, played: &Move) -> Result<(), Refusal> {
        let events = played.play(&mut self.game)?;
        self.happened.extend(events.into_iter().filter_map(|event| Happening::of(event, &self.game)));
        Ok(())
    }

    /// Plays these turns one after another, as far as they are legal.
    pub fn act_out(&mut self, turns: impl IntoIterator<Item = Turn>) {
        for turn in turns {
            self.happened.push(Happening::Pause);
            if self.play(&Move::Turn(turn)).is_err() {
                break;
            }
        }
    }

    pub fn add(&mut self, happening: Happening) {
        self.happened.push(happening);
    }

    /// Hands over what has happened since the last view.
    pub fn take_view(&mut self, usage: BoardUse) -> BoardView {
        BoardView { happened: std::mem::take(&mut self.happened), ..BoardView::of(&self.game, usage) }
    }
}
