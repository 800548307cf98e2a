//! Grading one turn against the best that the engine finds.

use std::cell::Cell;

use fanorona_engine::{Analysis, Engine, Game, Limits, Line, Score, Turn};

use super::effort::{Doubt, Effort};
use super::{Grade, Mistake, TurnReview};
use crate::advantage::{before_turn, final_score};
use crate::choices::{after, can_capture, choices};
use crate::explain::{MistakeCause, explain};

/// How many turns are scored at first when a mistake is looked into.
const FIRST_WIDTH: usize = 3;
/// How many times the nodes of one line a comparison of several has.
const COMPARISON_FACTOR: u64 = 2;
/// About as many turns as a player will step through to see a reason.
const PLAYED_OUT_TURNS: usize = 8;
const PLAYED_OUT_NODES: u64 = 30_000;

/// How many of the turns that would have done are found for a mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RightTurns {
    All,
    BestFew,
}

/// Every method that searches gives `None` once it is stopped.
pub struct Assessor<'a> {
    engine: &'a mut Engine,
    effort: Effort,
    right_turns: RightTurns,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Assessor<'a> {
    pub fn new(
        engine: &'a mut Engine,
        effort: Effort,
        right_turns: RightTurns,
        stop: &'a dyn Fn() -> bool,
    ) -> Assessor<'a> {
        engine.clear();
        Assessor { engine, effort, right_turns, stop }
    }

    /// It has no turns if the game is over.
    pub fn best_line(&mut self, game: &Game) -> Option<Line> {
        match game.outcome() {
            Some(outcome) => {
                Some(Line { score: final_score(outcome, game.position().side_to_move()), turns: vec![] })
            }
            None => self.lines(game, 1, &mut |_| Doubt::Critical)?.pop(),
        }
    }

    /// Grades `turn`, given the best `answer` to it. Gives also the best line from before it.
    pub fn assess(&mut self, game: &Game, turn: &Turn, answer: &Line) -> Option<(TurnReview, Line)> {
        let mut played = answered(turn, answer);
        let reached = after(game, [turn]).position();
        let is_played = |line: &Line| after(game, &line.turns[..1]).position() == reached;
        let side = game.position().side_to_move();
        let unmarked = |grade, best: Line| {
            Some((TurnReview { side, grade, best: best.turns[0].clone(), mistake: None }, best))
        };
        if choices(game).len() == 1 {
            return unmarked(Grade::Forced, played);
        }
        let first = self.first_choice(game, played.score, &is_played)?;
        match Grade::of(played.score, first.score) {
            Grade::Best => return unmarked(Grade::Best, played),
            Grade::Good if is_played(&first) => return unmarked(Grade::Best, played),
            Grade::Good => return unmarked(Grade::Good, first),
            _ => {}
        }

        // Nobody is blamed on one search: a longer one compares the turns side by side.
        let mut lines = self.right_lines(game, played.score, &is_played)?;
        let (best, last) = (lines[0].clone(), lines.last()?.score);
        match lines.iter().position(is_played) {
            Some(0) => return unmarked(Grade::Best, played),
            Some(place) => played = line_from(turn, lines[place].score, &lines[place].turns[1..]),
            // The longer search has seen a better answer than the one in hand.
            None if last < played.score => played = answered(turn, &self.best_line(&after(game, [turn]))?),
            None => {}
        }
        let grade = Grade::of(played.score, best.score);
        if grade < Grade::Inaccuracy {
            return unmarked(grade, best);
        }
        lines.retain(|line| is_right(line, &best));
        let right = lines.iter().map(|line| line.turns[0].clone()).collect();
        let mut explanation = explain(game, &played, &lines);
        // Nothing showed in the first few turns, so the reason may lie further on.
        if explanation.cause == MistakeCause::Weaker {
            explanation.played = self.played_out(game, &played.turns)?;
            explanation.better = self.played_out(game, &best.turns)?;
        }
        let mistake = Some(Mistake { explanation, right });
        Some((TurnReview { side, grade, best: best.turns[0].clone(), mistake }, best))
    }

    /// The beginning of `line`, carried on where it stops short or in the middle of an exchange.
    fn played_out(&mut self, game: &Game, line: &[Turn]) -> Option<Vec<Turn>> {
        let mut end = after(game, line.iter().take(PLAYED_OUT_TURNS));
        let length = |end: &Game| end.turns().len() - game.turns().len();
        while end.outcome().is_none() && (length(&end) < PLAYED_OUT_TURNS || can_capture(&end)) {
            let next = self.search(&end, 1, self.effort.most.min(PLAYED_OUT_NODES), &mut |_| false)?.pop()?;
            end = after(&end, &next.turns[..1]);
        }
        Some(end.turns()[game.turns().len()..].to_vec())
    }

    /// The best line, searched until it is clear enough how the turn `played` compares.
    fn first_choice(
        &mut self,
        game: &Game,
        played: Score,
        is_played: &dyn Fn(&Line) -> bool,
    ) -> Option<Line> {
        let mut outdone_at = 0;
        let mut doubt = |analysis: &Analysis| {
            if !is_played(&analysis.lines[0]) {
                outdone_at = analysis.depth;
            }
            Doubt::of_best(analysis.lines[0].score, played, outdone_at)
        };
        self.lines(game, 1, &mut doubt)?.pop()
    }

    /// The best lines, widened until one of them is not good enough.
    fn right_lines(
        &mut self,
        game: &Game,
        played: Score,
        is_played: &dyn Fn(&Line) -> bool,
    ) -> Option<Vec<Line>> {
        let mut width = FIRST_WIDTH;
        loop {
            let mut doubt = |Analysis { lines, .. }: &Analysis| {
                let played = lines.iter().find(|line| is_played(line)).map_or(played, |line| line.score);
                Doubt::of_comparison(lines, width, played)
            };
            let lines = self.lines(game, width, &mut doubt)?;
            if self.right_turns == RightTurns::BestFew
                || lines.len() < width
                || !is_right(lines.last()?, &lines[0])
            {
                return Some(lines);
            }
            width *= 4;
        }
    }

    /// The best `width` lines, searched for as long as the `doubt` after each depth calls for.
    fn lines(
        &mut self,
        game: &Game,
        width: usize,
        doubt: &mut dyn FnMut(&Analysis) -> Doubt,
    ) -> Option<Vec<Line>> {
        let (effort, factor) = (self.effort, if width == 1 { 1 } else { COMPARISON_FACTOR });
        let mut is_enough = |analysis: &Analysis| {
            effort.early_end(doubt(analysis)).is_some_and(|nodes| analysis.nodes >= factor * nodes)
        };
        self.search(game, width, factor * effort.most, &mut is_enough)
    }

    fn search(
        &mut self,
        game: &Game,
        lines: usize,
        nodes: u64,
        is_enough: &mut dyn FnMut(&Analysis) -> bool,
    ) -> Option<Vec<Line>> {
        let (limits, is_done) = (Limits { depth: None, nodes: Some(nodes), lines }, Cell::new(false));
        let stop = || is_done.get() || (self.stop)();
        let analysis = self.engine.analyse(game, limits, &stop, &mut |so_far| is_done.set(is_enough(so_far)));
        (!(self.stop)()).then_some(analysis.lines)
    }
}

fn answered(turn: &Turn, answer: &Line) -> Line {
    line_from(turn, before_turn(answer.score), &answer.turns)
}

fn line_from(turn: &Turn, score: Score, rest: &[Turn]) -> Line {
    Line { score, turns: [std::slice::from_ref(turn), rest].concat() }
}

fn is_right(line: &Line, best: &Line) -> bool {
    Grade::of(line.score, best.score) < Grade::Inaccuracy
}
