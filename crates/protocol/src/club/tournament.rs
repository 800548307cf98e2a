//! A club's tournament, as its facts. Standings are worked out from them at both ends, since one result moves many places.

use std::{collections::BTreeSet, ops::Range};

use fanorona_tournament::{Pairing, Round, Tournament};
use serde::{Deserialize, Serialize};

use super::{ClubGame, ClubView, Format, GameNumber, MemberId, Standing, System};
use crate::{Terms, TournamentId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentView {
    pub id: TournamentId,
    pub format: Format,
    pub terms: Terms,
    pub real_boards: bool,
    /// Those of the first round, the strongest first.
    pub players: Vec<MemberId>,
    pub latecomers: Vec<MemberId>,
    pub withdrawn: BTreeSet<MemberId>,
    pub rounds: Vec<RoundView>,
    /// By the organiser, for good.
    pub ended: bool,
    /// That, or no round can be paired as things stand.
    pub over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundView {
    /// The top board first. With two games a round, a pair's second follows its first.
    pub games: Range<GameNumber>,
    pub byes: Vec<MemberId>,
}

impl TournamentView {
    /// `None` if these facts make no tournament.
    pub fn build<'a>(&self, game: impl Fn(GameNumber) -> Option<&'a ClubGame>) -> Option<Tournament> {
        let pairing = |number| {
            game(number).map(|&ClubGame { white, black, result, .. }| Pairing { white, black, result })
        };
        let mut tournament = Tournament::new(self.format, self.players.iter().copied()).ok()?;
        for round in &self.rounds {
            let games = round.games.clone().map(pairing).collect::<Option<_>>()?;
            tournament.add_round(Round { games, byes: round.byes.clone() });
        }
        for &member in &self.latecomers {
            tournament.enter(member).ok()?;
        }
        for &member in &self.withdrawn {
            tournament.withdraw(member);
        }
        Some(tournament)
    }

    /// Even if they have withdrawn since.
    pub fn has_entered(&self, member: MemberId) -> bool {
        self.players.contains(&member) || self.latecomers.contains(&member)
    }

    pub fn is_playing(&self, member: MemberId) -> bool {
        self.has_entered(member) && !self.withdrawn.contains(&member)
    }

    /// Even one that has run out of opponents does, since a player who comes back reopens it.
    pub fn takes_entries(&self) -> bool {
        !self.ended
            && !matches!(self.format.system, System::Swiss { rounds } if self.rounds.len() >= rounds.into())
    }

    pub fn latest_games(&self) -> Range<GameNumber> {
        self.rounds.last().map_or(0..0, |round| round.games.clone())
    }

    /// The round and the board of one of its games, both from 1.
    pub fn place_of(&self, game: GameNumber) -> Option<(usize, usize)> {
        let round = self.rounds.iter().position(|round| round.games.contains(&game))?;
        let board = (game - self.rounds[round].games.start) / (1 + u32::from(self.format.is_double));
        Some((round + 1, board as usize + 1))
    }
}

impl ClubView {
    /// Those of its tournament. `None` if it has one whose facts do not fit together.
    pub fn standings(&self) -> Option<Vec<Standing>> {
        match &self.tournament {
            Some(tournament) => Some(tournament.build(|number| self.games.get(&number))?.standings()),
            None => Some(Vec::new()),
        }
    }
}
