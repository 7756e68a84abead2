//! A game's clocks: its `TimeControl` tag, read together with the times in its `[%clk]` comments.

use outpost_rules::pgn::Game;

/// A game's length is reckoned as its starting time and this many increments.
const USUAL_MOVES: f64 = 40.0;
const DAY: f64 = 86_400.0;
/// A clock that shows this many times the tag's seconds is nearer to as many minutes.
const NEARER_MINUTES: f64 = 8.0;

/// All times are in seconds.
#[derive(Clone, Debug, PartialEq)]
pub struct Clocks {
    /// Of the side that moves first, and of the other.
    periods: [Period; 2],
    /// After each move of the main line.
    left: Vec<Option<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Period {
    base: f64,
    increment: f64,
}

impl Clocks {
    /// `None` unless most moves have a time. Games at days a move have none.
    pub fn of(game: &Game) -> Option<Clocks> {
        let left: Vec<_> = readings(game).collect();
        let is_daily = game.tags.get("TimeControl").is_some_and(|control| control.starts_with("1/"));
        if is_daily || 2 * left.iter().flatten().count() <= left.len() {
            return None;
        }
        let period =
            Period::of(game).or_else(|| Some(Period { base: *left.iter().flatten().next()?, increment: 0.0 }))?;
        // To go berserk on lichess halves the clock and gives up the increment. No clock runs there in a first move.
        let own = |ply: usize| match left.get(ply) {
            Some(&Some(first)) if (first - period.base / 2.0).abs() < 1.0 => Period { base: first, increment: 0.0 },
            _ => period,
        };
        // A game at time odds has a tag for each side.
        let at_odds = |ply: usize| {
            let color = if ply == 0 { game.tree.start().turn() } else { !game.tree.start().turn() };
            Period::in_figures(game.tags.get(color.pick("WhiteTimeControl", "BlackTimeControl"))?)
        };
        Some(Clocks { periods: [0, 1].map(|ply| at_odds(ply).unwrap_or_else(|| own(ply))), left })
    }

    /// The seconds at the start of a game, and those added with each move. It needs the tag, but no `[%clk]`.
    pub fn time_control(game: &Game) -> Option<(u32, u16)> {
        Period::of(game).map(Period::rounded)
    }

    /// The same from a `TimeControl` tag and the text of the game's moves.
    pub fn time_control_in(tag: &str, move_text: &str) -> Option<(u32, u16)> {
        Period::read(tag, || Clocks::reading(move_text)).map(Period::rounded)
    }

    /// The time in a comment's `[%clk]`.
    pub fn reading(comment: &str) -> Option<f64> {
        let reading = comment.split_once("[%clk")?.1.split_once(']')?.0;
        reading.split(':').try_fold(0.0, |total, part| Some(60.0 * total + number(part)?))
    }

    /// What the side that makes the move after `ply` others began the game with.
    pub fn start(&self, ply: usize) -> f64 {
        self.periods[ply % 2].base
    }

    /// What the mover had left after the move that follows `ply` others.
    pub fn left(&self, ply: usize) -> Option<f64> {
        *self.left.get(ply)?
    }

    /// How long that move took. `None` where time was added to the clock.
    pub fn spent(&self, ply: usize) -> Option<f64> {
        let Some(earlier) = ply.checked_sub(2) else { return Some((self.start(ply) - self.left(ply)?).max(0.0)) };
        let spent = self.left(earlier)? + self.periods[ply % 2].increment - self.left(ply)?;
        // Readings are rounded to the second.
        (spent >= -1.0).then_some(spent.max(0.0))
    }

    pub(crate) fn base(&self) -> f64 {
        self.start(0).max(self.start(1))
    }
}

/// How long each player has for a game of the usual length.
pub(crate) fn duration(game: &Game) -> Option<f64> {
    Period::of(game).map(|period| period.base + USUAL_MOVES * period.increment)
}

fn readings(game: &Game) -> impl Iterator<Item = Option<f64>> {
    game.tree.main_line().map(|(_, node)| Clocks::reading(&game.tree.notes(node)?.comment))
}

impl Period {
    /// The first period. PGN counts in seconds, but people write minutes, and only the clocks tell which a tag means.
    fn of(game: &Game) -> Option<Period> {
        Period::read(game.tags.get("TimeControl")?, || readings(game).flatten().next())
    }

    fn rounded(self) -> (u32, u16) {
        (self.base.round() as u32, self.increment.round() as u16)
    }

    fn read(tag: &str, first_reading: impl FnOnce() -> Option<f64>) -> Option<Period> {
        let Some(Period { base, increment }) = Period::in_figures(tag) else { return Period::in_words(tag) };
        // A clock may have had an increment before the first move, and another after it.
        let is_far_more = |first: f64| first - 2.0 * increment > NEARER_MINUTES * base;
        let is_in_minutes = first_reading().is_some_and(is_far_more);
        Some(Period { base: if is_in_minutes { 60.0 * base } else { base }, increment })
    }

