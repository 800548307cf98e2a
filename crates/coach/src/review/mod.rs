//! Reviewing a game, and checking one turn before it is played.

mod assess;
mod effort;
mod highlight;
mod report;

use std::ops::RangeInclusive;

use assess::{Assessor, RightTurns};
pub use effort::{Effort, REVIEW_NODES};
use fanorona_engine::{Engine, Game, Score, Side, Turn};
pub use highlight::Highlight;
use serde::{Deserialize, Serialize};

use crate::advantage::{advantage, for_white};
use crate::choices::{after, choices, rewound};
use crate::exercise::Refutation;
use crate::{Exercise, Explanation};

const CHECK_NODES: u64 = 50_000;

/// An advantage from which a side counts as being ahead.
const AHEAD: i32 = 30;
const MAX_TURNING_POINTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// White's score before each turn, and after the last.
    pub scores: Vec<Score>,
    pub turns: Vec<TurnReview>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnReview {
    pub side: Side,
    pub grade: Grade,
    pub best: Turn,
    /// Present from [`Grade::Inaccuracy`] down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub explanation: Explanation,
    /// The turns that would not have been marked, best first, one for each position they leave.
    pub right: Vec<Turn>,
}

/// Ordered from better to worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// There was no other turn.
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 6] =
        [Grade::Forced, Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    pub const fn key(self) -> &'static str {
        match self {
            Grade::Forced => "grade-forced",
            Grade::Best => "grade-best",
            Grade::Good => "grade-good",
            Grade::Inaccuracy => "grade-inaccuracy",
            Grade::Mistake => "grade-mistake",
            Grade::Blunder => "grade-blunder",
        }
    }

    /// The advantage that such a turn gives away. In a level game the three marks begin at about two thirds of a
    /// stone, one stone and two.
    const fn costs(self) -> RangeInclusive<i32> {
        match self {
            Grade::Forced | Grade::Best => 0..=0,
            Grade::Good => 0..=19,
            Grade::Inaccuracy => 20..=31,
            Grade::Mistake => 32..=54,
            Grade::Blunder => 55..=200,
        }
    }

    /// The grade of a turn with the score `played`, where `best` was to be had.
    pub fn of(played: Score, best: Score) -> Grade {
        if played >= best {
            return Grade::Best;
        }
        let cost = advantage(best) - advantage(played);
        let mut worse = Grade::ALL.into_iter().skip_while(|&grade| grade < Grade::Good);
        worse.find(|grade| grade.costs().contains(&cost)).unwrap_or(Grade::Best)
    }
}

/// Grades every finished turn, with `effort` or a count of nodes for each position, and more where it finds a mistake.
///
/// `on_progress` is given the turns done and their total. `None` if `stop` ended it.
pub fn review(
    engine: &mut Engine,
    game: &Game,
    effort: impl Into<Effort>,
    stop: &dyn Fn() -> bool,
    on_progress: &mut dyn FnMut(usize, usize),
) -> Option<Review> {
    let total = game.turns().len();
    let mut assessor = Assessor::new(engine, effort.into(), RightTurns::All, stop);
    let mut before = rewound(game, total);
    let mut line = assessor.best_line(&before)?;
    let mut scores = vec![for_white(line.score, before.position().side_to_move())];
    let mut turns = Vec::new();
    // Backwards, so that each turn is judged knowing what it led to.
    for (index, turn) in game.turns().iter().enumerate().rev() {
        before.truncate(index);
        let (assessed, best) = assessor.assess(&before, turn, &line)?;
        scores.push(for_white(best.score, assessed.side));
        turns.push(assessed);
        line = best;
        on_progress(turns.len(), total);
    }
    scores.reverse();
    turns.reverse();
    Some(Review { scores, turns })
}

/// Why `turn` would be a blunder, if a quick search finds it one. `game` may be in the middle of that turn.
pub fn check_turn(
    engine: &mut Engine,
    game: &Game,
    turn: &Turn,
    stop: &dyn Fn() -> bool,
) -> Option<Explanation> {
    let before = rewound(game, game.turns().len());
    let mut played = before.clone();
    if played.play_turn(turn).is_err() || choices(&before).len() == 1 {
        return None;
    }
    let mut assessor = Assessor::new(engine, CHECK_NODES.into(), RightTurns::BestFew, stop);
    let answer = assessor.best_line(&played)?;
    let (assessed, _) = assessor.assess(&before, turn, &answer)?;
    if assessed.grade == Grade::Blunder { Some(assessed.mistake?.explanation) } else { None }
}

impl Review {
    /// White's [`advantage`] before each turn and after the last, for a graph.
    pub fn advantages(&self) -> impl ExactSizeIterator<Item = i32> {
        self.scores.iter().map(|&score| advantage(score))
    }

    /// The indices, in order, of the three largest mistakes that changed who was ahead.
    pub fn turning_points(&self) -> Vec<usize> {
        let graph: Vec<_> = self.advantages().collect();
        let leader = |advantage: i32| (advantage / AHEAD).signum();
        let mut swings: Vec<_> = (self.turns.iter().zip(graph.windows(2)).enumerate())
            .filter(|(_, (turn, pair))| turn.grade >= Grade::Mistake && leader(pair[0]) != leader(pair[1]))
            .map(|(index, (_, pair))| (-(pair[0] - pair[1]).abs(), index))
            .collect();
        swings.sort_unstable();
        let mut indices: Vec<_> = swings.iter().take(MAX_TURNING_POINTS).map(|&(_, index)| index).collect();
        indices.sort_unstable();
        indices
    }

    /// The position before turn `index` of `game`, to be played better. `None` unless that turn was marked.
    pub fn retry(&self, game: &Game, index: usize) -> Option<Exercise> {
        let Mistake { explanation, right } = self.turns.get(index)?.mistake.as_ref()?;
        let start = rewound(game, index);
        // A stored review may have been parted from its game.
        let is_legal = |turn: &Turn| after(&start, [turn]).turns().len() > index;
        if game.turns().get(index) != explanation.played.first() || !right.iter().all(is_legal) {
            return None;
        }
        let lines = right.iter().map(|turn| vec![turn.clone()]).collect();
        Some(Exercise::scripted(start, lines, Refutation::Reviewed(explanation.clone())))
    }
}
