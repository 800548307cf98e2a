//! A club's tournaments: pairings, standings and ratings. No I/O, no clock, and the same history always pairs the same way.
//!
//! ```
//! use fanorona_tournament::{Format, GameResult, PlayerId, System, Tournament};
//!
//! let format = Format { system: System::Swiss { rounds: 2 }, is_double: false };
//! let mut tournament = Tournament::new(format, (0..4).map(PlayerId))?;
//! while let Ok(round) = tournament.pair() {
//!     let (number, boards) = (tournament.rounds().len(), round.games.len());
//!     tournament.add_round(round);
//!     for board in 0..boards {
//!         tournament.set_result(number, board, Some(GameResult::WhiteWins))?;
//!     }
//! }
//! assert!(tournament.is_over());
//! assert_eq!(tournament.standings()[0].points, 2.0);
//! # Ok::<(), fanorona_tournament::TournamentError>(())
//! ```

mod colours;
mod matching;
mod rating;
mod round;
mod round_robin;
mod standings;
mod swiss;
mod tally;
mod tournament;

pub use rating::{ClubRating, Ratings};
pub use round::{GameResult, Pairing, PlayerId, Round};
pub use standings::Standing;
pub use tournament::{
    Format, MAX_PLAYERS, MAX_ROUND_ROBIN_PLAYERS, MAX_SWISS_ROUNDS, System, Tournament, TournamentError,
};
