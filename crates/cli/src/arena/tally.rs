//! A match's results and their statistics. A pair counts as one sample, since its two games share an opening.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use fanorona_engine::Side;

/// The first entrant's results.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub white_wins: u32,
    /// How many pairs brought 0, 1, 2, 3 and 4 half points.
    pairs: [u32; 5],
}

impl Tally {
    /// Takes the winner with the first entrant as White, then as Black.
    pub fn add_pair(&mut self, winners: [Option<Side>; 2]) {
        let mut half_points = 0;
        for (winner, own_side) in winners.into_iter().zip(Side::ALL) {
            let (count, earned) = match winner {
                None => (&mut self.draws, 1),
                Some(side) if side == own_side => (&mut self.wins, 2),
                Some(_) => (&mut self.losses, 0),
            };
            *count += 1;
            half_points += earned;
            self.white_wins += u32::from(winner == Some(Side::White));
        }
        self.pairs[half_points] += 1;
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// From 0 to 1.
    fn score(&self) -> f64 {
        f64::from(2 * self.wins + self.draws) / f64::from(2 * self.games().max(1))
    }

    /// The difference in rating that the score stands for. A clean sweep counts as one draw short of it.
    pub fn elo(&self) -> f64 {
        let least = 0.5 / f64::from(self.games().max(1));
        let score = self.score().clamp(least, 1.0 - least);
        400.0 * (score / (1.0 - score)).log10()
    }

    /// The variance of the score. One imagined pair, spread over all results, keeps a few equal pairs from
    /// looking like certainty.
    fn variance(&self) -> f64 {
        let count = f64::from(self.games() / 2 + 1);
        let spread = |(half_points, pairs)| {
            (f64::from(pairs) + 0.2) * (f64::from(half_points) / 4.0 - self.score()).powi(2)
        };
        (0u8..).zip(self.pairs).map(spread).sum::<f64>() / count / count
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (score, error) = (100.0 * self.score(), 196.0 * self.variance().sqrt());
        write!(f, "+{} ={} -{} ({score:.1}% ± {error:.1})", self.wins, self.draws, self.losses)
    }
}

/// A sequential test between two Elo differences, wrong one time in twenty either way.
#[derive(Clone, Copy)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

impl Sprt {
    /// ln(0.95 / 0.05)
    pub const BOUND: f64 = 2.944;

    /// The log-likelihood ratio of the higher difference to the lower, by the normal approximation.
    pub fn evidence(self, tally: &Tally) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * tally.score() - low - high) / (2.0 * tally.variance())
    }

    /// Whether the higher difference is the true one, once the evidence is enough.
    pub fn decision(self, tally: &Tally) -> Option<bool> {
        let evidence = self.evidence(tally);
        (evidence.abs() >= Sprt::BOUND).then_some(evidence > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Sprt> {
        let read =
            |(low, high): (&str, &str)| Some(Sprt { low: low.parse().ok()?, high: high.parse().ok()? });
        let sprt = text.split_once(',').and_then(read).filter(|sprt| sprt.low < sprt.high);
        sprt.context("expected two Elo differences, the lower first, such as 0,20")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WON: [Option<Side>; 2] = [Some(Side::White), Some(Side::Black)];
    const WHITE_WON_BOTH: [Option<Side>; 2] = [Some(Side::White); 2];

    fn tally(pairs: &[([Option<Side>; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        pairs.iter().for_each(|&(winners, times)| (0..times).for_each(|_| tally.add_pair(winners)));
        tally
    }

    #[test]
    fn the_error_comes_from_pairs() {
        // Half the pairs score 1 and half 0.5: a deviation of 0.25, over the root of 400.
        let mixed = tally(&[(WON, 200), ([None; 2], 200)]);
        assert_eq!(mixed.to_string(), "+400 =400 -0 (75.0% ± 2.5)");
        let decided_by_the_opening = tally(&[(WHITE_WON_BOTH, 400)]);
        assert_eq!(decided_by_the_opening.to_string(), "+400 =0 -400 (50.0% ± 0.2)");
        assert_eq!(decided_by_the_opening.white_wins, 800);
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let sprt: Sprt = "0,20".parse().unwrap();
        assert_eq!(sprt.decision(&tally(&[(WON, 2)])), None);
        assert_eq!(sprt.decision(&tally(&[(WON, 30), ([None; 2], 30)])), Some(true));
        assert_eq!(sprt.decision(&tally(&[([None; 2], 100)])), Some(false));
    }
}
