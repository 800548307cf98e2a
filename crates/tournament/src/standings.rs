//! The players in order: by points, then by Sonneborn-Berger, then by wins. Those who are still level share a place.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{PlayerId, tally::Tally, tournament::Entrant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// From 1.
    pub place: usize,
    pub player: PlayerId,
    pub points: f64,
    /// The points of each opponent beaten over the board, and half those of each one drawn with.
    pub sonneborn_berger: f64,
    /// Over the board.
    pub wins: u32,
    pub has_left: bool,
}

pub(crate) fn of(tallies: &[Tally]) -> Vec<Standing> {
    let half_points: BTreeMap<PlayerId, u32> =
        tallies.iter().map(|tally| (tally.entrant.id, tally.half_points)).collect();
    let merit = |tally: &Tally| {
        let quarters: u32 =
            tally.opponents.iter().map(|(id, won)| won * half_points.get(id).unwrap_or(&0)).sum();
        (tally.half_points, quarters, tally.wins)
    };
    let mut ranked: Vec<_> = tallies.iter().map(|tally| (merit(tally), tally.entrant)).collect();
    ranked.sort_by_key(|&(merit, _)| Reverse(merit));
    let standing = |&(merit @ (halves, quarters, wins), entrant): &((u32, u32, u32), Entrant)| Standing {
        place: 1 + ranked.partition_point(|&(other, _)| other > merit),
        player: entrant.id,
        points: f64::from(halves) / 2.0,
        sonneborn_berger: f64::from(quarters) / 4.0,
        wins,
        has_left: entrant.has_left,
    };
    ranked.iter().map(standing).collect()
}
