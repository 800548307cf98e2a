//! Tokens to games, for `.fgn` files and bare lists of turns.

use std::mem::take;

use fanorona_engine::{Game, Position, Refusal, Rules, TurnError};

use super::append;
use super::lexer::{Lexer, Token};
use super::moves::Moves;
use super::reader::Window;
use super::termination::Termination;
use super::title::LineContext;
use crate::setup::{Header, playable};
use crate::warning::Warnings;
use crate::{BadTurn, GameResult, NodeId, Record, RecordError, Warning};

/// Skud Pai Sho's middle rank has White at both ends.
const SKUD_PAI_SHO_START: &str = "BBBBBBBBB/BBBBBBBBB/WBWB1BWBW/WWWWWWWWW/WWWWWWWWW w";

pub struct Fgn {
    /// Where reading stopped.
    lexer: Lexer<'static>,
    game: Draft,
}

/// The game being read.
#[derive(Default)]
struct Draft {
    header: Header,
    /// Comments met before the first turn.
    preface: String,
    /// Present once the tags are over.
    moves: Option<Moves>,
    is_from_skud_pai_sho: bool,
    ending: Option<Termination>,
}

impl Default for Fgn {
    fn default() -> Fgn {
        Fgn { lexer: Lexer::START, game: Draft::default() }
    }
}

impl Fgn {
    pub fn next_game(
        &mut self,
        window: &mut Window,
        warnings: &mut Warnings,
    ) -> Result<Option<Record>, RecordError> {
        let mut lexer = self.lexer.before(window.rest);
        let mut last_line = lexer.line();
        let record = loop {
            let token = lexer.next(self.game.place())?;
            if lexer.rest().is_empty() && !window.reaches_end {
                return Err(RecordError::GameTooLarge { line: self.lexer.line() });
            }
            let Some((line, token)) = token else {
                let is_cut = self.game.is_cut_among_tags();
                let record = self.game.finish(None, warnings)?;
                if is_cut {
                    return Err(RecordError::CutShort { line: last_line });
                }
                break record;
            };
            last_line = line;
            // Off the board that takes placements, a point is only the start of a turn.
            let taken =
                self.game.take(line, token, warnings).map_err(|error| match error {
                    RecordError::Turn(BadTurn {
                        cause: TurnError::Illegal(Refusal::NothingToPlace), ..
                    }) if lexer.rest().trim().is_empty() => RecordError::CutShort { line },
                    error => error,
                });
            if let Some(record) = taken? {
                break Some(record);
            }
        };
        (window.rest, self.lexer) = (lexer.rest(), lexer.before(""));
        Ok(record)
    }
}

impl Draft {
    fn place(&self) -> LineContext {
        match self.moves {
            Some(_) => LineContext::AmongTurns,
            None if self.header.is_empty() => LineContext::BetweenGames,
            None => LineContext::AfterTags,
        }
    }

    /// For the end of the file. Tags that only give a board or a result are whole as they are.
    fn is_cut_among_tags(&self) -> bool {
        self.moves.is_none() && !self.header.others.is_empty()
    }

    /// Returns the game that the token ends, if it ends one.
    fn take(
        &mut self,
        line: usize,
        token: Token,
        warnings: &mut Warnings,
    ) -> Result<Option<Record>, RecordError> {
        let in_side_line = self.moves.as_ref().is_some_and(Moves::in_side_line);
        let starts_next_game = self.moves.as_ref().is_some_and(|moves| match token {
            Token::Tag(..) | Token::HostStart => true,
            Token::FreshStart => moves.is_past_move_one(),
            _ => false,
        });
        let ended = if starts_next_game { self.finish(None, warnings)? } else { None };
        match token {
            Token::Tag(name, value) => self.header.add(line, name, value)?,
            Token::Result(_) | Token::Termination(_) if in_side_line => {}
            Token::Result(result) => return self.finish(Some((line, result)), warnings),
            Token::Termination(ending) => self.ending = self.moves.is_some().then_some(ending),
            Token::FreshStart => {}
            Token::HostStart => self.is_from_skud_pai_sho = true,
            Token::Comment(text) => match &mut self.moves {
                Some(moves) => moves.comment(&text),
                None => append(&mut self.preface, &text),
            },
            Token::Mark(mark) => {
                if let Some(moves) = &mut self.moves {
                    moves.mark(mark);
                }
            }
            Token::Open(bracket) => warnings.add_any(self.moves()?.open(line, bracket)?),
            Token::Close(bracket) => self.moves()?.close(line, bracket)?,
            Token::Turn(text) => {
                // Play has gone on, so it was no ending.
                if !in_side_line {
                    self.ending = None;
                }
                warnings.add_any(self.moves()?.turn(line, &text)?);
            }
        }
        Ok(ended)
    }

    fn moves(&mut self) -> Result<&mut Moves, RecordError> {
        match &mut self.moves {
            Some(moves) => Ok(moves),
            empty => Ok(empty.insert(first_moves(&self.header, self.is_from_skud_pai_sho)?)),
        }
    }

    /// Ends the game being read, if there is one. `marker` is the result written after its turns.
    fn finish(
        &mut self,
        marker: Option<(usize, GameResult)>,
        warnings: &mut Warnings,
    ) -> Result<Option<Record>, RecordError> {
        if self.place() == LineContext::BetweenGames {
            return Ok(None);
        }
        let Draft { header, preface, moves, ending, .. } = take(self);
        let moves = moves.map_or_else(|| first_moves(&header, false), Ok)?;
        let (to_move, is_unplayed) =
            (moves.game().position().side_to_move(), moves.game().turns().is_empty());
        let (mut tree, on_the_board) = moves.finish()?;
        tree.set_comment(NodeId::ROOT, &preface);
        let result = warnings.settle(on_the_board, [marker, header.result()?].into_iter().flatten());
        if let Some(line) = header.position_line()
            && let written = header.game()?.start()
            && written != tree.start()
        {
            // A drawn game that was saved as its last position stays as it was written.
            if is_unplayed && result == GameResult::Draw {
                tree.move_start(written);
            } else {
                warnings.add(Warning::CounterSetBack { line });
            }
        }
        let mut record = Record { vela: header.vela(), tags: header.others, tree, result };
        if let Some(ending) = ending {
            ending.apply(to_move, &mut record);
        }
        Ok(Some(record))
    }
}

fn first_moves(header: &Header, is_from_skud_pai_sho: bool) -> Result<Moves, RecordError> {
    let game = header.game()?;
    let from = |start| Game::from_position(game.rules(), start).expect("the variant is the same");
    if is_from_skud_pai_sho && game.rules() == Rules::STANDARD && header.position_line().is_none() {
        let start = Position::parse(SKUD_PAI_SHO_START, None).expect("a constant");
        return Ok(Moves::new(from(start)).or_from(game));
    }
    let is_counted_out = game.outcome().is_some_and(|end| end.reason == fanorona_engine::Ending::NoCaptures);
    Ok(Moves::new(if is_counted_out { from(playable(game.start())) } else { game }))
}
