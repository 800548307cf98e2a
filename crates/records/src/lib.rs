//! Games to keep and share: `.fgn` records and links. `docs/records.md` describes both formats.
//!
//! ```
//! use fanorona_records::{from_link, read, to_fragment, write};
//!
//! let mut record = read(b"1. f2e3 {havia} d5-d4A")?.records.remove(0);
//! record.set_tag("White", "Soa");
//! assert!(write([&record]).ends_with("1. f2-e3A {havia} 1... d5-d4A *\n"));
//!
//! let link = format!("https://example.org/#{}", to_fragment(&record.game()));
//! assert_eq!(from_link(&link)?, record.game());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod link;
mod messages;
mod read;
mod record;
mod setup;
mod text;
mod tree;
mod warning;
mod write;

pub use error::{BadTurn, RecordError};
pub use link::{
    Link, LinkError, LinkEvent, LinkMeta, MAX_LINK_BYTES, MAX_NAME_CHARS, from_link, to_fragment,
};
pub use messages::position_message;
pub use read::{Import, MAX_BYTES, MAX_DEPTH, MAX_GAME_BYTES, MAX_GAMES, MAX_WARNINGS, Reader, read};
pub use record::{GameResult, Record};
pub use setup::playable;
pub use text::decode_text;
pub use tree::{Mark, MoveTree, NodeId};
pub use warning::Warning;
pub use write::write;
