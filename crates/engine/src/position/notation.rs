//! Reading and writing positions.

use std::fmt::{self, Write};

use super::{Position, PositionError};
use crate::{Point, Points, Side, Variant};

impl Position {
    /// Reads a position in any letter case, with digits or dots for empty points and optional counters.
    ///
    /// The shape gives the variant. `in_force` only tells the two 3x3 games apart; without it, 3x3 is telo.
    pub fn parse(text: &str, in_force: Option<Variant>) -> Result<Position, PositionError> {
        let (board, mut fields) = split_fields(text);
        let ranks = read_ranks(&board)?;
        let variant = variant_of(&ranks, in_force);
        let mut stones = [Points::default(); 2];
        for (rank, cells) in (0..).zip(&ranks) {
            let expected = variant.files();
            if cells.len() != usize::from(expected) {
                return Err(PositionError::RankLength { rank: rank + 1, found: cells.len(), expected });
            }
            for (file, cell) in (0..).zip(cells) {
                if let Some(side) = *cell {
                    stones[side as usize] = stones[side as usize].with(Point::new(file, rank));
                }
            }
        }
        let to_move = match fields.next() {
            Some("w" | "W") => Side::White,
            Some("b" | "B") => Side::Black,
            _ => return Err(PositionError::SideToMove),
        };
        let mut counter = |default| fields.next().map_or(Ok(default), str::parse::<u32>);
        let (Ok(quiet_turns), Ok(move_number), None) = (counter(0), counter(1), fields.next()) else {
            return Err(PositionError::Counters);
        };
        let position = Position::new(variant, stones[0], stones[1], to_move)?;
        Ok(Position { quiet_turns, move_number: move_number.max(1), ..position })
    }
}

/// The board's text, closed up where spaces surround a slash, and the words after it.
fn split_fields(text: &str) -> (String, impl Iterator<Item = &str>) {
    let mut words = text.split_whitespace().peekable();
    let mut board = String::new();
    while let Some(word) =
        words.next_if(|word| board.is_empty() || board.ends_with('/') || word.starts_with('/'))
    {
        board.push_str(word);
    }
    (board, words)
}

/// What stands on each point, from rank 1 up.
fn read_ranks(board: &str) -> Result<Vec<Vec<Option<Side>>>, PositionError> {
    match board.split('/').count() {
        _ if board.is_empty() => Err(PositionError::Empty),
        3 | 5 => board.rsplit('/').map(read_rank).collect(),
        found => Err(PositionError::RankCount { found }),
    }
}

fn read_rank(text: &str) -> Result<Vec<Option<Side>>, PositionError> {
    let mut cells = Vec::new();
    for character in text.chars() {
        match character {
            'W' | 'w' => cells.push(Some(Side::White)),
            'B' | 'b' => cells.push(Some(Side::Black)),
            '.' => cells.push(None),
            '1'..='9' => cells.extend((b'0'..character as u8).map(|_| None)),
            _ => return Err(PositionError::UnknownCharacter(character)),
        }
    }
    Ok(cells)
}

fn variant_of(ranks: &[Vec<Option<Side>>], in_force: Option<Variant>) -> Variant {
    // The majority decides, so that an error blames the odd rank out.
    let short_ranks = ranks.iter().filter(|cells| cells.len() < 7).count();
    match ranks.len() {
        3 if in_force == Some(Variant::TeloCapture) => Variant::TeloCapture,
        3 => Variant::Telo,
        _ if short_ranks >= 3 => Variant::Dimy,
        _ => Variant::Tsivy,
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for rank in (0..self.variant.ranks()).rev() {
            let cells: Vec<_> =
                (0..self.variant.files()).map(|file| self.at(Point::new(file, rank))).collect();
            for run in cells.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(Side::White) => f.write_char('W')?,
                    Some(Side::Black) => f.write_char('B')?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        let side = if self.to_move == Side::White { 'w' } else { 'b' };
        write!(f, "{side} {} {}", self.quiet_turns, self.move_number)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {self}", self.variant)
    }
}
