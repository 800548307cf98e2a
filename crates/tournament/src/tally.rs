//! What one player has done in a tournament.

use std::collections::BTreeMap;

use crate::{PlayerId, System, Tournament, colours::Colours, tournament::Entrant};

pub(crate) struct Tally {
    pub entrant: Entrant,
    pub half_points: u32,
    /// Over the board.
    pub wins: u32,
    /// All who have been paired with them, each with the half points won from them over the board.
    pub opponents: BTreeMap<PlayerId, u32>,
    pub colours: Colours,
    pub has_had_a_bye: bool,
}

impl Tally {
    /// In the order of seeding.
    pub fn of_all(tournament: &Tournament) -> Vec<Self> {
        tournament.entrants.iter().map(|&entrant| Self::of(entrant, tournament)).collect()
    }

    fn of(entrant: Entrant, tournament: &Tournament) -> Self {
        let format = tournament.format();
        // In an all-play-all nobody misses a game, so there is nothing to make up for.
        let draw_of_a_round =
            if format.system == System::RoundRobin { 0 } else { 1 + u32::from(format.is_double) };
        let mut tally = Self {
            entrant,
            half_points: if entrant.is_late { draw_of_a_round } else { 0 },
            wins: 0,
            opponents: BTreeMap::new(),
            colours: Colours::default(),
            has_had_a_bye: false,
        };
        for round in tournament.rounds() {
            if round.byes.contains(&entrant.id) {
                tally.has_had_a_bye = true;
                tally.half_points += 2 * draw_of_a_round;
            }
            for game in &round.games {
                let Some(seat) = [game.white, game.black].iter().position(|&id| id == entrant.id) else {
                    continue;
                };
                let won = game.result.map_or(0, |result| result.half_points()[seat]);
                let from_opponent = tally.opponents.entry([game.black, game.white][seat]).or_default();
                tally.half_points += won;
                if game.result.is_some_and(|result| result.was_played()) {
                    *from_opponent += won;
                    tally.wins += won / 2;
                    tally.colours.add(seat == 0);
                }
            }
        }
        tally
    }

    pub fn has_met(&self, other: &Self) -> bool {
        self.opponents.contains_key(&other.entrant.id)
    }
}