    /// Reads `180+2` or `40/5400+30:1800+30`.
    fn in_figures(tag: &str) -> Option<Period> {
        let period = tag.split(':').next()?.rsplit('/').next()?;
        let (base, increment) = period.split_once('+').unwrap_or((period, "0"));
        Some(Period { base: number(base)?, increment: number(increment)? })
    }

    /// Reads `90 min + 30 sec per move`, `1h 30m + 30s` or `90'/40 + 30' + 30"`.
    fn in_words(tag: &str) -> Option<Period> {
        let amounts = amounts(&tag.to_lowercase());
        let first = amounts.iter().position(|amount| amount.unit.is_some())?;
        let (own, later) = (&amounts[first], &amounts[first + 1..]);
        let minutes =
            later.first().filter(|next| own.unit == Some(3600.0) && next.unit == Some(60.0) && !next.is_added);
        let increment = later.iter().find(|next| next.unit.map_or(next.is_added, |unit| unit == 1.0));
        let base = own.number * own.unit? + minutes.map_or(0.0, |minutes| 60.0 * minutes.number);
        Some(Period { base, increment: increment.map_or(0.0, |increment| increment.number) })
    }
}

/// A number in a tag.
struct Amount {
    number: f64,
    /// In seconds, if the word after the number is one of time.
    unit: Option<f64>,
    /// Whether it follows a plus.
    is_added: bool,
}

fn amounts(mut text: &str) -> Vec<Amount> {
    let mut amounts = Vec::new();
    while let Some(start) = text.find(|letter: char| letter.is_ascii_digit()) {
        let (before, rest) = text.split_at(start);
        let (digits, after) =
            rest.split_at(rest.find(|it: char| !it.is_ascii_digit() && it != '.').unwrap_or(rest.len()));
        let (unit, is_added) = (unit(after.trim_start()), before.trim_end().ends_with('+'));
        amounts.extend(number(digits).map(|number| Amount { number, unit, is_added }));
        text = after;
    }
    amounts
}

fn unit(text: &str) -> Option<f64> {
    match text.split(|letter: char| !letter.is_alphabetic()).next()? {
        "d" | "day" | "days" => Some(DAY),
        "h" | "hr" | "hrs" | "hour" | "hours" => Some(3600.0),
        "m" | "mn" | "min" | "mins" | "minute" | "minutes" => Some(60.0),
        "s" | "sec" | "secs" | "second" | "seconds" => Some(1.0),
        _ if text.starts_with(['"', '”', '″']) || text.starts_with("''") => Some(1.0),
        _ => text.starts_with(['\'', '’', '′']).then_some(60.0),
    }
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number| (0.0..1e7).contains(number))
}

#[cfg(test)]
mod tests {
    use outpost_rules::pgn;

    use super::*;

    fn game(tag: &str, clocks: &[&str]) -> Game {
        let moves =
            ["e4", "e5", "Nf3", "Nc6"].iter().zip(clocks).map(|(san, left)| format!("{san} {{[%clk {left}]}} "));
        let mut game = pgn::read(&format!("[Event \"?\"]\n\n{} *", String::from_iter(moves))).remove(0);
        game.tags.set("TimeControl", tag.into());
        game
    }

    #[test]
    fn a_classical_time_control_is_read_however_it_is_written() {
        let tags = [
            "5400+30",
            "90+30",
            "40/90+30:30+30",
            "90 min + 30 sec per move",
            "90min+30",
            "1h 30m + 30s",
            "1.5 Hours + 30 seconds",
            "90'/40 + 30' + 30\"",
            "90 minutes for 40 moves + 30 minutes for the rest, with 30 seconds from move 1",
        ];
        for tag in tags {
            let game = game(tag, &["1:30:55", "1:30:20", "1:29:45", "1:30:40"]);
            assert_eq!(Clocks::time_control(&game), Some((5400, 30)), "{tag}");
            assert_eq!(Clocks::of(&game).unwrap().spent(2), Some(100.0), "{tag}");
        }
    }

    #[test]
    fn figures_are_seconds_unless_the_clocks_say_otherwise() {
        assert_eq!(Clocks::time_control(&game("90+30", &["0:01:30", "0:01:30"])), Some((90, 30)));
        assert_eq!(Clocks::time_control(&game("90+30", &[])), Some((90, 30)));
        assert_eq!(Clocks::time_control(&game("3+2", &["0:03:01"])), Some((180, 2)));
        for tag in ["-", "?", "", "NaN", "inf+0", "1e9", "40 moves", "1.2.3 min"] {
            assert_eq!(Clocks::time_control(&game(tag, &[])), None, "{tag}");
        }
    }

    #[test]
    fn a_berserked_clock_starts_at_half_and_has_no_increment() {
        let clocks = Clocks::of(&game("180+2", &["0:01:30", "0:03:00", "0:01:25", "0:02:57"])).unwrap();
        assert_eq!([0, 1].map(|ply| clocks.start(ply)), [90.0, 180.0]);
        assert_eq!([0, 1, 2, 3].map(|ply| clocks.spent(ply).unwrap()), [0.0, 0.0, 5.0, 5.0]);
    }
}
