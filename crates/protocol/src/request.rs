//! What a client sends.

use serde::{Deserialize, Serialize};

use crate::{
    Cause, Code, GameId, Key, LiveAction, MAX_REQUEST_BYTES, Refused, RequestId, Terms, Token,
    club::{AskRecords, ClubAct, CreateClub, FollowClub, JoinClub, NextRound, StartTournament},
    request_id,
};

/// Each gets one answer, in the order in which they were sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    Hello(Hello),
    Ping,
    Create(Create),
    Peek(Peek),
    Join(Join),
    Seek(Seek),
    Mine(Mine),
    Lobby(AskLobby),
    Follow(Follow),
    Unfollow(Unfollow),
    Act(Act),
    Say(Say),
    Glance(Glance),
    CreateClub(CreateClub),
    JoinClub(JoinClub),
    FollowClub(FollowClub),
    UnfollowClub,
    ClubAct(ClubAct),
    StartTournament(StartTournament),
    NextRound(NextRound),
    Records(AskRecords),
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
}
/// Asks what a code invites to, and spends nothing. A key that has a seat in that game is given the seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Peek {
    pub code: Code,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
}
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    #[serde(default)]
    pub name: String,
    pub code: Code,
    /// Sent again with the same code, it gets the same seat, so an answer that is lost costs nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
}
/// Plays anyone who seeks the same terms. The socket follows the game, which is cancelled if it leaves too soon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seek {
    #[serde(default)]
    pub name: String,
    #[serde(flatten)]
    pub terms: Terms,
    /// It keeps a player from being paired with their own earlier seek.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
}
/// Asks for the games in which this player has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mine {
    pub key: Key,
}
/// Asks who else is here, and what they seek.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AskLobby {
    /// So that the player's own tabs and seeks are left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
}
/// Either opens a seat. With both, the token does, and a `follow` gives the key a seat that had none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
}
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Follow {
    pub game: GameId,
    /// With none, to watch.
    #[serde(flatten)]
    pub credentials: Credentials,
}
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfollow {
    pub game: GameId,
}
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    pub game: GameId,
    #[serde(flatten)]
    pub credentials: Credentials,
    /// That of the state in which the action was chosen.
    pub seq: u64,
    pub action: LiveAction,
    /// The milliseconds that the player took, by their own device, since their turn or their previous step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thought: Option<u64>,
    /// The player's own action that must have made that `seq`, if this is sent before it has been answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<LiveAction>,
}
/// A phrase is passed on to those who follow the game now, and is not kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Say {
    pub game: GameId,
    #[serde(flatten)]
    pub credentials: Credentials,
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

impl Credentials {
    pub fn token(token: Token) -> Self {
        Self { token: Some(token), key: None }
    }

    pub fn is_empty(&self) -> bool {
        self.token.is_none() && self.key.is_none()
    }
}

impl Act {
    pub fn new(game: GameId, credentials: Credentials, seq: u64, action: LiveAction) -> Self {
        Self { game, credentials, seq, action, thought: None, after: None }
    }
}

impl Glance {
    pub const MAX_GAMES: usize = 100;
}

impl Request {
    pub fn to_json(&self) -> String {
        request_id::to_json(self, None)
    }

    pub fn to_json_with(&self, id: &RequestId) -> String {
        request_id::to_json(self, Some(id))
    }

    /// The player who sends it, if it says.
    pub fn key(&self) -> Option<&Key> {
        match self {
            Self::Create(Create { key, .. })
            | Self::Peek(Peek { key, .. })
            | Self::Join(Join { key, .. })
            | Self::Seek(Seek { key, .. })
            | Self::FollowClub(FollowClub { key, .. })
            | Self::Lobby(AskLobby { key }) => key.as_ref(),
            Self::Follow(Follow { credentials, .. })
            | Self::Act(Act { credentials, .. })
            | Self::Say(Say { credentials, .. }) => credentials.key.as_ref(),
            Self::Mine(Mine { key })
            | Self::CreateClub(CreateClub { key, .. })
            | Self::JoinClub(JoinClub { key, .. })
            | Self::ClubAct(ClubAct { key, .. })
            | Self::StartTournament(StartTournament { key, .. })
            | Self::NextRound(NextRound { key, .. })
            | Self::Records(AskRecords { key, .. }) => Some(key),
            Self::Hello(_) | Self::Ping | Self::Unfollow(_) | Self::UnfollowClub | Self::Glance(_) => None,
        }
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
        let unreadable =
            |why: String| Refused::new(Cause::Unreadable, why.chars().take(300).collect::<String>());
        let request: Request = serde_json::from_str(text).map_err(|error| unreadable(error.to_string()))?;
        if request.key().is_some_and(|key| key.as_str().chars().count() < Key::MIN_CHARS) {
            return Err(unreadable(format!("a key needs {} characters or more", Key::MIN_CHARS)));
        }
        match &request {
            Self::Act(Act { credentials, .. }) | Self::Say(Say { credentials, .. })
                if credentials.is_empty() =>
            {
                Err(unreadable("missing field `token` or `key`".into()))
            }
            _ => Ok(request),
        }
    }
}
