//! Teaching Fanorona: reviews, a coach, lessons, puzzles, openings, ending drills and challenges. `docs/coach.md` describes them.
//!
//! No I/O and no clock. Searches are limited by nodes, so a phone and a desktop say the same.
//! Lessons, puzzles, drills and retried mistakes are all played as an [`Exercise`]:
//!
//! ```
//! use fanorona_coach::{Judgement, lessons};
//!
//! let exercise = &lessons()[0].tasks[0].exercise;
//! let mut game = exercise.start().clone();
//! game.play_turn(&exercise.hint(&game).unwrap())?;
//! assert!(matches!(exercise.judge(&game), Judgement::Solved { .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advantage;
mod challenges;
mod choices;
mod counting;
mod danger;
mod drills;
mod endings;
mod exercise;
mod explain;
mod illustration;
mod lessons;
mod openings;
mod proved;
mod puzzles;
mod review;

pub use advantage::{advantage, for_white};
pub use challenges::{CHALLENGE_SEED, Challenge, ChallengeGoal, Standing, challenges};
pub use danger::stones_in_danger;
pub use drills::{DRILLS, Drill, FIRST_DRILL_SEED, Goal, HOLD_TURNS};
pub use endings::{turn_scores, turn_verdicts};
pub use exercise::{Exercise, Judgement};
pub use explain::{Explanation, MistakeCause, Take};
pub use illustration::{Diagram, Fault, Gain, Illustration};
pub use lessons::{Lesson, LessonTask, lessons};
pub use openings::{Departure, departure, opening_exercise};
pub use proved::{rank_by_proof, what_is_proved};
pub use puzzles::{Miner, Puzzle, PuzzleId, PuzzleRating, Puzzles, Temptation, Theme};
pub use review::{Effort, Grade, Highlight, Mistake, REVIEW_NODES, Review, TurnReview, check_turn, review};
