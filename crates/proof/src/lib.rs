//! Exact values: endgame tables of up to eight stones, a solver that writes proofs, and their checker.
//!
//! ```
//! use fanorona_engine::{Game, Proved, Rules, Side, Variant};
//! use fanorona_proof::{Claim, Endings, Goal, Solver, check};
//!
//! let game = Game::new(Rules { variant: Variant::TeloCapture, ..Rules::STANDARD });
//! let endings = Endings::build(game.rules(), 3)?;
//! let mut solver = Solver::new(game.rules(), &endings, 1 << 20)?;
//! let claims = solver.solve(game.position(), &Side::ALL, &mut |_solver, _progress| Ok(()))?;
//! assert_eq!(claims, [Claim { side: Side::White, goal: Goal::Win }]);
//! let proof = solver.prove(game.position(), &claims, &mut |_lemmas| Ok(()))?;
//! let accepted = check(&proof, &endings, &|_lemmas| {})?;
//! assert_eq!(accepted.value(game.position()), Proved::WIN);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod error;
mod files;
mod memory;
mod proof;
mod solver;
mod tables;

pub use check::{Accepted, Flaw, check};
pub use error::Error;
pub use proof::{Claim, Goal, Lemma, Proof, Strategy};
pub use solver::{Guide, Lesson, Progress, Solver};
pub use tables::{Building, Endings, Entry, MAX_STONES, Material, Stage, Totals};
