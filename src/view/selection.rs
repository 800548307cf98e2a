//! The one state machine behind clicks, drags, taps, keys and pads. The view tells it what is legal.

use bevy::prelude::*;
use fanorona_engine::{Capture, Point, Refusal, Step, Variant};

use super::{BoardView, Choices};

/// A step to play, nothing yet, or why not.
pub type StepResult = Result<Option<Step>, Refusal>;

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Selection {
    pub held: Option<Point>,
    /// The two ways a step can capture, while the player chooses.
    pub choice: Option<[Step; 2]>,
    /// Under the mouse, or a finger that is down.
    pub pointed: Option<Point>,
    pub cursor: Point,
    pub cursor_shown: bool,
    /// Where on the board's plane the held stone is being dragged.
    pub dragged_to: Option<Vec3>,
    /// Why the last try was refused. It stays until the next.
    pub refusal: Option<Refusal>,
    variant: Variant,
}

impl Default for Selection {
    fn default() -> Self {
        let variant = Variant::default();
        let cursor = centre(variant);
        Self {
            held: None,
            choice: None,
            pointed: None,
            cursor,
            cursor_shown: false,
            dragged_to: None,
            refusal: None,
            variant,
        }
    }
}

fn centre(variant: Variant) -> Point {
    Point::new(variant.files() / 2, variant.ranks() / 2)
}

impl Selection {
    /// After any change on the board, only a stone in mid-chain stays in the hand.
    pub fn follow(&mut self, view: &BoardView) {
        self.held = view.chain.last().map(|step| step.to).filter(|_| view.choices.is_some());
        (self.choice, self.dragged_to, self.refusal) = (None, None, None);
        if self.variant != view.variant {
            self.variant = view.variant;
            self.cursor = centre(self.variant);
            self.pointed = None;
        }
    }

    /// The point whose consequences are previewed.
    pub fn attended(&self) -> Option<Point> {
        if self.cursor_shown { Some(self.cursor) } else { self.pointed }
    }

    /// The legal steps of the stone in hand.
    pub fn options(&self, choices: &Choices) -> Vec<Step> {
        choices.steps().filter(|step| Some(step.from) == self.held).collect()
    }

    /// The steps whose victims are marked.
    pub fn previewed(&self, choices: &Choices) -> Vec<Step> {
        match (self.choice, self.chosen_at(choices, self.attended())) {
            (Some(_), Some(step)) => vec![step],
            (Some(both), None) => both.to_vec(),
            (None, _) => {
                self.options(choices).into_iter().filter(|step| Some(step.to) == self.attended()).collect()
            }
        }
    }

    fn chosen_at(&self, choices: &Choices, point: Option<Point>) -> Option<Step> {
        let point = point?;
        self.choice?.into_iter().find(|&step| choices.victims(step).contains(&point))
    }

    /// A click, a tap, or Enter on this point.
    pub fn activate(&mut self, view: &BoardView, point: Point) -> StepResult {
        let Some(choices) = &view.choices else { return Ok(None) };
        if let Some([step, _]) = self.choice {
            if let Some(chosen) = self.chosen_at(choices, Some(point)) {
                return Ok(Some(chosen));
            } else if point == step.to {
                return Err(Refusal::MustChoose);
            }
            self.choice = None;
            if point == step.from {
                return Ok(None);
            }
        }
        if choices.steps().any(|step| step == Step::place(point)) {
            Ok(Some(Step::place(point)))
        } else if self.held == Some(point) {
            self.put_down(view);
            Ok(None)
        } else if self.held.is_none() || view.stone_at(point) == view.to_move {
            choices.check_pick(point)?;
            self.held = Some(point);
            Ok(None)
        } else {
            self.step_to(choices, point)
        }
    }

    /// Picks a stone up as a press begins on it, and says whether it can now be dragged.
    pub fn grab(&mut self, choices: &Choices, point: Point) -> bool {
        let grabbed = self.choice.is_none() && choices.check_pick(point).is_ok();
        if grabbed {
            self.held = Some(point);
        }
        grabbed
    }

    /// A drag from one point to another, whether or not there was a stone to follow it.
    pub fn drag(&mut self, view: &BoardView, from: Point, to: Point) -> StepResult {
        let Some(choices) = view.choices.as_ref().filter(|_| view.stone_at(from).is_some()) else {
            return Ok(None);
        };
        choices.check_pick(from)?;
        (self.held, self.choice) = (Some(from), None);
        self.step_to(choices, to)
    }

    /// Tries the held stone's step to this point.
    fn step_to(&mut self, choices: &Choices, point: Point) -> StepResult {
        let Some(from) = self.held.filter(|&from| from != point) else { return Ok(None) };
        match choices.steps_between(from, point)?[..] {
            [first, second] => {
                self.choice = Some([first, second]);
                Ok(None)
            }
            ref steps => Ok(steps.first().copied()),
        }
    }

    pub fn chosen(&self, capture: Capture) -> Option<Step> {
        self.choice?.into_iter().find(|step| step.capture == Some(capture))
    }

    /// Backs out one stage, and says whether there was one. A stone in mid-chain stays in the hand.
    pub fn put_down(&mut self, view: &BoardView) -> bool {
        (self.dragged_to, self.refusal) = (None, None);
        self.choice.take().is_some() || view.chain.is_empty() && self.held.take().is_some()
    }

    /// Moves the cursor by files and ranks, stopping at the edges.
    pub fn move_cursor(&mut self, by: IVec2) {
        self.cursor = self.offset(self.cursor, by);
    }

    /// With a stone in hand, a direction picks that step. Otherwise it moves the cursor.
    pub fn aim(&mut self, direction: IVec2) {
        let from = self.held.filter(|_| self.choice.is_none()).unwrap_or(self.cursor);
        self.cursor = self.offset(from, direction);
    }

    fn offset(&self, from: Point, by: IVec2) -> Point {
        let last = IVec2::new(self.variant.files().into(), self.variant.ranks().into()) - 1;
        let to = (IVec2::new(from.file().into(), from.rank().into()) + by).clamp(IVec2::ZERO, last);
        Point::new(to.x as u8, to.y as u8)
    }

    /// Moves the cursor to the next stone that may move, target, or line to choose.
    pub fn cycle(&mut self, choices: &Choices, by: i32) {
        let mut stops: Vec<Point> = match (self.choice, self.held) {
            (Some(both), _) => {
                both.iter().filter_map(|&step| choices.victims(step).first().copied()).collect()
            }
            (None, Some(_)) => self.options(choices).iter().map(|step| step.to).collect(),
            (None, None) => choices.steps().map(|step| step.from).collect(),
        };
        let order = |point: &Point| by * (i32::from(point.file()) * 16 + i32::from(point.rank()));
        stops.sort_by_key(order);
        let next = stops.iter().find(|stop| order(stop) > order(&self.cursor)).or(stops.first());
        self.cursor = next.copied().unwrap_or(self.cursor);
    }
}
