//! Numbers and dates, as the language writes them.

use std::sync::OnceLock;

use outpost_app::games::Date;

use super::Argument;
use crate::t;

/// What the page has from the browser's `Intl`. Without it, a number follows the catalogue's sample, and a date is ISO's.
pub struct Intl {
    pub number: fn(f64, usize) -> String,
    pub date: fn(Date) -> String,
}

static INTL: OnceLock<Intl> = OnceLock::new();

pub fn write_with(intl: Intl) {
    INTL.get_or_init(|| intl);
}

/// With its thousands apart, and so many places after the point.
pub fn number(value: f64, places: usize) -> String {
    match INTL.get() {
        Some(intl) => (intl.number)(value, places),
        None if cfg!(target_family = "wasm") => String::new(),
        None => like_sample(value, places, t!("language-number")),
    }
}

fn like_sample(value: f64, places: usize, sample: &str) -> String {
    let marks: Vec<_> = sample.split(|it: char| it.is_ascii_digit()).filter(|mark| !mark.is_empty()).collect();
    let [thousands, point] = marks[..].try_into().unwrap_or([",", "."]);
    let mut text = format!("{value:.places$}");
    let whole = text.find('.').unwrap_or(text.len());
    text = text.replace('.', point);
    for at in (1 + usize::from(value < 0.0)..whole).rev().filter(|at| (whole - at) % 3 == 0) {
        text.insert_str(at, thousands);
    }
    text
}

/// For a message, which can choose its plural by it.
pub fn decimal(value: f64, places: usize) -> Argument<'static> {
    let scale = (0..places).fold(1.0, |scale, _| 10.0 * scale);
    Argument::Decimal((value * scale).round() / scale, places)
}

pub fn percent(percent: impl Into<i64>) -> String {
    t!("play-percent", percent = percent.into())
}

pub fn date(date: Date) -> String {
    INTL.get().map_or_else(|| date.to_string(), |intl| (intl.date)(date))
}

/// For a date as PGN or ISO has it. Any other text is left as it is.
pub fn written_date(text: &str) -> String {
    text.parse().map_or_else(|_| text.into(), date)
}

#[cfg(test)]
mod tests {
    use super::like_sample;

    #[test]
    fn a_number_takes_the_marks_of_the_sample() {
        assert_eq!(like_sample(1_234_567.0, 0, "12,345.6"), "1,234,567");
        assert_eq!(like_sample(1234.5, 2, "12.345,6"), "1.234,50");
        assert_eq!(like_sample(-123_456.25, 2, "12\u{a0}345,6"), "-123\u{a0}456,25");
        assert_eq!(like_sample(0.5, 1, "no sample"), "0.5");
    }
}
