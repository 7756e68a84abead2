//! Who played a game, and how their clocks stood.

use outpost_rules::Color;
use outpost_tutor::words;

use super::Analysis;
use crate::comment;

impl Analysis {
    /// "Ann – Bo", or else the event.
    pub fn title(&self) -> String {
        match Color::ALL.map(|color| self.player_name(color)) {
            [None, None] => self.known_tag("Event").unwrap_or("Analysis").into(),
            // Each name is isolated, or one that is written from right to left would swap the two.
            [white, black] => {
                format!("\u{2068}{}\u{2069} – \u{2068}{}\u{2069}", white.unwrap_or("?"), black.unwrap_or("?"))
            }
        }
    }

    /// Such as "1–0", if the game has a result.
    pub fn result(&self) -> Option<String> {
        Some(format!("{}–{}", self.points(Color::White)?, self.points(Color::Black)?))
    }

    pub fn player_name(&self, color: Color) -> Option<&str> {
        self.known_tag(words::side(color))
    }

    pub fn player_rating(&self, color: Color) -> Option<&str> {
        self.known_tag(color.pick("WhiteElo", "BlackElo"))
    }

    /// "1", "½" or "0", if the game has a result.
    pub fn points(&self, color: Color) -> Option<&'static str> {
        match self.known_tag("Result")? {
            "1-0" => Some(color.pick("1", "0")),
            "0-1" => Some(color.pick("0", "1")),
            "1/2-1/2" => Some("½"),
            _ => None,
        }
    }

    /// What `color`'s clock showed at the last position of the game that leads to the board's.
    pub fn clock_ms(&self, color: Color) -> Option<u64> {
        let tree = &self.study.game().tree;
        let clock_after = |node| comment::clock_ms(&tree.notes(node)?.comment);
        let path = tree.path(self.study.cursor());
        let first_own = usize::from(tree.start().turn() != color);
        let latest = path.iter().skip(first_own).step_by(2).rev().find_map(|&node| clock_after(node));
        latest.or_else(|| {
            // Before its first move, a side has all its time.
            clock_after(tree.main_line().next()?.1)?;
            let seconds: u64 = self.known_tag("TimeControl")?.split('+').next()?.parse().ok()?;
            seconds.checked_mul(1000)
        })
    }

    fn known_tag(&self, name: &str) -> Option<&str> {
        self.study.game().tags.get(name).filter(|value| !["", "?", "-", "*"].contains(value))
    }
}
