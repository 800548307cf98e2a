//! Finding the plainest cause that fits a mistake.

use fanorona_engine::{Game, Line, Point, Score, Turn};

use super::{Explanation, MistakeCause, Take};
use crate::choices::{after, can_capture, choices, takings};

/// The turns shown of a line, unless an exchange is still going on.
const SHOWN_TURNS: usize = 4;
const MAX_SHOWN_TURNS: usize = 8;

/// `right` holds the lines that would have done, best first; there is at least one.
pub fn explain(game: &Game, played: &Line, right: &[Line]) -> Explanation {
    let played = Shown::new(game, played);
    let right: Vec<_> = right.iter().map(|line| Shown::new(game, line)).collect();
    let best = Comparison { game, played: &played, better: &right[0] };
    // A small change to the player's own idea teaches more than the engine's first choice.
    let near_miss = || {
        right.iter().find_map(|better| {
            let comparison = Comparison { better, ..best };
            let cause = comparison.chain_too_far().or_else(|| comparison.wrong_capture());
            Some((cause.or_else(|| comparison.stopped_short())?, better))
        })
    };
    let (cause, better) = near_miss().unwrap_or_else(|| (best.cause(), best.better));
    let side = game.position().side_to_move();
    Explanation { side, cause, played: played.turns.clone(), better: better.turns.clone() }
}

/// The start of a line, with what each turn takes.
struct Shown {
    score: Score,
    turns: Vec<Turn>,
    takes: Vec<usize>,
}

impl Shown {
    fn new(game: &Game, line: &Line) -> Shown {
        let mut takes = takings(game, &line.turns);
        let exchange = takes.iter().skip(SHOWN_TURNS).take_while(|&&stones| stones > 0).count();
        takes.truncate(MAX_SHOWN_TURNS.min(SHOWN_TURNS + exchange));
        Shown { score: line.score, turns: line.turns[..takes.len()].to_vec(), takes }
    }

    fn takes(&self, index: usize) -> usize {
        self.takes.get(index).copied().unwrap_or(0)
    }

    fn take(&self, index: usize) -> Option<Take> {
        let stones = self.takes(index);
        (stones > 0).then(|| Take { turn: self.turns[index].clone(), stones })
    }

    /// The stones taken by the side that plays turn `first`.
    fn total(&self, first: usize) -> usize {
        self.takes.iter().skip(first).step_by(2).sum()
    }

    fn balance(&self) -> isize {
        self.total(0) as isize - self.total(1) as isize
    }

    /// Where turn `bait` offers more than it takes, and wins it back with interest: the capture and the answer.
    fn sacrifice(&self, bait: usize) -> Option<(Turn, Take)> {
        let (forced, blow) = (self.take(bait + 1)?, self.take(bait + 2)?);
        (self.takes(bait) <= forced.stones && blow.stones > forced.stones).then_some((forced.turn, blow))
    }
}

#[derive(Clone, Copy)]
struct Comparison<'a> {
    game: &'a Game,
    played: &'a Shown,
    better: &'a Shown,
}

