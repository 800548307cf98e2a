//! What a server tells of a club.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{GameNumber, MemberId};
use crate::{ClubId, Code, TournamentId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubSummary {
    pub club: ClubId,
    pub code: Code,
    pub title: String,
}

/// One that a key belongs to, or organises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnClub {
    pub club: ClubId,
    pub title: String,
    pub organiser: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentSummary {
    pub tournament: TournamentId,
    /// How many have been paired.
    pub round: usize,
}

/// It is sent again whenever the follower's own part in the club changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubState {
    pub club: ClubId,
    pub member: Option<MemberId>,
    pub organiser: bool,
    /// The check number of this key's claim, while that waits.
    pub claim: Option<u16>,
    /// A [`ClubView`](super::ClubView), as the JSON that patches apply to.
    pub view: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubPatch {
    pub club: ClubId,
    /// As in RFC 6902.
    pub patch: Value,
}

/// One page of a club's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub fgn: String,
    /// The standings of the tournaments from this page on, or the ratings if there are none.
    pub csv: String,
    /// Where the next page begins, if there is one.
    pub next: Option<GameNumber>,
}
