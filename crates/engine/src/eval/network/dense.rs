//! A head's matrix product, the one loop that compilers do not vectorise well by themselves.

use super::{HEAD_WIDTH, HIDDEN};

/// For each pair of activations, every unit's two weights side by side: what the instructions multiply and add.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Matrix([[[i16; 2]; HEAD_WIDTH]; HIDDEN / 2]);

type Sums = [i32; HEAD_WIDTH];

impl Matrix {
    pub fn new(rows: &[[i16; HIDDEN]; HEAD_WIDTH]) -> Matrix {
        Matrix(std::array::from_fn(|pair| rows.each_ref().map(|row| [row[2 * pair], row[2 * pair + 1]])))
    }

    pub fn rows(&self) -> [[i16; HIDDEN]; HEAD_WIDTH] {
        std::array::from_fn(|unit| std::array::from_fn(|column| self.0[column / 2][unit][column % 2]))
    }

    /// With activations from 0 to 256 no sum can overflow, so every version gives the same result.
    #[inline(always)]
    pub fn times(&self, activations: &[i16; HIDDEN]) -> Sums {
        #[cfg(target_arch = "x86_64")]
        if crate::cpu::is_modern() {
            // SAFETY: a modern processor has AVX2.
            return unsafe { self.times_avx2(activations) };
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return self.times_simd128(activations);
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        self.times_portable(activations)
    }

    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    fn times_portable(&self, activations: &[i16; HIDDEN]) -> Sums {
        let mut sums = [0; HEAD_WIDTH];
        for (&[first, second], weights) in activations.as_chunks().0.iter().zip(&self.0) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += i32::from(first) * i32::from(weight[0]) + i32::from(second) * i32::from(weight[1]);
            }
        }
        sums
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[inline]
    fn times_avx2(&self, activations: &[i16; HIDDEN]) -> Sums {
        use std::arch::x86_64::{__m256i, _mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32};

        let mut sums = [_mm256_set1_epi32(0); HEAD_WIDTH / 8];
        // Hiding the pairs makes them come from memory, which is quicker than shuffling them out of registers.
        let pairs = pairs(activations);
        for (&pair, &weights) in std::hint::black_box(&pairs).iter().zip(&self.0) {
            // SAFETY: integers and vectors of the same size take any bits.
            let weights: [__m256i; HEAD_WIDTH / 8] = unsafe { std::mem::transmute(weights) };
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights));
            }
        }
        // SAFETY: as above.
        unsafe { std::mem::transmute(sums) }
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline]
    fn times_simd128(&self, activations: &[i16; HIDDEN]) -> Sums {
        use std::arch::wasm32::{i32x4_add, i32x4_dot_i16x8, i32x4_splat, v128};

        let mut sums = [i32x4_splat(0); HEAD_WIDTH / 4];
        let pairs = pairs(activations);
        for (&pair, &weights) in pairs.iter().zip(&self.0) {
            // SAFETY: integers and vectors of the same size take any bits.
            let weights: [v128; HEAD_WIDTH / 4] = unsafe { std::mem::transmute(weights) };
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pair), weights));
            }
        }
        // SAFETY: as above.
        unsafe { std::mem::transmute(sums) }
    }
}

/// Each two activations as one word, the first in the low half.
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn pairs(activations: &[i16; HIDDEN]) -> [i32; HIDDEN / 2] {
    // SAFETY: integers of the same size take any bits, and both targets are little-endian.
    unsafe { std::mem::transmute(*activations) }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::board::mix;

    #[test]
    fn vector_and_portable_products_agree_on_any_weights() {
        for seed in 0..50 {
            let chance = |a: usize, b: usize| mix(seed << 32 | (a as u64) << 16 | b as u64);
            let rows = from_fn(|unit| from_fn(|column| chance(unit, column) as i16));
            let activations = from_fn(|column| (chance(HEAD_WIDTH, column) % 257) as i16);
            let expected =
                rows.map(|row| row.iter().zip(activations).map(|(&w, a)| i32::from(w) * i32::from(a)).sum());
            let matrix = Matrix::new(&rows);
            assert_eq!(matrix.times(&activations), expected);
            assert_eq!(matrix.times_portable(&activations), expected);
            assert_eq!(matrix.rows(), rows);
        }
    }
}
