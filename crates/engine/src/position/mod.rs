//! A position: the stones, the side to move and two counters.

mod notation;

use crate::board::{Board, is_three_in_a_row};
use crate::{Point, Points, Rules, Side, Variant};

/// Where the stones stand and whose turn it is.
///
/// Displays as `BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w 0 1`: ranks from the top, the side to move, the turns since the
/// last capture and the move number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    white: Points,
    black: Points,
    to_move: Side,
    quiet_turns: u32,
    move_number: u32,
}

/// Why a position is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum PositionError {
    #[error("the position is empty")]
    Empty,
    #[error("a board has 5 or 3 ranks, not {found}")]
    RankCount { found: usize },
    /// `rank` counts from 1, as it is written.
    #[error("rank {rank} has {found} points instead of {expected}")]
    RankLength { rank: u8, found: usize, expected: u8 },
    #[error("unknown character `{0}` on the board")]
    UnknownCharacter(char),
    #[error("the side to move, `w` or `b`, must follow the board")]
    SideToMove,
    #[error("only two whole numbers may follow the side to move: turns since a capture, and the move number")]
    Counters,
    #[error("{side} has {found} stones, more than the {most} it owns")]
    TooManyStones { side: Side, found: usize, most: usize },
    #[error("there are no stones on the board")]
    NoStones,
    #[error("{0} is not on this board")]
    OffBoard(Point),
    #[error("two stones stand on {0}")]
    SharedPoint(Point),
    #[error("both sides have three in a row")]
    BothInARow,
    #[error("a {found} position cannot be played under {expected} rules")]
    WrongVariant { found: Variant, expected: Variant },
}

impl Position {
    /// The variant's set-up. White moves first, or in a vela the eater.
    pub fn start(rules: Rules) -> Position {
        let variant = rules.variant;
        let (middle_file, middle_rank) = (variant.files() / 2, variant.ranks() / 2);
        // The middle rank alternates from Black on the left, passing over the centre.
        let is_white = |point: &Point| {
            let stones_before = point.file() - u8::from(point.file() > middle_file);
            point.rank() < middle_rank || point.rank() == middle_rank && stones_before % 2 == 1
        };
        let occupied = match variant {
            Variant::Telo => Points::default(),
            _ => variant.points().without(Point::new(middle_file, middle_rank)),
        };
        let white: Points = occupied.iter().filter(is_white).collect();
        let to_move = rules.eater().unwrap_or(Side::White);
        Position {
            variant,
            white,
            black: Points(occupied.0 ^ white.0),
            to_move,
            quiet_turns: 0,
            move_number: 1,
        }
    }

    /// A position from its stones, at move 1.
    pub fn new(
        variant: Variant,
        white: Points,
        black: Points,
        to_move: Side,
    ) -> Result<Position, PositionError> {
        let stones = white.0 | black.0;
        if let Some(point) = Points(stones & !variant.points().0).iter().next() {
            return Err(PositionError::OffBoard(point));
        }
        if let Some(point) = Points(white.0 & black.0).iter().next() {
            return Err(PositionError::SharedPoint(point));
        }
        let most = variant.stones_per_side();
        for (side, found) in [(Side::White, white.len()), (Side::Black, black.len())] {
            if found > most {
                return Err(PositionError::TooManyStones { side, found, most });
            }
        }
        if variant != Variant::Telo && stones == 0 {
            return Err(PositionError::NoStones);
        }
        if variant == Variant::Telo && is_three_in_a_row(white.0) && is_three_in_a_row(black.0) {
            return Err(PositionError::BothInARow);
        }
        Ok(Position { variant, white, black, to_move, quiet_turns: 0, move_number: 1 })
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    pub const fn side_to_move(&self) -> Side {
        self.to_move
    }

    pub const fn stones(&self, side: Side) -> Points {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }

    pub fn at(&self, point: Point) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.stones(side).contains(point))
    }

    /// Turns since the last capture, both sides' counted.
    pub const fn quiet_turns(&self) -> u32 {
        self.quiet_turns
    }

    /// Starts at 1 and goes up after each of Black's turns.
    pub const fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The stones, as the side to move sees them.
    pub fn board(&self) -> Board {
        Board { own: self.stones(self.to_move).0, foe: self.stones(self.to_move.other()).0 }
    }

    /// The side that has taken every stone, or in telo has three in a row.
    pub(crate) fn outright_winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| match self.variant {
            Variant::Telo => is_three_in_a_row(self.stones(side).0),
            _ => self.stones(side.other()).is_empty(),
        })
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.outright_winner().is_some()
    }

    /// Whether this counts as the same position for the repetition rule.
    pub(crate) fn repeats(&self, other: &Position) -> bool {
        (self.white, self.black, self.to_move) == (other.white, other.black, other.to_move)
    }

    /// The position in the middle of a turn that has brought the mover's view to `board`.
    pub(crate) fn during_turn(self, board: Board) -> Position {
        let (white, black) = match self.to_move {
            Side::White => (Points(board.own), Points(board.foe)),
            Side::Black => (Points(board.foe), Points(board.own)),
        };
        let quiet_turns = if board.foe == self.board().foe { self.quiet_turns } else { 0 };
        Position { white, black, quiet_turns, ..self }
    }

    /// The position after a turn that leaves the other side `child`.
    pub(crate) fn after_turn(self, child: Board) -> Position {
        let captured = child.own != self.board().foe;
        Position {
            to_move: self.to_move.other(),
            quiet_turns: if captured { 0 } else { self.quiet_turns.saturating_add(1) },
            move_number: self.move_number.saturating_add((self.to_move == Side::Black).into()),
            ..self.during_turn(child.swapped())
        }
    }
}
