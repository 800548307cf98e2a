//! What a client sends.

use serde::{Deserialize, Serialize};

use crate::{Cause, Code, GameId, LiveAction, MAX_REQUEST_BYTES, Refused, Terms, Token};

/// Each gets one answer, in the order in which they were sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    Hello(Hello),
    Ping,
    Create(Create),
    Join(Join),
    Seek(Seek),
    Follow(Follow),
    Unfollow(Unfollow),
    Act(Act),
    Say(Say),
    Glance(Glance),
}

/// Tells the client's version. Only after it is a socket sent presence and phrases.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
}
/// Makes a game, and a code for a friend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Create {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub side: SideChoice,
    #[serde(flatten)]
    pub terms: Terms,
}
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    #[serde(default)]
    pub name: String,
    pub code: Code,
    /// A random secret of the client's, of 16 characters or more. Sent again with the same code, it gets the same
    /// seat, so an answer that is lost costs nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Token>,
}
/// Plays anyone who seeks the same terms. The socket follows the game, which is cancelled if it leaves too soon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seek {
    #[serde(default)]
    pub name: String,
    #[serde(flatten)]
    pub terms: Terms,
    /// As in a [`Join`]. It keeps a client from being paired with its own earlier seek.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Token>,
}
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Follow {
    pub game: GameId,
    /// With none, to watch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
}
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfollow {
    pub game: GameId,
}
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    pub game: GameId,
    pub token: Token,
    /// That of the state in which the action was chosen.
    pub seq: u64,
    pub action: LiveAction,
}
/// A phrase is passed on to those who follow the game now, and is not kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Say {
    pub game: GameId,
    pub token: Token,
    pub phrase: Phrase,
}
/// Asks whose turn it is in several games, without following them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glance {
    pub games: Vec<GameId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SideChoice {
    White,
    Black,
    #[default]
    Random,
}

/// All that players can say to each other. Each client has its own words for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    OneMoment,
    Thanks,
    GoodGame,
    Goodbye,
}

impl Phrase {
    pub const ALL: &[Phrase] = &[
        Self::Hello,
        Self::GoodLuck,
        Self::WellPlayed,
        Self::Oops,
        Self::OneMoment,
        Self::Thanks,
        Self::GoodGame,
        Self::Goodbye,
    ];
}

impl Glance {
    pub const MAX_GAMES: usize = 100;
}

impl Request {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a request is plain data")
    }

    pub fn from_json(text: &str) -> Result<Request, Refused> {
        if text.len() > MAX_REQUEST_BYTES {
            return Err(Refused::new(
                Cause::TooLarge,
                format!("a message may have {MAX_REQUEST_BYTES} bytes"),
            ));
        }
        // Serde would also take a list of the fields.
        if !text.trim_start().starts_with('{') {
            return Err(Refused::new(Cause::Unreadable, "a message must be a JSON object"));
        }
        serde_json::from_str(text).map_err(|error| {
            Refused::new(Cause::Unreadable, error.to_string().chars().take(300).collect::<String>())
        })
    }
}
