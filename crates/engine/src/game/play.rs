//! Playing a game, by single steps or by whole turns.

use super::Game;
use crate::board::Cursor;
use crate::{Point, Points, Refusal, Step, Turn};

impl Game {
    /// Every step that may be played now.
    pub fn legal_steps(&self) -> Vec<Step> {
        self.live_cursor().map(|cursor| cursor.steps()).unwrap_or_default()
    }

    /// The stones that `step` would take now, nearest first. None if it is not legal.
    pub fn victims(&self, step: Step) -> Vec<Point> {
        let cursor = self.live_cursor().ok().filter(|cursor| cursor.check_step(step).is_ok());
        let mut victims: Vec<_> = Points(cursor.map_or(0, |cursor| cursor.victims(step))).iter().collect();
        victims.sort_by_key(|victim| victim.index().abs_diff(step.from.index()));
        victims
    }

    /// Whether the stone on `point` may move now.
    pub fn check_pick(&self, point: Point) -> Result<(), Refusal> {
        self.live_cursor()?.check_pick(point)
    }

    /// The legal step from one point to another, or two where it can capture both ways, approach first.
    /// The same point twice asks for a placement.
    pub fn steps_between(&self, from: Point, to: Point) -> Result<Vec<Step>, Refusal> {
        self.live_cursor()?.steps_between(from, to)
    }

    /// Plays one step. The turn ends by itself when nothing more can be taken.
    pub fn play_step(&mut self, step: Step) -> Result<(), Refusal> {
        let cursor = self.live_cursor()?;
        cursor.check_step(step)?;
        self.chain.push(step);
        if cursor.after(step).steps().is_empty() {
            self.finish_turn();
        }
        Ok(())
    }

    /// Whether a chain is under way that may stop here.
    pub fn can_end_turn(&self) -> bool {
        self.cursor().may_end()
    }

    /// Stops the chain under way.
    pub fn end_turn(&mut self) -> Result<(), Refusal> {
        if !self.live_cursor()?.may_end() {
            return Err(if self.chain.is_empty() { Refusal::NoChain } else { Refusal::ChainMustContinue });
        }
        self.finish_turn();
        Ok(())
    }

    /// Every legal path. In the middle of a chain, the whole turns that begin with it.
    pub fn legal_turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        if let Ok(cursor) = self.live_cursor() {
            cursor.each_turn(&mut self.chain.clone(), &mut |steps, _| turns.push(Turn(steps.to_vec())));
        }
        turns
    }

    /// Plays a whole turn, which must begin with any chain under way. A refused turn changes nothing.
    pub fn play_turn(&mut self, turn: &Turn) -> Result<(), Refusal> {
        let mut cursor = self.live_cursor()?;
        let rest = turn.steps().strip_prefix(self.chain.as_slice()).ok_or(Refusal::DifferentChain)?;
        for &step in rest {
            cursor.check_step(step)?;
            cursor = cursor.after(step);
        }
        if !cursor.may_end() {
            return Err(Refusal::ChainMustContinue);
        }
        self.chain.extend(rest);
        self.finish_turn();
        Ok(())
    }

    pub(super) fn live_cursor(&self) -> Result<Cursor, Refusal> {
        if self.outcome.is_some() { Err(Refusal::GameOver) } else { Ok(self.cursor()) }
    }

    fn finish_turn(&mut self) {
        self.positions.push(self.position().after_turn(self.cursor().board.swapped()));
        self.turns.push(Turn(std::mem::take(&mut self.chain)));
        self.outcome = self.judge();
    }
}
