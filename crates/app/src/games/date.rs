use std::fmt;
use std::str::FromStr;

use chrono::{Month, NaiveDate};
use outpost_rules::pgn::Tags;
use serde::{Deserialize, Serialize};

/// The day of a game. A month or a day that is not known is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadDate {
    Unreadable(String),
    /// It may have its day or its month first.
    Ambiguous(String),
    /// A period ends before it starts.
    Backwards {
        since: Date,
        until: Date,
    },
}

impl Date {
    /// The day on which a game was played, by its tags.
    pub fn of_game(tags: &Tags) -> Option<Date> {
        Date::of_tags(|name| tags.get(name))
    }

    pub(crate) fn of_tags<'a>(tag: impl Fn(&str) -> Option<&'a str>) -> Option<Date> {
        ["Date", "UTCDate"].into_iter().find_map(|name| tag(name)?.parse().ok())
    }

    /// Its year, month and day.
    pub fn parts(self) -> [u16; 3] {
        [self.year, self.month.into(), self.day.into()]
    }

    /// The first and the last day that it may stand for, as numbers such as 20260309.
    pub(crate) fn span(self) -> (u32, u32) {
        let number = |it: Date| 10_000 * u32::from(it.year) + 100 * u32::from(it.month) + u32::from(it.day);
        (number(self.earliest()), number(self.latest()))
    }

    /// Whether it may be on or before the other.
    pub(crate) fn may_precede(self, other: Date) -> bool {
        self.earliest() <= other.latest()
    }

    pub(crate) fn of_year(year: u16) -> Date {
        Date { year, month: 0, day: 0 }
    }

    /// As a PGN tag has it: `2026.03.??`.
    pub fn in_pgn(self) -> String {
        let part = |number: u8| if number == 0 { "??".into() } else { format!("{number:02}") };
        format!("{:04}.{}.{}", self.year, part(self.month), part(self.day))
    }

    /// The first day that it may stand for.
    pub(crate) fn earliest(self) -> Date {
        Date { month: self.month.max(1), day: self.day.max(1), ..self }
    }

    /// No day that it may stand for is later than this.
    pub(crate) fn latest(self) -> Date {
        let or_last = |number: u8, last: u8| if number == 0 { last } else { number };
        Date { month: or_last(self.month, 12), day: or_last(self.day, 31), ..self }
    }

    fn checked(year: &str, month: &str, day: &str) -> Option<Date> {
        let number = |text: &str| if text.chars().all(|it| it == '?') { Some(0) } else { text.parse().ok() };
        let date = Date {
            year: year.parse().ok().filter(|_| year.len() == 4)?,
            month: named_month(month).or_else(|| number(month))?,
            day: number(day.trim_end_matches(char::is_alphabetic)).filter(|_| !day.starts_with(char::is_alphabetic))?,
        };
        let Date { year, month, day } = date.earliest();
        NaiveDate::from_ymd_opt(year.into(), month.into(), day.into()).filter(|_| year > 0).map(|_| date)
    }
}

fn named_month(text: &str) -> Option<u8> {
    let month: Month = text.get(..3)?.parse().ok()?;
    month.name().get(..text.len())?.eq_ignore_ascii_case(text).then_some(month.number_from_month() as u8)
}

/// What stands before a time such as ` 14:30` or `T14:30:00Z`.
fn without_time(text: &str) -> &str {
    let before_hour = text.split_once(':').map(|(start, _)| start.trim_end_matches(|it: char| it.is_ascii_digit()));
    before_hour.and_then(|start| start.strip_suffix([' ', 'T'])).unwrap_or(text)
}

impl FromStr for Date {
    type Err = BadDate;

    /// Takes the year first or last, and the month by its number or its English name. A time of day may follow.
    fn from_str(text: &str) -> Result<Date, BadDate> {
        let day = without_time(text);
        let parts: Vec<_> = day.split(['.', '-', '/', ',', ' ']).filter(|part| !part.is_empty()).collect();
        let has_dots = day.contains('.');
        let is_year = |part: &str| part.len() == 4 && part.starts_with(|it: char| it.is_ascii_digit());
        let date = match parts[..] {
            [digits] if digits.len() == 8 && digits.is_ascii() => {
                Date::checked(&digits[..4], &digits[4..6], &digits[6..])
            }
            [year] => Date::checked(year, "", ""),
            [year, month] if is_year(year) => Date::checked(year, month, ""),
            [month, year] => Date::checked(year, month, ""),
            [year, month, day] if is_year(year) && named_month(day).is_none() => Date::checked(year, month, day),
            // Those who write dots put the day first.
            [day, month, year] if has_dots && named_month(day).is_none() => Date::checked(year, month, day),
            [one, other, year] => match (Date::checked(year, other, one), Date::checked(year, one, other)) {
                (Some(day_first), Some(month_first)) if day_first != month_first => {
                    return Err(BadDate::Ambiguous(text.trim().into()));
                }
                (day_first, month_first) => day_first.or(month_first),
            },
            _ => None,
        };
        date.ok_or_else(|| BadDate::Unreadable(text.trim().into()))
    }
}

impl fmt::Display for Date {
    /// `2026-03-09`, as far as it is known.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day].iter().take_while(|&&part| part > 0).try_for_each(|part| write!(f, "-{part:02}"))
    }
}
