//! A start for the large network, which learns far sooner from a trained small one than from noise.

use outpost_engine::lab::layout::{INPUTS, Shape};
use outpost_engine::lab::{Row, Weights};

/// The large network that evaluates just as this small one does.
pub fn to_large(small: &Weights) -> Weights {
    let shape = Shape::Large;
    let mut rows = vec![Row::ZEROS; shape.rows()];
    let mut copy_bucket = |bucket: usize, first_row: usize| {
        rows[first_row..][..INPUTS].copy_from_slice(&small.rows[bucket * INPUTS..][..INPUTS]);
    };
    // The rows that all buckets share, and those of a king that has left its first two ranks.
    copy_bucket(0, 0);
    copy_bucket(3, INPUTS);
    for (small_bucket, large_buckets) in [(1, 2..4), (2, 4..8)] {
        large_buckets.for_each(|bucket| copy_bucket(small_bucket, shape.first_own_row() + bucket * INPUTS));
    }
    rows[shape.tail_start()..].copy_from_slice(&small.rows[Shape::Small.tail_start()..]);
    Weights { shape, rows, steps: vec![1; shape.rows()] }
}

#[cfg(test)]
mod tests {
    use outpost_engine::Network;
    use outpost_rules::{Position, Random};

    use super::*;
    use crate::data::wander;

    #[test]
    fn a_grown_network_evaluates_as_before() {
        let mut random = Random::new(5);
        let shape = Shape::Small;
        let rows = (0..shape.rows()).map(|_| Row(std::array::from_fn(|_| random.bits() as i16 >> 10))).collect();
        let small = Weights { shape, rows, steps: vec![1; shape.rows()] };
        let positions: Vec<_> = (0..200).map(|plies| wander(Position::default(), plies, &mut random)).collect();
        let grown = Network::new(to_large(&small)).evaluate_each(&positions);
        assert!(grown.iter().any(|&value| value != grown[0]));
        assert_eq!(grown, Network::new(small).evaluate_each(&positions));
    }
}
