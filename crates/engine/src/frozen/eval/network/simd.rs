//! The network's three inner loops, as a scalar reference and for AVX2, NEON and wasm simd128. Arithmetic wraps, so
//! every path gives exactly the same numbers for any weights.
#![allow(unsafe_code)]

use super::{HIDDEN_ONE, Row, WIDTH};

/// The choice between the reference and the processor's vector instructions.
#[derive(Clone, Copy)]
pub(super) struct Kernels {
    /// Only true if the processor has the instructions that `vector` uses.
    use_vectors: bool,
}

macro_rules! dispatch {
    ($kernels:expr, $kernel:ident($($argument:expr),*)) => {
        match $kernels.use_vectors {
            // SAFETY: `use_vectors` is only set once the instructions are known to be there.
            #[allow(unused_unsafe)]
            true => unsafe { vector::$kernel($($argument),*) },
            false => scalar::$kernel($($argument),*),
        }
    };
}

impl Kernels {
    pub fn fastest() -> Kernels {
        Kernels { use_vectors: !cfg!(feature = "scalar") && vector::is_available() }
    }

    /// `after = before + added - removed`
    #[inline]
    pub fn update<const N: usize>(self, after: &mut Row, before: &Row, added: &Row, removed: [&Row; N]) {
        dispatch!(self, update(after, before, added, removed));
    }

    /// `total = bias + rows`
    #[inline]
    pub fn sum(self, total: &mut Row, bias: &Row, rows: &[&Row]) {
        dispatch!(self, sum(total, bias, rows));
    }

    /// The sum of `clamp(neuron)² × weight` over both pairs of rows.
    #[inline]
    pub fn activate(self, pairs: [(&Row, &Row); 2]) -> i32 {
        dispatch!(self, activate(pairs))
    }
}

mod scalar {
    use super::*;

    pub fn update<const N: usize>(after: &mut Row, before: &Row, added: &Row, removed: [&Row; N]) {
        for i in 0..WIDTH {
            after.0[i] =
                removed.iter().fold(before.0[i].wrapping_add(added.0[i]), |sum, row| sum.wrapping_sub(row.0[i]));
        }
    }

    pub fn sum(total: &mut Row, bias: &Row, rows: &[&Row]) {
        *total = *bias;
        for row in rows {
            total.0.iter_mut().zip(&row.0).for_each(|(sum, weight)| *sum = sum.wrapping_add(*weight));
        }
    }

    pub fn activate(pairs: [(&Row, &Row); 2]) -> i32 {
        let mut total = 0i32;
        for (neurons, weights) in pairs {
            for (neuron, weight) in neurons.0.iter().zip(&weights.0) {
                let clamped = (*neuron).clamp(0, HIDDEN_ONE);
                total = total.wrapping_add(i32::from(clamped.wrapping_mul(*weight)) * i32::from(clamped));
            }
        }
        total
    }
}

