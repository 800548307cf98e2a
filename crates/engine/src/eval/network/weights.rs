//! A network's weights as a trainer holds them, and its file: little-endian 16-bit numbers in the same order.

use super::{ACTIVATION_ONE, HEAD_WIDTH, HEADS, HIDDEN, Head, INPUTS, Matrix, Network, Row, WEIGHT_ONE};
use std::array;

const FILE_LENGTH: usize = size_of::<i16>() * (INPUTS * HIDDEN + HEADS * HEAD_WIDTH * (HIDDEN + 2));

/// Unquantised weights. The output is in stones.
#[derive(Clone)]
pub struct Weights {
    /// One row for each input.
    pub inputs: Vec<[f32; HIDDEN]>,
    pub heads: [HeadWeights; HEADS],
}

/// A head's units, which are clipped to 0..4.
#[derive(Clone)]
pub struct HeadWeights {
    pub rows: [[f32; HIDDEN]; HEAD_WIDTH],
    pub biases: [f32; HEAD_WIDTH],
    pub output: [f32; HEAD_WIDTH],
}

/// Bytes that are not a network of this shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a network file has {FILE_LENGTH} bytes, not {0}")]
pub struct NetworkError(usize);

impl Weights {
    pub fn zeroed() -> Weights {
        let head = HeadWeights {
            rows: [[0.0; HIDDEN]; HEAD_WIDTH],
            biases: [0.0; HEAD_WIDTH],
            output: [0.0; HEAD_WIDTH],
        };
        Weights { inputs: vec![[0.0; HIDDEN]; INPUTS], heads: array::from_fn(|_| head.clone()) }
    }

    /// The quantised file, for [`Network::from_bytes`].
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Vec::with_capacity(FILE_LENGTH);
        let mut write = |values: &[f32], one: i32| {
            file.extend(values.iter().flat_map(|value| ((value * one as f32).round() as i16).to_le_bytes()));
        };
        write(self.inputs.as_flattened(), ACTIVATION_ONE);
        for head in &self.heads {
            write(head.rows.as_flattened(), WEIGHT_ONE);
            write(&head.biases, ACTIVATION_ONE);
            write(&head.output, WEIGHT_ONE);
        }
        file
    }
}

impl Network {
    /// The weights again, to train them further.
    pub fn weights(&self) -> Weights {
        fn scaled<const N: usize>(values: [impl Into<i32>; N], one: i32) -> [f32; N] {
            values.map(|value| value.into() as f32 / one as f32)
        }
        let heads = self.heads.each_ref().map(|head| HeadWeights {
            rows: head.matrix.rows().map(|row| scaled(row, WEIGHT_ONE)),
            biases: scaled(head.biases, ACTIVATION_ONE),
            output: scaled(head.output, WEIGHT_ONE),
        });
        Weights { inputs: self.inputs.iter().map(|row| scaled(row.0, ACTIVATION_ONE)).collect(), heads }
    }

    /// Reads what [`Weights::to_bytes`] writes.
    pub fn from_bytes(file: &[u8]) -> Result<Network, NetworkError> {
        if file.len() != FILE_LENGTH {
            return Err(NetworkError(file.len()));
        }
        let mut numbers = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut next = |_| numbers.next().unwrap_or_default();
        // Collected on the heap, since a browser's stack is small.
        let rows: Box<[Row]> = (0..INPUTS).map(|_| Row(array::from_fn(&mut next))).collect();
        let inputs = rows.try_into().map_err(|_| NetworkError(file.len()))?;
        let heads = array::from_fn(|_| Head {
            matrix: Matrix::new(&array::from_fn(|_| array::from_fn(&mut next))),
            biases: array::from_fn(&mut next).map(i32::from),
            output: array::from_fn(&mut next).map(i32::from),
        });
        Ok(Network { inputs, heads })
    }
}
