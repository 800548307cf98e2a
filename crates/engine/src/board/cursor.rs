//! A turn taken one step at a time, with the reason for each refusal.

use super::captures::{line, targets};
use super::generator::nearest;
use super::{Board, Generator, Phase, direction, indices, neighbours};
use crate::{Capture, Chain, Point, Points, Refusal, Side, Step, Turn};

/// A turn at some stage between its start and its end.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    generator: Generator,
    phase: Phase,
    /// As the side taking this turn sees it.
    pub board: Board,
    visited: u64,
    last: Option<Step>,
}

impl Cursor {
    pub fn new(generator: Generator, board: Board, mover: Side) -> Cursor {
        Cursor { generator, phase: generator.phase(board, mover), board, visited: 0, last: None }
    }

    /// The cursor after a legal step.
    pub fn after(self, step: Step) -> Cursor {
        let own = self.board.own & !step.from.bit() | step.to.bit();
        let board = Board { own, foe: self.board.foe ^ self.victims(step) };
        Cursor { board, visited: self.visited | step.from.bit(), last: Some(step), ..self }
    }

    pub fn victims(&self, step: Step) -> u64 {
        let (from, to) = (step.from.index(), step.to.index());
        let taken = match step.capture {
            None => 0,
            Some(Capture::Approach) => line(to, direction(from, to), self.board.foe),
            Some(Capture::Withdrawal) => line(from, direction(to, from), self.board.foe),
        };
        if self.phase == Phase::Eating && taken != 0 { nearest(taken, from) } else { taken }
    }

    /// The legal next steps: none once the turn has to end.
    pub fn steps(&self) -> Vec<Step> {
        let empty = self.generator.empty(self.board);
        let mut steps = Vec::new();
        match (self.last, self.generator.capturers(self.board, self.phase)) {
            (Some(last), _) if self.may_chain() => {
                let open = empty & !self.visited & !straight_on(last);
                self.add_captures(last.to, open, &mut steps);
            }
            (Some(_), _) => {}
            (None, 0) if self.phase == Phase::Placing => steps.extend(Points(empty).iter().map(Step::place)),
            (None, 0) => self.add_paikas(empty, &mut steps),
            (None, capturers) => {
                Points(capturers).iter().for_each(|from| self.add_captures(from, empty, &mut steps));
            }
        }
        steps
    }

    fn add_captures(&self, from: Point, open: u64, steps: &mut Vec<Step>) {
        let found = targets(from.index(), self.board.foe, open);
        for (set, capture) in [(found.approach, Capture::Approach), (found.withdrawal, Capture::Withdrawal)] {
            steps.extend(Points(set).iter().map(|to| Step { from, to, capture: Some(capture) }));
        }
    }

    fn add_paikas(&self, empty: u64, steps: &mut Vec<Step>) {
        for from in Points(self.board.own).iter() {
            let open = indices(neighbours(from.index()) & empty).map(Point::from_index);
            steps.extend(open.map(|to| Step { from, to, capture: None }));
        }
        if self.phase == Phase::Giving && self.generator.can_feed(self.board) {
            steps.retain(|&step| self.generator.feeds(self.after(step).board.swapped()));
        }
    }

    fn may_chain(&self) -> bool {
        self.phase == Phase::Chaining && self.last.is_none_or(|last| last.capture.is_some())
    }

    pub fn may_end(&self) -> bool {
        self.last.is_some() && (self.generator.rules.chain == Chain::Optional || self.steps().is_empty())
    }

    /// Reports every way to finish the turn begun with `path`, and the board it leaves the other side.
    pub fn each_turn(&self, path: &mut Vec<Step>, visit: &mut dyn FnMut(&[Step], Board)) {
        if self.may_end() {
            visit(path, self.board.swapped());
        }
        for step in self.steps() {
            path.push(step);
            self.after(step).each_turn(path, visit);
            path.pop();
        }
    }

