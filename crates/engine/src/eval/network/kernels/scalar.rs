//! The reference loops.

use super::{CLIP, FIRST, LinkUpdate, ONE, PairWeights, Row, SECOND, WIDTH};

pub fn update<const N: usize>(after: &mut Row, before: &Row, added: &Row, removed: [&Row; N]) {
    for i in 0..WIDTH {
        after.0[i] = removed.iter().fold(before.0[i].wrapping_add(added.0[i]), |sum, row| sum.wrapping_sub(row.0[i]));
    }
}

pub fn update_with_links<const A: usize, const R: usize>(
    after: &mut Row,
    before: &Row,
    added: [&Row; A],
    removed: [&Row; R],
    links: LinkUpdate,
) {
    *after = *before;
    refresh(after, &added, &removed);
    for (places, sign) in [(links.added, 1), (links.removed, -1)] {
        for &place in places {
            for (sum, weight) in after.0.iter_mut().zip(links.rows[usize::from(place)].0) {
                *sum = sum.wrapping_add(sign * i16::from(weight));
            }
        }
    }
}

pub fn refresh(sums: &mut Row, added: &[&Row], removed: &[&Row]) {
    for row in added {
        sums.add(row);
    }
    for row in removed {
        for (sum, weight) in sums.0.iter_mut().zip(&row.0) {
            *sum = sum.wrapping_sub(*weight);
        }
    }
}

pub fn first_layer(sums: [&Row; 2], weights: &[PairWeights<FIRST>; WIDTH / 2]) -> [i32; FIRST] {
    let mut products = [0; WIDTH];
    for (products, sums) in products.chunks_mut(WIDTH / 2).zip(sums) {
        let clipped = |neuron: usize| i32::from(sums.0[neuron].clamp(0, CLIP));
        for (neuron, product) in products.iter_mut().enumerate() {
            *product = ((clipped(neuron) * clipped(neuron + WIDTH / 2) + ONE / 2) / ONE) as i16;
        }
    }
    weigh(&products, weights)
}

pub fn second_layer(inputs: &[i16; 2 * FIRST], weights: &[PairWeights<SECOND>; FIRST]) -> [i32; SECOND] {
    weigh(inputs, weights)
}

fn weigh<const NEURONS: usize>(inputs: &[i16], weights: &[PairWeights<NEURONS>]) -> [i32; NEURONS] {
    let mut totals = [0i32; NEURONS];
    for (pair, weights) in inputs.as_chunks::<2>().0.iter().zip(weights).filter(|(pair, _)| **pair != [0, 0]) {
        for (total, weights) in totals.iter_mut().zip(weights.0) {
            let [left, right] = [0, 1].map(|nth| i32::from(pair[nth]) * i32::from(weights[nth]));
            *total = total.wrapping_add(left).wrapping_add(right);
        }
    }
    totals
}
