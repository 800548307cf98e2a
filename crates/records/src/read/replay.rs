//! Boardspace's commands, which for a person are the mouse's doings: stones picked up, dropped and taken back.

use std::mem::take;

use fanorona_engine::{Capture, Game, Point, Points, Position, Rules, Side, Step, TurnError, Variant};

use super::append;
use super::boardspace::Finish;
use super::moves::Moves;
use super::sgf::Property;
use super::termination::Termination;
use crate::error::excerpt;
use crate::warning::Warnings;
use crate::{NodeId, Record, RecordError, Warning};

pub struct CommandReplay {
    moves: Moves,
    /// The player, 0 or 1, who has White.
    white: usize,
    /// The turn that waits for `Done`, and the line and the player that began it.
    steps: Vec<Step>,
    begun: (usize, usize),
    lifted_from: Option<Point>,
    /// The board while stones are placed freely, and the stone in the hand.
    editing: Option<([Points; 2], Option<Side>)>,
    /// With the player who gives the game up.
    ending: Option<(Termination, usize)>,
    was_rearranged: bool,
    /// About the start, and about the turn that waits.
    comments: [String; 2],
}

impl CommandReplay {
    /// Until `Start`, stones are placed freely.
    pub fn new(white: usize, waits_for_start: bool) -> CommandReplay {
        let game = Game::new(Rules::STANDARD);
        CommandReplay {
            editing: waits_for_start.then(|| (stones(game.position()), None)),
            moves: Moves::new(game),
            white,
            steps: Vec::new(),
            begun: (0, 0),
            lifted_from: None,
            ending: None,
            was_rearranged: false,
            comments: Default::default(),
        }
    }

    pub fn comment(&mut self, text: &str) {
        match self.steps.is_empty() {
            _ if self.was_rearranged => {}
            true if self.moves.game().turns().is_empty() => append(&mut self.comments[0], text),
            true => self.moves.comment(text),
            false => append(&mut self.comments[1], text),
        }
    }

    pub fn apply(
        &mut self,
        player: usize,
        words: &[&str],
        source: &Property,
        warnings: &mut Warnings,
    ) -> Result<(), RecordError> {
        let line = source.line;
        let unknown = || RecordError::Boardspace { line, text: excerpt(source.value.trim()) };
        let point = |file: &str, rank: &str| format!("{file}{rank}").parse::<Point>().map_err(|_| unknown());
        if self.was_rearranged || self.moves.is_cut() {
            return Ok(());
        }
        if player != self.begun.1 && matches!(words[0], "move" | "capture" | "pickb") {
            self.end_turn(warnings)?;
        }
        if self.steps.is_empty() {
            self.begun = (line, player);
        }
        match (words, &mut self.editing) {
            (["start", first @ ("p0" | "p1")], _) => {
                self.start(usize::from(*first == "p1"), line, warnings)?
            }
            (["edit"], None) => {
                self.end_turn(warnings)?;
                self.editing = Some((stones(self.moves.game().position()), None));
            }
            (["pickb", file, rank, ..], Some((board, hand))) => {
                let point = point(file, rank)?;
                *hand = Side::ALL.into_iter().find(|&side| board[side as usize].contains(point));
                *board = board.map(|stones| stones.without(point));
            }
            (["dropb", file, rank, ..], Some((board, hand))) => {
                let side = hand.take().ok_or_else(unknown)? as usize;
                board[side] = board[side].with(point(file, rank)?);
            }
            (["pick", pool, ..], Some((_, hand))) => {
                *hand = Some(Side::ALL[usize::from(pool.starts_with('b'))])
            }
            (["drop", ..], Some((_, hand))) => *hand = None,
            (["move", a, b, c, d] | ["capture", "a" | "w", a, b, c, d], None) => {
                let capture = [Capture::Approach, Capture::Withdrawal][usize::from(words[1] == "w")];
                let capture = (words[0] == "capture").then_some(capture);
                self.add(Step { from: point(a, b)?, to: point(c, d)?, capture }).ok_or_else(unknown)?;
            }
            (["pickb", file, rank, ..], None) => self.lifted_from = Some(point(file, rank)?),
            (["dropb", file, rank, ..], None) => self.drop_on(point(file, rank)?).ok_or_else(unknown)?,
            (["remove", file, rank, ..], None) => {
                let (victim, step) = (point(file, rank)?, self.steps.last_mut().ok_or_else(unknown)?);
                let distance =
                    |to: Point| victim.file().abs_diff(to.file()) + victim.rank().abs_diff(to.rank());
                let is_ahead = distance(step.to) < distance(step.from);
                step.capture = Some(if is_ahead { Capture::Approach } else { Capture::Withdrawal });
            }
            // A resignation discards the turn that was not confirmed.
            (["done"], _) if self.ending.is_some() => self.steps.clear(),
            (["done"], _) => self.end_turn(warnings)?,
            (["reset" | "undo"], _) => (self.steps, self.lifted_from, self.ending) = (Vec::new(), None, None),
            (["resign"], _) => self.toggle((Termination::Resignation, player)),
            (["acceptdraw"], _) => self.toggle((Termination::AgreedDraw, player)),
            (["declinedraw"], _) => self.ending = None,
            (["winontime"], _) => self.ending = Some((Termination::OutOfTime, 1 - player)),
            (["loseontime"], _) => self.ending = Some((Termination::OutOfTime, player)),
            (["edit" | "offerdraw" | "pleaseundo" | "dontundo" | "allowundo"], _) => {}
            _ => return Err(unknown()),
        }
        Ok(())
    }

