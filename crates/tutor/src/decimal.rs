/// Reads `1.5`, `.5` or `1.5E+03`. The standard library's exact reading brings a table of 10 KB, which a game link would
/// have to fetch before its first move.
pub fn read_decimal(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if !fraction.bytes().all(|letter| letter.is_ascii_digit()) {
        return None;
    }
    let fraction = &fraction[..fraction.len().min(MOST_DECIMALS)];
    let number: u64 = format!("{whole}{fraction}").parse().ok()?;
    let exponent = i32::from(exponent.parse::<i8>().ok()?) - fraction.len() as i32;
    let scale = 10_f64.powi(exponent.abs());
    Some(if exponent < 0 { number as f64 / scale } else { number as f64 * scale })
}

const MOST_DECIMALS: usize = 9;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn it_reads_as_the_standard_library_does(text in r"\+?[0-9]{0,4}[.,]?[0-9]{0,4}([eE][+-]?[0-9]?)?[x½]?") {
            prop_assert_eq!(read_decimal(&text), text.parse().ok());
        }
    }
}
