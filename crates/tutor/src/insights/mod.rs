//! Why a player loses: what they do more often than others of their rating, ranked by the points that it costs.

mod baseline;
mod evidence;
mod observation;
mod topic;

use outpost_rules::{Color, Move, Position};

pub use self::baseline::Baseline;
use self::evidence::{Evidence, Tally, Totals};
pub use self::observation::{Observation, rating_in};
pub use self::topic::{Practice, Topic};
use crate::words;

/// With about twenty topics, chance passes this for fewer than one player in ten.
const LEAST_DEVIATIONS: f64 = 2.6;
const EXAMPLES: usize = 3;
/// A rating is the median of so many of the latest games.
const RATED_GAMES: usize = 15;
/// For a player whose rating nothing tells.
const USUAL_RATING: u16 = 1200;
/// The fewest games on each side of a comparison over time, and how clear the change has to be.
const TREND_GAMES: usize = 10;
const TREND_DEVIATIONS: f64 = 1.65;

/// What a player's games show.
#[derive(Clone, Debug, PartialEq)]
pub struct Insights {
    pub games: usize,
    pub reviewed: usize,
    /// The rating that the player is compared at.
    pub rating: u16,
    /// What is more than chance, the costliest first.
    pub findings: Vec<Insight>,
    /// The three other things that cost the most. Nothing shows that they cost others less.
    pub usual: Vec<Insight>,
}

/// One thing that costs a player points.
#[derive(Clone, Debug, PartialEq)]
pub struct Insight {
    pub topic: Topic,
    /// The family and the player's side, for [`Topic::Opening`].
    pub opening: Option<(&'static str, Color)>,
    /// In how many games it could have happened.
    pub games: usize,
    /// How often it did. For an opening, the points dropped.
    pub count: f64,
    /// The same for others of this rating, in the same games.
    pub expected: f64,
    /// Whether that is more than chance.
    pub is_finding: bool,
    /// The points that it cost: for a finding, beyond what it costs others.
    pub points: f64,
    /// From different games, the costliest first.
    pub examples: Vec<Example>,
    /// `None` with too few games to tell.
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// Its place among the observations.
    pub game: usize,
    /// How many moves came before.
    pub ply: usize,
    pub before: Position,
    pub played: Move,
}

/// The latest games against the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// Of the rate. `Equal` if the change may be chance.
    pub direction: std::cmp::Ordering,
    pub latest_games: usize,
    /// How often it happened in a game.
    pub earlier: f64,
    pub lately: f64,
}

impl Insights {
    /// Fewer games show nothing.
    pub const FEWEST_GAMES: usize = 10;

    /// The oldest game comes first. `rating` is used if the games give none.
    pub fn new(observations: &[Observation], rating: Option<u16>) -> Insights {
        let rating = latest_rating(observations.iter().map(Observation::rating)).or(rating).unwrap_or(USUAL_RATING);
        let reviewed = observations.iter().filter(|observation| observation.is_reviewed).count();
        let mut insights =
            Insights { games: observations.len(), reviewed, rating, findings: Vec::new(), usual: Vec::new() };
        if observations.len() < Insights::FEWEST_GAMES {
            return insights;
        }
        let compared =
            Topic::COMPARED.into_iter().filter_map(|topic| Evidence::against_baseline(topic, observations, rating));
        let mut whole: Vec<_> = compared.filter(|evidence| evidence.games.len() >= Insights::FEWEST_GAMES).collect();
        whole.extend(Evidence::of_openings(observations));
        let repeated = Evidence::of_repeated_position(observations);

        // The clearest is taken first, and what it accounts for is not counted again.
        let mut unexplained: Vec<_> = whole.iter().cloned().zip(&whole).collect();
        while let Some(at) = clearest(&unexplained) {
            let (rest, whole) = unexplained.remove(at);
            insights.findings.push(Insight::finding(whole, &rest));
            for (other, _) in &mut unexplained {
                other.discount(&rest);
            }
        }
        insights.findings.extend(repeated.map(|evidence| Insight::finding(&evidence, &evidence)));
        insights.findings.sort_by(|a, b| b.points.total_cmp(&a.points));

        // Phases and results only sum up the kinds of error.
        let is_specific =
            |topic| !matches!(topic, Topic::Phase(_) | Topic::Opening | Topic::LostPositions | Topic::ThrownWins);
        let usual = unexplained
            .iter()
            .filter(|(rest, whole)| is_specific(whole.topic) && rest.totals().observed >= EXAMPLES as f64);
        insights.usual = usual.map(|(_, whole)| Insight::new(whole)).collect();
        insights.usual.sort_by(|a, b| b.points.total_cmp(&a.points));
        insights.usual.truncate(3);
        insights
    }

