//! A game: its rules, its history and how it stands.

mod play;
mod reading;
mod saved;

use crate::board::{Cursor, Generator};
use crate::rules::VELA_SURVIVORS;
use crate::{
    Ending, Opening, Outcome, Position, PositionError, QUIET_TURN_LIMIT, Rules, Step, Turn, Variant,
};

/// A game in progress or finished. It can only ever hold legal play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    /// The position before each turn, then the current one.
    positions: Vec<Position>,
    turns: Vec<Turn>,
    chain: Vec<Step>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the variant's set-up.
    pub fn new(rules: Rules) -> Game {
        Game::starting_at(rules, Position::start(rules))
    }

    /// A game from any position of `rules.variant`. It may be over already.
    pub fn from_position(rules: Rules, start: Position) -> Result<Game, PositionError> {
        if start.variant() != rules.variant {
            return Err(PositionError::WrongVariant { found: start.variant(), expected: rules.variant });
        }
        Ok(Game::starting_at(rules, start))
    }

    fn starting_at(rules: Rules, start: Position) -> Game {
        let rules = Rules { vela: rules.eater(), ..rules };
        let mut game = Game { rules, positions: vec![start], turns: vec![], chain: vec![], outcome: None };
        game.outcome = game.judge();
        game
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position before the turn in progress.
    pub fn position(&self) -> Position {
        self.positions[self.turns.len()]
    }

    /// The stones as they stand, also in the middle of a chain.
    pub fn board(&self) -> Position {
        self.position().during_turn(self.cursor().board)
    }

    /// The position in which `turns()[turn_index]` was played; past the last turn, the current one.
    pub fn position_before(&self, turn_index: usize) -> Position {
        self.positions[turn_index.min(self.turns.len())]
    }

    /// The finished turns.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The steps of the unfinished turn.
    pub fn chain(&self) -> &[Step] {
        &self.chain
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How often the current position has stood, this time included. The third time draws.
    pub fn repetitions(&self) -> usize {
        let current = self.position();
        self.since_last_capture().iter().filter(|position| position.repeats(&current)).count()
    }

    /// In a vela, how many more stones the eater takes before the normal rules resume.
    pub fn stones_to_eat(&self) -> Option<usize> {
        let giver = self.rules.vela?.other();
        self.position().stones(giver).len().checked_sub(VELA_SURVIVORS as usize).filter(|&left| left > 0)
    }

    /// The name of the first turn, in a game of tsivy from the usual set-up that is not a vela.
    pub fn opening(&self) -> Option<Opening> {
        let (start, usual) = (self.start(), Position::start(Rules::STANDARD));
        let usual_stones = [usual.board(), usual.board().swapped()][start.side_to_move() as usize];
        if start.board() != usual_stones || self.rules.vela.is_some() {
            return None;
        }
        Opening::of(self.turns.first()?.steps()[0], start.side_to_move())
    }

    /// Goes back to just after the first `turn_count` turns, dropping any unfinished chain.
    pub fn truncate(&mut self, turn_count: usize) {
        self.chain.clear();
        self.turns.truncate(turn_count);
        self.positions.truncate(self.turns.len() + 1);
        self.outcome = self.judge();
    }

    /// The positions that could still repeat, ending with the current one.
    pub(crate) fn since_last_capture(&self) -> &[Position] {
        &self.positions[self.turns.len().saturating_sub(self.position().quiet_turns() as usize)..]
    }

    /// The turn in progress, before its first step.
    fn fresh_cursor(&self) -> Cursor {
        let position = self.position();
        Cursor::new(Generator::new(self.rules), position.board(), position.side_to_move())
    }

    /// The turn in progress, as far as it has been played.
    pub(crate) fn cursor(&self) -> Cursor {
        self.chain.iter().fold(self.fresh_cursor(), |cursor, &step| cursor.after(step))
    }

    fn judge(&self) -> Option<Outcome> {
        let position = self.position();
        let (winner, reason) = if let Some(winner) = position.outright_winner() {
            let is_telo = self.rules.variant == Variant::Telo;
            (Some(winner), if is_telo { Ending::ThreeInARow } else { Ending::NoStones })
        } else if self.fresh_cursor().steps().is_empty() {
            (self.rules.blocked_loses().then_some(position.side_to_move().other()), Ending::Blocked)
        } else if self.repetitions() >= 3 {
            (None, Ending::Repetition)
        } else if position.quiet_turns() >= QUIET_TURN_LIMIT {
            (None, Ending::NoCaptures)
        } else {
            return None;
        };
        Some(Outcome { winner, reason })
    }
}
