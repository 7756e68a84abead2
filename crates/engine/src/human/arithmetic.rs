//! Powers and logarithms in integers, so that every device gets the same probabilities.

/// Logarithms are to base two, and this much is one bit: a factor of two.
pub const BIT: i32 = 256;
/// The probability of a sure thing.
pub const CERTAIN: u32 = 1 << 24;

/// The probability with this logarithm, which is at most zero.
pub(crate) fn power(logarithm: i32) -> u32 {
    let halvings = logarithm.min(0).unsigned_abs();
    let whole = halvings / BIT as u32;
    let part = u64::from(halvings % BIT as u32);
    // A parabola through 1 and 1/2, within 0.3% of the curve between them.
    let between = u64::from(CERTAIN) - part * 44_032 + part * part * 44;
    (between as u32).checked_shr(whole).unwrap_or(0)
}

/// The logarithm of a probability. Zero counts as the least that can be told.
pub fn logarithm(probability: u32) -> i32 {
    let whole = probability.max(1).ilog2();
    let mut rest = u64::from(probability.max(1)) << 30 >> whole;
    let mut result = whole as i32 - CERTAIN.ilog2() as i32;
    // Squaring doubles a logarithm, which brings up its next binary digit.
    for _ in 0..BIT.ilog2() {
        rest = (rest * rest) >> 30;
        let digit = rest >> 31;
        rest >>= digit;
        result = 2 * result + digit as i32;
    }
    result
}

/// Probabilities in proportion to two to the power of each logit. None is zero.
pub fn softmax(logits: &[i32]) -> Vec<u32> {
    let greatest = logits.iter().copied().max().unwrap_or(0);
    let weights: Vec<u64> = logits.iter().map(|&logit| power(logit - greatest).into()).collect();
    normalised(&weights)
}

/// Probabilities in proportion to the weights, which are below 2^40. None is zero.
pub(crate) fn normalised(weights: &[u64]) -> Vec<u32> {
    let total = weights.iter().sum::<u64>().max(1);
    weights.iter().map(|weight| (weight * u64::from(CERTAIN) / total).max(1) as u32).collect()
}

/// The share of the points that people score with this lead, in thousandths.
pub fn winning_chance(centipawns: i32) -> i32 {
    const CENTIPAWNS_TO_DOUBLE_THE_ODDS: i32 = 188;
    let odds_against = power(-centipawns.abs().min(10_000) * BIT / CENTIPAWNS_TO_DOUBLE_THE_ODDS);
    let leader = (1000 * u64::from(CERTAIN) / u64::from(CERTAIN + odds_against)) as i32;
    if centipawns < 0 { 1000 - leader } else { leader }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powers_and_logarithms_follow_the_real_ones() {
        for exponent in (-14 * BIT..=0).step_by(7) {
            let exact = (f64::from(exponent) / f64::from(BIT)).exp2() * f64::from(CERTAIN);
            assert!((f64::from(power(exponent)) / exact - 1.0).abs() < 0.004, "{exponent}");
            assert!((logarithm(exact as u32) - exponent).abs() <= 1, "{exponent}");
        }
        assert_eq!(power(i32::MIN), 0);
        assert_eq!(logarithm(0), -24 * BIT);
    }

    #[test]
    fn a_bit_more_is_twice_as_likely_and_nothing_is_impossible() {
        assert_eq!(softmax(&[BIT, 0, 0, -100 * BIT]), [CERTAIN / 2, CERTAIN / 4, CERTAIN / 4, 1]);
    }
}
