//! Endgame tables: a byte for every position of up to seven stones, and two bits for one of eight.

mod entry;
mod folder;
mod index;
mod packed;
mod retrograde;
mod verify;

pub use entry::Entry;
use fanorona_engine::bitboard::{Board, Generator, Phase};
use fanorona_engine::{FirstCapture, Position, Rules, Side, Variant};
use index::Index;
pub use index::Material;
use memmap2::MmapMut;
pub use verify::Totals;

use crate::Error;

pub const MAX_STONES: usize = 8;
const MAX_UNPACKED_STONES: usize = 7;

/// The slots that one thread takes at a time.
const CHUNK: usize = 1 << 14;

/// The exact value of every position with few stones.
pub struct Endings {
    generator: Generator,
    stones: usize,
    index: Index,
    /// By the mover's stones, then the other side's.
    tables: [[Option<MmapMut>; MAX_STONES]; MAX_STONES],
}

/// News of a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Building {
    /// This table is being worked on, together with the one where the other side moves.
    At(Material, Stage),
    /// This table is finished and verified.
    Done(Material, Totals),
    /// This table was in the folder already, and its sum is right.
    Kept(Material),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Captures,
    Distance(u32),
    Verifying,
}

impl Endings {
    /// Tables of no positions yet, for the turns that `rules` allow once any opening restriction is over.
    fn empty(rules: Rules) -> Endings {
        let generator = Generator::new(Rules { first_capture: FirstCapture::Free, vela: None, ..rules });
        Endings { generator, stones: 0, index: Index::new(rules.variant), tables: Default::default() }
    }

    /// Builds and verifies tables in memory. Three in a row has no captures, and so gets none.
    pub fn build(rules: Rules, stones: usize) -> Result<Endings, Error> {
        let mut endings = Endings::empty(rules);
        if rules.variant != Variant::Telo {
            endings.grow(stones, |endings, group| endings.solve(group, &mut |_| {}).map(drop))?;
        }
        Ok(endings)
    }

    /// Has `add` supply each group of tables of up to `stones` stones, after those that it depends on.
    fn grow(
        &mut self,
        stones: usize,
        mut add: impl FnMut(&mut Endings, &[Material]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if stones > MAX_STONES {
            return Err(Error::StoneCount(stones));
        }
        for total in 2..=stones {
            Material::groups(total).try_for_each(|group| add(self, &group))?;
            self.stones = total;
        }
        Ok(())
    }

    fn solve(&mut self, group: &[Material], report: &mut dyn FnMut(Building)) -> Result<Vec<Totals>, Error> {
        let tables = retrograde::solve(self, group, &mut |stage| report(Building::At(group[0], stage)))?;
        for (material, table) in group.iter().zip(tables) {
            self.tables[material.own][material.foe] = Some(table);
        }
        report(Building::At(group[0], Stage::Verifying));
        let totals =
            group.iter().map(|&material| verify::verify(self, material)).collect::<Result<_, _>>()?;
        for &material in group.iter().filter(|material| material.is_packed()) {
            self.tables[material.own][material.foe] = Some(packed::pack(self.table(material))?);
        }
        Ok(totals)
    }

    /// The most stones, both sides' together, of a position in these tables.
    pub fn stones(&self) -> usize {
        self.stones
    }

    /// The memory that they take.
    pub fn bytes(&self) -> usize {
        self.tables.iter().flatten().flatten().map(|table| table.len()).sum()
    }

    /// Whether they were built for the board, the chains and the blocks of `rules`.
    #[inline(always)]
    pub fn fit(&self, rules: Rules) -> bool {
        let own = self.generator.rules;
        (own.variant, own.chain, own.blocked) == (rules.variant, rules.chain, rules.blocked)
    }

    /// The position's value and distance, unless it has too many stones or the tables do not hold for it under `rules`.
    pub fn probe(&self, rules: Rules, position: Position) -> Option<Entry> {
        let (board, mover) = (position.board(), position.side_to_move());
        let stones = board.stones().count_ones() as usize;
        let is_known = position.variant() == rules.variant && stones <= self.stones.min(MAX_UNPACKED_STONES);
        is_known.then(|| self.probe_board(&Generator::new(rules), board, mover, 0))?
    }

    /// An entry that is right after `quiet` turns without a capture. A board with one stone too many has one if it
    /// must capture, since each of its turns then leads into the tables.
    #[inline(always)]
    pub(crate) fn probe_board(
        &self,
        generator: &Generator,
        board: Board,
        mover: Side,
        quiet: u32,
    ) -> Option<Entry> {
        let material = Material::of(board);
        let stones = material.own + material.foe;
        // Stones are never added, so once both sides have the usual turn they keep it.
        let holds = stones <= self.stones + 1
            && self.fit(generator.rules)
            && generator.phase(board, mover) == Phase::Chaining
            && generator.phase(board.swapped(), mover.other()) == Phase::Chaining;
        if !holds {
            None
        } else if board.foe == 0 {
            Some(Entry::win(0))
        } else if stones > self.stones || material.is_packed() && quiet > 0 {
            self.best_capture(board)
        } else {
            Some(self.get(board))
        }
    }

    /// The table must be there, unless the mover has no stones.
    #[inline(always)]
    fn get(&self, board: Board) -> Entry {
        if board.own == 0 {
            return Entry::loss(0);
        }
        let material = Material::of(board);
        let (table, slot) = (self.table(material), self.index.slot(material, board));
        if material.is_packed() { packed::get(table, slot) } else { Entry::from_byte(table[slot]) }
    }

    #[inline(always)]
    fn table(&self, material: Material) -> &[u8] {
        self.tables[material.own][material.foe].as_deref().expect("smaller tables come first")
    }

    /// The value of a board that must capture or is blocked, which the smaller tables decide.
    #[inline(always)]
    fn immediate(&self, board: Board) -> Option<Entry> {
        if self.generator.is_blocked(board, Phase::Chaining) {
            return Some(if self.generator.rules.blocked_loses() { Entry::loss(0) } else { Entry::DRAW });
        }
        self.best_capture(board)
    }

    #[inline(always)]
    fn best_capture(&self, board: Board) -> Option<Entry> {
        let generator = &self.generator;
        let capturers = board.capturers(generator.empty(board));
        if capturers == 0 {
            return None;
        }
        let mut best = Entry::loss(0);
        // Only an argument can be given the attribute.
        let mut listener = std::convert::identity(
            #[inline(always)]
            |child| {
                if best != Entry::win(1) {
                    best = best.max(self.get(child).before_capture());
                }
            },
        );
        generator.capture_children(board, Phase::Chaining, capturers, &mut listener);
        Some(best)
    }
}
