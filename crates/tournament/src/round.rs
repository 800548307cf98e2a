//! Who plays whom in one round, and how each game ended.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The top board first. With two games a round, a pair's second follows its first.
    pub games: Vec<Pairing>,
    /// Those who have no opponent. A Swiss round has at most one.
    pub byes: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub white: PlayerId,
    pub black: PlayerId,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameResult {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
    #[serde(rename = "+/-")]
    BlackAbsent,
    #[serde(rename = "-/+")]
    WhiteAbsent,
    #[serde(rename = "-/-")]
    BothAbsent,
}

impl GameResult {
    /// White's and Black's.
    pub(crate) fn half_points(self) -> [u32; 2] {
        match self {
            Self::WhiteWins | Self::BlackAbsent => [2, 0],
            Self::BlackWins | Self::WhiteAbsent => [0, 2],
            Self::Draw => [1, 1],
            Self::BothAbsent => [0, 0],
        }
    }

    /// As it is written on a score sheet.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::WhiteWins => "1–0",
            Self::BlackWins => "0–1",
            Self::Draw => "½–½",
            Self::BlackAbsent => "+/−",
            Self::WhiteAbsent => "−/+",
            Self::BothAbsent => "−/−",
        }
    }

    /// Whether White, and whether Black, did not come.
    pub fn absences(self) -> [bool; 2] {
        [Self::WhiteAbsent, Self::BlackAbsent].map(|absent| self == absent || self == Self::BothAbsent)
    }

    pub fn was_played(self) -> bool {
        matches!(self, Self::WhiteWins | Self::BlackWins | Self::Draw)
    }
}
