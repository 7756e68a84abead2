//! The loops in vector instructions, written once over the few operations that each instruction set supplies.

use std::mem::{MaybeUninit, transmute, transmute_copy};

use super::{CLIP, FIRST, LinkRow, LinkUpdate, ONE, PairWeights, Row, SECOND, WIDTH};

/// `narrow` is a vector of `i16`, and `wide` one of `i32`.
///
/// `dot` multiplies two narrow vectors and adds neighbouring products. `high_bytes` shifts each lane right by eight,
/// unsigned. `nonzero_pairs` gives one bit for each pair of lanes in four vectors, none of whose lanes is negative.
/// `load_bytes` reads one `i8` for each lane of a narrow vector.
macro_rules! vector_kernels {
    (
        feature: $feature:literal, available: $available:expr, narrow: $narrow:ty, wide: $wide:ty,
        splat: $splat:expr, add: $add:expr, sub: $sub:expr, min: $min:expr, max: $max:expr, mul: $mul:expr,
        high_bytes: $high_bytes:expr, splat_pair: $splat_pair:expr, dot: $dot:expr, wide_add: $wide_add:expr,
        nonzero_pairs: $nonzero_pairs:expr, load_bytes: $load_bytes:expr,
    ) => {
        const LANES: usize = size_of::<$narrow>() / size_of::<i16>();
        const VECTORS: usize = WIDTH / LANES;
        /// How many vectors a loop handles at once.
        const TILE: usize = 8;
        /// The pairs of products that one mask covers, and the vectors that hold them.
        const BLOCK_PAIRS: usize = u64::BITS as usize;
        const BLOCK_VECTORS: usize = 2 * BLOCK_PAIRS / LANES;

        pub fn is_available() -> bool {
            $available
        }

        #[inline(always)]
        fn tiles(row: &Row) -> &[[$narrow; TILE]; VECTORS / TILE] {
            // SAFETY: the sizes are equal, a row is aligned for any vector, and every bit pattern is valid in both.
            unsafe { &*std::ptr::from_ref(row).cast() }
        }

        #[inline(always)]
        fn tiles_mut(row: &mut Row) -> &mut [[$narrow; TILE]; VECTORS / TILE] {
            // SAFETY: as in `tiles`.
            unsafe { &mut *std::ptr::from_mut(row).cast() }
        }

        #[inline]
        #[target_feature(enable = $feature)]
        pub fn update<const N: usize>(after: &mut Row, before: &Row, added: &Row, removed: [&Row; N]) {
            for (place, after) in tiles_mut(after).iter_mut().enumerate() {
                for i in 0..TILE {
                    let mut sum = $add(tiles(before)[place][i], tiles(added)[place][i]);
                    for row in removed {
                        sum = $sub(sum, tiles(row)[place][i]);
                    }
                    after[i] = sum;
                }
            }
        }

        #[inline]
        #[target_feature(enable = $feature)]
        fn link_vector(row: &LinkRow, tile: usize, nth: usize) -> $narrow {
            let bytes: &[i8; LANES] = &row.0.as_chunks().0[tile * TILE + nth];
            // SAFETY: it reads one byte for each lane, and needs no alignment.
            unsafe { $load_bytes(bytes.as_ptr()) }
        }

        /// All of a move's rows are added in one pass over each tile, which stays in registers.
        #[target_feature(enable = $feature)]
        pub fn update_with_links<const A: usize, const R: usize>(
            after: &mut Row,
            before: &Row,
            added: [&Row; A],
            removed: [&Row; R],
            links: LinkUpdate,
        ) {
            links.touch();
            for (place, after) in tiles_mut(after).iter_mut().enumerate() {
                let mut tile = tiles(before)[place];
                for i in 0..TILE {
                    for row in added {
                        tile[i] = $add(tile[i], tiles(row)[place][i]);
                    }
                    for row in removed {
                        tile[i] = $sub(tile[i], tiles(row)[place][i]);
                    }
                }
                for &link in links.added {
                    let row = &links.rows[usize::from(link)];
                    for i in 0..TILE {
                        tile[i] = $add(tile[i], link_vector(row, place, i));
                    }
                }
                for &link in links.removed {
                    let row = &links.rows[usize::from(link)];
                    for i in 0..TILE {
                        tile[i] = $sub(tile[i], link_vector(row, place, i));
                    }
                }
                *after = tile;
            }
        }

        #[target_feature(enable = $feature)]
        pub fn refresh(sums: &mut Row, added: &[&Row], removed: &[&Row]) {
            for (place, sums) in tiles_mut(sums).iter_mut().enumerate() {
                let mut tile = *sums;
                for row in added {
                    for i in 0..TILE {
                        tile[i] = $add(tile[i], tiles(row)[place][i]);
                    }
                }
                for row in removed {
                    for i in 0..TILE {
                        tile[i] = $sub(tile[i], tiles(row)[place][i]);
                    }
                }
                *sums = tile;
            }
        }

        /// Adds a pair of inputs times its weights to the totals.
        #[inline]
        #[target_feature(enable = $feature)]
        fn weigh<const NEURONS: usize, const N: usize>(
            totals: &mut [$wide; N],
            pair: i32,
            weights: &PairWeights<NEURONS>,
        ) {
            const { assert!(N * LANES == 2 * NEURONS) };
            // SAFETY: the sizes are equal, as just checked, and the weights are aligned for any vector.
            let weights: &[$narrow; N] = unsafe { &*std::ptr::from_ref(weights).cast() };
            let inputs = $splat_pair(pair);
            for i in 0..N {
                totals[i] = $wide_add(totals[i], $dot(inputs, weights[i]));
            }
        }

        /// Most products are zero, so only the pairs that are not get weighed.
        #[inline]
        #[target_feature(enable = $feature)]
        pub fn first_layer(sums: [&Row; 2], weights: &[PairWeights<FIRST>; WIDTH / 2]) -> [i32; FIRST] {
            const BLOCKS: usize = VECTORS / BLOCK_VECTORS;
            let (zero, clip, half) = ($splat(0), $splat(CLIP), $splat(ONE as i16 / 2));
            let mut products = [const { MaybeUninit::<[$narrow; 4]>::uninit() }; VECTORS / 4];
            let mut masks = [0u64; BLOCKS];
            for (block, mask) in masks.iter_mut().enumerate() {
                let sums = tiles(sums[block / (BLOCKS / 2)]).as_flattened();
                let start = block % (BLOCKS / 2) * BLOCK_VECTORS;
                for group in 0..BLOCK_VECTORS / 4 {
                    let mut four = [zero; 4];
                    for (nth, product) in four.iter_mut().enumerate() {
                        let place = start + 4 * group + nth;
                        let left = $min($max(sums[place], zero), clip);
                        let right = $min($max(sums[place + VECTORS / 2], zero), clip);
                        *product = $high_bytes($add($mul(left, right), half));
                    }
                    products[block * BLOCK_VECTORS / 4 + group].write(four);
                    *mask |= u64::from($nonzero_pairs(four)) << (group * 2 * LANES);
                }
            }
            // SAFETY: the loop above has written every product, and the sizes are equal.
            let pairs: &[[i32; BLOCK_PAIRS]; BLOCKS] = unsafe { &*products.as_ptr().cast() };

            let mut totals = [$dot(zero, zero); 2 * FIRST / LANES];
            for ((mut mask, pairs), weights) in masks.into_iter().zip(pairs).zip(weights.as_chunks::<BLOCK_PAIRS>().0) {
                while mask != 0 {
                    let place = mask.trailing_zeros() as usize % BLOCK_PAIRS;
                    mask &= mask - 1;
                    weigh(&mut totals, pairs[place], &weights[place]);
                }
            }
            // SAFETY: vectors of `i32` are just their lanes.
            unsafe { transmute::<[$wide; 2 * FIRST / LANES], [i32; FIRST]>(totals) }
        }

        #[inline]
        #[target_feature(enable = $feature)]
        pub fn second_layer(inputs: &[i16; 2 * FIRST], weights: &[PairWeights<SECOND>; FIRST]) -> [i32; SECOND] {
            // SAFETY: the sizes are equal, and every bit pattern is valid in both.
            let pairs: [i32; FIRST] = unsafe { transmute_copy(inputs) };
            let mut totals = [$dot($splat(0), $splat(0)); 2 * SECOND / LANES];
            for (pair, weights) in pairs.into_iter().zip(weights) {
                weigh(&mut totals, pair, weights);
            }
            // SAFETY: vectors of `i32` are just their lanes.
            unsafe { transmute::<[$wide; 2 * SECOND / LANES], [i32; SECOND]>(totals) }
        }
    };
}

