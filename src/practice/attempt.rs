//! One try at one exercise.

use bevy::prelude::*;
use fanorona_coach::{Diagram, Exercise, Judgement, Puzzle, PuzzleId, Temptation, Theme};
use fanorona_engine::{Game, Refusal, Side, Turn};
use fanorona_table::Move;
use serde::{Deserialize, Serialize};

use super::{Series, SeriesKind, credit::Credit};
use crate::{
    base::{Browse, Phrase},
    requests::RetryRequest,
    view::{BoardEvent, Branch, Cue, Walk, WorkBoard},
};

/// Enough to set an exercise again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Lesson { lesson: usize, task: usize },
    Puzzle { id: PuzzleId, theme: Option<Theme>, day: Option<u32> },
    Drill { drill: usize, seed: u64 },
    Moment(RetryRequest),
    Opening { from: Box<Game>, side: Side, seed: u64 },
}

#[derive(Debug, Clone, PartialEq)]
pub enum AttemptState {
    Trying,
    Wrong(Phrase),
    Solved,
}

#[derive(Resource)]
pub struct Attempt {
    pub source: Source,
    pub exercise: Exercise,
    pub state: AttemptState,
    pub puzzle: Option<Puzzle>,
    pub series: Option<Series>,
    /// In a retry, the turn that was played in the game.
    pub(super) mistake: Option<Turn>,
    pub(super) board: WorkBoard,
    /// How a wrong try is answered. It is drawn, and played only in a walk.
    pub(super) answer: Vec<Turn>,
    /// In an opening, what is proved of the player's last accepted turn.
    pub(super) proof: Option<Phrase>,
    /// Once a puzzle is solved.
    pub(super) temptation: Option<Temptation>,
    pub(super) walk: Option<Walk>,
    /// It stays while the player follows it.
    pub(super) hint: Option<Turn>,
    /// What this attempt did to the puzzle rating.
    pub(super) rating_change: Option<i32>,
    pub(super) has_shown_finish: bool,
    pub(super) has_outcome: bool,
    /// How many turns there were before the player's latest.
    pub(super) tried_from: usize,
}

impl Attempt {
    pub(super) fn new(source: Source, exercise: Exercise) -> Self {
        Self {
            source,
            state: AttemptState::Trying,
            puzzle: None,
            series: None,
            mistake: None,
            board: WorkBoard::new(exercise.start().clone()),
            answer: Vec::new(),
            proof: None,
            temptation: None,
            walk: None,
            hint: None,
            rating_change: None,
            has_shown_finish: false,
            has_outcome: false,
            tried_from: exercise.start().turns().len(),
            exercise,
        }
    }

    /// The game as the board shows it.
    pub fn game(&self) -> &Game {
        self.walk.as_ref().map_or(self.board.game(), Walk::game)
    }

    pub(super) fn is_in_rush(&self) -> bool {
        self.series.as_ref().is_some_and(|series| series.time_left().is_some())
    }

    /// Whether a puzzle's outcome would move the rating.
    pub(super) fn is_rated(&self) -> bool {
        self.series.as_ref().is_none_or(|series| matches!(series.kind, SeriesKind::Run { .. }))
    }

    /// Whether the board takes steps.
    pub(super) fn is_open(&self) -> bool {
        let is_stopped = self.is_in_rush() && self.series.as_ref().is_some_and(Series::is_over);
        self.state == AttemptState::Trying && self.walk.is_none() && !is_stopped
    }

    /// How many turns of the player's have been accepted.
    pub(super) fn turns_found(&self) -> usize {
        let played = if matches!(self.state, AttemptState::Wrong(_)) {
            self.tried_from
        } else {
            self.board.game().turns().len()
        };
        played.saturating_sub(self.exercise.start().turns().len()).div_ceil(2)
    }

    /// Says whether this is the attempt's first outcome.
    pub(super) fn settle(&mut self, solved: bool) -> bool {
        let is_first = !std::mem::replace(&mut self.has_outcome, true);
        if is_first
            && let Some(series) = &mut self.series
            && !series.is_over()
        {
            series.results.push(solved);
        }
        is_first
    }

    pub(super) fn play(&mut self, played: &Move, credit: &mut Credit) -> Result<(), Refusal> {
        if !self.is_open() {
            return Ok(());
        }
        let turns = self.game().turns().len();
        self.board.play(played)?;
        let chain = self.board.game().chain();
        self.hint.take_if(|hint| chain.is_empty() || !hint.steps().starts_with(chain));
        if chain.is_empty() {
            self.tried_from = turns;
            self.judge(credit);
            self.look_up_proof();
        }
        Ok(())
    }

