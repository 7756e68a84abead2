//! Why a player loses: what they do more often than others of their rating, ranked by the points that it costs.

mod baseline;
mod evidence;
mod level;
mod observation;
mod topic;
mod trend;

use std::collections::HashSet;

use outpost_rules::{Move, Position};
use serde::{Deserialize, Serialize};

pub use self::baseline::Baseline;
use self::evidence::Evidence;
pub use self::level::{Level, latest_rating};
use self::observation::Incident;
pub use self::observation::Observation;
pub use self::topic::{Topic, Weakness};
pub use self::trend::{Change, Count, Trend};
use crate::Cause;

/// The share of players with no weakness who may get a finding. It is divided among all the things that are tested.
const FALSE_ALARMS: f64 = 0.05;
const EXAMPLES: usize = 3;
/// A drill has no more of the player's own positions.
const MOST_POSITIONS: usize = 40;
/// For a player whose rating nothing tells.
const USUAL_RATING: u16 = 1200;

/// What a player's games show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub games: usize,
    pub reviewed: usize,
    /// The rating that the player is compared at.
    pub rating: u16,
    /// Whether that comes from their moves, and so differs from the one that they know.
    pub is_estimated: bool,
    /// What is more than chance, the costliest first.
    pub clear: Vec<Finding>,
    /// The three other things that are furthest above the usual count. That may be chance.
    pub usual: Vec<Finding>,
    /// Best moves of the player's that look unsafe, the latest first. A drill in safety mixes them with the errors.
    pub bold_moves: Vec<Example>,
}

/// One thing that costs a player points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub weakness: Weakness,
    /// In how many games it could have happened.
    pub games: usize,
    /// On how many moves, or in how many games.
    pub occasions: f64,
    /// How often it did. For an opening, the points dropped.
    pub count: f64,
    /// The same for others of this rating, in the same games.
    pub expected: f64,
    /// Whether that is more than chance.
    pub is_clear: bool,
    /// The points that it cost: if it is clear, beyond what it costs others.
    pub points: f64,
    /// The positions that it counts, each once, the costliest first.
    pub positions: Vec<Example>,
    /// `None` with too few games to tell.
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    /// Its place among the observations.
    pub game: usize,
    /// How many moves came before.
    pub ply: usize,
    pub before: Position,
    pub played: Move,
    /// Of an error.
    pub cause: Option<Cause>,
}

impl Example {
    fn of(game: usize, &Incident { ply, before, played, cause, .. }: &Incident) -> Example {
        Example { game, ply, before, played, cause }
    }
}

impl Findings {
    /// Fewer games show nothing.
    pub const FEWEST_GAMES: usize = 10;

