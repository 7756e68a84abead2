//! How wrong an evaluation is.

use crate::data::record::Record;
use crate::support::sigmoid;

/// Divisors that turn an evaluation into a winning chance, and each one's share of the loss. The sharp one spends the
/// network on close positions; the flat one keeps it making progress in won ones.
const CURVES: [(f32, f32); 2] = [(200.0, 1.0), (600.0, 0.25)];
/// Where a capture gains material, the search seldom rests on the evaluation.
const RESTLESS_SHARE: f32 = 0.5;

/// The error in winning chance to the power 2.5, and its slope with respect to `value`.
#[inline]
pub fn loss_and_slope(value: f32, record: &Record) -> (f32, f32) {
    let weight = if record.is_restless() { RESTLESS_SHARE } else { 1.0 };
    let mut loss = 0.0;
    let mut slope = 0.0;
    for (divisor, share) in CURVES {
        let chance = sigmoid(value / divisor);
        let error = chance - sigmoid(record.label() / divisor);
        let steepness = weight * share * error.abs() * error.abs().sqrt();
        loss += steepness * error.abs();
        slope += 2.5 * steepness * error.signum() * chance * (1.0 - chance) / divisor;
    }
    (loss, slope)
}
