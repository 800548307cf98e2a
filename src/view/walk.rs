//! A line stepped through one turn at a time, so that the board never outruns its caption.

use fanorona_coach::Illustration;
use fanorona_engine::{Game, Side, Turn};

use super::{BoardEvent, BoardUse, BoardView, WorkBoard};
use crate::base::Browse;

/// What a line of a walk is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Branch {
    Mistake,
    Temptation,
    Better,
    /// A good turn that was really played.
    Highlight,
}

/// One stop of a walk.
#[derive(Debug, Clone)]
pub struct Stop {
    pub branch: Branch,
    pub before: Game,
    pub turn: Turn,
    /// The turn is only drawn, and the next stop plays it.
    pub is_still: bool,
}

#[derive(Debug, Clone)]
pub struct Walk {
    /// Where both lines begin.
    start: Game,
    stops: Vec<Stop>,
    at: usize,
    board: WorkBoard,
}

impl Walk {
    /// Goes through each line in turn, from `start`, leaving out the first `seen` stops. `None` if that is nothing.
    pub fn new(start: &Game, lines: &[(Branch, &[Turn])], seen: usize) -> Option<Self> {
        let mut stops: Vec<Stop> = Vec::new();
        for &(branch, line) in lines {
            let play = |game: &mut Game, turn: &Turn| {
                let before = game.clone();
                game.play_turn(turn).ok()?;
                Some(Stop { branch, before, turn: turn.clone(), is_still: false })
            };
            let line: Vec<_> = line.iter().scan(start.clone(), play).collect();
            let way_back = line.first().filter(|_| !stops.is_empty());
            stops.extend(way_back.map(|first| Stop { is_still: true, ..first.clone() }));
            stops.extend(line);
        }
        let stops = stops.get(seen..)?.to_vec();
        Some(Self { start: start.clone(), board: stops.first()?.acted_out(), stops, at: 0 })
    }

    pub fn of(illustration: &Illustration) -> Option<Self> {
        let [played, better] = illustration.lines();
        Self::new(&illustration.start, &[(Branch::Mistake, played), (Branch::Better, better)], 0)
    }

    pub fn stop(&self) -> &Stop {
        &self.stops[self.at]
    }

    pub fn game(&self) -> &Game {
        self.board.game()
    }

    /// This stop's number, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.at + 1, self.stops.len())
    }

    /// The side whose choice this is about.
    pub fn side(&self) -> Side {
        self.start.position().side_to_move()
    }

    /// How many stones this side has taken since the line began.
    pub fn taken_by(&self, side: Side) -> usize {
        let stones = |game: &Game| game.position().stones(side.other()).len();
        stones(&self.start).saturating_sub(stones(self.game()))
    }

    /// The walk one stop on or back. `None` past either end.
    pub fn browsed(self, way: Browse) -> Option<Self> {
        let at = match way {
            Browse::Next | Browse::StepOn => self.at + 1,
            Browse::Previous | Browse::StepBack => self.at.checked_sub(1)?,
            Browse::First | Browse::Last => return None,
        };
        Some(Self { board: self.stops.get(at)?.acted_out(), at, ..self })
    }

    pub fn take_view(&mut self) -> BoardView {
        let mut view = self.board.take_view(BoardUse::Watch);
        // Nobody has really won.
        view.happened.retain(|board_event| !matches!(board_event, BoardEvent::Ended { .. }));
        if self.stop().is_still {
            view.marks.arrows.push(self.stop().turn.steps().to_vec());
            (view.last_turn, view.last_taken) = Default::default();
        }
        view
    }
}

impl Stop {
    fn acted_out(&self) -> WorkBoard {
        let mut board = WorkBoard::new(self.before.clone());
        if !self.is_still {
            board.act_out([self.turn.clone()]);
        }
        board
    }
}
