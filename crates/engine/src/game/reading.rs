//! Reading a turn as people write it, with the capture letters left out or not.

use super::Game;
use crate::board::Cursor;
use crate::{Refusal, Step, Turn, TurnError};

impl Game {
    /// Reads a whole turn and checks it, without playing it.
    ///
    /// Letter case, dashes and a trailing `!` or `?` do not matter, and `A` or `W` may be left out where only
    /// one is legal.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, TurnError> {
        let written: Turn = text.parse()?;
        self.live_cursor()?;
        let mut readings = vec![(self.fresh_cursor(), Vec::new())];
        for &step in written.steps() {
            readings = extend(&readings, step)?;
        }
        readings.retain(|(_, steps)| steps.starts_with(&self.chain));
        if readings.is_empty() {
            return Err(Refusal::DifferentChain.into());
        }
        readings.retain(|(cursor, _)| cursor.may_end());
        let mut turns: Vec<_> = readings.into_iter().map(|(_, steps)| Turn(steps)).collect();
        match turns.len() {
            0 => Err(Refusal::ChainMustContinue.into()),
            1 => Ok(turns.remove(0)),
            _ => Err(TurnError::Ambiguous(turns)),
        }
    }
}

/// One legal way to understand the steps read so far.
type Reading = (Cursor, Vec<Step>);

/// The readings that can go on with `written`, or the rule that stops the first of them.
fn extend(readings: &[Reading], written: Step) -> Result<Vec<Reading>, Refusal> {
    let mut longer = Vec::new();
    for (cursor, path) in readings {
        let steps = cursor.steps_between(written.from, written.to).unwrap_or_default();
        for step in steps.into_iter().filter(|&step| written.capture.is_none() || step == written) {
            longer.push((cursor.after(step), [path.as_slice(), &[step]].concat()));
        }
    }
    if longer.is_empty() {
        readings[0].0.check_step(written)?;
    }
    Ok(longer)
}
