//! A club's games and their results, and what each change means for the games that the server referees.

use std::cmp::Reverse;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::club::{ClubGame, GameNumber, GameResult, MemberId, Occasion};
use fanorona_protocol::{Cause, GameId, Refused};

use super::{Change, Club, Context, not_now};
use crate::game::{self, GameSetup, Player};
use crate::secrets;

const MAX_GAMES: usize = 20_000;

impl Club {
    pub(super) fn pair(
        &mut self,
        white: MemberId,
        black: MemberId,
        occasion: Occasion,
        context: &Context,
    ) -> Result<GameNumber, Refused> {
        if self.games.len() >= MAX_GAMES {
            return Err(Refused::new(Cause::ClubFull, format!("a club keeps {MAX_GAMES} games")));
        }
        self.make(Change::Paired { white, black, occasion, date: context.date });
        Ok(self.games.len() as GameNumber - 1)
    }

    pub(super) fn begin(&mut self, number: GameNumber) {
        self.make(Change::Began(number, secrets::new_id()));
    }

    pub(super) fn strongest_first(&self, mut members: Vec<MemberId>) -> Vec<MemberId> {
        members.sort_by_key(|&member| (Reverse(self.ratings.of(member).rating), member));
        members
    }

    fn live_games(&self) -> impl Iterator<Item = (GameNumber, &ClubGame, &GameId)> {
        self.live.iter().filter_map(|&number| {
            let game = self.game(number)?;
            Some((number, game, game.game.as_ref()?))
        })
    }

    pub(super) fn is_in_a_game(&self, member: MemberId) -> bool {
        self.live_games().any(|(_, game, _)| game.side_of(member).is_some())
    }

    /// For a game that the server has refereed to its end, or that was called off.
    pub fn count_game(&mut self, id: &GameId, winner: Option<Option<Side>>) {
        let Some(number) = self.live_games().find(|&(.., live)| live == id).map(|(number, ..)| number) else {
            return;
        };
        let result = winner.map(|winner| match winner {
            Some(Side::White) => GameResult::WhiteWins,
            Some(Side::Black) => GameResult::BlackWins,
            None => GameResult::Draw,
        });
        self.make(Change::Ended(number, result));
        self.begin_second_game(number);
    }

    pub(super) fn set_result(
        &mut self,
        number: GameNumber,
        result: Option<GameResult>,
    ) -> Result<(), Refused> {
        let game = self.game(number).ok_or_else(|| not_now("the club has no such game"))?.clone();
        if game.live || game.result != result {
            self.make(Change::Ended(number, result));
            self.follow_absences(number, game.result);
            self.begin_second_game(number);
        }
        Ok(())
    }

    fn seats(&self, game: &ClubGame) -> BySide<Player> {
        BySide::from_fn(|side| {
            let member = &self.members[&game.player(side)];
            Player::of_club(member.name.clone(), member.key.clone())
        })
    }

    /// Those that have begun since the club stood as `before`.
    pub fn new_games(&self, before: &Club, date: u64) -> Vec<(GameId, GameSetup)> {
        let new = self.live_games().filter(|(number, ..)| !before.live.contains(number));
        let setup = |(_, game, id): (_, &ClubGame, &GameId)| {
            let terms = match game.occasion {
                Occasion::Challenge => &self.terms,
                Occasion::Position => &self.position.as_ref()?.terms,
                Occasion::Tournament => &self.tournaments.last()?.terms,
            };
            let setup = GameSetup {
                terms: terms.clone(),
                players: self.seats(game).map(Some),
                score: None,
                date,
                is_seek: false,
                strangers: false,
                club: Some(self.id.clone()),
                is_tournament: game.occasion == Occasion::Tournament,
            };
            Some((id.clone(), setup))
        };
        new.filter_map(setup).collect()
    }

    /// What becomes of those that were being played then, unless they have ended by themselves.
    pub fn changed_games(&self, before: &Club) -> Vec<(GameId, game::Change)> {
        let change = |(number, game, id): (GameNumber, &ClubGame, &GameId)| {
            if !self.live.contains(&number) {
                return Some((id.clone(), game::Change::CalledOff));
            }
            let seats = self.seats(game);
            (seats != before.seats(game)).then(|| (id.clone(), game::Change::Reseated(seats)))
        };
        before.live_games().filter_map(change).collect()
    }
}