/// Writes the three loops for one instruction set, given its operations on vectors of `i16`. `dot` multiplies two
/// such vectors into pair sums of `i32`, and `wide_add` adds those.
#[allow(unused_macros)]
macro_rules! vector_kernels {
    (
        feature: $feature:literal, available: $available:expr, narrow: $narrow:ty, wide: $wide:ty,
        splat: $splat:expr, add: $add:expr, sub: $sub:expr, min: $min:expr, max: $max:expr, mul: $mul:expr,
        dot: $dot:expr, wide_add: $wide_add:expr,
    ) => {
        use super::*;

        const VECTORS: usize = size_of::<Row>() / size_of::<$narrow>();
        /// How many vectors `sum` keeps in registers at once.
        const TILE: usize = 8;

        pub fn is_available() -> bool {
            $available
        }

        #[inline(always)]
        fn vectors(row: &Row) -> &[$narrow; VECTORS] {
            // SAFETY: the sizes are equal, a row is aligned for any vector, and every bit pattern is valid in both.
            unsafe { &*std::ptr::from_ref(row).cast() }
        }

        #[inline(always)]
        fn vectors_mut(row: &mut Row) -> &mut [$narrow; VECTORS] {
            // SAFETY: as in `vectors`.
            unsafe { &mut *std::ptr::from_mut(row).cast() }
        }

        #[inline]
        #[target_feature(enable = $feature)]
        pub fn update<const N: usize>(after: &mut Row, before: &Row, added: &Row, removed: [&Row; N]) {
            for (i, after) in vectors_mut(after).iter_mut().enumerate() {
                *after = $add(vectors(before)[i], vectors(added)[i]);
                for row in removed {
                    *after = $sub(*after, vectors(row)[i]);
                }
            }
        }

        #[target_feature(enable = $feature)]
        pub fn sum(total: &mut Row, bias: &Row, rows: &[&Row]) {
            for (place, total) in vectors_mut(total).as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
                let mut tile = vectors(bias).as_chunks::<TILE>().0[place];
                for row in rows {
                    for i in 0..TILE {
                        tile[i] = $add(tile[i], vectors(row)[place * TILE + i]);
                    }
                }
                *total = tile;
            }
        }

        #[inline]
        #[target_feature(enable = $feature)]
        pub fn activate(pairs: [(&Row, &Row); 2]) -> i32 {
            let (zero, one) = ($splat(0), $splat(HIDDEN_ONE));
            let mut totals: [$wide; 2] = [$dot(zero, zero); 2];
            for i in 0..VECTORS {
                for (total, (neurons, weights)) in totals.iter_mut().zip(pairs) {
                    let clamped = $min($max(vectors(neurons)[i], zero), one);
                    *total = $wide_add(*total, $dot($mul(clamped, vectors(weights)[i]), clamped));
                }
            }
            // SAFETY: a vector of `i32` is just its lanes.
            let lanes: [i32; size_of::<$wide>() / 4] = unsafe { std::mem::transmute($wide_add(totals[0], totals[1])) };
            lanes.into_iter().fold(0, i32::wrapping_add)
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod vector {
    use std::arch::x86_64::*;

    vector_kernels! {
        feature: "avx2", available: is_x86_feature_detected!("avx2"), narrow: __m256i, wide: __m256i,
        splat: _mm256_set1_epi16, add: _mm256_add_epi16, sub: _mm256_sub_epi16,
        min: _mm256_min_epi16, max: _mm256_max_epi16, mul: _mm256_mullo_epi16,
        dot: _mm256_madd_epi16, wide_add: _mm256_add_epi32,
    }
}

#[cfg(target_arch = "aarch64")]
mod vector {
    use std::arch::aarch64::*;

    vector_kernels! {
        feature: "neon", available: std::arch::is_aarch64_feature_detected!("neon"), narrow: int16x8_t, wide: int32x4_t,
        splat: vdupq_n_s16, add: vaddq_s16, sub: vsubq_s16, min: vminq_s16, max: vmaxq_s16, mul: vmulq_s16,
        dot: |a, b| vmlal_high_s16(vmull_s16(vget_low_s16(a), vget_low_s16(b)), a, b), wide_add: vaddq_s32,
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod vector {
    use std::arch::wasm32::*;

    vector_kernels! {
        feature: "simd128", available: true, narrow: v128, wide: v128,
        splat: i16x8_splat, add: i16x8_add, sub: i16x8_sub, min: i16x8_min, max: i16x8_max, mul: i16x8_mul,
        dot: i32x4_dot_i16x8, wide_add: i32x4_add,
    }
}

#[cfg(not(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
mod vector {
    pub use super::scalar::*;

    pub fn is_available() -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use outpost_rules::Random;

    use super::*;

    #[test]
    fn the_vector_path_equals_the_reference_for_any_weights() {
        let mut random = Random::new(7);
        for shift in (0..10).cycle().take(500) {
            let [a, b, c, d] = [(); 4].map(|()| Row([(); WIDTH].map(|()| random.bits() as i16 >> shift)));
            let run = |kernels: Kernels| {
                let mut rows = [a; 3];
                kernels.update(&mut rows[0], &a, &b, [&c]);
                kernels.update(&mut rows[1], &a, &b, [&c, &d]);
                kernels.sum(&mut rows[2], &a, &[&b, &c, &d]);
                (rows, kernels.activate([(&a, &b), (&c, &d)]))
            };
            assert_eq!(run(Kernels::fastest()), run(Kernels { use_vectors: false }));
        }
    }
}