impl Comparison<'_> {
    fn cause(self) -> MistakeCause {
        let missed = self.better.takes(0).saturating_sub(self.played.takes(0));
        let exposed = self.played.takes(1).saturating_sub(self.better.takes(1));
        let trap_costs_most = self.played.takes(2) + exposed < self.played.takes(3);
        self.slipped_win()
            .or_else(|| if missed > exposed { Some(self.bigger_capture()) } else { None })
            .or_else(|| if trap_costs_most { self.trap() } else { None })
            .or_else(|| if exposed > 0 { self.left_open() } else { None })
            .or_else(|| self.trap())
            .or_else(|| self.no_safe_step())
            .or_else(|| self.forced_result())
            .or_else(|| self.missed_sacrifice())
            .or_else(|| self.lost_exchange())
            .unwrap_or(MistakeCause::Weaker)
    }

    fn chain_too_far(self) -> Option<MistakeCause> {
        let (steps, better) = (self.played.turns[0].steps(), self.better.turns[0].steps());
        let end = steps.strip_prefix(better)?.last()?.to;
        let reply = self.played.take(1).filter(|reply| reply.stones > self.better.takes(1))?;
        let safe = !can_capture(&after(self.game, &self.better.turns[..1]));
        Some(MistakeCause::ChainTooFar { stop: better.last()?.to, safe, end, reply })
    }

    fn wrong_capture(self) -> Option<MistakeCause> {
        let mut pairs = self.played.turns[0].steps().iter().zip(self.better.turns[0].steps());
        let (step, better) = pairs.find(|(step, better)| step != better)?;
        let is_same_step = (step.from, step.to) == (better.from, better.to);
        is_same_step.then_some(MistakeCause::WrongCapture { at: step.to, better: better.capture? })
    }

    fn stopped_short(self) -> Option<MistakeCause> {
        let steps = self.played.turns[0].steps();
        self.better.turns[0].steps().strip_prefix(steps)?.first().map(|next| MistakeCause::ChainMissed {
            stopped_at: Some(next.from),
            took: self.played.takes(0),
            could_take: self.better.takes(0),
        })
    }

    fn bigger_capture(self) -> MistakeCause {
        let (took, could_take) = (self.played.takes(0), self.better.takes(0));
        match self.better.turns[0].steps() {
            [_] => MistakeCause::CaptureMissed { took, could_take },
            _ => MistakeCause::ChainMissed { stopped_at: None, took, could_take },
        }
    }

    fn left_open(self) -> Option<MistakeCause> {
        let reply = self.played.take(1)?;
        let mut game = after(self.game, &self.played.turns[..1]);
        let mut longest: Vec<Point> = Vec::new();
        for &step in reply.turn.steps() {
            longest = std::cmp::max_by_key(game.victims(step), longest, Vec::len);
            game.play_step(step).ok()?;
        }
        Some(match longest[..] {
            [from, .., to] => MistakeCause::LineLeftOpen { from: from.min(to), to: from.max(to), reply },
            _ => MistakeCause::StonesLeftOpen { reply },
        })
    }

    fn trap(self) -> Option<MistakeCause> {
        if !self.costs_stones() {
            return None;
        }
        let (forced, blow) = self.played.sacrifice(1)?;
        Some(MistakeCause::Trap { bait: self.played.turns[1].clone(), forced, blow })
    }

    fn missed_sacrifice(self) -> Option<MistakeCause> {
        if !self.costs_stones() {
            return None;
        }
        let (forced, blow) = self.better.sacrifice(0)?;
        Some(MistakeCause::SacrificeMissed { forced, blow })
    }

    fn no_safe_step(self) -> Option<MistakeCause> {
        if self.played.takes(1) + self.played.takes(2) > 0 {
            return None;
        }
        let reply = self.played.turns.get(1)?;
        let game = after(self.game, &self.played.turns[..2]);
        let is_cornered = game.outcome().is_none()
            && choices(&game).iter().all(|choice| can_capture(&after(&game, [&choice.turn])));
        is_cornered.then(|| MistakeCause::NoSafeStep { reply: reply.clone() })
    }

    fn slipped_win(self) -> Option<MistakeCause> {
        let is_gone = matches!(self.played.score, Score::Stones(0) | Score::Loss(_));
        (matches!(self.better.score, Score::Win(_)) && is_gone).then_some(MistakeCause::WinSlipped)
    }

    fn forced_result(self) -> Option<MistakeCause> {
        match (self.better.score, self.played.score) {
            (Score::Win(_), _) => Some(MistakeCause::WinMissed),
            (_, Score::Loss(_)) => {
                Some(MistakeCause::LosesByForce { reply: self.played.turns.get(1)?.clone() })
            }
            _ => None,
        }
    }

    fn lost_exchange(self) -> Option<MistakeCause> {
        let (took, lost) = (self.played.total(0), self.played.total(1));
        (lost > took && self.costs_stones()).then_some(MistakeCause::LosesExchange { lost, took })
    }

    fn costs_stones(self) -> bool {
        self.played.balance() < self.better.balance()
    }
}
