//! Why the player loses. The page gathers the records, the bulk worker reads them, and the answer is kept until they
//! change. So is what each game shows, which leaves only the new ones to be read.

use outpost_protocol::{Job, Limits, Strength, Task};
use outpost_rules::{Color, pgn};
use outpost_tutor::insights::{self, Count, Finding, Findings, Level, Observation, Topic, Trend, Weakness};
use outpost_tutor::{Assessments, Review};
use serde::{Deserialize, Serialize};

use super::Focus;
use crate::digest::digest;
use crate::games::{Entry, FINDINGS, GAME, REVIEWED_AT_A_TIME, SEEN_GAMES, saved};
use crate::review::review_keys;
use crate::storage::{Backend, BackendError, Event, Library, Record, Store, Value, unseal};

const SHOWN: usize = 3;

/// One of the player's games, and in time what is stored of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct OwnGame {
    id: String,
    side: Color,
    text_hash: u64,
    /// The hash of its moves and the time of its report, if it has been reviewed.
    review: Option<(u64, u64)>,
    /// Whether it came after the focus was taken.
    is_new: bool,
    /// Its game, its entry, then its reviews, the newest network's first. They are read only if it has not been seen.
    values: Vec<Option<Value>>,
    seen: Seen,
}

/// What has been worked out of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Seen {
    /// Of all that it rests on.
    stamp: String,
    /// What its moves suggest, if its rating is not lichess's.
    strength: Option<Strength>,
    /// As JSON, which only the worker reads.
    observation: Option<String>,
}

/// All that the findings are worked out from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindingsRequest {
    /// The newest first.
    games: Vec<OwnGame>,
    focus: Option<Weakness>,
}

/// What the player's latest games show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnFindings {
    pub findings: Findings,
    /// As the games give it.
    pub rating: Option<u16>,
    /// What they show of the weakness in focus, and how often it has happened in the games since.
    pub focus: Option<(Finding, Count)>,
    /// What they show of the other topics. A link to a drill outlasts its finding's place in the ranking.
    pub(super) unranked: Vec<Finding>,
    /// The ids of the games, by the places that the examples give.
    pub(crate) games: Vec<String>,
}

impl OwnGame {
    fn keys(&self) -> Vec<String> {
        let mut keys = saved::keys(&self.id).to_vec();
        keys.extend(self.review.into_iter().flat_map(|(line, _)| review_keys(line)));
        keys
    }

    /// A damaged record is left out here, and reported where its game is opened.
    fn parse(&self) -> Option<pgn::Game> {
        let [Some(text), entry, ..] = &self.values[..] else { return None };
        let versions = GAME.versions(saved::game_id(&self.id), text.text(), entry.as_ref().map(Value::text)).ok()?;
        saved::find(&self.id, &versions).ok()??.parse(&self.id).ok()
    }

    fn observe(&self) -> Option<Observation> {
        if let Some(observation) = &self.seen.observation {
            return serde_json::from_str(observation).ok();
        }
        let game = self.parse()?;
        let mut reviews = self.values.iter().skip(2).flatten();
        let assessments = reviews.find_map(|review| unseal::<Assessments>(&self.id, review.text()).ok());
        let review = assessments.map(|it| Review::of_serious_errors(&game.tree.main_history(), &it, self.side));
        Some(Observation::new(&game, self.side, review.as_ref()))
    }
}

impl FindingsRequest {
    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    pub fn focus(&self) -> Option<&Weakness> {
        self.focus.as_ref()
    }

    /// Equal for requests that have the same answer. Another `build` of the program may count otherwise.
    pub fn stamp(&self, build: &str) -> String {
        digest(&format!("{build} {}", serde_json::to_string(self).expect("a request is plain data")))
    }

