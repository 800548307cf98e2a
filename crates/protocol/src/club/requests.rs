//! What a client asks of a club.

use serde::{Deserialize, Serialize};

use super::{Format, GameNumber, GameResult, MemberId};
use crate::{ClubId, Code, Key, Terms, TournamentId};

/// The key organises the club. Sent again with the same title, it gets the same club.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CreateClub {
    pub title: String,
    pub key: Key,
}

/// A key that is a member's already keeps its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinClub {
    pub code: Code,
    pub name: String,
    pub key: Key,
    /// If the name is taken, asks the organiser for that member's place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub claim: bool,
}

/// A member or the organiser names the club, and anyone else its code. A socket follows one club at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FollowClub {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartTournament {
    pub club: ClubId,
    pub key: Key,
    #[serde(flatten)]
    pub format: Format,
    #[serde(flatten)]
    pub terms: Terms,
    /// With none, all members play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<MemberName>>,
    /// Even those who have a phone play on real boards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real_boards: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum MemberName {
    Id(MemberId),
    Name(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextRound {
    pub tournament: TournamentId,
    pub key: Key,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubAct {
    pub club: ClubId,
    pub key: Key,
    pub action: ClubAction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClubAction {
    /// The game begins when each has challenged the other.
    Challenge(MemberId),
    /// Declines their challenge, or withdraws one's own.
    Decline(MemberId),
    /// From the tournament's next round on. These three are for that member or the organiser.
    Enter(MemberId),
    Withdraw(MemberId),
    Remove(MemberId),

    /// A member with no phone. This and the rest are for the organiser.
    AddPlayer(String),
    Rename {
        member: MemberId,
        name: String,
    },
    Retitle(String),
    NewCode,
    /// Answers the claim with this check number.
    GivePlace(u16),
    RefusePlace(u16),
    /// Those of challenges.
    SetTerms(Terms),
    /// It stops the game if that is still being played.
    SetResult {
        game: GameNumber,
        result: Option<GameResult>,
    },
    SendPosition {
        terms: Terms,
        in_pairs: bool,
    },
    ClearPosition,
    EndTournament,
    Delete,
}

/// For the organiser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AskRecords {
    pub club: ClubId,
    pub key: Key,
    /// With none, from the start of the latest evening.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<GameNumber>,
}
