//! Ratings among a club's members, by Glicko-2, with each game as a period of its own.

use std::collections::BTreeMap;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{GameResult, Pairing, PlayerId};

/// With a larger deviation, a rating is provisional.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubRating {
    pub rating: i32,
    pub is_provisional: bool,
    pub games: u32,
}

/// Everyone begins at 1500, with a deviation of 350.
#[derive(Clone, Debug, Default)]
pub struct Ratings(BTreeMap<PlayerId, (Glicko2Rating, u32)>);

impl Ratings {
    /// In the order in which the games ended. One that was not played changes nothing.
    pub fn add(&mut self, game: Pairing) {
        let outcome = match game.result {
            Some(GameResult::WhiteWins) => Outcomes::WIN,
            Some(GameResult::BlackWins) => Outcomes::LOSS,
            Some(GameResult::Draw) => Outcomes::DRAW,
            Some(GameResult::WhiteAbsent | GameResult::BlackAbsent | GameResult::BothAbsent) | None => return,
        };
        let [(white, white_games), (black, black_games)] = [game.white, game.black].map(|id| self.entry(id));
        let (white, black) = glicko2(&white, &black, &outcome, &Glicko2Config::new());
        self.0.extend([(game.white, (white, white_games + 1)), (game.black, (black, black_games + 1))]);
    }

    pub fn of(&self, player: PlayerId) -> ClubRating {
        let (Glicko2Rating { rating, deviation, .. }, games) = self.entry(player);
        ClubRating { rating: rating.round() as i32, is_provisional: deviation > SETTLED_DEVIATION, games }
    }

    fn entry(&self, player: PlayerId) -> (Glicko2Rating, u32) {
        self.0.get(&player).copied().unwrap_or_default()
    }
}
