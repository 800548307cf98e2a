//! Playing on in a drawn ending: of the turns that hold the draw, the one most likely to bring a mistake.

use super::{Oracle, Verdict};
use crate::board::{Board, Generator, Phase, mix};
use crate::{Analysis, Game, Line, QUIET_TURN_LIMIT, Score};

/// Chances are counted out of this.
const CERTAIN: u32 = 1 << 16;

/// How many of the opponent's replies are looked through.
const REPLIES: u32 = 2;

/// A loss this many turns away is as easy to walk into as a safe turn; nearer ones are noticed more often.
const HIDDEN_DISTANCE: u32 = 16;

/// A turn that keeps the draw, if the game is a drawn ending of the tables and no chain is under way.
pub(crate) fn set_trap(game: &Game, oracle: Oracle, seed: u64) -> Option<Analysis> {
    let (board, quiet) = (game.position().board(), game.position().quiet_turns());
    let applies = matches!(oracle, Oracle::Endings(_)) && game.chain().is_empty() && game.outcome().is_none();
    if !applies || oracle.probe(board, quiet)? != Verdict::Draw {
        return None;
    }
    let trapper = Trapper { generator: Generator::new(game.rules()), oracle };
    let visits = |child| {
        game.since_last_capture().iter().rev().skip(1).step_by(2).filter(|past| past.board() == child).count()
    };
    let drawn =
        trapper.children(board, quiet).into_iter().filter(|child| child.verdict == Some(Verdict::Draw));
    let best = drawn.max_by_key(|child| {
        // A trap that has been seen through is worth less, and a third visit ends the game.
        let chance = match visits(child.board) {
            0 => trapper.chance_of_mistake(child, REPLIES) + 2,
            1 => trapper.chance_of_mistake(child, REPLIES) / 4 + 1,
            _ => 0,
        };
        (chance, -(child.board.own.count_ones() as i32), mix(child.board.key() ^ seed))
    })?;
    let line = Line { score: Score::Stones(0), turns: vec![game.cursor().turn_to(&[], best.board)?] };
    Some(Analysis { depth: 2 * REPLIES, nodes: 0, lines: vec![line] })
}

struct Trapper<'a> {
    generator: Generator,
    oracle: Oracle<'a>,
}

struct Child {
    board: Board,
    quiet: u32,
    verdict: Option<Verdict>,
}

impl Trapper<'_> {
    fn children(&self, parent: Board, quiet: u32) -> Vec<Child> {
        let mut children = Vec::new();
        self.generator.children(parent, Phase::Chaining, &mut |board| {
            let quiet = if board.own == parent.foe { quiet + 1 } else { 0 };
            children.push(Child { board, quiet, verdict: self.oracle.probe(board, quiet) });
        });
        children
    }

    /// The chance that the opponent, to move in a drawn position, loses it within `replies` turns.
    fn chance_of_mistake(&self, position: &Child, replies: u32) -> u32 {
        if replies == 0 || position.quiet >= QUIET_TURN_LIMIT {
            return 0;
        }
        let (mut total, mut weights) = (0, 0);
        for reply in self.children(position.board, position.quiet) {
            let (weight, chance) = match reply.verdict {
                Some(Verdict::Win(distance)) => ((distance + 1).min(HIDDEN_DISTANCE).pow(2), CERTAIN),
                _ => (HIDDEN_DISTANCE.pow(2), self.best_chance(&reply, replies - 1)),
            };
            total += weight * chance;
            weights += weight;
        }
        total / weights.max(1)
    }

    fn best_chance(&self, position: &Child, replies: u32) -> u32 {
        if replies == 0 {
            return 0;
        }
        let children = self.children(position.board, position.quiet);
        let drawn = children.iter().filter(|child| child.verdict == Some(Verdict::Draw));
        drawn.map(|child| self.chance_of_mistake(child, replies)).max().unwrap_or(0)
    }
}
