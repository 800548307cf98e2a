//! Swiss pairing. In order of weight: nobody meets an opponent or has a bye twice; the rounds to come can still be paired;
//! colours stay within their limits; scores are close; each has the colour that is due; the top half meets the bottom half.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{PlayerId, colours, matching::cheapest_pairs, tally::Tally};

/// Each is more than all the lesser costs of a round can add up to.
const COLOUR_BREACH: i64 = 200_000_000_000_000;
const SCORE_GAP: i64 = 200_000_000;
const COLOUR_STRAIN: i64 = 100_000;
/// Of ways to pair the rounds to come. Each has a fair chance where there is any.
const TRIES: u64 = 40;

type Pairs = Vec<[usize; 2]>;

/// Who may still meet. With an odd number of players, the last place stands for the bye.
#[derive(Clone)]
struct Graph {
    places: usize,
    may_meet: Vec<bool>,
}

impl Graph {
    fn of(ranked: &[&Tally]) -> Self {
        let places = ranked.len().next_multiple_of(2);
        let may_meet = |index: usize| match [index / places, index % places] {
            [a, b] if a == b => false,
            [a, b] => match (ranked.get(a), ranked.get(b)) {
                (Some(a), Some(b)) => !a.has_met(b),
                (player, other) => player.or(other).is_some_and(|player| !player.has_had_a_bye),
            },
        };
        Self { places, may_meet: (0..places * places).map(may_meet).collect() }
    }

    fn without(&self, pairs: &[[usize; 2]]) -> Self {
        let mut rest = self.clone();
        for &[a, b] in pairs {
            (rest.may_meet[a * self.places + b], rest.may_meet[b * self.places + a]) = (false, false);
        }
        rest
    }

    /// `None` unless everyone can be paired.
    fn round(&self, mut cost: impl FnMut(usize, usize) -> i64) -> Option<Pairs> {
        let pairs =
            cheapest_pairs(self.places, |a, b| self.may_meet[a * self.places + b].then(|| cost(a, b)));
        (2 * pairs.len() == self.places).then_some(pairs)
    }

    /// By Dirac's theorem, a round can be paired whenever everyone may still meet half of the places.
    fn is_sure_to_last(&self, rounds: usize) -> bool {
        let choices = |row: &[bool]| row.iter().filter(|&&may_meet| may_meet).count();
        rounds == 0
            || self.may_meet.chunks(self.places).all(|row| choices(row) + 1 >= self.places / 2 + rounds)
    }

    /// This many rounds with no repeat, if one of the tries finds them. It stops at those that are sure to follow.
    fn schedule(&self, rounds: usize) -> Option<Vec<Pairs>> {
        (0..TRIES).find_map(|seed| {
            let (mut random, mut rest, mut schedule) =
                (Xoshiro256PlusPlus::seed_from_u64(seed), self.clone(), Vec::new());
            while !rest.is_sure_to_last(rounds - schedule.len()) {
                let round = rest.round(|_, _| random.random_range(0..1000))?;
                rest = rest.without(&round);
                schedule.push(round);
            }
            Some(schedule)
        })
    }
}

pub(crate) fn is_sure_to_pair(tallies: &[Tally]) -> bool {
    let players: Vec<&Tally> = tallies.iter().filter(|tally| !tally.entrant.has_left).collect();
    players.len() >= 2 && Graph::of(&players).is_sure_to_last(1)
}

/// White and Black of each board. There are none if no round is left, or none can be paired.
pub(crate) fn pair(tallies: &[Tally], rounds_left: usize) -> Vec<[PlayerId; 2]> {
    let mut ranked: Vec<&Tally> = tallies.iter().filter(|tally| !tally.entrant.has_left).collect();
    ranked.sort_by_key(|tally| Reverse(tally.half_points));
    if rounds_left == 0 || ranked.len() < 2 {
        return Vec::new();
    }
    let pairs = best_round(&Graph::of(&ranked), rounds_left, costs(&ranked)).unwrap_or_default();
    let games = pairs.into_iter().filter_map(|[a, b]| Some((ranked[a], *ranked.get(b)?)));
    games.enumerate().map(|(board, (higher, lower))| colours::assign(higher, lower, board)).collect()
}

fn costs(ranked: &[&Tally]) -> impl Fn(usize, usize) -> i64 {
    let (last, points) = (ranked.len() - 1, |place: usize| i64::from(ranked[place].half_points));
    let group_size =
        |tally: &&Tally| ranked.iter().filter(|other| other.half_points == tally.half_points).count();
    let group_sizes: Vec<usize> = ranked.iter().map(group_size).collect();
    move |a, b| {
        if b > last {
            // A whole point more, so that a low score weighs more here than in any game.
            return (points(a) - points(last) + 2).pow(2) * SCORE_GAP + (last - a) as i64;
        }
        let (gap, colours) = (points(a) - points(b), colours::least_cost(ranked[a], ranked[b]));
        let ideal_distance = if gap == 0 { group_sizes[a] / 2 } else { 1 };
        colours.breaches * COLOUR_BREACH
            + gap.pow(2) * SCORE_GAP
            + colours.strain * COLOUR_STRAIN
            + (b - a).abs_diff(ideal_distance) as i64
    }
}

/// Six players who pair three rounds greedily can be left as two triangles, with no fourth round to be had.
fn best_round(graph: &Graph, rounds_left: usize, cost: impl Fn(usize, usize) -> i64) -> Option<Pairs> {
    let best = graph.round(&cost)?;
    let fewest_choices =
        graph.may_meet.chunks(graph.places).map(|row| row.iter().filter(|&&may| may).count()).min()?;
    let rounds = rounds_left.min(fewest_choices);
    let leads_on = |round: &Pairs| graph.without(round).schedule(rounds - 1).is_some();
    if leads_on(&best) {
        return Some(best);
    }
    let mut others: Vec<Pairs> =
        best.iter().filter_map(|&pair| graph.without(&[pair]).round(&cost)).filter(leads_on).collect();
    others.extend(graph.schedule(rounds).into_iter().flatten());
    let total = |round: &Pairs| round.iter().map(|&[a, b]| cost(a, b)).sum::<i64>();
    Some(others.into_iter().min_by_key(total).unwrap_or(best))
}