    /// The record, the player who had White, and how it ended.
    pub fn finish(mut self, warnings: &mut Warnings) -> Result<(Record, usize, Finish), RecordError> {
        if self.ending.is_none() && !matches!(self.parsed_steps(), Err(TurnError::Ambiguous(_))) {
            self.end_turn(warnings)?;
        }
        let finish = match self.ending {
            _ if self.was_rearranged => Finish::Cut,
            Some((ending, loser)) => Finish::By(ending, self.side_of(loser)),
            None => Finish::OnTheBoard,
        };
        let mut tree = self.moves.finish()?.0;
        tree.set_comment(NodeId::ROOT, &self.comments[0]);
        Ok((Record::from_tree(tree), self.white, finish))
    }

    fn side_of(&self, player: usize) -> Side {
        Side::ALL[usize::from(player != self.white)]
    }

    /// A second press of the button takes it back.
    fn toggle(&mut self, ending: (Termination, usize)) {
        self.ending = (self.ending != Some(ending)).then_some(ending);
    }

    fn start(&mut self, player: usize, line: usize, warnings: &mut Warnings) -> Result<(), RecordError> {
        self.end_turn(warnings)?;
        let now = self.moves.game().position();
        let board = self.editing.take().map_or(stones(now), |(board, _)| board);
        if self.moves.game().turns().is_empty() {
            self.set_up(board, self.side_of(player), line)?;
        } else if (board, self.side_of(player)) != (stones(now), now.side_to_move()) {
            self.was_rearranged = true;
            warnings.add(Warning::Rearranged { line });
        }
        Ok(())
    }

    fn set_up(&mut self, [white, black]: [Points; 2], first: Side, line: usize) -> Result<(), RecordError> {
        let game = Position::new(Variant::Tsivy, white, black, first)
            .and_then(|start| Game::from_position(Rules::STANDARD, start));
        self.moves = Moves::new(game.map_err(|cause| RecordError::Position { line, cause })?);
        Ok(())
    }

    /// `None` if it does not go on from the step before, or makes the chain longer than the board allows.
    fn add(&mut self, step: Step) -> Option<()> {
        let start = self.moves.game().position();
        // Either player may have either colour, and either colour may begin. The first stone touched tells both.
        if self.steps.is_empty()
            && self.moves.game().turns().is_empty()
            && let Some(side) = start.at(step.from)
        {
            self.white = self.begun.1 ^ side as usize;
            self.set_up(stones(start), side, self.begun.0).ok()?;
        }
        let goes_on = self.steps.last().is_none_or(|last| last.to == step.from);
        if !goes_on || self.steps.len() >= Variant::Tsivy.points().len() {
            return None;
        }
        self.steps.push(step);
        Some(())
    }

    fn drop_on(&mut self, to: Point) -> Option<()> {
        let mut from = self.lifted_from.take()?;
        if let Some(&last) = self.steps.last().filter(|last| last.to == from) {
            // A stone that has captured nothing yet is still on its first step.
            let has_captured =
                self.parsed_steps().is_ok_and(|steps| steps[steps.len() - 1].capture.is_some());
            if to == last.from || !has_captured {
                self.steps.pop();
                from = last.from;
            }
        }
        if from == to { Some(()) } else { self.add(Step { from, to, capture: None }) }
    }

    fn parsed_steps(&self) -> Result<Vec<Step>, TurnError> {
        Ok(self.moves.game().parse_turn(&self.steps_as_text())?.steps().to_vec())
    }

    fn steps_as_text(&self) -> String {
        let mut text = self.steps.first().map(|step| step.from.to_string()).unwrap_or_default();
        for step in &self.steps {
            let letter =
                step.capture.map_or("", |capture| if capture == Capture::Approach { "A" } else { "W" });
            text += &format!("-{}{letter}", step.to);
        }
        text
    }

    fn end_turn(&mut self, warnings: &mut Warnings) -> Result<(), RecordError> {
        if !self.steps.is_empty() {
            warnings.add_any(self.moves.turn(self.begun.0, &self.steps_as_text())?);
            self.moves.comment(&take(&mut self.comments[1]));
            self.steps.clear();
        }
        Ok(())
    }
}

fn stones(position: Position) -> [Points; 2] {
    Side::ALL.map(|side| position.stones(side))
}
