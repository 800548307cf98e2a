//! Every finished game against the computer, and the rating that follows from them.

use std::{cmp::Reverse, collections::BTreeMap};

use fanorona_engine::{Rating, Variant};
use serde::{Deserialize, Serialize};

use super::{GameId, GameKind, GameRecord};
use crate::view::Computer;

/// A new rating moves by up to the sum of these, and settles to the first.
const SETTLED_SWING: f32 = 32.0;
const FIRST_SWING: f32 = 128.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// Seconds since 1970.
    started: i64,
    /// Milliseconds since 1970. Versions 1 and 2 did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<i64>,
    against: Computer,
    variant: Variant,
    score: Score,
    rated: bool,
}

impl Finish {
    /// Its place in the order of results. Older ones keep the order in which they were shown, which is as begun.
    fn time(&self) -> i64 {
        self.ended.unwrap_or(self.started.saturating_mul(1000))
    }

    /// Of two ends of one game, the least counts: one that was rated, and then the earlier. No two tie.
    fn precedence(&self) -> impl Ord + use<> {
        let Self { started, ended, against, variant, score, rated } = *self;
        (!rated, ended.is_none(), ended, Reverse(score), started, against, variant)
    }
}

impl Results {
    /// Says whether this adds a game that counts for the rating.
    pub fn add(&mut self, record: &GameRecord, ended: Option<i64>) -> bool {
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
        // It must come last even if the device's clock has been put back.
        let ended = ended
            .map(|now| self.0.values().map(|earlier| earlier.time().saturating_add(1)).fold(now, i64::max));
        self.0.insert(record.id, Finish { started: record.started, ended, against, variant, score, rated });
        rated
    }

    pub fn merge(&mut self, other: &Self) {
        for (id, finish) in &other.0 {
            if self.0.get(id).is_none_or(|ours| finish.precedence() < ours.precedence()) {
                self.0.insert(*id, *finish);
            }
        }
    }

    pub fn has(&self, id: GameId) -> bool {
        self.0.contains_key(&id)
    }

    pub fn games(&self, variant: Variant, against: Computer, score: Score) -> usize {
        let matches =
            |finish: &&Finish| (finish.variant, finish.against, finish.score) == (variant, against, score);
        self.0.values().filter(matches).count()
    }

    /// At any strength.
    pub fn sparring_games(&self, variant: Variant, score: Score) -> usize {
        let matches = |finish: &&Finish| (finish.variant, finish.score) == (variant, score);
        self.0.values().filter(matches).filter(|finish| finish.against.level().is_none()).count()
    }

    /// Elo's rating after each rated game, in the order in which they ended, with that time in seconds.
    pub fn ratings(&self, start: Rating) -> impl Iterator<Item = (i64, Rating)> {
        let mut rated: Vec<&Finish> = self.0.values().filter(|finish| finish.rated).collect();
        rated.sort_by_key(|finish| finish.time());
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
            Some((finish.time() / 1000, *rating))
        })
    }
}
