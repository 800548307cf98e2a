//! A position with its value, and their fourteen bytes in a samples file.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use fanorona_engine::{Point, Points, Position, Side, Variant};

/// Each side's stones as one bit a point, the mover's first, then the value.
const SET_BYTES: usize = 6;
const SAMPLE_BYTES: usize = 2 * SET_BYTES + 2;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// The points that the side to move can expect, from 0 to 1.
    pub value: f32,
}

impl Sample {
    pub fn write(&self, file: &mut Vec<u8>) {
        let mover = self.position.side_to_move();
        for side in [mover, mover.other()] {
            let bits: u64 =
                self.position.stones(side).iter().map(|point| 1 << (9 * point.rank() + point.file())).sum();
            file.extend(&bits.to_le_bytes()[..SET_BYTES]);
        }
        file.extend(((self.value * f32::from(u16::MAX)) as u16).to_le_bytes());
    }

    pub fn read_all(path: &Path) -> Result<Vec<Sample>> {
        let read = || {
            let file = std::fs::read(path)?;
            let (samples, rest) = file.as_chunks();
            ensure!(rest.is_empty(), "it is cut short, or not a samples file");
            samples.iter().map(Sample::read).collect::<Result<_>>()
        };
        read().with_context(|| format!("cannot read samples from {}", path.display()))
    }

    fn read(bytes: &[u8; SAMPLE_BYTES]) -> Result<Sample> {
        let [own, foe] = [0, SET_BYTES].map(|start| {
            let is_set = |bit: &u8| bytes[start + usize::from(bit / 8)] >> (bit % 8) & 1 == 1;
            (0..45).filter(is_set).map(|bit| Point::new(bit % 9, bit / 9)).collect::<Points>()
        });
        let value = u16::from_le_bytes([bytes[SAMPLE_BYTES - 2], bytes[SAMPLE_BYTES - 1]]);
        let position = Position::new(Variant::Tsivy, own, foe, Side::White)?;
        Ok(Sample { position, value: f32::from(value) / f32::from(u16::MAX) })
    }
}
