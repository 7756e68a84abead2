//! A small network that scores a move, given its features and the position's, for every rating at once.
//!
//! Its file is its weights, one signed byte each: a row of `WIDTH` for each feature, a row of `WIDTH` for each hidden
//! unit, the hidden units' biases, and a row of `HIDDEN` for each term of a [`Tendency`].

use super::arithmetic::BIT;
use super::inputs::Inputs;

pub const WIDTH: usize = 96;
pub const HIDDEN: usize = 32;
/// The weight that stands for 1.
pub const ONE: i32 = 48;
/// How many weights follow the features' rows.
pub const UPPER_WEIGHTS: usize = HIDDEN * WIDTH + HIDDEN + 3 * HIDDEN;
/// A [`Tendency`] is a parabola in the distance from this rating, counted in [`RATING_UNIT`]s.
pub const MIDDLE_RATING: i32 = 1500;
pub const RATING_UNIT: i32 = 1000;

/// How a move's logit depends on the rating of the player.
#[derive(Clone, Copy)]
pub(super) struct Tendency([i32; 3]);

impl Tendency {
    pub fn at(self, rating: u16) -> i32 {
        let [constant, slope, bend] = self.0;
        let distance = i32::from(rating) - MIDDLE_RATING;
        constant + (slope + bend * distance / RATING_UNIT) * distance / RATING_UNIT
    }
}

#[derive(Clone, Copy)]
pub struct Network<'a>(pub &'a [u8]);

impl Network<'_> {
    /// The tendency of each move.
    pub(super) fn run(self, inputs: &Inputs) -> Vec<Tendency> {
        let (rows, upper) = self.0.split_at(self.0.len() - UPPER_WEIGHTS);
        let (hidden_rows, upper) = upper.split_at(HIDDEN * WIDTH);
        let (biases, term_rows) = upper.split_at(HIDDEN);
        let (rows, _) = rows.as_chunks::<WIDTH>();
        let (hidden_rows, _) = hidden_rows.as_chunks::<WIDTH>();
        let (term_rows, _) = term_rows.as_chunks::<HIDDEN>();

        let shared = add_rows([0; WIDTH], rows, inputs.position());
        let tendency = |features: &[u16]| {
            let first = add_rows(shared, rows, features).map(|sum| sum.max(0));
            let second: [i16; HIDDEN] = std::array::from_fn(|unit| {
                let sum = dot(&first, &hidden_rows[unit]) + i32::from(biases[unit].cast_signed()) * ONE;
                ((sum + ONE / 2) / ONE).clamp(0, 64 * ONE) as i16
            });
            Tendency(std::array::from_fn(|term| dot(&second, &term_rows[term]) / ONE * BIT / ONE))
        };
        inputs.moves().map(tendency).collect()
    }
}

fn add_rows(mut sums: [i16; WIDTH], rows: &[[u8; WIDTH]], features: &[u16]) -> [i16; WIDTH] {
    for &feature in features {
        for (sum, weight) in sums.iter_mut().zip(&rows[usize::from(feature)]) {
            *sum = sum.wrapping_add(weight.cast_signed().into());
        }
    }
    sums
}

fn dot<const N: usize>(values: &[i16; N], weights: &[u8; N]) -> i32 {
    let products =
        values.iter().zip(weights).map(|(&value, weight)| i32::from(value) * i32::from(weight.cast_signed()));
    products.fold(0, i32::wrapping_add)
}
