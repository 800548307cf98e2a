//! A tournament as its facts: who has entered, and the rounds so far. All else is worked out from those.

use serde::{Deserialize, Serialize};

use crate::{GameResult, Pairing, PlayerId, Round, Standing, round_robin, standings, swiss, tally::Tally};

pub const MAX_PLAYERS: usize = 200;
pub const MAX_ROUND_ROBIN_PLAYERS: usize = 32;
pub const MAX_SWISS_ROUNDS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    #[serde(flatten)]
    pub system: System,
    /// Each pair plays two games in its round, one with each colour.
    #[serde(rename = "double", default)]
    pub is_double: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "system", rename_all = "kebab-case")]
pub enum System {
    Swiss { rounds: u8 },
    RoundRobin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TournamentError {
    #[error("a tournament needs two players")]
    TooFewPlayers,
    #[error("this tournament takes at most {0} players")]
    TooManyPlayers(usize),
    #[error("a Swiss tournament has from 1 to {MAX_SWISS_ROUNDS} rounds")]
    Rounds,
    #[error("a game of this round has no result yet")]
    RoundUnfinished,
    #[error("there is no round left to play")]
    Over,
    #[error("the tournament has no such game")]
    NoSuchGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    pub id: PlayerId,
    /// They entered after the first round was paired.
    pub is_late: bool,
    pub has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    format: Format,
    /// In the order of seeding.
    pub(crate) entrants: Vec<Entrant>,
    rounds: Vec<Round>,
}

impl System {
    pub fn max_players(self) -> usize {
        if self == Self::RoundRobin { MAX_ROUND_ROBIN_PLAYERS } else { MAX_PLAYERS }
    }
}

impl Tournament {
    /// The strongest player comes first.
    pub fn new(format: Format, players: impl IntoIterator<Item = PlayerId>) -> Result<Self, TournamentError> {
        if matches!(format.system, System::Swiss { rounds } if !(1..=MAX_SWISS_ROUNDS).contains(&rounds)) {
            return Err(TournamentError::Rounds);
        }
        let mut tournament = Self { format, entrants: Vec::new(), rounds: Vec::new() };
        for id in players {
            tournament.enter(id)?;
        }
        if tournament.entrants.len() < 2 { Err(TournamentError::TooFewPlayers) } else { Ok(tournament) }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// A latecomer, or one who comes back. They play from the next round on.
    pub fn enter(&mut self, id: PlayerId) -> Result<(), TournamentError> {
        let most = self.format.system.max_players();
        if let Some(entrant) = self.entrants.iter_mut().find(|entrant| entrant.id == id) {
            entrant.has_left = false;
        } else if self.entrants.len() < most {
            self.entrants.push(Entrant { id, is_late: !self.rounds.is_empty(), has_left: false });
        } else {
            return Err(TournamentError::TooManyPlayers(most));
        }
        Ok(())
    }

    /// They are paired no more. Their results stand, and a game that is already paired still needs one.
    pub fn withdraw(&mut self, id: PlayerId) {
        if let Some(entrant) = self.entrants.iter_mut().find(|entrant| entrant.id == id) {
            entrant.has_left = true;
        }
    }

    /// The next round. It counts only once it is given to [`add_round`](Self::add_round), so it can be stored first.
    pub fn pair(&self) -> Result<Round, TournamentError> {
        if self.has_unfinished_game() {
            return Err(TournamentError::RoundUnfinished);
        }
        let mut tallies = Tally::of_all(self);
        let pairs = match self.swiss_rounds_left() {
            Some(rounds_left) => swiss::pair(&tallies, rounds_left),
            None => round_robin::pair(&tallies, self.rounds.len()),
        };
        if pairs.is_empty() {
            return Err(TournamentError::Over);
        }
        let game = |[white, black]: [PlayerId; 2]| Pairing { white, black, result: None };
        let mut games = Vec::new();
        for &[white, black] in &pairs {
            games.push(game([white, black]));
            if self.format.is_double {
                games.push(game([black, white]));
            }
        }
        tallies.retain(|tally| !tally.entrant.has_left && !pairs.as_flattened().contains(&tally.entrant.id));
        Ok(Round { games, byes: tallies.iter().map(|tally| tally.entrant.id).collect() })
    }

    pub fn add_round(&mut self, round: Round) {
        self.rounds.push(round);
    }

    /// Enters, corrects or removes a result in any round. Rounds that are already paired stay as they are.
    pub fn set_result(
        &mut self,
        round: usize,
        board: usize,
        result: Option<GameResult>,
    ) -> Result<(), TournamentError> {
        let game = self.rounds.get_mut(round).and_then(|round| round.games.get_mut(board));
        game.ok_or(TournamentError::NoSuchGame)?.result = result;
        Ok(())
    }

    /// Every round has been played, or no other can be paired without a repeat.
    pub fn is_over(&self) -> bool {
        let rounds_left = self.swiss_rounds_left().unwrap_or(0);
        // Pairing 200 players takes too long to be done for every answer.
        !(self.has_unfinished_game() || rounds_left > 0 && swiss::is_sure_to_pair(&Tally::of_all(self)))
            && self.pair() == Err(TournamentError::Over)
    }

    fn has_unfinished_game(&self) -> bool {
        self.rounds.iter().flat_map(|round| &round.games).any(|game| game.result.is_none())
    }

    fn swiss_rounds_left(&self) -> Option<usize> {
        match self.format.system {
            System::Swiss { rounds } => Some(usize::from(rounds).saturating_sub(self.rounds.len())),
            System::RoundRobin => None,
        }
    }

    /// The leader first.
    pub fn standings(&self) -> Vec<Standing> {
        standings::of(&Tally::of_all(self))
    }
}
