//! All-play-all, by the circle method. Whoever that leaves idle plays a latecomer, and rounds are added until all have met.

use crate::{PlayerId, colours, matching::cheapest_pairs, tally::Tally};

/// White and Black of each board. There are none once all have met.
pub(crate) fn pair(tallies: &[Tally], rounds_played: usize) -> Vec<[PlayerId; 2]> {
    let may_meet = |a: &Tally, b: &Tally| !a.entrant.has_left && !b.entrant.has_left && !a.has_met(b);
    let founders: Vec<&Tally> = tallies.iter().filter(|tally| !tally.entrant.is_late).collect();
    let planned = circle(founders.len(), rounds_played).map(|pair| pair.map(|place| founders[place]));
    let planned = planned.filter(|[white, black]| may_meet(white, black));
    let mut pairs: Vec<[PlayerId; 2]> = planned.map(|pair| pair.map(|tally| tally.entrant.id)).collect();

    let idle: Vec<&Tally> =
        tallies.iter().filter(|tally| !pairs.as_flattened().contains(&tally.entrant.id)).collect();
    // Those who have played least come first, or they would need rounds of their own at the end.
    let cost = |a: usize, b: usize| {
        may_meet(idle[a], idle[b]).then(|| (idle[a].opponents.len() + idle[b].opponents.len()) as i64)
    };
    for [a, b] in cheapest_pairs(idle.len(), cost) {
        pairs.push(colours::assign(idle[a], idle[b], pairs.len()));
    }
    pairs
}

/// White's and Black's places. Two on the circle meet in the round that their places add up to, and the one who is left
/// over meets the player off it, if there is one.
fn circle(players: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let size = players.next_multiple_of(2) - 1;
    (0..size).filter_map(move |a| match (round % size + size - a) % size {
        b if b == a && size < players => Some(if 2 * a < size { [a, size] } else { [size, a] }),
        b if b > a => Some(if (b - a) % 2 == 1 { [a, b] } else { [b, a] }),
        _ => None,
    })
}
