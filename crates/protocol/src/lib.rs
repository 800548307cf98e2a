//! The messages between a server and its clients, with no I/O. `docs/protocol.md` describes them.
//!
//! ```
//! use fanorona_protocol::{Act, Cause, Credentials, LiveAction, Reply, Request};
//!
//! let turn = LiveAction::Turn("f2-e3A".parse()?);
//! let act = Act::new("game".into(), Credentials::token("secret".into()), 1, turn);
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
pub mod club;
mod ids;
mod invitation;
mod reply;
mod request;
mod request_id;
mod spelling;
mod state;
mod terms;

use std::time::Duration;

pub use action::{LiveAction, NextKind};
pub use cause::{Cause, Refused};
pub use ids::{ClubId, Code, GameId, Key, Token, TournamentId};
pub use invitation::{AddressError, Identity, Invitation, ServerAddress};
pub use reply::{Games, Lobby, OwnGame, Presence, Preview, Reply, Said, Seated, Summaries, Summary, Welcome};
pub use request::{
    Act, AskLobby, Create, Credentials, Follow, Glance, Hello, Join, Mine, Peek, Phrase, Request, Say, Seek,
    SideChoice, Unfollow,
};
pub use request_id::RequestId;
pub use state::{End, Next, PlayerAction, Proposal, State, StateError, Status};
pub use terms::{ClockTerms, Terms};

/// What a client of this crate says in its [`Hello`].
pub const VERSION: u32 = 1;

/// The longest [`Request`], in bytes.
pub const MAX_REQUEST_BYTES: usize = 4096;

/// A server cuts a longer name short.
pub const MAX_NAME_CHARS: usize = 40;

// The server replays its logs by these three, so a change to one needs a new kind of entry there.

/// Clocks wait for a player who has been away for longer.
pub const CLOCKS_WAIT_AFTER: Duration = Duration::from_secs(30);
/// Between strangers, a game is called off if a side's first turn takes this long.
pub const FIRST_TURN_LIMIT: Duration = Duration::from_secs(30);
/// Between strangers, a game can be claimed from a player who has been away for this long.
pub const CLAIM_AFTER: Duration = Duration::from_secs(90);
