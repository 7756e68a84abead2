//! Who played a game, and how their clocks stood.

use outpost_rules::Color;
use outpost_tutor::Clocks;

use super::Analysis;

impl Analysis {
    /// "Ann – Bo", or else the event. `word` takes a side and the name that its tag gives.
    pub fn title(&self, word: impl Fn(Color, Option<&str>) -> String) -> Option<String> {
        let name = |color| word(color, self.player_name(color));
        match Color::ALL.map(|color| self.player_name(color)) {
            [None, None] => self.study.known_tag("Event").map(String::from),
            // Each name is isolated, or one that is written from right to left would swap the two.
            _ => Some(Color::ALL.map(|color| format!("\u{2068}{}\u{2069}", name(color))).join(" – ")),
        }
    }

    pub fn player_name(&self, color: Color) -> Option<&str> {
        self.study.player_name(color)
    }

    pub fn player_rating(&self, color: Color) -> Option<&str> {
        self.study.player_rating(color)
    }

    pub fn points(&self, color: Color) -> Option<&'static str> {
        self.study.points(color)
    }

    /// What `color`'s clock showed at the last position of the game that leads to the board's.
    pub fn clock_ms(&self, color: Color) -> Option<u64> {
        let tree = &self.study.game().tree;
        let clock_after = |node| Clocks::reading(&tree.notes(node)?.comment);
        let path = tree.path(self.study.cursor());
        let first_own = usize::from(tree.start().turn() != color);
        let latest = path.iter().skip(first_own).step_by(2).rev().find_map(|&node| clock_after(node));
        // Before its first move, a side has all its time.
        let seconds = latest.or_else(|| Some(Clocks::of(self.study.game())?.start(first_own)))?;
        (0.0..1e7).contains(&seconds).then_some((seconds * 1000.0) as u64)
    }
}
