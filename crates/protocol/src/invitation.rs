//! A server's address, and the links that lead to its games and clubs.

use std::{fmt, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::{ClubId, Code, GameId, Key, MAX_NAME_CHARS};

/// Like `https://example.org/fanorona`: with no final slash, and nothing that could disguise its host.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerAddress(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address is like https://example.org or http://192.168.1.20:8080")]
pub struct AddressError;

/// Displays as what follows the `#` of a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    Join(Code, ServerAddress),
    Watch(GameId, ServerAddress),
    /// For the player's own other device.
    Continue(Identity, ServerAddress),
    Club(Code, ServerAddress),
    /// With the organiser's key, for the computer that hosts the club.
    Organise(ClubId, Key, ServerAddress),
}

/// Who a player is on one server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: String,
    /// New seats are taken with the last.
    pub keys: Vec<Key>,
}

impl ServerAddress {
    pub fn socket(&self) -> String {
        format!("{}/v1/socket", self.0.replacen("http", "ws", 1))
    }
}

impl FromStr for ServerAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let (scheme, rest) = text.trim().trim_end_matches('/').split_once("://").ok_or(AddressError)?;
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (scheme, host) = (scheme.to_ascii_lowercase(), host.to_ascii_lowercase());
        let is_plain =
            |text: &str, marks: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
        let is_sound = matches!(scheme.as_str(), "http" | "https")
            && host.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
            && is_plain(&host, ".-_:[]")
            && is_plain(path, "/.-_~")
            && rest.len() <= 200;
        is_sound.then(|| Self(format!("{scheme}://{host}{path}"))).ok_or(AddressError)
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        text.parse()
    }
}

impl From<ServerAddress> for String {
    fn from(address: ServerAddress) -> Self {
        address.0
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

impl Invitation {
    /// Finds one in a fragment or a link, with any words around it. Chat apps may percent-encode it, and add fields.
    pub fn read(text: &str) -> Option<Invitation> {
        let text = text.replace("&amp;", "&");
        text.split(|c: char| c.is_whitespace() || c == '#').find_map(|word| {
            let word = word.trim_end_matches(['.', ',', ')', '>', '!', '?', '"']);
            Self::from_fields(word).or_else(|| decoded(word).split('#').find_map(Self::from_fields))
        })
    }

    fn from_fields(word: &str) -> Option<Invitation> {
        let fields: Vec<_> = word.split(['&', '?']).filter_map(|field| field.split_once('=')).collect();
        let field = |name| fields.iter().find(|(known, _)| *known == name).map(|(_, value)| decoded(value));
        let (&(kind, subject), server) = (fields.first()?, field("at")?.parse().ok()?);
        match kind {
            "join" => Some(Self::Join(Code::read(subject)?, server)),
            "watch" => Some(GameId::from(subject))
                .filter(GameId::is_well_formed)
                .map(|game| Self::Watch(game, server)),
            "club" => Some(Self::Club(Code::read(subject)?, server)),
            "organise" => {
                let (club, key) = (ClubId::from(subject), Key::from(field("key")?));
                (club.is_well_formed() && key.is_well_formed()).then_some(Self::Organise(club, key, server))
            }
            "continue" => {
                let keys: Vec<Key> = subject.split('-').map(Key::from).collect();
                let name = field("name").unwrap_or_default().chars().take(MAX_NAME_CHARS).collect();
                keys.iter()
                    .all(Key::is_well_formed)
                    .then_some(Self::Continue(Identity { name, keys }, server))
            }
            _ => None,
        }
    }

    pub fn server(&self) -> &ServerAddress {
        let (Self::Join(_, server)
        | Self::Watch(_, server)
        | Self::Continue(_, server)
        | Self::Club(_, server)
        | Self::Organise(.., server)) = self;
        server
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Join(code, server) => write!(formatter, "join={}&at={server}", code.as_str()),
            Self::Watch(game, server) => write!(formatter, "watch={game}&at={server}"),
            Self::Club(code, server) => write!(formatter, "club={}&at={server}", code.as_str()),
            Self::Organise(club, key, server) => {
                write!(formatter, "organise={club}&key={}&at={server}", key.as_str())
            }
            Self::Continue(Identity { name, keys }, server) => {
                let keys = Vec::from_iter(keys.iter().map(Key::as_str)).join("-");
                write!(
                    formatter,
                    "continue={keys}&name={}&at={server}",
                    utf8_percent_encode(name, NON_ALPHANUMERIC)
                )
            }
        }
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}
