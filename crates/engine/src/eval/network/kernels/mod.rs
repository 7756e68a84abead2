//! The network's inner loops, as a scalar reference and for AVX2, NEON and wasm simd128. Arithmetic wraps, so every
//! path gives exactly the same numbers for any weights.
#![allow(unsafe_code)]

mod scalar;

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", all(target_arch = "wasm32", target_feature = "simd128")))]
mod vector;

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

use super::layout::{FIRST, ONE, SECOND, WIDTH};
use super::{LinkRow, Row};

/// Sums are clipped to this before they are multiplied, so that a product fits in 16 bits.
const CLIP: i16 = ONE as i16 - 1;

/// Every neuron's weights for two neighbouring inputs, side by side, as a vector dot product takes them.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct PairWeights<const NEURONS: usize>([[i16; 2]; NEURONS]);

impl<const NEURONS: usize> PairWeights<NEURONS> {
    /// `weight` takes a neuron and an input.
    pub fn new(pair: usize, weight: impl Fn(usize, usize) -> i16) -> Self {
        PairWeights(std::array::from_fn(|neuron| [weight(neuron, 2 * pair), weight(neuron, 2 * pair + 1)]))
    }

    #[cfg(test)]
    pub fn size_for(&self, neuron: usize) -> i64 {
        self.0[neuron].iter().map(|&weight| i64::from(weight).abs()).sum()
    }
}

/// The links that an update adds and removes, as places among `rows`.
#[derive(Clone, Copy)]
pub(super) struct LinkUpdate<'a> {
    pub rows: &'a [LinkRow],
    pub added: &'a [u16],
    pub removed: &'a [u16],
}

impl LinkUpdate<'_> {
    /// Reads a byte of each cache line, so that the rows come from memory together and not tile by tile.
    #[inline(always)]
    fn touch(self) {
        let mut seen = 0;
        for places in [self.added, self.removed] {
            for &place in places {
                let lines = self.rows[usize::from(place)].0.as_chunks::<64>().0;
                seen = lines.iter().fold(seen, |seen, line| seen | line[0]);
            }
        }
        std::hint::black_box(seen);
    }
}

/// The choice between the reference and the processor's vector instructions.
#[derive(Clone, Copy)]
pub(super) struct Kernels {
    /// Only true if the processor has the instructions that `vector` uses.
    use_vectors: bool,
}

macro_rules! dispatch {
    ($kernels:expr, $kernel:ident($($argument:expr),*)) => {
        // A wasm build has its instructions or not from the start, and needs only the one path.
        match if cfg!(target_family = "wasm") { Kernels::fastest().use_vectors } else { $kernels.use_vectors } {
            // SAFETY: `use_vectors` is only set once the instructions are known to be there.
            #[allow(unused_unsafe)]
            true => unsafe { vector::$kernel($($argument),*) },
            false => scalar::$kernel($($argument),*),
        }
    };
}

impl Kernels {
    #[inline]
    pub fn fastest() -> Kernels {
        Kernels { use_vectors: !cfg!(feature = "scalar") && vector::is_available() }
    }

    /// `after = before + added - removed`
    #[inline]
    pub fn update<const N: usize>(self, after: &mut Row, before: &Row, added: &Row, removed: [&Row; N]) {
        dispatch!(self, update(after, before, added, removed));
    }

    /// `after = before + added - removed`, for both pieces and links.
    #[inline]
    pub fn update_with_links<const A: usize, const R: usize>(
        self,
        after: &mut Row,
        before: &Row,
        added: [&Row; A],
        removed: [&Row; R],
        links: LinkUpdate,
    ) {
        dispatch!(self, update_with_links(after, before, added, removed, links));
    }

    /// `sums += added - removed`
    #[inline]
    pub fn refresh(self, sums: &mut Row, added: &[&Row], removed: &[&Row]) {
        dispatch!(self, refresh(sums, added, removed));
    }

    /// Multiplies the clipped halves of each side's sums, and weighs the products.
    #[inline]
    pub fn first_layer(self, sums: [&Row; 2], weights: &[PairWeights<FIRST>; WIDTH / 2]) -> [i32; FIRST] {
        dispatch!(self, first_layer(sums, weights))
    }

    #[inline]
    pub fn second_layer(self, inputs: &[i16; 2 * FIRST], weights: &[PairWeights<SECOND>; FIRST]) -> [i32; SECOND] {
        dispatch!(self, second_layer(inputs, weights))
    }
}

#[cfg(test)]
mod tests {
    use std::array;

    use outpost_rules::Random;

    use super::*;

    #[test]
    fn the_vector_path_equals_the_reference_for_any_weights() {
        let mut random = Random::new(7);
        for shift in (0..10).cycle().take(100) {
            let rows: [Row; SECOND] = array::from_fn(|_| Row(array::from_fn(|_| random.bits() as i16 >> shift)));
            let [a, b, c, d, ..] = rows;
            let first = array::from_fn(|pair| PairWeights::new(pair, |neuron, input| rows[neuron].0[input]));
            let second = array::from_fn(|pair| PairWeights::new(pair, |neuron, input| rows[neuron].0[input]));
            let link_rows = rows.map(|row| LinkRow(row.0.map(|weight| weight as i8)));
            let links = LinkUpdate { rows: &link_rows, added: &[4, 9, 31], removed: &[0, 7] };
            let run = |kernels: Kernels| {
                let [mut moved, mut captured, mut refreshed, mut linked] = [a; 4];
                kernels.update(&mut moved, &a, &b, [&c]);
                kernels.update(&mut captured, &a, &b, [&c, &d]);
                kernels.refresh(&mut refreshed, &[&b, &c], &[&d]);
                kernels.update_with_links(&mut linked, &a, [&b], [&c, &d], links);
                let first = kernels.first_layer([&a, &b], &first);
                let second = kernels.second_layer(&array::from_fn(|input| c.0[input]), &second);
                ([moved, captured, refreshed, linked], first, second)
            };
            assert_eq!(run(Kernels::fastest()), run(Kernels { use_vectors: false }));
        }
    }
}