    /// Reads those that this `build` of the program has not seen as they now are.
    pub async fn read_games(&mut self, store: &Store<impl Backend>, build: &str) -> Result<(), BackendError> {
        let kept = store.get(&[FINDINGS.key(SEEN_GAMES)]).await?.pop().flatten();
        let mut seen: Vec<Seen> = kept.and_then(|kept| FINDINGS.read(SEEN_GAMES, kept.text()).ok()).unwrap_or_default();
        for game in &mut self.games {
            let OwnGame { id, side, text_hash, review, .. } = game;
            let stamp = digest(&format!("{build} {id} {} {text_hash} {review:?}", side.name()));
            let place = seen.iter().position(|it| it.stamp == stamp);
            game.seen = place.map_or_else(|| Seen { stamp, ..Seen::default() }, |place| seen.swap_remove(place));
        }
        let unseen: Vec<_> = self.games.iter_mut().filter(|game| game.seen.observation.is_none()).collect();
        let keys: Vec<_> = unseen.iter().flat_map(|game| game.keys()).collect();
        let mut values = store.get(&keys).await?.into_iter();
        for game in unseen {
            game.values = values.by_ref().take(game.keys().len()).collect();
        }
        Ok(())
    }

    /// Once the games have been read: the engine's jobs that the player's level still needs, each with the place of
    /// its game and the player's side.
    pub fn estimates(&self) -> Vec<(usize, Job, Color)> {
        let (mut jobs, mut known) = (Vec::new(), 0);
        for (place, own) in self.games.iter().enumerate() {
            if known + jobs.len() == Level::MOST_GAMES {
                break;
            } else if own.seen.strength.is_some() {
                known += 1;
            } else if let Some(game) = own.parse().and_then(|game| Level::telling_moves(&game, own.side)) {
                jobs.push((place, Job { game, task: Task::Estimate, limits: Limits::default() }, own.side));
            }
        }
        jobs
    }

    /// The answer to one of the [`estimates`](FindingsRequest::estimates).
    pub fn take_estimate(&mut self, place: usize, strength: Strength) {
        self.games[place].seen.strength = Some(strength);
    }

    /// With a record of what each game shows, for the next time.
    pub(crate) fn answer(&self) -> (OwnFindings, Record) {
        let (games, observations): (Vec<_>, Vec<_>) =
            self.games.iter().rev().filter_map(|game| Some((game, game.observe()?))).unzip();
        let seen = |(game, observation): (&&OwnGame, &Observation)| {
            let observation = game.seen.observation.clone().or_else(|| serde_json::to_string(observation).ok());
            Seen { observation, stamp: game.seen.stamp.clone(), ..game.seen }
        };
        let seen: Vec<_> = games.iter().zip(&observations).map(seen).collect();
        (self.conclude(&games, observations), Record::of(FINDINGS, SEEN_GAMES, &seen))
    }

    /// The oldest game comes first.
    fn conclude(&self, games: &[&OwnGame], mut observations: Vec<Observation>) -> OwnFindings {
        let strengths = self.games.iter().filter_map(|game| game.seen.strength).take(Level::MOST_GAMES);
        if let Some(level) = Level::of(&strengths.collect::<Vec<_>>()) {
            level.correct(&mut observations);
        }
        let findings = Findings::new(&observations, None);
        let follow = |weakness: &Weakness| {
            let ranked = findings.ranked().find(|finding| finding.weakness == *weakness).cloned();
            let new = games.iter().zip(&observations).filter(|(game, _)| game.is_new).map(|(_, it)| it.clone());
            let since = Count::of(weakness, &new.collect::<Vec<_>>());
            (ranked.unwrap_or_else(|| Finding::of(weakness, &observations, findings.rating)), since)
        };
        let is_unranked = |weakness: &Weakness| findings.ranked().all(|finding| finding.weakness != *weakness);
        let unranked = Topic::COMPARED.into_iter().map(Weakness::from).filter(is_unranked);
        OwnFindings {
            unranked: unranked.map(|weakness| Finding::of(&weakness, &observations, findings.rating)).collect(),
            rating: insights::latest_rating(observations.iter().map(Observation::rating)),
            focus: self.focus.as_ref().map(follow),
            games: games.iter().map(|game| game.id.clone()).collect(),
            findings,
        }
    }
}

