//! Pairs from a graph.

use integer_blossom::max_weight_matching;

/// More than the costs of a whole round add up to, so one more pair outweighs them all.
const WORTH_OF_A_PAIR: i64 = 100_000_000_000_000_000;

/// As many pairs as can be had, at the least cost. `cost` is asked of each two, the lower first, and is `None` if they
/// may not meet. The pairs are in order.
pub(crate) fn cheapest_pairs(
    count: usize,
    mut cost: impl FnMut(usize, usize) -> Option<i64>,
) -> Vec<[usize; 2]> {
    let mut weights = vec![0; count * count];
    for a in 0..count {
        for b in a + 1..count {
            weights[a * count + b] = cost(a, b).map_or(0, |cost| WORTH_OF_A_PAIR - cost);
        }
    }
    let mates = max_weight_matching(&weights, count).into_iter().enumerate();
    mates.filter_map(|(a, mate)| mate.filter(|&b| a < b).map(|b| [a, b])).collect()
}
