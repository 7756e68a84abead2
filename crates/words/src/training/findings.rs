//! What a player's games show.

use outpost_app::training::{Focus, Method};
use outpost_tutor::insights::{Change, Count, Finding, Findings, Topic, Trend, Weakness};

use crate::catalogue::Argument;
use crate::chess::side;
use crate::figures::decimal;
use crate::{Say, t};

/// What they rest on, or why there are none.
impl Say for Findings {
    fn say(&self) -> String {
        let Findings { games, reviewed, .. } = *self;
        let (rating, fewest) = ((u32::from(self.rating) + 25) / 50 * 50, Findings::FEWEST_GAMES);
        let all = if reviewed == games { "yes" } else { "no" };
        if games < fewest {
            return t!("findings-too-few", games = games, fewest = fewest);
        }
        let summary = if !self.clear.is_empty() {
            t!("findings-compared", all = all, games = games, reviewed = reviewed, rating = rating)
        } else if reviewed < fewest {
            t!("findings-too-few-reviewed", games = games, reviewed = reviewed, fewest = fewest, rating = rating)
        } else {
            t!("findings-none", all = all, games = games, reviewed = reviewed, rating = rating)
        };
        if self.is_estimated { t!("findings-with-estimate", summary = summary) } else { summary }
    }
}

/// Its name, which accuses nobody.
impl Say for Weakness {
    fn say(&self) -> String {
        match &self.opening {
            Some((family, color)) => t!("training-opening-as-side", opening = family, side = side(*color)),
            None => t!("findings-name", topic = self.topic.id()),
        }
    }
}

/// Its title. Only what is more than chance is said of the player.
impl Say for Finding {
    fn say(&self) -> String {
        match &self.weakness.opening {
            _ if !self.is_clear => self.weakness.say(),
            Some((family, color)) => {
                t!("findings-opening", opening = family.trim_start_matches("The "), side = side(*color))
            }
            None => t!("findings-title", topic = self.weakness.topic.id()),
        }
    }
}

/// What the drill asks.
impl Say for Method {
    fn say(&self) -> String {
        t!("findings-method", method = <&str>::from(self))
    }
}

/// The count, beside that of others.
pub fn evidence(finding: &Finding) -> String {
    let (games, count) = (finding.games, finding.count.round() as usize);
    match finding.weakness.topic {
        Topic::Opening => {
            let [scored, foretold] = [finding.count, finding.expected].map(|dropped| games as f64 - dropped);
            t!(
                "findings-scored",
                scored = decimal(scored, usize::from(scored.fract() != 0.0)),
                games = games,
                foretold = foretold.round() as usize
            )
        }
        Topic::RepeatedPosition => {
            let number = finding.weakness.position.map(|position| position.move_number()).unwrap_or_default();
            t!("findings-repeated", number = number, games = count)
        }
        topic => {
            let own = t!("findings-evidence", topic = topic.id(), games = games, count = count);
            format!("{own} {}", t!("findings-others", expected = finding.expected.round() as usize))
        }
    }
}

/// In whole games: errors that together give away a sure win have cost one.
pub fn cost(finding: &Finding) -> String {
    let wins = finding.points.round() as usize;
    if finding.is_clear { t!("findings-cost-beyond", wins = wins) } else { t!("findings-cost", wins = wins) }
}

/// How a finding that is not clear stands beside other players.
pub fn standing(finding: &Finding) -> Option<&'static str> {
    let beyond = finding.count.round() - finding.expected.round();
    // A count strays from the expected one by about its root, by chance alone.
    let is_alike = beyond * beyond <= finding.expected.max(1.0);
    match beyond > 0.0 {
        _ if finding.is_clear => None,
        _ if is_alike => Some(t!("findings-usual")),
        true => Some(t!("findings-more-than-usual")),
        false => Some(t!("findings-less-than-usual")),
    }
}

/// One thing to do.
pub fn advice(weakness: &Weakness) -> String {
    t!("findings-advice", topic = weakness.topic.id())
}

fn change(trend: &Trend) -> &'static str {
    match trend.change {
        Change::Rarer => "rarer",
        Change::Unclear => "unclear",
        Change::Commoner => "commoner",
    }
}

/// How often it happens in ten games, which is a figure that does not vanish for something rare.
fn in_ten_games(in_a_game: f64) -> Argument<'static> {
    let rate = 10.0 * in_a_game;
    decimal(rate, usize::from((0.05..0.95).contains(&rate)))
}

/// How often a weakness shows in some games.
pub fn rate(weakness: &Weakness, count: Count) -> String {
    t!("findings-focus-rate", topic = weakness.topic.id(), rate = in_ten_games(count.in_a_game()))
}

impl Say for Trend {
    fn say(&self) -> String {
        let [lately, earlier] = [self.lately, self.earlier].map(|count| in_ten_games(count.in_a_game()));
        t!("findings-trend", change = change(self), lately = lately, games = self.lately.games, earlier = earlier)
    }
}

/// What the games since the focus was taken show. `games` of them tell of it.
pub fn focus_verdict(trend: Option<&Trend>, games: usize) -> String {
    match trend {
        Some(trend) => t!("findings-focus-verdict", change = change(trend), games = games),
        None => t!("findings-focus-wait", games = games, fewest = Focus::FEWEST_GAMES),
    }
}
