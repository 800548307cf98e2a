//! Moving stones, told step by step.

use fanorona_engine::{Game, Point, Refusal, Side, Step, Turn};

use crate::{Conclusion, Event};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Step(Step),
    /// Stops the chain under way.
    EndTurn,
    /// A whole turn, which must begin with any chain under way.
    Turn(Turn),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepped {
    pub side: Side,
    pub step: Step,
    /// Nearest first.
    pub victims: Vec<Point>,
    /// How many steps of this turn came before it.
    pub link: usize,
    /// Played on its own, and not as part of a whole turn.
    pub by_hand: bool,
}

impl Move {
    /// Plays this for the side to move, by the rules alone. A refused move changes nothing.
    pub fn play(&self, game: &mut Game) -> Result<Vec<Event>, Refusal> {
        let side = game.position().side_to_move();
        let mut events = Vec::new();
        match self {
            Self::Step(step) => events.push(play_step(game, *step, true)?),
            Self::EndTurn => game.end_turn()?,
            Self::Turn(turn) => {
                let mut stepwise = game.clone();
                game.play_turn(turn)?;
                for &step in &turn.steps()[stepwise.chain().len()..] {
                    events.push(play_step(&mut stepwise, step, false)?);
                }
            }
        }
        if game.chain().is_empty()
            && let Some(turn) = game.turns().last()
        {
            events.push(Event::TurnEnded { side, turn: turn.clone() });
            if let Some(outcome) = game.outcome() {
                events.push(Event::Ended(Conclusion::Played(outcome)));
            }
        }
        Ok(events)
    }
}

fn play_step(game: &mut Game, step: Step, by_hand: bool) -> Result<Event, Refusal> {
    let (side, victims, link) = (game.position().side_to_move(), game.victims(step), game.chain().len());
    game.play_step(step)?;
    Ok(Event::Stepped(Stepped { side, step, victims, link, by_hand }))
}
