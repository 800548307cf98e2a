//! A game as the fragment of an address. `docs/records.md` gives both versions field by field.

mod game;
mod meta;

use crc::{CRC_24_OPENPGP, Crc, NoTable};
use fanorona_engine::Game;

pub use self::meta::{LinkEvent, LinkMeta, MAX_NAME_CHARS};

/// Over three times what the longest possible game needs.
pub const MAX_LINK_BYTES: usize = 16 << 10;

const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_24_OPENPGP);
const CHECKSUM_DIGITS: usize = 6;

/// Why a link does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// Nothing in the text looks like a link, so it may be a record or a position.
    #[error("this is not a link to a game")]
    NotALink,
    #[error("the link is damaged or cut short")]
    Damaged,
    #[error("the link was made by a newer version of the game")]
    NewerVersion,
    #[error("the link is too long to be a game")]
    TooLong,
}

/// A game's finished turns, and from version 2 on, who sent them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    pub meta: Option<LinkMeta>,
}

impl Link {
    /// Reads a whole address or a bare fragment. Words around it and line breaks within it do no harm.
    pub fn read(text: &str) -> Result<Link, LinkError> {
        let (version, fragment) = find_fragment(text).ok_or(LinkError::NotALink)?;
        match version {
            3.. => Err(LinkError::NewerVersion),
            _ if fragment.len() > MAX_LINK_BYTES => Err(LinkError::TooLong),
            _ => decode(version, &fragment.split_whitespace().collect::<String>()).ok_or(LinkError::Damaged),
        }
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        match &self.meta {
            Some(meta) => sealed(&format!("v2.{}.{}", game::write(&self.game), meta.write())),
            None => to_fragment(&self.game),
        }
    }
}

/// What follows the `#` in a version 1 link to the game's finished turns.
pub fn to_fragment(game: &Game) -> String {
    sealed(&format!("v1.{}", game::write(game)))
}

/// The game alone of what [`Link::read`] reads.
pub fn from_link(text: &str) -> Result<Game, LinkError> {
    Link::read(text).map(|link| link.game)
}

fn find_fragment(text: &str) -> Option<(u32, &str)> {
    let version = |fragment: &str| fragment.strip_prefix('v')?.split('.').next()?.parse().ok();
    let after_hashes = text.split('#').chain(text.split("%23"));
    after_hashes.map(str::trim).find_map(|part| Some((version(part)?, part)))
}

fn decode(version: u32, fragment: &str) -> Option<Link> {
    let fields: Vec<_> = fragment.splitn(if version == 2 { 9 } else { 5 }, '.').collect();
    let (rest, body) = fields.split_last()?;
    if rest.get(..CHECKSUM_DIGITS)? != checksum(&body.join(".")) {
        return None;
    }
    match *body {
        ["v1", rules, start, turns] => Some(Link { game: game::read(rules, start, turns)?, meta: None }),
        ["v2", rules, start, turns, identity, standing, white, black] => Some(Link {
            game: game::read(rules, start, turns)?,
            meta: Some(LinkMeta::read(identity, standing, [white, black])?),
        }),
        _ => None,
    }
}

fn sealed(body: &str) -> String {
    format!("{body}.{}", checksum(body))
}

fn checksum(body: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", CHECKSUM.checksum(body.as_bytes()))
}
