//! The network's two wide layers, in vector instructions: compilers do not keep these sums in registers unaided.

use super::inputs::Sight;
use super::{ACTIVATION_ONE, HEAD_WIDTH, HIDDEN, INPUTS};

/// One input's weights.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub [i16; HIDDEN]);

/// For each pair of activations, every unit's two weights side by side: what the instructions multiply and add.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Matrix([[[i16; 2]; HEAD_WIDTH]; HIDDEN / 2]);

type Products = [i32; HEAD_WIDTH];

impl Matrix {
    pub fn new(rows: &[[i16; HIDDEN]; HEAD_WIDTH]) -> Matrix {
        Matrix(std::array::from_fn(|pair| rows.each_ref().map(|row| [row[2 * pair], row[2 * pair + 1]])))
    }

    pub fn rows(&self) -> [[i16; HIDDEN]; HEAD_WIDTH] {
        std::array::from_fn(|unit| std::array::from_fn(|column| self.0[column / 2][unit][column % 2]))
    }
}

/// Sums the rows of the inputs that are on, clips the sums and multiplies them by `matrix`.
///
/// Every version wraps the same sums and none can overflow a product, so they agree on any weights.
#[inline(always)]
pub(super) fn products(rows: &[Row; INPUTS], sight: &Sight, matrix: &Matrix) -> Products {
    #[cfg(target_arch = "x86_64")]
    if crate::cpu::is_modern() {
        // SAFETY: a modern processor has these features.
        return unsafe { products_avx2(rows, sight, matrix) };
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return products_simd128(rows, sight, matrix);
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    products_portable(rows, sight, matrix)
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
fn products_portable(rows: &[Row; INPUTS], sight: &Sight, matrix: &Matrix) -> Products {
    let mut sums = [0i16; HIDDEN];
    sight.each_active(0, |input| {
        sums = std::array::from_fn(|unit| sums[unit].wrapping_add(rows[input].0[unit]));
    });
    let activations = sums.map(|sum| i32::from(sum).clamp(0, ACTIVATION_ONE));
    let mut products = [0; HEAD_WIDTH];
    for (&[first, second], weights) in activations.as_chunks().0.iter().zip(&matrix.0) {
        for (product, weight) in products.iter_mut().zip(weights) {
            *product += first * i32::from(weight[0]) + second * i32::from(weight[1]);
        }
    }
    products
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[inline]
fn products_avx2(rows: &[Row; INPUTS], sight: &Sight, matrix: &Matrix) -> Products {
    use std::arch::x86_64::*;

    use bytemuck::must_cast;

    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(ACTIVATION_ONE as i16));
    let mut sums = [zero; HIDDEN / 16];
    sight.each_active(0, |input| {
        let row: [__m256i; HIDDEN / 16] = must_cast(rows[input].0);
        for (sum, weights) in sums.iter_mut().zip(row) {
            *sum = _mm256_add_epi16(*sum, weights);
        }
    });
    for sum in &mut sums {
        *sum = _mm256_min_epi16(_mm256_max_epi16(*sum, zero), one);
    }
    let pairs: [i32; HIDDEN / 2] = must_cast(sums);
    let mut products = [zero; HEAD_WIDTH / 8];
    // Hiding the pairs makes them come from memory, which is quicker than shuffling them out of registers.
    for (&pair, &weights) in std::hint::black_box(&pairs).iter().zip(&matrix.0) {
        let weights: [__m256i; HEAD_WIDTH / 8] = must_cast(weights);
        for (product, weights) in products.iter_mut().zip(weights) {
            *product = _mm256_add_epi32(*product, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights));
        }
    }
    must_cast(products)
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline]
fn products_simd128(rows: &[Row; INPUTS], sight: &Sight, matrix: &Matrix) -> Products {
    use std::arch::wasm32::*;

    use bytemuck::must_cast;

    let (zero, one) = (i16x8_splat(0), i16x8_splat(ACTIVATION_ONE as i16));
    let mut sums = [zero; HIDDEN / 8];
    sight.each_active(0, |input| {
        let row: [v128; HIDDEN / 8] = must_cast(rows[input].0);
        for (sum, weights) in sums.iter_mut().zip(row) {
            *sum = i16x8_add(*sum, weights);
        }
    });
    for sum in &mut sums {
        *sum = i16x8_min(i16x8_max(*sum, zero), one);
    }
    let pairs: [i32; HIDDEN / 2] = must_cast(sums);
    let mut products = [zero; HEAD_WIDTH / 4];
    for (&pair, &weights) in pairs.iter().zip(&matrix.0) {
        let weights: [v128; HEAD_WIDTH / 4] = must_cast(weights);
        for (product, weights) in products.iter_mut().zip(weights) {
            *product = i32x4_add(*product, i32x4_dot_i16x8(i32x4_splat(pair), weights));
        }
    }
    must_cast(products)
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::Rules;
    use crate::board::{Board, Generator, Phase, mix};
    use crate::eval::{Exchange, Features};

    #[test]
    fn vector_and_portable_products_agree_on_any_weights() {
        let generator = Generator::new(Rules::STANDARD);
        for seed in 0..48 {
            // From weights that are rarely clipped to weights whose sums wrap.
            let weight =
                |a: usize, b: usize| mix(seed << 32 | (a as u64) << 16 | b as u64) as i16 >> (seed % 12);
            let rows = from_fn(|input| Row(from_fn(|unit| weight(input, unit))));
            let head = from_fn(|unit| from_fn(|column| weight(INPUTS + unit, column)));
            let (stones, colours) = (mix(seed + 100) & generator.points, mix(seed + 200));
            let board = Board { own: stones & colours, foe: stones & !colours };
            let (features, matrix) = (Features::new(&generator, board), Matrix::new(&head));
            let exchange =
                if seed % 5 > 1 { Exchange::new(&generator, board, Phase::Chaining) } else { None };
            let sight = Sight { features: &features, exchange };

            let mut sums = [0i16; HIDDEN];
            sight.each_active(0, |input| sums = from_fn(|unit| sums[unit].wrapping_add(rows[input].0[unit])));
            let activation = |column: usize| i32::from(sums[column]).clamp(0, ACTIVATION_ONE);
            let expected =
                head.map(|row| (0..HIDDEN).map(|column| i32::from(row[column]) * activation(column)).sum());
            assert_eq!(products(&rows, &sight, &matrix), expected);
            assert_eq!(products_portable(&rows, &sight, &matrix), expected);
            assert_eq!(matrix.rows(), head);
        }
    }
}
