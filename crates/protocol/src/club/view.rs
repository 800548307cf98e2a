//! A club as all who follow it see it.

use std::collections::BTreeMap;

use fanorona_engine::Side;
use serde::{Deserialize, Serialize};

use super::{GameResult, MemberId, TournamentView};
use crate::{Code, GameId, ServerAddress, Terms};

/// Counts a club's games, from 0.
pub type GameNumber = u32;

/// What changes one entry at a time is in a map, so that patches stay small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubView {
    pub title: String,
    pub code: Code,
    /// Where phones can reach a computer that hosts this club, the likeliest first. `None` on a public server.
    pub addresses: Option<Vec<ServerAddress>>,
    /// Those of challenges.
    pub terms: Terms,
    pub members: BTreeMap<MemberId, Member>,
    /// Those being played, the tournament's, and the latest of the rest.
    pub games: BTreeMap<GameNumber, ClubGame>,
    pub challenges: Vec<Challenge>,
    pub claims: Vec<Claim>,
    pub position: Option<SentPosition>,
    /// The latest.
    pub tournament: Option<TournamentView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub rating: i32,
    pub provisional: bool,
    /// Rated ones.
    pub games: u32,
    /// They have a phone, or another device.
    pub device: bool,
    pub here: bool,
    /// They are listed only for the sake of their games.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubGame {
    pub white: MemberId,
    pub black: MemberId,
    pub occasion: Occasion,
    /// `None` on a real board, or until it begins.
    pub game: Option<GameId>,
    /// The server referees it, and it has not ended.
    pub live: bool,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    Challenge,
    /// From a position that the organiser sent. It is not rated.
    Position,
    Tournament,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub from: MemberId,
    pub to: MemberId,
}

/// A new device asks for a member's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub member: MemberId,
    /// That device shows it too, so that the organiser can tell whose it is.
    pub check: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentPosition {
    /// It differs each time that one is sent.
    pub number: u64,
    pub terms: Terms,
    pub in_pairs: bool,
}

impl ClubGame {
    pub fn side_of(&self, member: MemberId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.player(side) == member)
    }

    pub fn player(&self, side: Side) -> MemberId {
        if side == Side::White { self.white } else { self.black }
    }
}

impl ClubView {
    pub fn name(&self, member: MemberId) -> &str {
        self.members.get(&member).map_or("", |member| &member.name)
    }

    /// Their latest, if they are in several.
    pub fn live_game_of(&self, member: MemberId) -> Option<&ClubGame> {
        self.games.values().rev().find(|game| game.live && game.side_of(member).is_some())
    }
}
