//! The messages between a server and its clients, with no I/O. `docs/protocol.md` describes them.
//!
//! ```
//! use fanorona_protocol::{Act, LiveAction, Cause, Reply, Request};
//!
//! let act = Act { game: "game".into(), token: "secret".into(), seq: 1, action: LiveAction::Turn("f2-e3A".parse()?) };
//! assert_eq!(
//!     Request::Act(act).to_json(),
//!     r#"{"type":"act","game":"game","token":"secret","seq":1,"action":{"turn":"f2-e3A"}}"#,
//! );
//!
//! let reply = Reply::from_json(r#"{"type":"error","cause":"not-your-turn"}"#)?;
//! assert!(matches!(reply, Reply::Error(refused) if refused.cause == Cause::NotYourTurn));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod cause;
mod ids;
mod invitation;
mod reply;
mod request;
mod spelling;
mod state;
mod terms;

pub use action::{LiveAction, NextKind};
pub use cause::{Cause, Refused};
pub use ids::{Code, GameId, Token};
pub use invitation::{AddressError, Invitation, ServerAddress};
pub use reply::{Presence, Reply, Said, Seated, Summaries, Summary, Welcome};
pub use request::{
    Act, Create, Follow, Glance, Hello, Join, Phrase, Request, Say, Seek, SideChoice, Unfollow,
};
pub use state::{End, Next, PlayerAction, Proposal, State, StateError, Status};
pub use terms::{ClockTerms, Terms};

/// What a client of this crate says in its [`Hello`].
pub const VERSION: u32 = 1;

/// The longest [`Request`], in bytes.
pub const MAX_REQUEST_BYTES: usize = 4096;