// Each side's products must fill whole masks.
const _: () = assert!(WIDTH.is_multiple_of(4 * u64::BITS as usize));

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

#[cfg(target_arch = "x86_64")]
vector_kernels! {
    feature: "avx2", available: is_x86_feature_detected!("avx2"), narrow: __m256i, wide: __m256i,
    splat: _mm256_set1_epi16, add: _mm256_add_epi16, sub: _mm256_sub_epi16,
    min: _mm256_min_epi16, max: _mm256_max_epi16, mul: _mm256_mullo_epi16,
    high_bytes: _mm256_srli_epi16::<8>, splat_pair: _mm256_set1_epi32, dot: _mm256_madd_epi16, wide_add: _mm256_add_epi32,
    nonzero_pairs: |[a, b, c, d]: [__m256i; 4]| {
        // Packing works within each half of a vector, which the permutation then puts back in order.
        let bytes = _mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d));
        let ordered = _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
        _mm256_movemask_epi8(_mm256_cmpgt_epi8(ordered, _mm256_setzero_si256())) as u32
    },
    load_bytes: |bytes: *const i8| _mm256_cvtepi8_epi16(_mm_loadu_si128(bytes.cast())),
}

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;

#[cfg(target_arch = "aarch64")]
vector_kernels! {
    feature: "neon", available: std::arch::is_aarch64_feature_detected!("neon"), narrow: int16x8_t, wide: int32x4_t,
    splat: vdupq_n_s16, add: vaddq_s16, sub: vsubq_s16, min: vminq_s16, max: vmaxq_s16, mul: vmulq_s16,
    high_bytes: |lanes| vreinterpretq_s16_u16(vshrq_n_u16::<8>(vreinterpretq_u16_s16(lanes))),
    splat_pair: |pair| vreinterpretq_s16_s32(vdupq_n_s32(pair)),
    dot: |a, b| vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)), wide_add: vaddq_s32,
    nonzero_pairs: |[a, b, c, d]: [int16x8_t; 4]| {
        let places = vcreate_u8(0x8040_2010_0804_0201);
        let bits = |pairs: int16x8_t| vaddv_u8(vand_u8(vmovn_u16(vtstq_s16(pairs, pairs)), places));
        u16::from_le_bytes([bits(vpmaxq_s16(a, b)), bits(vpmaxq_s16(c, d))])
    },
    load_bytes: |bytes| vmovl_s8(vld1_s8(bytes)),
}

#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::*;

#[cfg(target_arch = "wasm32")]
vector_kernels! {
    feature: "simd128", available: true, narrow: v128, wide: v128,
    splat: i16x8_splat, add: i16x8_add, sub: i16x8_sub, min: i16x8_min, max: i16x8_max, mul: i16x8_mul,
    high_bytes: |lanes| u16x8_shr(lanes, 8), splat_pair: i32x4_splat, dot: i32x4_dot_i16x8, wide_add: i32x4_add,
    nonzero_pairs: |[a, b, c, d]: [v128; 4]| {
        let bytes = i8x16_narrow_i16x8(i16x8_narrow_i32x4(a, b), i16x8_narrow_i32x4(c, d));
        i8x16_bitmask(i8x16_gt(bytes, i8x16_splat(0)))
    },
    load_bytes: i16x8_load_extend_i8x8,
}
