//! Every finished game against the computer, and the rating that follows from them.

use std::collections::BTreeMap;

use fanorona_engine::{Rating, Variant};
use serde::{Deserialize, Serialize};

use super::{GameId, GameKind, GameRecord};
use crate::view::Computer;

/// A new rating moves by up to the sum of these, and settles to the first.
const SETTLED_SWING: f32 = 32.0;
const FIRST_SWING: f32 = 128.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    Won,
    Drawn,
    Lost,
}

/// A game counts as it first ended, so an undo takes no loss away.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Results(BTreeMap<GameId, Finish>);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Finish {
    started: i64,
    against: Computer,
    variant: Variant,
    score: Score,
    rated: bool,
}

impl Results {
    /// Says whether this adds a game that counts for the rating.
    pub fn add(&mut self, record: &GameRecord) -> bool {
        let counts =
            matches!(record.kind, GameKind::Ladder | GameKind::Free) && !self.0.contains_key(&record.id);
        let (true, Some(against), Some(score)) = (counts, record.opponent(), record.score()) else {
            return false;
        };
        let variant = record.game().rules().variant;
        let rated = variant == Variant::Tsivy
            && record.is_from_the_set_up()
            && record.has_own_move()
            && !record.helped;
        self.0.insert(record.id, Finish { started: record.started, against, variant, score, rated });
        rated
    }

    pub fn merge(&mut self, other: &Self) {
        for (id, finish) in &other.0 {
            self.0.entry(*id).or_insert(*finish);
        }
    }

    pub fn games(&self, variant: Variant, against: Computer, score: Score) -> impl Iterator<Item = GameId> {
        let matches = move |finish: &Finish| {
            (finish.variant, finish.against, finish.score) == (variant, against, score)
        };
        self.0.iter().filter(move |(_, finish)| matches(finish)).map(|(&id, _)| id)
    }

    /// At any strength.
    pub fn sparring_games(&self, variant: Variant, score: Score) -> usize {
        let matches = |finish: &&Finish| (finish.variant, finish.score) == (variant, score);
        self.0.values().filter(matches).filter(|finish| finish.against.level().is_none()).count()
    }

    /// Elo's rating after each rated game, in the order begun, with the time at which it was begun.
    pub fn ratings(&self, start: Rating) -> impl Iterator<Item = (i64, Rating)> {
        let mut rated: Vec<&Finish> = self.0.values().filter(|finish| finish.rated).collect();
        rated.sort_by_key(|finish| finish.started);
        rated.into_iter().zip(1..).scan(start, |rating, (finish, number): (_, u32)| {
            let gap = f32::from(finish.against.rating().get()) - f32::from(rating.get());
            let expected = 1.0 / (1.0 + 10_f32.powf(gap / 400.0));
            let scored = match finish.score {
                Score::Won => 1.0,
                Score::Drawn => 0.5,
                Score::Lost => 0.0,
            };
            let change = (SETTLED_SWING + FIRST_SWING / number as f32) * (scored - expected);
            *rating = Rating::nearest(i32::from(rating.get()) + change.round() as i32);
            Some((finish.started, *rating))
        })
    }
}
