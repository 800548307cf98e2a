//! How well an opponent plays: what it sees, how far it reads, and how much it misjudges.

use super::{Rating, Style, StyleBonuses};
use crate::board::mix;
use crate::eval::Evaluator;
use crate::eval::network::Network;
use crate::search::SearchOptions;
use crate::tables::Oracle;
use crate::{Game, Limits, Position, Side, Variant};

/// Skills and their measured ratings. A rating between two of them plays each turn with one or the other, the nearer
/// more often, as a person is more alert on some turns than on others.
const SCALE: [(u16, Skill); 12] = [
    (500, Skill::reading(2, EvaluatorKind::Counting, 52).turn_noise(70).sight(1)),
    (690, Skill::reading(2, EvaluatorKind::Counting, 0).turn_noise(120).sight(2)),
    (800, Skill::reading(2, EvaluatorKind::Counting, 0).turn_noise(60).sight(2)),
    (915, Skill::reading(2, EvaluatorKind::Handmade, 45).turn_noise(140).sight(2)),
    (1100, Skill::reading(2, EvaluatorKind::Handmade, 45).turn_noise(100)),
    (1240, Skill::reading(2, EvaluatorKind::Handmade, 50)),
    (1450, Skill::reading(3, EvaluatorKind::Handmade, 60)),
    (1680, Skill::reading(3, EvaluatorKind::Learned, 100)),
    (1800, Skill::reading(3, EvaluatorKind::Learned, 55)),
    (1975, Skill::searching(2000, 25)),
    (2070, Skill::searching(5000, 0)),
    (2200, Skill::searching(30_000, 0)),
];

/// What finishing a won ending starts with, and gains for each turn that the prey holds out.
const FINISHING_NODES: u64 = 20_000;
const HUNTING_NODES: u64 = 8_000;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Strength {
    Fixed(Skill),
    Rated(Rating),
}

/// Which [`Evaluator`] a skill uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EvaluatorKind {
    Counting,
    Handmade,
    Learned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Skill {
    /// Every line is read this far. Without it, the promising ones are read as far as the nodes go.
    depth: Option<u32>,
    nodes: u64,
    evaluator: EvaluatorKind,
    /// How far each position is misjudged, and each turn fancied or disliked, in hundredths of a stone. Together
    /// they are enough to miscount by a stone or two, never to throw a row away.
    noise: i32,
    turn_noise: i32,
    sight: Option<u32>,
}

/// How one position is searched.
pub(crate) struct Plan<'a> {
    pub options: SearchOptions<'a>,
    pub limits: Limits,
    /// Fixed, since the size of the table can change the turn found.
    pub hash_kib: usize,
    pub bonuses: StyleBonuses,
}

impl Strength {
    pub fn skill(self, seed: u64) -> Skill {
        match self {
            Strength::Fixed(skill) => skill,
            Strength::Rated(Rating(points)) => {
                let above = SCALE.partition_point(|&(rating, _)| rating < points).max(1);
                let [(low, weaker), (high, stronger)] = [SCALE[above - 1], SCALE[above]];
                if mix(seed) % u64::from(high - low) < u64::from(points - low) { stronger } else { weaker }
            }
        }
    }
}

impl Skill {
    /// The only skill with the book and the tables.
    pub const FULL: Skill = Skill::searching(2_000_000, 0);

    /// Its nodes run out only among thousands of chains.
    pub(super) const fn reading(depth: u32, evaluator: EvaluatorKind, noise: i32) -> Skill {
        Skill {
            depth: Some(depth),
            nodes: 24_000 * (depth * depth) as u64,
            evaluator,
            noise,
            turn_noise: 0,
            sight: None,
        }
    }

    /// Beyond half a stone, noise two turns deep would favour giving stones away, which leaves the fewest replies to
    /// fear. Noise on the turn has no such slant.
    pub(super) const fn turn_noise(self, turn_noise: i32) -> Skill {
        Skill { turn_noise, ..self }
    }

    /// Sees only so many steps of the other side's chains.
    pub(super) const fn sight(self, steps: u32) -> Skill {
        Skill { sight: Some(steps), ..self }
    }

    const fn searching(nodes: u64, noise: i32) -> Skill {
        Skill { depth: None, nodes, evaluator: EvaluatorKind::Learned, noise, turn_noise: 0, sight: None }
    }

    pub fn plan<'a>(self, game: &Game, style: Style, network: &'a Network, seed: u64) -> Plan<'a> {
        let finishing = self.finishing(game);
        let skill = finishing.unwrap_or(self);
        let options = SearchOptions {
            evaluator: match skill.evaluator {
                EvaluatorKind::Counting => Evaluator::Counting,
                EvaluatorKind::Handmade => Evaluator::Handmade,
                EvaluatorKind::Learned => Evaluator::Learned(network),
            },
            oracle: Oracle::Silent,
            selective: skill.depth.is_none(),
            noise: skill.noise,
            sight: skill.sight,
            contempt: 10,
            avoids_repeats: skill != Skill::FULL,
            seed,
        };
        let hash_kib = if skill == Skill::FULL { 8192 } else { 256 };
        let limits = Limits { depth: skill.depth, nodes: Some(skill.nodes), lines: 1 };
        let style = if finishing.is_some() { Style::Plain } else { style };
        let bonuses =
            StyleBonuses::new(game, style, skill.noise + skill.turn_noise).with_noise(skill.turn_noise, seed);
        Plan { options, limits, hash_kib, bonuses }
    }

    /// Cornering the last stones takes more foresight than most skills have, and shuffling is no fun to watch. So
    /// any that does more than count stones sharpens up, and stays sharp if an exchange then narrows its lead.
    fn finishing(self, game: &Game) -> Option<Skill> {
        let (position, mover) = (game.position(), game.position().side_to_move());
        let mut own_turns = (0..=game.turns().len()).rev().step_by(2);
        let has_been_won = own_turns.any(|index| is_won_ending(game.position_before(index), mover));
        let is_ahead = position.stones(mover).len() > position.stones(mover.other()).len();
        let held_out = if is_ahead { position.quiet_turns().into() } else { 0 };
        let least = if self.depth.is_some() { 0 } else { self.nodes };
        let nodes = least.max(FINISHING_NODES + HUNTING_NODES * held_out);
        (has_been_won && self.evaluator != EvaluatorKind::Counting).then_some(Skill::searching(nodes, 0))
    }
}

/// Whether `side` outnumbers a handful of stones two to one.
fn is_won_ending(position: Position, side: Side) -> bool {
    let (own, foe) = (position.stones(side).len(), position.stones(side.other()).len());
    matches!(position.variant(), Variant::Tsivy | Variant::Dimy) && foe <= 3 && own >= 2 * foe
}
