//! The names of games and clubs, and the secrets that open them.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! text {
    ($(#[$note:meta])* $type:ident) => {
        $(#[$note])*
        #[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $type(String);

        impl $type {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl<T: Into<String>> From<T> for $type {
            fn from(text: T) -> Self {
                Self(text.into())
            }
        }
    };
}

text! {
    /// Whoever knows it can watch the game.
    #[derive(Debug)]
    GameId
}
text! {
    /// It opens nothing without a member's key.
    #[derive(Debug)]
    ClubId
}
text! {
    /// Whoever knows it can read the tournament's names, results and games.
    #[derive(Debug)]
    TournamentId
}
text! {
    /// The right to a seat. Send it only to the server that made it.
    Token
}
text! {
    /// A player's secret for one server, of 16 characters or more. It opens every seat that was taken with it.
    Key
}
text! {
    /// Gives a game's second seat to the first who brings it, or lets anyone into a club.
    Code
}

macro_rules! public_id {
    ($($type:ident),+) => {$(
        impl $type {
            /// Whether a server could have made it. If so, it is safe in an address and in a log.
            pub fn is_well_formed(&self) -> bool {
                (1..=32).contains(&self.0.len()) && self.0.bytes().all(|byte| byte.is_ascii_alphanumeric())
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.pad(&self.0)
            }
        }
    )+};
}

public_id!(GameId, ClubId, TournamentId);

impl Key {
    pub const MIN_CHARS: usize = 16;

    /// Whether the game could have made it. If so, every server takes it, and it is safe in a link.
    pub fn is_well_formed(&self) -> bool {
        (Self::MIN_CHARS..=64).contains(&self.0.len())
            && self.0.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }
}

impl Code {
    pub const LENGTH: usize = 6;
    /// Without I and O, which pass for figures.
    pub const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWXYZ";

    /// Reads a code as a person types it: in any letter case, and perhaps with spaces or dashes.
    pub fn read(text: &str) -> Option<Code> {
        let letters = text.replace(|c: char| c.is_whitespace() || c == '-', "").to_ascii_uppercase();
        (letters.len() == Self::LENGTH && letters.chars().all(|c| Self::LETTERS.contains(c)))
            .then_some(Code(letters))
    }
}

// The secrets have no `Display`, and hide from `Debug`, so that no log can hold one by accident.
impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Token(..)")
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Key(..)")
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Code(..)")
    }
}