    /// The oldest game comes first. `rating` is used if the games give none.
    pub fn new(observations: &[Observation], rating: Option<u16>) -> Findings {
        let rating = latest_rating(observations.iter().map(Observation::rating)).or(rating).unwrap_or(USUAL_RATING);
        let reviewed = observations.iter().filter(|observation| observation.is_reviewed).count();
        let bold_move = |(game, it): (usize, &Observation)| Some(Example::of(game, it.bold_move.as_ref()?));
        let bold_moves = observations.iter().enumerate().rev().filter_map(bold_move).take(MOST_POSITIONS).collect();
        let (games, clear, usual) = (observations.len(), Vec::new(), Vec::new());
        let is_estimated = observations.iter().any(|it| it.is_estimated && it.rating == Some(rating));
        let mut findings = Findings { games, reviewed, rating, is_estimated, clear, usual, bold_moves };
        if observations.len() < Findings::FEWEST_GAMES {
            return findings;
        }
        let compared =
            Topic::COMPARED.into_iter().filter_map(|topic| Evidence::against_baseline(topic, observations, rating));
        let mut whole: Vec<_> = compared.filter(|evidence| evidence.games.len() >= Findings::FEWEST_GAMES).collect();
        whole.extend(Evidence::of_openings(observations));
        let most_chance = FALSE_ALARMS / (whole.len() + 1) as f64;
        let repeated = Evidence::of_repeated_position(observations, most_chance);

        // The clearest is taken first, and what it accounts for is not counted again.
        let mut unexplained: Vec<_> = whole.iter().cloned().zip(&whole).collect();
        while let Some(at) = clearest(&unexplained, most_chance) {
            let (rest, whole) = unexplained.remove(at);
            findings.clear.push(Finding::clear(whole, &rest));
            for (other, _) in &mut unexplained {
                other.discount(&rest);
            }
        }
        findings.clear.extend(repeated.map(|evidence| Finding::clear(&evidence, &evidence)));
        findings.clear.sort_by(|a, b| b.points.total_cmp(&a.points));

        // Phases and results only sum up the kinds of error.
        let is_specific =
            |topic| !matches!(topic, Topic::Phase(_) | Topic::Opening | Topic::LostPositions | Topic::ThrownWins);
        let usual = unexplained
            .iter()
            .filter(|(rest, whole)| is_specific(whole.weakness.topic) && rest.totals().observed >= EXAMPLES as f64);
        findings.usual = usual.map(|(_, whole)| Finding::new(whole)).collect();
        // In whole numbers, as they are shown, so that the order can be seen in them.
        let excess = |finding: &Finding| (libm::round(finding.count) - libm::round(finding.expected)) as i32;
        findings.usual.sort_by(|a, b| excess(b).cmp(&excess(a)).then(b.points.total_cmp(&a.points)));
        findings.usual.truncate(3);
        findings
    }

    /// What is clear, and then what is usual.
    pub fn ranked(&self) -> impl Iterator<Item = &Finding> {
        self.clear.iter().chain(&self.usual)
    }
}

/// `most_chance` is how likely a count may be to come about by chance alone.
fn clearest(candidates: &[(Evidence, &Evidence)], most_chance: f64) -> Option<usize> {
    let deviations = candidates.iter().map(|(evidence, _)| evidence.deviations()).enumerate();
    let chance = |deviations: f64| libm::erfc(deviations / std::f64::consts::SQRT_2) / 2.0;
    let clear = deviations
        .filter(|&(at, size)| chance(size) <= most_chance && candidates[at].0.totals().observed >= EXAMPLES as f64);
    clear.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

impl Finding {
    /// `unexplained` is the part of it that no stronger finding accounts for.
    fn clear(whole: &Evidence, unexplained: &Evidence) -> Finding {
        Finding { is_clear: true, points: unexplained.totals().excess_cost(), ..Finding::new(whole) }
    }

    /// What the games show of one weakness, be it clear or not. `rating` stands in where a game gives none.
    pub fn of(weakness: &Weakness, observations: &[Observation], rating: u16) -> Finding {
        Finding::new(&Evidence::of(weakness, observations, rating))
    }

    fn new(evidence: &Evidence) -> Finding {
        let mut incidents = Vec::new();
        for tally in evidence.games.iter().rev() {
            incidents.extend(tally.incidents.iter().map(|(it, share)| (it.cost * share, Example::of(tally.game, it))));
        }
        incidents.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut seen = HashSet::new();
        let positions = incidents.into_iter().map(|(_, example)| example).filter(|it| seen.insert(it.before.hash()));
        let totals = evidence.totals();
        Finding {
            weakness: evidence.weakness.clone(),
            games: evidence.games.len(),
            occasions: totals.occasions,
            count: totals.observed,
            expected: totals.expected,
            is_clear: false,
            points: totals.cost,
            positions: positions.take(MOST_POSITIONS).collect(),
            trend: Trend::of(&evidence.games),
        }
    }

    pub fn counted(&self) -> Count {
        Count { games: self.games, occasions: self.occasions, incidents: self.count }
    }

    /// The costliest few of its positions, from different games.
    pub fn examples(&self) -> impl Iterator<Item = &Example> {
        let mut games = HashSet::new();
        self.positions.iter().filter(move |example| games.insert(example.game)).take(EXAMPLES)
    }
}
