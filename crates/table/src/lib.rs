//! One game between two seats: clocks, offers, take-backs, resignation and matches. No I/O and no clock of its own.
//!
//! Every change names who makes it, and when:
//!
//! ```
//! use std::time::Duration;
//!
//! use fanorona_engine::{BySide, Game, Rules, Side};
//! use fanorona_table::{Action, Actor, Denial, Move, Seat, Table};
//!
//! let mut table = Table::new(BySide::new(Seat::Person, Seat::Remote), Game::new(Rules::STANDARD));
//! let (white, black, now) = (Actor::Player(Side::White), Actor::Player(Side::Black), Duration::ZERO);
//! let opening = Action::Move(Move::Turn("f2-e3A".parse()?));
//!
//! assert_eq!(table.apply(black, &opening, now), Err(Denial::NotYourTurn));
//! table.apply(white, &opening, now)?;
//! table.apply(white, &Action::OfferDraw, now)?;
//! assert!(table.allowed(black).answer && !table.allowed(white).answer);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod apply;
mod clock;
mod conclusion;
mod moves;
mod permission;
mod series;
mod table;
mod turn_deadline;

pub use action::{Action, Actor, Denial, Event, Offer};
pub use clock::{Clock, TimeControl};
pub use conclusion::{Concession, Conclusion};
pub use moves::{Move, Stepped};
pub use permission::Allowed;
pub use series::MatchScore;
pub use table::{Seat, Table, TakeBacks};
pub use turn_deadline::TurnDeadline;
