/// A number as JavaScript may write it, such as `333.33` or `1e+21`, rounded down and held to `i64`'s range.
pub(super) fn parse(text: &str) -> Option<i64> {
    text.parse::<f64>().ok().filter(|number| !number.is_nan()).map(|number| number.floor() as i64)
}