    /// A way to finish the turn begun with `path` that leaves the other side `child`.
    pub fn turn_to(&self, path: &[Step], child: Board) -> Option<Turn> {
        if self.board.swapped() == child && self.may_end() {
            return Some(Turn(path.to_vec()));
        }
        let spares_survivors = |&step: &Step| self.victims(step) & child.own == 0;
        let mut candidates = self.steps().into_iter().filter(spares_survivors);
        candidates.find_map(|step| self.after(step).turn_to(&[path, &[step]].concat(), child))
    }

    /// Whether the stone on `point` has a legal step.
    pub fn check_pick(&self, point: Point) -> Result<(), Refusal> {
        self.check_stone(point)?;
        if self.steps().iter().any(|step| step.from == point) {
            Ok(())
        } else if neighbours(point.index()) & self.generator.empty(self.board) == 0 {
            Err(Refusal::StoneBlocked)
        } else {
            Err(self.duty())
        }
    }

    /// The legal steps from one point to another, or the rule that forbids them all.
    pub fn steps_between(&self, from: Point, to: Point) -> Result<Vec<Step>, Refusal> {
        let mut steps = self.steps();
        steps.retain(|step| step.from == from && step.to == to);
        if steps.is_empty() {
            self.check_path(from, to)?;
            return Err(self.duty());
        }
        Ok(steps)
    }

    pub fn check_step(&self, step: Step) -> Result<(), Refusal> {
        let steps = self.steps_between(step.from, step.to)?;
        match step.capture {
            _ if steps.contains(&step) => Ok(()),
            Some(_) => Err(Refusal::NoSuchCapture),
            None if steps.len() > 1 => Err(Refusal::MustChoose),
            None => Err(self.duty()),
        }
    }

    fn check_stone(&self, point: Point) -> Result<(), Refusal> {
        refuse_if(self.generator.points & point.bit() == 0, Refusal::OffBoard)?;
        refuse_if(self.last.is_some() && !self.may_chain(), Refusal::CannotChain)?;
        refuse_if(self.phase == Phase::Placing, Refusal::MustPlace)?;
        refuse_if(self.board.foe & point.bit() != 0, Refusal::NotYourStone)?;
        refuse_if(self.board.own & point.bit() == 0, Refusal::NoStone)?;
        refuse_if(self.last.is_some_and(|last| last.to != point), Refusal::OtherStoneInChain)
    }

    fn check_path(&self, from: Point, to: Point) -> Result<(), Refusal> {
        refuse_if(self.generator.points & to.bit() == 0, Refusal::OffBoard)?;
        if from == to {
            return Err(if self.phase == Phase::Placing {
                Refusal::Occupied
            } else {
                Refusal::NothingToPlace
            });
        }
        self.check_stone(from)?;
        refuse_if(self.board.stones() & to.bit() != 0, Refusal::Occupied)?;
        let distance = from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank()));
        refuse_if(distance > 1, Refusal::NotAdjacent)?;
        refuse_if(neighbours(from.index()) & to.bit() == 0, Refusal::NoDiagonal)?;
        refuse_if(self.visited & to.bit() != 0, Refusal::AlreadyVisited)?;
        refuse_if(self.last.is_some_and(|last| straight_on(last) == to.bit()), Refusal::SameDirection)
    }

    /// What rules out a step that the board's lines allow.
    fn duty(&self) -> Refusal {
        match self.phase {
            Phase::Giving => Refusal::MustFeedEater,
            _ if self.last.is_some() => Refusal::ChainMustCapture,
            _ => Refusal::MustCapture,
        }
    }
}

/// The point that a second step in the same direction would reach.
fn straight_on(step: Step) -> u64 {
    step.to.bit().rotate_left(direction(step.from.index(), step.to.index()))
}

fn refuse_if(broken: bool, refusal: Refusal) -> Result<(), Refusal> {
    if broken { Err(refusal) } else { Ok(()) }
}
