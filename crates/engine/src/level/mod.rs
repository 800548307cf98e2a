//! The six opponents.

mod novice;
mod rating;

use serde::{Deserialize, Serialize};

pub(crate) use novice::grab;
pub use rating::{Rating, RatingError};

use crate::eval::Judge;
use crate::eval::network::Network;
use crate::names::named;
use crate::search::Style;
use crate::tables::Oracle;
use crate::{Limits, Position, Variant};

/// An opponent, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// Grabs what it sees, and misses long chains.
    Novice,
    /// Looks at the reply, and only counts stones.
    Apprentice,
    /// Sees threats, and hunts down a beaten side.
    Player,
    /// Reads three turns ahead.
    Expert,
    /// Reads five whole turns ahead.
    Master,
    /// Full strength, with the opening book and the endgame tables.
    Sovereign,
}

named!(Level {
    Novice => "novice",
    Apprentice => "apprentice",
    Player => "player",
    Expert => "expert",
    Master => "master",
    Sovereign => "sovereign",
});

const HUNTING_NODES: u64 = 10_000;

/// How a level searches one position.
pub(crate) struct Plan<'a> {
    pub style: Style<'a>,
    pub limits: Limits,
    /// Fixed, since the size of the table can change the turn found.
    pub hash_kib: usize,
}

impl Level {
    /// Where this level stands on the scale of ratings.
    pub fn rating(self) -> Rating {
        Rating(match self {
            Level::Novice => 500,
            Level::Apprentice => 850,
            Level::Player => 1150,
            Level::Expert => 1500,
            Level::Master => 1850,
            Level::Sovereign => 2200,
        })
    }

    /// One of the two levels around `rating`, the nearer more often.
    pub(crate) fn around(rating: Rating, chance: u64) -> Level {
        let above = Level::ALL.partition_point(|level| level.rating() < rating).max(1);
        let [low, high] = [above - 1, above].map(|index| Level::ALL[index]);
        let gap = u64::from(high.rating().0 - low.rating().0);
        if chance % gap < u64::from(rating.0 - low.rating().0) { high } else { low }
    }

    pub(crate) fn plan<'a>(self, position: Position, network: &'a Network, seed: u64) -> Plan<'a> {
        let learned = Judge::Learned(network);
        // Noise is in hundredths of a stone: enough to miscount by a stone or so, never to throw a row away.
        let (depth, nodes, judge, noise) = match self {
            Level::Novice => (1, 20_000, Judge::Counting, 60),
            Level::Apprentice => (2, 50_000, Judge::Counting, 53),
            Level::Player => (2, 100_000, Judge::Handmade, 100),
            Level::Expert => (3, 200_000, Judge::Handmade, 100),
            Level::Master => (5, 600_000, Judge::Handmade, 15),
            Level::Sovereign => (u32::MAX, 4_000_000, learned, 0),
        };
        let style = Style {
            judge,
            oracle: Oracle::Silent,
            selective: self == Level::Sovereign,
            noise,
            contempt: 10,
            shuns_repeats: self != Level::Sovereign,
            seed,
        };
        let limits = Limits { depth: Some(depth), nodes: Some(nodes), lines: 1 };
        if (Level::Player..Level::Sovereign).contains(&self) && is_won_ending(position) {
            // Cornering a stone takes more foresight than these levels have, and shuffling is no fun to watch.
            // The longer the prey holds out, the harder they think.
            let nodes = HUNTING_NODES * (1 + u64::from(position.quiet_turns()));
            let limits = Limits { depth: None, nodes: Some(nodes), ..limits };
            let style = Style { judge: learned, noise: 0, selective: true, ..style };
            return Plan { style, limits, hash_kib: 1024 };
        }
        Plan { style, limits, hash_kib: if self == Level::Sovereign { 8192 } else { 256 } }
    }
}

/// Whether the side to move outnumbers a handful of stones two to one.
fn is_won_ending(position: Position) -> bool {
    let mover = position.side_to_move();
    let (own, foe) = (position.stones(mover).len(), position.stones(mover.other()).len());
    matches!(position.variant(), Variant::Tsivy | Variant::Dimy) && foe <= 3 && own >= 2 * foe
}