impl OwnFindings {
    /// So many of the latest games are looked at.
    pub const MOST_GAMES: usize = 100;

    /// The costliest first.
    pub fn shown(&self) -> impl Iterator<Item = &Finding> {
        self.findings.ranked().take(SHOWN)
    }

    /// The serious errors of these topics, as the findings count them. A topic with none is left out.
    pub fn errors(&self, topics: impl IntoIterator<Item = Topic>) -> Vec<(Topic, usize)> {
        let all = || self.findings.ranked().chain(&self.unranked);
        let count = |topic| Some((topic, all().find(|it| it.weakness.topic == topic)?.count.round() as usize));
        topics.into_iter().filter_map(count).filter(|&(_, count)| count > 0).collect()
    }

    /// The weakness in focus, or else the one to take up. Until the moves have been seen, only a clear one is.
    pub fn weakest(&self) -> Option<&Finding> {
        let is_known = |finding: &&Finding| finding.is_clear || self.findings.reviewed >= Findings::FEWEST_GAMES;
        self.focus.as_ref().map(|(finding, _)| finding).or_else(|| self.shown().next().filter(is_known))
    }

    /// The weakness to take up after the one in focus.
    pub fn next_weakest(&self) -> Option<&Finding> {
        self.shown().find(|finding| self.weakest().is_some_and(|weakest| weakest.weakness != finding.weakness))
    }

    /// The games since the focus was taken against those before. `None` until there are enough.
    pub fn change(&self, focus: &Focus) -> Option<Trend> {
        let &(_, since) = self.focus.as_ref().filter(|(finding, _)| finding.weakness == focus.weakness)?;
        (since.games >= Focus::FEWEST_GAMES).then(|| Trend::between(focus.before, since))
    }

    /// The answer that was kept, if it is to a request with this stamp.
    pub async fn kept(store: &Store<impl Backend>, stamp: &str) -> Option<OwnFindings> {
        let value = store.get(&[FINDINGS.key("")]).await.ok()?.pop()??;
        let (kept_stamp, findings): (String, OwnFindings) = FINDINGS.read("", value.text()).ok()?;
        (kept_stamp == stamp).then_some(findings)
    }

    /// `records` came with the worker's answer.
    pub fn keep(&self, stamp: &str, mut records: Vec<Record>) -> Event {
        records.push(Record::of(FINDINGS, "", &(stamp, self)));
        Event::Save(records)
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("findings are plain data")
    }

    /// Reads the bulk worker's answer.
    pub fn from_json(text: &str) -> Option<OwnFindings> {
        serde_json::from_str(text).ok()
    }
}

impl Library {
    pub fn findings_request(&self) -> FindingsRequest {
        let focus = self.focus();
        let own = |entry: &Entry, side| OwnGame {
            id: entry.id.clone(),
            side,
            text_hash: entry.text_hash,
            review: self.games().report(entry).map(|report| (report.line, report.at)),
            is_new: focus.is_some_and(|focus| focus.is_followed_by(entry)),
            values: Vec::new(),
            seen: Seen::default(),
        };
        FindingsRequest {
            games: self.latest_own(OwnFindings::MOST_GAMES).iter().map(|(entry, side)| own(entry, *side)).collect(),
            focus: focus.map(|focus| focus.weakness.clone()),
        }
    }

    /// How far back the next batch of reviews would reach, and how many games it would have.
    pub fn review_offer(&self) -> Option<(u8, usize)> {
        let reaches = (1..).map(|batches| batches * REVIEWED_AT_A_TIME).take_while(|&it| it <= OwnFindings::MOST_GAMES);
        reaches.map(|among| (among as u8, self.unreviewed(among).len())).find(|&(_, count)| count > 0)
    }
}