    fn judge(&mut self, credit: &mut Credit) {
        match self.exercise.judge(self.game()) {
            Judgement::Right { reply } => self.board.act_out([reply]),
            Judgement::Solved { reply } => {
                self.show_solved();
                credit.note_solved(self);
                // The end of a game has its own tune.
                if self.game().outcome().is_none() {
                    self.board.add(BoardEvent::Sound(Cue::Solved));
                }
                self.board.act_out(reply);
            }
            Judgement::Wrong { why, line } => {
                self.state = AttemptState::Wrong(why);
                credit.note_outcome(self, false);
                self.board.add(BoardEvent::Sound(Cue::Refusal));
                match self.source {
                    // A lesson's sentence is written for the one reply that follows.
                    Source::Lesson { .. } => self.board.act_out(line),
                    _ => self.answer = line,
                }
            }
        }
    }

    pub(super) fn look_up_proof(&mut self) {
        self.proof = (2 * self.turns_found()).checked_sub(1).and_then(|turns| {
            let mut game = self.board.game().clone();
            game.truncate(self.exercise.start().turns().len() + turns);
            self.exercise.proof(&game)
        });
    }

    pub(super) fn show_solved(&mut self) {
        self.state = AttemptState::Solved;
        let puzzle = self.puzzle.as_ref().filter(|_| !self.is_in_rush() && !self.wins_slowly());
        self.temptation = puzzle.and_then(Puzzle::temptation);
    }

    /// Whether a puzzle was solved by a turn that also wins, and not by the best.
    pub(super) fn wins_slowly(&self) -> bool {
        self.puzzle.iter().flat_map(|puzzle| &puzzle.also).any(|line| line == self.board.game().turns())
    }

    pub(super) fn diagram(&self) -> Option<Diagram> {
        (!self.answer.is_empty()).then(|| Diagram::of_answer(self.board.game(), &self.answer))
    }

    /// Begins a walk through the answer to a wrong try, or through what a solved puzzle avoided; or moves along it.
    pub(super) fn browse(&mut self, way: Browse) {
        if let Some(walk) = self.walk.take() {
            self.walk = walk.browsed(way);
            self.board = WorkBoard::new(self.board.game().clone());
        } else if way == Browse::Next && !self.is_in_rush() {
            self.walk = self.new_walk();
        }
    }

    fn new_walk(&self) -> Option<Walk> {
        let mut game = self.board.game().clone();
        if let Some(tempting) = &self.temptation {
            let lines = [(Branch::Temptation, &tempting.line[..]), (Branch::Better, game.turns())];
            return Walk::new(self.exercise.start(), &lines, 0);
        }
        let tried = game.turns().get(self.tried_from..).filter(|_| !self.answer.is_empty())?;
        let line = [tried, &self.answer].concat();
        game.truncate(self.tried_from);
        Walk::new(&game, &[(Branch::Mistake, &line)], 1)
    }

    pub(super) fn can_hint(&self) -> bool {
        self.is_open() && !self.is_in_rush()
    }

    pub(super) fn ask_for_hint(&mut self, credit: &mut Credit) {
        let Some(hint) = self.can_hint().then(|| self.exercise.hint(self.game())).flatten() else { return };
        // A hint is of no use in a chain that has already left its path.
        if !hint.steps().starts_with(self.game().chain()) {
            self.undo();
        }
        self.hint = Some(hint);
        credit.note_outcome(self, false);
    }

    /// How many turns an undo would leave: all those before the player's latest.
    pub(super) fn turns_after_undo(&self) -> Option<usize> {
        let game = self.board.game();
        match self.state {
            AttemptState::Trying if !game.chain().is_empty() => Some(game.turns().len()),
            _ if self.is_in_rush() => None,
            AttemptState::Wrong(_) | AttemptState::Solved => Some(self.tried_from),
            AttemptState::Trying => game.turns().len().checked_sub(2).filter(|_| self.turns_found() > 0),
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(turns) = self.turns_after_undo() else { return };
        let mut game = self.board.game().clone();
        game.truncate(turns);
        (self.board, self.state, self.hint) = (WorkBoard::new(game), AttemptState::Trying, None);
        (self.answer, self.temptation, self.walk) = default();
        self.board.add(BoardEvent::TakenBack);
        self.look_up_proof();
    }
}
