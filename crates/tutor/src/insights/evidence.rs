//! The count behind a finding, and how unlikely it is to be chance.

use std::collections::{BTreeMap, BTreeSet};

use outpost_rules::{Color, Position};

use super::observation::{Incident, Observation};
use super::{Baseline, Topic, Weakness};

/// The share by which a baseline may be off for some rating, however many games it is fitted on.
const MODEL_ERROR: f64 = 0.1;
const FEWEST_OPENING_GAMES: usize = 6;

/// One topic over all the games.
#[derive(Clone, Debug)]
pub struct Evidence<'a> {
    pub weakness: Weakness,
    /// The games in which it could have happened, oldest first.
    pub games: Vec<Tally<'a>>,
    /// What the binomial variance has to be multiplied by.
    inflation: f64,
}

#[derive(Clone, Debug)]
pub struct Tally<'a> {
    /// Its place among the observations.
    pub game: usize,
    pub occasions: f64,
    pub expected: f64,
    /// Each with how much of it counts: less than all if it is a draw, or if another finding accounts for it.
    pub incidents: Vec<(&'a Incident, f64)>,
}

/// Sums over some games.
#[derive(Clone, Copy, Debug)]
pub struct Totals {
    pub occasions: f64,
    pub expected: f64,
    pub observed: f64,
    /// In points.
    pub cost: f64,
}

impl Tally<'_> {
    /// A game can be lost only once.
    fn cost(&self) -> f64 {
        self.incidents.iter().fold(0.0, |sum, (incident, share)| sum + incident.cost * share).min(1.0)
    }
}

impl Totals {
    pub fn of(games: &[Tally]) -> Totals {
        let incidents = || games.iter().flat_map(|tally| &tally.incidents);
        Totals {
            occasions: games.iter().map(|tally| tally.occasions).sum(),
            expected: games.iter().map(|tally| tally.expected).sum(),
            // An empty `sum` is -0.0, which would be printed with its sign.
            observed: incidents().fold(0.0, |sum, (_, share)| sum + share),
            cost: games.iter().fold(0.0, |sum, tally| sum + tally.cost()),
        }
    }

    /// The points that it costs beyond what others lose to it.
    pub fn excess_cost(self) -> f64 {
        if self.observed > self.expected { self.cost * (1.0 - self.expected / self.observed) } else { 0.0 }
    }

    /// How many standard deviations the count is above the expected one, by the likelihood ratio.
    fn deviations(self) -> f64 {
        let term = |seen: f64, expected: f64| {
            if seen > 0.0 && expected > 0.0 { seen * libm::log(seen / expected) } else { 0.0 }
        };
        let deviance =
            term(self.observed, self.expected) + term(self.occasions - self.observed, self.occasions - self.expected);
        libm::sqrt(2.0 * deviance.max(0.0)).copysign(self.observed - self.expected)
    }
}

/// An upper bound on the chance that something happens so many times in so many tries.
fn chance_of_at_least(times: usize, tries: usize, rate: f64) -> f64 {
    (0..times).map(|earlier| rate * (tries - earlier) as f64 / (earlier + 1) as f64).product()
}

