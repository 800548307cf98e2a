//! Reasons for a mistake that no single blow punishes. Each can be counted on the board.

use fanorona_engine::{Game, Point, Side, Turn};

use crate::choices::{after, can_capture, choices, passed, takings};

pub enum Reason {
    /// When the exchanges are over, the better line has come out further ahead.
    Count { played: Tally, better: Tally },
    /// The player was `behind`, and the first `turns` trade `stones` for as many. The better line trades fewer.
    TradeBehind { behind: usize, stones: usize, turns: usize },
    /// These stones of the player's have no safe step. The better turn leaves fewer so.
    HemmedIn { stones: Vec<Point>, better: usize },
    /// The other side is left more turns that give nothing away than the better turn leaves it.
    LetLoose { safe: usize, better: usize },
    /// The stone went from a strong point to a weak one, and the better turn holds more strong points.
    StrongPointLeft,
    /// The better turn ends on a strong point, and holds more of them.
    StrongPointMissed,
}

/// What the player has taken and lost in the first `turns` of a line, after which nothing can be taken.
#[derive(Clone, Copy)]
pub struct Tally {
    pub turns: usize,
    pub took: usize,
    pub lost: usize,
}

impl Tally {
    /// One for each point in the line at which an exchange is over.
    pub fn along(start: &Game, line: &[Turn]) -> Vec<Tally> {
        let takes = takings(start, line);
        let tally = |turns: usize| {
            let total = |first| takes[..turns].iter().skip(first).step_by(2).sum();
            Tally { turns, took: total(0), lost: total(1) }
        };
        let is_over = |&turns: &usize| !can_capture(&after(start, &line[..turns]));
        let mut tallies: Vec<_> = (1..=takes.len()).filter(is_over).map(tally).collect();
        tallies.dedup_by_key(|tally| (tally.took, tally.lost));
        tallies
    }

    pub fn gain(self) -> isize {
        self.took as isize - self.lost as isize
    }
}

impl Reason {
    /// Neither line is empty.
    pub fn find(start: &Game, played: &[Turn], better: &[Turn]) -> Option<Reason> {
        let side = start.position().side_to_move();
        let tallies = [played, better].map(|line| Tally::along(start, line));
        let boards = [played, better].map(|line| after(start, &line[..1]));
        count(&tallies)
            .or_else(|| trade_behind(start, &tallies))
            .or_else(|| if lead(start) > 0 { let_loose(&boards) } else { None })
            .or_else(|| hemmed_in(&boards, side))
            .or_else(|| strong_point(&boards, side, &played[0], &better[0]))
            .or_else(|| let_loose(&boards))
    }
}

fn lead(game: &Game) -> isize {
    let (position, side) = (game.position(), game.position().side_to_move());
    position.stones(side).len() as isize - position.stones(side.other()).len() as isize
}

/// Each line is cut where it first reaches the balance on which it ends.
fn count(tallies: &[Vec<Tally>; 2]) -> Option<Reason> {
    let [played, better] = tallies.each_ref().map(|tallies| {
        let end = tallies.last()?.gain();
        tallies.iter().rev().take_while(|tally| tally.gain() == end).last().copied()
    });
    played
        .zip(better)
        .filter(|(played, better)| played.gain() < better.gain())
        .map(|(played, better)| Reason::Count { played, better })
}

fn trade_behind(start: &Game, [played, better]: &[Vec<Tally>; 2]) -> Option<Reason> {
    let (behind, better) = (usize::try_from(-lead(start)).ok().filter(|&behind| behind > 0)?, better.last()?);
    let trade = played.iter().find(|tally| tally.took == tally.lost && tally.lost > better.lost)?;
    Some(Reason::TradeBehind { behind, stones: trade.lost, turns: trade.turns })
}

fn hemmed_in(boards: &[Game; 2], side: Side) -> Option<Reason> {
    let [stones, better] = boards.each_ref().map(|game| without_safe_step(game, side));
    let (stones, better) = (stones?, better?.len());
    (stones.len() > better).then_some(Reason::HemmedIn { stones, better })
}

/// The stones that, were it their side's turn again, could not step at all or only to where they can be taken.
fn without_safe_step(game: &Game, side: Side) -> Option<Vec<Point>> {
    let again = passed(game).filter(|again| !can_capture(again))?;
    let is_safe = |turn: &&Turn| {
        let next = after(&again, [*turn]);
        next.legal_steps().into_iter().all(|step| !next.victims(step).contains(&turn.steps()[0].to))
    };
    let free: Vec<Point> =
        again.legal_turns().iter().filter(is_safe).map(|turn| turn.steps()[0].from).collect();
    Some(game.position().stones(side).iter().filter(|stone| !free.contains(stone)).collect())
}

fn let_loose(boards: &[Game; 2]) -> Option<Reason> {
    let [safe, better] = boards
        .each_ref()
        .map(|game| choices(game).iter().filter(|choice| !can_capture(&after(game, [&choice.turn]))).count());
    (safe > better).then_some(Reason::LetLoose { safe, better })
}

fn strong_point(boards: &[Game; 2], side: Side, played: &Turn, better: &Turn) -> Option<Reason> {
    let [held, could_hold] = boards
        .each_ref()
        .map(|game| game.position().stones(side).iter().filter(|stone| stone.is_strong()).count());
    let ends_strong = |turn: &Turn| turn.steps().last().is_some_and(|step| step.to.is_strong());
    match held < could_hold {
        true if played.steps()[0].from.is_strong() && !ends_strong(played) => Some(Reason::StrongPointLeft),
        true if ends_strong(better) => Some(Reason::StrongPointMissed),
        _ => None,
    }
}