    /// The first finding, or else what costs the most.
    pub fn weakest(&self) -> Option<&Insight> {
        self.findings.first().or(self.usual.first())
    }

    /// What the findings rest on, or why there are none.
    pub fn summary(&self) -> String {
        words::insight::summary(self)
    }
}

/// A player's rating, from those in their games, oldest first.
pub fn latest_rating(ratings: impl DoubleEndedIterator<Item = Option<u16>>) -> Option<u16> {
    let mut latest: Vec<_> = ratings.rev().flatten().take(RATED_GAMES).collect();
    latest.sort_unstable();
    latest.get(latest.len() / 2).copied()
}

fn clearest(candidates: &[(Evidence, &Evidence)]) -> Option<usize> {
    let deviations = candidates.iter().map(|(evidence, _)| evidence.deviations()).enumerate();
    let clear = deviations
        .filter(|&(at, size)| size >= LEAST_DEVIATIONS && candidates[at].0.totals().observed >= EXAMPLES as f64);
    clear.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

impl Insight {
    /// `unexplained` is the part of it that no stronger finding accounts for.
    fn finding(whole: &Evidence, unexplained: &Evidence) -> Insight {
        Insight { is_finding: true, points: unexplained.totals().excess_cost(), ..Insight::new(whole) }
    }

    fn new(evidence: &Evidence) -> Insight {
        let worst_of_game = |tally: &Tally| {
            let (incident, share) = tally.incidents.iter().max_by(|a, b| a.0.cost.total_cmp(&b.0.cost))?;
            let example =
                Example { game: tally.game, ply: incident.ply, before: incident.before, played: incident.played };
            Some((incident.cost * share, example))
        };
        let mut examples: Vec<_> = evidence.games.iter().rev().filter_map(worst_of_game).collect();
        examples.sort_by(|a, b| b.0.total_cmp(&a.0));
        let totals = evidence.totals();
        Insight {
            topic: evidence.topic,
            opening: evidence.opening,
            games: evidence.games.len(),
            count: totals.observed,
            expected: totals.expected,
            is_finding: false,
            points: totals.cost,
            examples: examples.into_iter().take(EXAMPLES).map(|(_, example)| example).collect(),
            trend: Trend::of(&evidence.games),
        }
    }

    pub fn title(&self) -> String {
        words::insight::title(self)
    }

    /// The count, beside that of others.
    pub fn evidence(&self) -> String {
        words::insight::evidence(self)
    }

    pub fn cost(&self) -> String {
        words::insight::cost(self)
    }

    /// One thing to do.
    pub fn advice(&self) -> &'static str {
        words::insight::advice(self.topic)
    }
}

impl Trend {
    fn of(games: &[Tally]) -> Option<Trend> {
        let latest_games = TREND_GAMES.max(games.len() / 3);
        let (earlier_games, lately_games) =
            games.split_at(games.len().checked_sub(latest_games).filter(|&rest| rest >= TREND_GAMES)?);
        let earlier = Totals::of(earlier_games);
        let lately = Totals::of(lately_games);
        // If nothing has changed, the incidents fall among the games as the occasions do.
        let all = earlier.observed + lately.observed;
        let share = lately.occasions / (earlier.occasions + lately.occasions);
        let deviations = (lately.observed - all * share) / libm::sqrt(all * share * (1.0 - share));
        Some(Trend {
            direction: if deviations.abs() >= TREND_DEVIATIONS {
                deviations.total_cmp(&0.0)
            } else {
                std::cmp::Ordering::Equal
            },
            latest_games,
            earlier: earlier.observed / earlier_games.len() as f64,
            lately: lately.observed / latest_games as f64,
        })
    }

    pub fn text(&self) -> String {
        words::insight::trend(self)
    }
}
