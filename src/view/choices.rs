//! The steps on offer, and why every other is refused.

use fanorona_engine::{Game, Point, Refusal, Step, Turn, TurnError};

#[derive(Debug, Clone, PartialEq)]
pub struct Choices {
    /// Each with its victims, nearest first.
    steps: Vec<(Step, Vec<Point>)>,
    /// From one point to another. The same point twice stands for picking its stone up.
    refusals: Vec<((Point, Point), Refusal)>,
    pub may_end_turn: bool,
    game: Game,
}

impl Choices {
    pub(super) fn of(game: &Game) -> Self {
        let points = game.rules().variant.points();
        let mut refusals = Vec::new();
        for from in points.iter() {
            if let Err(refusal) = game.check_pick(from) {
                refusals.push(((from, from), refusal));
                continue;
            }
            let refused = |to| Some(((from, to), game.steps_between(from, to).err()?));
            refusals.extend(points.without(from).iter().filter_map(refused));
        }
        let steps = game.legal_steps().into_iter().map(|step| (step, game.victims(step))).collect();
        Self { steps, refusals, may_end_turn: game.can_end_turn(), game: game.clone() }
    }

    /// A whole turn as it is typed, with anything or nothing between its points.
    pub fn read_turn(&self, text: &str) -> Result<Turn, TurnError> {
        self.game.parse_turn(&text.replace(|letter: char| !letter.is_alphanumeric(), ""))
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps.iter().map(|(step, _)| *step)
    }

    pub fn victims(&self, step: Step) -> &[Point] {
        self.steps.iter().find(|(offered, _)| *offered == step).map_or(&[], |(_, victims)| victims)
    }

    /// Whether the stone on this point may move.
    pub fn check_pick(&self, point: Point) -> Result<(), Refusal> {
        self.check(point, point)
    }

    /// One step, or two where it captures both ways, approach first.
    pub fn steps_between(&self, from: Point, to: Point) -> Result<Vec<Step>, Refusal> {
        self.check_pick(from).and(self.check(from, to))?;
        let mut steps: Vec<Step> = self.steps().filter(|step| (step.from, step.to) == (from, to)).collect();
        steps.sort();
        Ok(steps)
    }

    fn check(&self, from: Point, to: Point) -> Result<(), Refusal> {
        self.refusals.iter().find(|(way, _)| *way == (from, to)).map_or(Ok(()), |(_, refusal)| Err(*refusal))
    }
}
