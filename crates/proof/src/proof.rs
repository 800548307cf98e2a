//! What a proof says, and its file.
//!
//! The file is a line with its version, and a line with the rules, the tables' stones and the position. Each strategy
//! follows: a byte for its side, one for its goal, its count of lemmas in 8 bytes, and 16 for each. A sum ends it.

use std::fmt;
use std::path::Path;

use fanorona_engine::bitboard::Board;
use fanorona_engine::{Position, Rules, Side};

use crate::Error;
use crate::files::{Reader, Writer};

const TAG: &str = "fanorona proof 1\n";
const MAX_HEADING: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// To win or draw.
    Hold,
}

/// That a side reaches its goal, whatever the other plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub side: Side,
    pub goal: Goal,
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.side, if self.goal == Goal::Win { "wins" } else { "does not lose" })
    }
}

/// That the claim is true of a board with its side to move, by one turn. Lemmas sort by their boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lemma(u128);

impl Lemma {
    /// Of no board: it puts two stones on every point.
    pub(crate) const NONE: Lemma = Lemma(u128::MAX);

    const SIDE_BITS: u32 = 49;
    const QUIET_BITS: u32 = 6;
    const TURN_BITS: u32 = 24;

    pub fn new(board: Board, quiet: u32, turn: usize) -> Lemma {
        let stones = u128::from(board.own) << Lemma::SIDE_BITS | u128::from(board.foe);
        Lemma((stones << Lemma::QUIET_BITS | u128::from(quiet)) << Lemma::TURN_BITS | turn as u128)
    }

    pub fn board(self) -> Board {
        let side =
            |nth| self.bits(Lemma::TURN_BITS + Lemma::QUIET_BITS + nth * Lemma::SIDE_BITS, Lemma::SIDE_BITS);
        Board { own: side(1), foe: side(0) }
    }

    /// The turns since a capture. A win is then also true of any fewer, and a hold of any more.
    pub fn quiet(self) -> u32 {
        self.bits(Lemma::TURN_BITS, Lemma::QUIET_BITS) as u32
    }

    /// The turn to play: the place of the board it leaves among all such boards, sorted and without repeats.
    pub fn turn(self) -> usize {
        self.bits(0, Lemma::TURN_BITS) as usize
    }

    fn bits(self, first: u32, count: u32) -> u64 {
        (self.0 >> first) as u64 & ((1 << count) - 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub claim: Claim,
    /// Sorted, and one to a board.
    pub lemmas: Vec<Lemma>,
}

/// Claims about one position. It means nothing until [`check`](crate::check) has accepted it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub rules: Rules,
    pub position: Position,
    /// It has no lemmas for positions that tables of this many stones decide.
    pub table_stones: usize,
    pub strategies: Vec<Strategy>,
}

impl Proof {
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let mut file = Writer::create(path, TAG)?;
        file.write(format!("{} {} {}\n", spell(self.rules), self.table_stones, self.position).as_bytes())?;
        for Strategy { claim, lemmas } in &self.strategies {
            file.write(&[u8::from(claim.side == Side::Black), u8::from(claim.goal == Goal::Hold)])?;
            file.write(&(lemmas.len() as u64).to_le_bytes())?;
            lemmas.iter().try_for_each(|lemma| file.write(&lemma.0.to_le_bytes()))?;
        }
        file.finish()
    }

    pub fn read(path: &Path) -> Result<Proof, Error> {
        let (mut file, mut heading) = (Reader::open(path, TAG, "a proof")?, String::new());
        while !heading.ends_with('\n') && heading.len() < MAX_HEADING {
            heading.push(u8::from_le_bytes(file.read_array()?).into());
        }
        let mut proof = Proof::with_heading(&heading).ok_or_else(|| file.damaged())?;
        while file.left() > 0 {
            let ([side @ 0..2, goal @ 0..2], count) =
                (file.read_array()?, u64::from_le_bytes(file.read_array()?))
            else {
                return Err(file.damaged());
            };
            let claim = Claim {
                side: Side::ALL[usize::from(side)],
                goal: [Goal::Win, Goal::Hold][usize::from(goal)],
            };
            let mut lemmas = Vec::with_capacity(count.min(file.left() / size_of::<Lemma>() as u64) as usize);
            for _ in 0..count {
                lemmas.push(Lemma(u128::from_le_bytes(file.read_array()?)));
            }
            proof.strategies.push(Strategy { claim, lemmas });
        }
        file.finish()?;
        Ok(proof)
    }

    fn with_heading(heading: &str) -> Option<Proof> {
        let mut words = heading.splitn(7, ' ');
        let rules = Rules {
            variant: words.next()?.parse().ok()?,
            chain: words.next()?.parse().ok()?,
            first_capture: words.next()?.parse().ok()?,
            blocked: words.next()?.parse().ok()?,
            vela: match words.next()? {
                "none" => None,
                eater => Some(Side::ALL.into_iter().find(|side| side.to_string() == eater)?),
            },
        };
        let table_stones = words.next()?.parse().ok()?;
        let position = Position::parse(words.next()?, Some(rules.variant)).ok()?;
        Some(Proof { rules, position, table_stones, strategies: Vec::new() })
    }
}

/// The rules, as files name them.
pub(crate) fn spell(rules: Rules) -> String {
    let Rules { variant, chain, first_capture, blocked, vela } = rules;
    let eater = vela.map_or("none".to_owned(), |side| side.to_string());
    format!("{variant} {chain} {first_capture} {blocked} {eater}")
}
