//! The rules of Fanorona, and a computer that plays it. No I/O and no clock: both are the caller's.
//!
//! A [`Game`] takes whole turns, as records and engines write them:
//!
//! ```
//! use fanorona_engine::{Game, Opening, Rules, Side};
//!
//! let mut game = Game::new(Rules::STANDARD);
//! assert_eq!(game.legal_turns().len(), 5);
//! let turn = game.parse_turn("e2e3")?;
//! assert_eq!(turn.to_string(), "e2-e3A");
//! game.play_turn(&turn)?;
//! assert_eq!(game.opening(), Some(Opening::VakyLoha));
//! assert_eq!(game.position().stones(Side::Black).len(), 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It also takes single steps, as a person plays them, and names the rule behind each refusal:
//!
//! ```
//! use fanorona_engine::{Game, Position, Refusal, Rules};
//!
//! let position = Position::parse("9/2B6/9/1W1B5/9 w", None)?;
//! let mut game = Game::from_position(Rules::STANDARD, position)?;
//! assert_eq!(game.steps_between("b2".parse()?, "b1".parse()?), Err(Refusal::MustCapture));
//!
//! let step = game.steps_between("b2".parse()?, "c2".parse()?)?[0];
//! assert_eq!(game.victims(step), ["d2".parse()?]);
//! game.play_step(step)?;
//! assert!(game.can_end_turn(), "the chain could go on, but need not");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Engine`] plays at a [`Level`], or analyses within [`Limits`]:
//!
//! ```
//! use fanorona_engine::{Engine, Game, Level, Limits, Position, Rules, Score};
//!
//! let position = Position::parse("9/2B6/9/1W1B5/9 w", None)?;
//! let game = Game::from_position(Rules::STANDARD, position)?;
//! let (mut engine, never_stop) = (Engine::new(1), || false);
//!
//! let turn = engine.think(&game, Level::Master, 7, &never_stop).expect("the game is not over");
//! assert_eq!(turn.to_string(), "b2-c2A-c3A");
//!
//! let limits = Limits { depth: Some(4), ..Limits::default() };
//! let analysis = engine.analyse(&game, limits, &never_stop, &mut |_each_depth| {});
//! assert_eq!(analysis.lines[0].score, Score::Win(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod book;
mod cpu;
mod engine;
mod eval;
mod game;
mod names;
mod opening;
mod opening_tree;
mod opponent;
mod outcome;
mod perft;
mod point;
mod points;
mod position;
mod proved;
mod refusal;
mod rules;
mod search;
mod side;
mod step;
mod tables;
mod text;
mod turn;
mod variant;

/// The rules on bare bitboards, for tools that visit billions of positions.
pub mod bitboard {
    pub use crate::board::{Board, Generator, Phase, STRIDE, indices, mix, neighbours};
    pub use crate::cpu::accelerated;
    pub use crate::eval::evaluate;
}

pub use analysis::{Analysis, Limits, Line, Score};
pub use engine::Engine;
pub use eval::network;
pub use game::Game;
pub use names::NameError;
pub use opening::Opening;
pub use opening_tree::{OpeningTree, OpeningTreeError};
pub use opponent::{Level, Opponent, Rating, RatingError, Style};
pub use outcome::{Ending, Outcome};
pub use perft::perft;
pub use point::{Point, PointError};
pub use points::Points;
pub use position::{Position, PositionError};
pub use proved::Proved;
pub use refusal::Refusal;
pub use rules::{Blocked, Chain, FirstCapture, QUIET_TURN_LIMIT, Rules};
pub use side::{BySide, Side};
pub use step::{Capture, Step};
pub use tables::{TableSummary, Tables, TablesError, Verdict};
pub use turn::{Turn, TurnError};
pub use variant::Variant;
