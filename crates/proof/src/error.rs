//! What can go wrong with tables, proofs and their files.

use std::io;
use std::path::PathBuf;

use fanorona_engine::PositionError;

use crate::{Claim, MAX_STONES, Material};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is not {expected} of this version", path.display())]
    WrongFormat { path: PathBuf, expected: &'static str },
    #[error("{} is cut short or damaged", .0.display())]
    Damaged(PathBuf),
    #[error("{} holds no tables", .0.display())]
    NoTables(PathBuf),
    #[error("cannot get {} MiB of memory", .0 >> 20)]
    Memory(usize),
    #[error("tables hold at most {MAX_STONES} stones, not {0}")]
    StoneCount(usize),
    #[error("table {0} has a win too long for its entries")]
    TooLong(Material),
    #[error("{count} entries of table {material} disagree with their children")]
    Inconsistent { material: Material, count: u64 },
    #[error("the proof does not fit into its quarter of the memory")]
    ProofTooLarge,
    #[error("no proof was found that {0}")]
    Unfounded(Claim),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("stopped")]
    Stopped,
}
