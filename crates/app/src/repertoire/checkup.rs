//! Looks a repertoire over: first for its gaps, and then for the moves that the engine dislikes.

use std::sync::Arc;

use outpost_protocol::{Job, Limits, Reply, Report, Request, Task};
use outpost_rules::History;
use outpost_tutor::explain::{Explanation, Searches};
use outpost_tutor::theory::Theory;
use outpost_tutor::{Assessment, Trial};

use super::{Book, Gap, GapSearch, Repertoire, Spot};
use crate::machine::{Machine, Query};

const GLANCE_NODES: u64 = 12_000;
/// In a position with fewer games than this, the model of people's moves is a better guide than the counts.
const FEWEST_COUNTED_GAMES: u32 = 30;
/// In points of winning chance. A move that seems to lose the first is searched again, and flagged at the second.
const SUSPICIOUS_LOSS: f64 = 5.0;
const FLAGGED_LOSS: f64 = 8.0;
const MOST_MOVES_CHECKED: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub struct DoubtfulMove {
    /// It ends with the move.
    pub line: History,
    pub loss: f64,
    /// The tutor's, if it has one.
    pub objection: Option<Explanation>,
    /// In SAN.
    pub better: String,
    pub spot: Spot,
}

#[derive(Clone, Debug)]
pub enum CheckupEvent {
    /// With the counts of the opponents' games, if they could be had.
    Start(Option<Arc<Theory>>),
    Reply(Reply),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Replies,
    Glance,
    Trial,
}

#[derive(Clone, Debug)]
pub struct Checkup {
    repertoire: String,
    book: Book,
    rating: u16,
    counts: Option<Arc<Theory>>,
    search: GapSearch,
    gaps: Option<Vec<Gap>>,
    checked: usize,
    /// Of the move in hand, once a glance has made it suspect.
    trial: Option<Trial>,
    doubtful: Vec<DoubtfulMove>,
    query: Query<Look>,
}

impl Checkup {
    /// The opponents are people of this `rating`.
    pub fn new(repertoire: &Repertoire, all: &[Repertoire], rating: u16) -> Checkup {
        Checkup {
            repertoire: repertoire.id(),
            book: repertoire.book(),
            rating,
            counts: None,
            search: GapSearch::new(repertoire, all),
            gaps: None,
            checked: 0,
            trial: None,
            doubtful: Vec::new(),
            query: Query::default(),
        }
    }

    /// Commonest first, once all have been found.
    pub fn gaps(&self) -> Option<&[Gap]> {
        self.gaps.as_deref()
    }

    /// How many counted games the gaps rest on, unless they are only the model's estimate.
    pub fn counted_games(&self) -> Option<u32> {
        self.counts.as_ref().map(|counts| counts.games())
    }

    /// Worst first.
    pub fn doubtful(&self) -> &[DoubtfulMove] {
        &self.doubtful
    }

    /// How many moves the engine has looked at, and how many it will.
    pub fn progress(&self) -> (usize, usize) {
        (self.checked, self.book.own_moves.len().min(MOST_MOVES_CHECKED))
    }

    fn next_request(&mut self) -> Vec<Request> {
        while let Some(game) = self.search.question().cloned() {
            let counted = self.counts.as_ref().and_then(|counts| counts.shares(game.position(), FEWEST_COUNTED_GAMES));
            let Some(replies) = counted else {
                let task = Task::Likely { rating: self.rating };
                return self.query.ask(Look::Replies, Job { game, task, limits: Limits::default() });
            };
            self.search.answer(replies);
        }
        self.gaps.get_or_insert_with(|| self.search.gaps());
        if let Some(job) = self.trial.as_ref().and_then(Trial::job) {
            return self.query.ask(Look::Trial, job.clone());
        }
        let Some(line) = self.line_in_hand() else { return Vec::new() };
        self.query.ask(Look::Glance, Job { limits: Limits::nodes(GLANCE_NODES), ..Assessment::job(line) })
    }

    fn line_in_hand(&self) -> Option<History> {
        let (_, place) = self.book.own_moves.get(self.checked).filter(|_| self.checked < MOST_MOVES_CHECKED)?;
        Some(self.book.line_to(*place))
    }

    fn receive(&mut self, look: Look, report: &Report) -> Vec<Request> {
        if look == Look::Replies {
            self.search.answer(report.likely.iter().map(|likely| (likely.mv, likely.probability())).collect());
            return self.next_request();
        }
        let Some(line) = self.line_in_hand() else { return Vec::new() };
        match &mut self.trial {
            Some(trial) => trial.accept(report),
            None => {
                let glance = Assessment::from_report(&line, report).zip(line.moves().last());
                let is_suspect = glance.is_some_and(|(assessment, &mv)| assessment.loss(mv) >= SUSPICIOUS_LOSS);
                self.trial = is_suspect.then(|| Trial::new(line.clone()));
            }
        }
        if self.trial.as_ref().and_then(Trial::job).is_none() {
            self.settle(line);
        }
        self.next_request()
    }

    fn settle(&mut self, line: History) {
        let verdict = self.trial.take().and_then(|trial| trial.verdict().cloned());
        if let Some(verdict) = verdict.filter(|verdict| verdict.loss >= FLAGGED_LOSS) {
            let (loss, better) = (verdict.loss, verdict.before.san(verdict.best));
            let spot = self.book.spot(&self.repertoire, self.book.own_moves[self.checked].1, None);
            let place = self.doubtful.partition_point(|other| other.loss >= loss);
            self.doubtful.insert(place, DoubtfulMove { line, loss, objection: verdict.explanation, better, spot });
        }
        self.checked += 1;
    }
}

impl Machine for Checkup {
    type Event = CheckupEvent;
    type Effect = Request;

    fn update(&mut self, _now: u64, event: CheckupEvent) -> Vec<Request> {
        match event {
            CheckupEvent::Start(counts) => {
                self.counts = counts;
                self.next_request()
            }
            CheckupEvent::Reply(reply) => {
                self.query.answer(&reply).map(|(look, report)| self.receive(look, report)).unwrap_or_default()
            }
            CheckupEvent::Leave => self.query.cancel(),
        }
    }
}
