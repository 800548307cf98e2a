//! One try at one exercise.

use bevy::prelude::*;
use fanorona_coach::{DRILLS, Exercise, Judgement, Puzzle, PuzzleId, Theme, lessons};
use fanorona_engine::{Game, Refusal, Side, Turn};
use fanorona_table::Move;
use serde::{Deserialize, Serialize};

use crate::{
    base::Phrase,
    rules::GameId,
    storage::Learning,
    view::{Cue, Happening, WorkBoard},
};

/// Enough to set an exercise again.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Lesson { lesson: usize, task: usize },
    Puzzle { id: PuzzleId, theme: Option<Theme>, day: Option<u32> },
    Drill { drill: usize, seed: u64 },
    Retry { game: GameId, turn: usize, own: Option<Side> },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Standing {
    Trying,
    Wrong(Phrase),
    Solved,
}

/// What a retry knows of the game that it comes from.
#[derive(Debug, Clone)]
pub(super) struct Mistake {
    pub played: Turn,
    /// The index of the mistake that follows.
    pub next: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub source: Source,
    game: Game,
    tried_from: usize,
    is_solved: bool,
    hint: Option<Turn>,
    rating_change: Option<i32>,
}

#[derive(Resource)]
pub struct Attempt {
    pub source: Source,
    pub exercise: Exercise,
    pub standing: Standing,
    pub puzzle: Option<Puzzle>,
    pub(super) mistake: Option<Mistake>,
    pub(super) board: WorkBoard,
    /// It stays while the player follows it.
    pub(super) hint: Option<Turn>,
    /// What this attempt did to the puzzle rating.
    pub(super) rating_change: Option<i32>,
    /// How many turns there were before the player's latest.
    tried_from: usize,
}

impl Attempt {
    pub(super) fn new(source: Source, exercise: Exercise) -> Self {
        Self {
            source,
            standing: Standing::Trying,
            puzzle: None,
            mistake: None,
            board: WorkBoard::new(exercise.start().clone()),
            hint: None,
            rating_change: None,
            tried_from: exercise.start().turns().len(),
            exercise,
        }
    }

    pub(super) fn with_puzzle(self, puzzle: &Puzzle) -> Self {
        Self { puzzle: Some(puzzle.clone()), ..self }
    }

    pub(super) fn with_mistake(self, mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..self }
    }

    pub fn game(&self) -> &Game {
        self.board.game()
    }

    /// A wrong try is left out.
    pub(super) fn bookmark(&self) -> Bookmark {
        let Self { source, tried_from, rating_change, .. } = *self;
        let mut game = self.game().clone();
        if matches!(self.standing, Standing::Wrong(_)) {
            game.truncate(tried_from);
        }
        Bookmark {
            source,
            game,
            tried_from,
            is_solved: self.standing == Standing::Solved,
            hint: self.hint.clone(),
            rating_change,
        }
    }

    /// Unless a new release has changed the exercise.
    pub(super) fn return_to(&mut self, bookmark: Bookmark) {
        let (start, Bookmark { game, tried_from, hint, rating_change, .. }) =
            (self.exercise.start(), &bookmark);
        if (game.rules(), game.start()) == (start.rules(), start.start())
            && game.turns().starts_with(start.turns())
        {
            self.board = WorkBoard::new(game.clone());
            (self.tried_from, self.hint, self.rating_change) = (*tried_from, hint.clone(), *rating_change);
            self.standing = if bookmark.is_solved { Standing::Solved } else { Standing::Trying };
        }
    }

    /// Whether the player has made a right turn, and has more to find.
    pub(super) fn is_under_way(&self) -> bool {
        self.game().turns().len() > self.exercise.start().turns().len()
    }

    pub(super) fn play(&mut self, played: &Move, learning: &mut Learning) -> Result<(), Refusal> {
        if self.standing != Standing::Trying {
            return Ok(());
        }
        let turns = self.game().turns().len();
        self.board.play(played)?;
        let chain = self.board.game().chain();
        self.hint.take_if(|hint| chain.is_empty() || !hint.steps().starts_with(chain));
        if chain.is_empty() {
            self.tried_from = turns;
            self.judge(learning);
        }
        Ok(())
    }

    fn judge(&mut self, learning: &mut Learning) {
        match self.exercise.judge(self.game()) {
            Judgement::Right { reply } => self.board.act_out([reply]),
            Judgement::Solved { reply } => {
                self.standing = Standing::Solved;
                self.credit(learning);
                // The end of a game has its own tune.
                if self.game().outcome().is_none() {
                    self.board.add(Happening::Sound(Cue::Solved));
                }
                self.board.act_out(reply);
            }
            Judgement::Wrong { why, line } => {
                self.standing = Standing::Wrong(why);
                self.rate(learning, false);
                self.board.add(Happening::Sound(Cue::Refusal));
                self.board.act_out(line);
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self, learning: &mut Learning) {
        let Some(hint) = self.exercise.hint(self.game()).filter(|_| self.standing == Standing::Trying) else {
            return;
        };
        // A hint is of no use in a chain that has already left its path.
        if !hint.steps().starts_with(self.game().chain()) {
            self.undo();
        }
        self.hint = Some(hint);
        self.rate(learning, false);
    }

    /// How many turns an undo would leave: all those before the player's latest.
    pub(super) fn turns_after_undo(&self) -> Option<usize> {
        let played = self.game().turns().len();
        match self.standing {
            Standing::Wrong(_) | Standing::Solved => Some(self.tried_from),
            Standing::Trying if !self.game().chain().is_empty() => Some(played),
            Standing::Trying => played.checked_sub(2).filter(|_| self.is_under_way()),
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(turns) = self.turns_after_undo() else { return };
        let mut game = self.game().clone();
        game.truncate(turns);
        (self.board, self.standing, self.hint) = (WorkBoard::new(game), Standing::Trying, None);
        self.board.add(Happening::TakenBack);
    }

    /// The rating points that a hint would cost now.
    pub(super) fn hint_cost(&self, learning: &Learning) -> Option<usize> {
        let puzzle = self.puzzle.as_ref().filter(|puzzle| !learning.puzzles_tried.contains(&puzzle.id()))?;
        Some({ learning.rating }.record(puzzle.rating, false).unsigned_abs() as usize)
            .filter(|&cost| cost > 0)
    }

    /// Only a puzzle's first outcome counts.
    fn rate(&mut self, learning: &mut Learning, solved: bool) {
        if let Some(puzzle) = &self.puzzle
            && learning.puzzles_tried.insert(puzzle.id())
        {
            self.rating_change = Some(learning.rating.record(puzzle.rating, solved));
        }
    }

    fn credit(&mut self, learning: &mut Learning) {
        self.rate(learning, true);
        match self.source {
            Source::Lesson { lesson, task } => learning.solve_task(&lessons()[lesson], task),
            Source::Puzzle { day, .. } => learning.days_solved.extend(day),
            Source::Drill { drill, .. } => _ = learning.drills_done.insert(DRILLS[drill].key.to_owned()),
            Source::Retry { .. } => {}
        }
    }
}
