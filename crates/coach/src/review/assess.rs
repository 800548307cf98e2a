//! Grading one turn against the best that the engine finds.

use fanorona_engine::{Engine, Game, Limits, Line, Score, Turn};

use super::{Grade, Mistake, TurnReview};
use crate::advantage::{before_turn, final_score};
use crate::choices::{after, can_capture, choices};
use crate::explain::{MistakeCause, explain};

/// How many turns are scored at first when a mistake is looked into.
const FIRST_WIDTH: usize = 3;
/// About as many turns as a player will step through to see a reason.
const PLAYED_OUT_TURNS: usize = 8;
const PLAYED_OUT_NODES: u64 = 30_000;

pub struct Effort {
    pub nodes: u64,
    pub finds_all_right_turns: bool,
}

/// Every method that searches gives `None` once it is stopped.
pub struct Assessor<'a> {
    engine: &'a mut Engine,
    effort: Effort,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Assessor<'a> {
    pub fn new(engine: &'a mut Engine, effort: Effort, stop: &'a dyn Fn() -> bool) -> Assessor<'a> {
        engine.clear();
        Assessor { engine, effort, stop }
    }

    /// It has no turns if the game is over.
    pub fn best_line(&mut self, game: &Game) -> Option<Line> {
        match game.outcome() {
            Some(outcome) => {
                Some(Line { score: final_score(outcome, game.position().side_to_move()), turns: vec![] })
            }
            None => self.lines(game, 1, self.effort.nodes)?.pop(),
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
        let first = self.best_line(game)?;
        match Grade::of(played.score, first.score) {
            Grade::Best => return unmarked(Grade::Best, played),
            Grade::Good if is_played(&first) => return unmarked(Grade::Best, played),
            Grade::Good => return unmarked(Grade::Good, first),
            _ => {}
        }

        // Nobody is blamed on one search: a longer one compares the turns side by side.
        let mut lines = self.right_lines(game)?;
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
            let next = self.lines(&end, 1, self.effort.nodes.min(PLAYED_OUT_NODES))?.pop()?;
            end = after(&end, &next.turns[..1]);
        }
        Some(end.turns()[game.turns().len()..].to_vec())
    }

    /// The best lines, widened until one of them is not good enough.
    fn right_lines(&mut self, game: &Game) -> Option<Vec<Line>> {
        let mut width = FIRST_WIDTH;
        loop {
            let lines = self.lines(game, width, 2 * self.effort.nodes)?;
            if !self.effort.finds_all_right_turns
                || lines.len() < width
                || !is_right(lines.last()?, &lines[0])
            {
                return Some(lines);
            }
            width *= 4;
        }
    }

    fn lines(&mut self, game: &Game, lines: usize, nodes: u64) -> Option<Vec<Line>> {
        let limits = Limits { depth: None, nodes: Some(nodes), lines };
        let analysis = self.engine.analyse(game, limits, self.stop, &mut |_| {});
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
