//! Why a puzzle's answer is the answer: what the most tempting other turn would have come to.

use fanorona_engine::{Engine, Game, Limits, Turn};
use fanorona_message::Message;

use super::{Puzzle, game_from};
use crate::Diagram;
use crate::choices::{after, choices, takings};
use crate::exercise::quick_answer;

/// About as far as a hasty player looks.
const QUICK_SEARCH: Limits = Limits { depth: Some(1), nodes: Some(2_000), lines: usize::MAX };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Temptation {
    /// The puzzle's start, with the tempting turn and the right one.
    pub diagram: Diagram,
    /// The tempting turn, and its answer up to the last stone that it costs.
    pub line: Vec<Turn>,
    pub sentence: Message,
}

impl Puzzle {
    /// The tempting turn is the wrong one that takes most, and of those the best at a glance. `None` if there is no other turn.
    pub fn temptation(&self) -> Option<Temptation> {
        let start = game_from(self.position);
        let turn = self.most_tempting(&start)?;
        let line = [vec![turn.clone()], quick_answer(&after(&start, [&turn]))].concat();
        let totals = |line| {
            let takes = takings(&start, line);
            [0, 1].map(|first| takes.iter().skip(first).step_by(2).sum::<usize>())
        };
        let ([took, lost], [won, given]) = (totals(&line), totals(&self.solution));
        let sentence = match (took, lost) {
            (0, 0) => Message::new("tempting-nothing"),
            (_, 0) if took < won => Message::new("tempting-less").with("took", took),
            (_, 0) => Message::new("tempting-weaker").with("took", took),
            _ => Message::new("tempting-costs").with("took", took).with("lost", lost),
        };
        Some(Temptation {
            diagram: Diagram::of_choice(&start, &line, &self.solution),
            sentence: sentence.with("won", won).with("given", given),
            line,
        })
    }

    fn most_tempting(&self, start: &Game) -> Option<Turn> {
        let goals: Vec<_> = self.lines().map(|line| after(start, line.first()).position()).collect();
        let glance = Engine::new(0).analyse(start, QUICK_SEARCH, &|| false, &mut |_| {}).lines;
        let looks: Vec<_> =
            glance.iter().map(|line| (after(start, &line.turns[..1]).position(), line.score)).collect();
        let wrong = choices(start).into_iter().filter(|choice| !goals.contains(&choice.after));
        let look = |position| looks.iter().find(|(seen, _)| *seen == position).map(|&(_, score)| score);
        wrong.max_by_key(|choice| (choice.takes, look(choice.after))).map(|choice| choice.turn)
    }
}
