//! How wrong an evaluation is.

use crate::support::sigmoid;

/// Divisors that turn an evaluation into a winning chance, and each one's share of the loss. The sharp one spends the
/// network on close positions; the flat one keeps it making progress in won ones.
const CURVES: [(f32, f32); 2] = [(200.0, 1.0), (600.0, 0.25)];
const EXPONENT: f32 = 2.5;

/// The loss, and its slope with respect to `value`.
pub fn loss_and_slope(value: f32, label: f32) -> (f32, f32) {
    let mut loss = 0.0;
    let mut slope = 0.0;
    for (divisor, share) in CURVES {
        let chance = sigmoid(value / divisor);
        let error = chance - sigmoid(label / divisor);
        let steepness = share * error.abs().powf(EXPONENT - 1.0);
        loss += steepness * error.abs();
        slope += EXPONENT * steepness * error.signum() * chance * (1.0 - chance) / divisor;
    }
    (loss, slope)
}