impl<'a> Evidence<'a> {
    /// Whatever these games show of one weakness, however little. `rating` stands in where a game gives none.
    pub fn of(weakness: &Weakness, observations: &'a [Observation], rating: u16) -> Evidence<'a> {
        let found = match weakness.position {
            Some(position) => Some(Evidence::of_position(position, observations)),
            None if weakness.opening.is_some() => {
                Evidence::of_each_opening(observations).find(|evidence| evidence.weakness == *weakness)
            }
            None => Evidence::against_baseline(weakness.topic, observations, rating),
        };
        found.unwrap_or_else(|| Evidence { weakness: weakness.clone(), games: Vec::new(), inflation: 1.0 })
    }

    pub fn against_baseline(topic: Topic, observations: &'a [Observation], rating: u16) -> Option<Evidence<'a>> {
        let baseline = Baseline::of(topic)?;
        let tally = |(game, observation): (usize, &'a Observation)| {
            let occasions = f64::from(observation.occasions(topic));
            let inputs = Baseline::inputs(observation.rating.unwrap_or(rating), observation.duration());
            let incidents = observation.incidents(topic).map(|incident| (incident, 1.0)).collect();
            (occasions > 0.0).then(|| Tally { game, occasions, expected: occasions * baseline.rate(inputs), incidents })
        };
        let games: Vec<_> = observations.iter().enumerate().filter_map(tally).collect();
        let totals = Totals::of(&games);
        let baselines_error = baseline.dispersion / baseline.incidents.max(1.0) + MODEL_ERROR * MODEL_ERROR;
        let rarer_outcome = totals.expected.min(totals.occasions - totals.expected);
        let inflation = baseline.dispersion.max(1.0) + rarer_outcome * baselines_error;
        Some(Evidence { weakness: topic.into(), games, inflation })
    }

    /// The openings that have been played often enough to judge.
    pub fn of_openings(observations: &'a [Observation]) -> impl Iterator<Item = Evidence<'a>> {
        Evidence::of_each_opening(observations).filter(|evidence| evidence.games.len() >= FEWEST_OPENING_GAMES)
    }

    /// The points dropped in each opening, against what the ratings foretold.
    fn of_each_opening(observations: &'a [Observation]) -> impl Iterator<Item = Evidence<'a>> {
        let results: Vec<_> = observations.iter().filter_map(|observation| observation.points).collect();
        let average = results.iter().sum::<f64>() / results.len().max(1) as f64;
        let mut openings: BTreeMap<_, Vec<Tally>> = BTreeMap::new();
        for (game, observation) in observations.iter().enumerate() {
            let (Some((family, incident)), Some(points)) = (&observation.opening, observation.points) else { continue };
            let by_rating = observation
                .rating
                .zip(observation.opponents_rating)
                .map(|(own, other)| 1.0 / (1.0 + libm::pow(10.0, (f64::from(other) - f64::from(own)) / 400.0)));
            // Someone who loses in every opening has no trouble with this one.
            let expected = 1.0 - by_rating.unwrap_or(average).min(average.max(0.05));
            let incidents = if points < 1.0 { vec![(incident, 1.0 - points)] } else { Vec::new() };
            let key = (family.as_str(), observation.side == Color::Black);
            openings.entry(key).or_default().push(Tally { game, occasions: 1.0, expected, incidents });
        }
        openings.into_iter().map(|((family, _), games)| {
            let opening: Option<(String, Color)> = Some((family.into(), observations[games[0].game].side));
            Evidence { weakness: Weakness { opening, ..Topic::Opening.into() }, games, inflation: 1.0 }
        })
    }

    /// The position that was misplayed in the most games, of those that the player's usual rate of errors does not
    /// explain. Each position that came up as often is one more try that chance has had.
    pub fn of_repeated_position(observations: &'a [Observation], most_chance: f64) -> Option<Evidence<'a>> {
        let (mut reached, mut misplayed) = (BTreeMap::<u64, usize>::new(), BTreeMap::new());
        for observation in observations {
            for &hash in observation.positions.iter().collect::<BTreeSet<_>>() {
                *reached.entry(hash).or_default() += 1;
                if let Some(error) = observation.errors.iter().find(|error| error.before.hash() == hash) {
                    misplayed.entry(hash).or_insert((error.before, 0)).1 += 1;
                }
            }
        }
        let rate = misplayed.values().map(|it| it.1).sum::<usize>() as f64 / reached.values().sum::<usize>() as f64;
        let is_more_than_chance = |&(position, errors): &(Position, usize)| {
            let tries = reached.values().filter(|&&games| games >= errors).count();
            tries as f64 * chance_of_at_least(errors, reached[&position.hash()], rate) <= most_chance
        };
        let repeated = misplayed.into_values().filter(|it| it.1 > 1).filter(is_more_than_chance);
        repeated.max_by_key(|&(_, errors)| errors).map(|(position, _)| Evidence::of_position(position, observations))
    }

    /// The games that reached a position. To misplay it the first time is anyone's right.
    fn of_position(position: Position, observations: &'a [Observation]) -> Evidence<'a> {
        let mut is_first = true;
        let tally = |(game, observation): (usize, &'a Observation)| {
            let error = observation.errors.iter().find(|error| error.before.hash() == position.hash());
            let expected = f64::from(error.is_some() && std::mem::take(&mut is_first));
            Tally { game, occasions: 1.0, expected, incidents: Vec::from_iter(error.map(|error| (error, 1.0))) }
        };
        let reached = observations.iter().enumerate().filter(|(_, it)| it.positions.contains(&position.hash()));
        let weakness = Weakness { position: Some(position), ..Topic::RepeatedPosition.into() };
        Evidence { weakness, games: reached.map(tally).collect(), inflation: 1.0 }
    }

    pub fn totals(&self) -> Totals {
        Totals::of(&self.games)
    }

    pub fn deviations(&self) -> f64 {
        // A count moves in whole steps, and half of the last one is no evidence.
        let totals = self.totals();
        Totals { observed: (totals.observed - 0.5).max(0.0), ..totals }.deviations() / libm::sqrt(self.inflation)
    }

    /// Leaves out the share of each incident that a stronger finding accounts for.
    pub fn discount(&mut self, stronger: &Evidence) {
        let totals = stronger.totals();
        let usual_share = (totals.expected / totals.observed).min(1.0);
        let is_of_games = self.weakness.topic.is_of_games();
        for tally in &mut self.games {
            let Ok(at) = stronger.games.binary_search_by_key(&tally.game, |other| other.game) else { continue };
            for (incident, share) in &mut tally.incidents {
                if stronger.games[at].incidents.iter().any(|(other, _)| is_of_games || other.ply == incident.ply) {
                    *share *= usual_share;
                }
            }
        }
    }
}
