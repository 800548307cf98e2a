//! How long an ending lasts: the turns of both sides to the end of the game.

use std::collections::HashMap;

use super::{Tables, Verdict};
use crate::QUIET_TURN_LIMIT;
use crate::board::{Board, Phase};

/// How many positions a race against the 25-move rule may visit: for the value of a position, and for the report of a
/// search, which may be on a clock.
pub(super) const PATIENT_VISITS: u32 = 500_000;
pub(super) const HURRIED_VISITS: u32 = 20_000;

/// What the file holds for a win: how many more of the winner's turns the end takes than the next capture.
pub(super) fn stored(to_capture: Verdict, to_end: Verdict) -> Option<u8> {
    let (Verdict::Win(capture), Verdict::Win(end)) = (to_capture, to_end) else { return None };
    Some((end / 2 - capture / 2) as u8)
}

impl Tables {
    /// The verdict with its distance to the end of the game, the draw rules aside.
    pub(super) fn to_end(&self, board: Board) -> Option<Verdict> {
        let (contents, verdict) = (&*self.0, self.probe_board(board)?);
        match verdict {
            _ if verdict == Verdict::Draw || board.own == 0 || board.foe == 0 => Some(verdict),
            Verdict::Win(capture) if contents.generator.capturers(board, Phase::Chaining) == 0 => {
                let slot = contents.index.slot(board);
                let more = *contents.block(contents.blocks.len() / 2 + slot.block)?.get(slot.entry)?;
                Some(Verdict::Win((capture | 1) + 2 * u32::from(more)))
            }
            // A loser has few turns, so its lengths are not stored. A paika leaves the winner to move, and a
            // capture fewer stones, so this ends.
            _ => {
                let mut best = Some(Verdict::Loss(0));
                contents.generator.children(board, Phase::Chaining, &mut |child| {
                    best = best.zip(self.to_end(child)).map(|(best, next)| best.better(next.before_turn()));
                });
                best
            }
        }
    }

    /// The same after `quiet` turns without a capture, when the 25-move rule may bar the quickest win or all wins.
    /// If it cannot be told in `visits` whether the quickest is barred, it is taken not to be.
    pub(super) fn to_end_in_time(&self, board: Board, quiet: u32, visits: u32) -> Option<Verdict> {
        let verdict = self.to_end(board)?;
        let Some(least) = verdict.distance() else { return Some(verdict) };
        let (capture, left) = (self.probe_board(board)?.distance()?, QUIET_TURN_LIMIT.saturating_sub(quiet));
        let mut race = Race { tables: self, known: HashMap::new(), visits_left: visits + 1 };
        // On the limit a block still wins, but a capture comes too late.
        if capture > left || capture == left && !race.ends_within(board, left, left) {
            return Some(Verdict::Draw);
        }
        let turns = (least..).step_by(2).find(|&turns| race.ends_within(board, left, turns))?;
        Some(if matches!(verdict, Verdict::Win(_)) { Verdict::Win(turns) } else { Verdict::Loss(turns) })
    }
}

struct Race<'a> {
    tables: &'a Tables,
    known: HashMap<(Board, u32, u32), bool>,
    visits_left: u32,
}

impl Race<'_> {
    /// Whether the winner ends the game within `turns`, with `left` to go until the rule would draw it.
    fn ends_within(&mut self, board: Board, left: u32, turns: u32) -> bool {
        self.visits_left = self.visits_left.saturating_sub(1);
        let (Some(to_capture), Some(to_end)) = (self.tables.probe_board(board), self.tables.to_end(board))
        else {
            return true;
        };
        let Some((capture, end)) = to_capture.distance().zip(to_end.distance()) else { return false };
        if end > turns || capture > left || left == 0 && end > 0 {
            return false;
        }
        if end <= left || self.visits_left == 0 {
            return true;
        }
        if let Some(&known) = self.known.get(&(board, left, turns)) {
            return known;
        }
        let (tables, mut children) = (self.tables, Vec::new());
        tables.0.generator.children(board, Phase::Chaining, &mut |child| children.push(child));
        let ends = |child: Board| {
            self.ends_within(
                child,
                if child.own == board.foe { left - 1 } else { QUIET_TURN_LIMIT },
                turns - 1,
            )
        };
        let found = if matches!(to_end, Verdict::Win(_)) {
            children.retain(|&child| matches!(tables.probe_board(child), Some(Verdict::Loss(_))));
            // The nearest capture is the likeliest to come in time.
            children.sort_by_cached_key(|&child| tables.probe_board(child).and_then(Verdict::distance));
            children.into_iter().any(ends)
        } else {
            children.into_iter().all(ends)
        };
        self.known.insert((board, left, turns), found);
        found
    }
}
