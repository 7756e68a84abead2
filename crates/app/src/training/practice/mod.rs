//! Each finding's drill, made of what it counts: the player's own positions first, and then others like them.

mod others;
mod play_out;
mod safety;
mod threat;

use outpost_rules::{History, Move, Random};
use outpost_tutor::explain::{Claim, Explanation, Step};
use outpost_tutor::idea::Idea;
use outpost_tutor::insights::{Example, Topic, Weakness};
use outpost_tutor::{Phase, Puzzle, notation};

use super::{Activity, Assignment, Day, OwnFindings};
use crate::exercise::{Detail, Exercise, position_id};
use crate::review::{Card, Leniency, Quiz};
use crate::storage::{Event, Library};

/// For one move, where time is the trouble.
const TIME_LIMIT_MS: u64 = 20_000;
/// How often, in percent, a move that is checked for safety is a safe one.
const SAFE_PERCENT: u32 = 35;

/// How the player's own positions are drilled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Method {
    BetterMove,
    SafetyCheck,
    NameThreat,
    WinIt,
    SaveIt,
    AgainstClock,
    Opening,
}

impl Method {
    pub fn of(topic: Topic) -> Method {
        match topic {
            Topic::HastyMoves => Method::SafetyCheck,
            Topic::IgnoredThreats => Method::NameThreat,
            Topic::ThrownWins => Method::WinIt,
            Topic::LostPositions => Method::SaveIt,
            Topic::TimeTrouble => Method::AgainstClock,
            Topic::Opening => Method::Opening,
            _ => Method::BetterMove,
        }
    }
}

/// Where an exercise of a drill comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Provenance {
    Own(Example),
    Others,
    Course(Idea),
    /// By its name.
    Repertoire(String),
}

/// One exercise of a drill.
pub struct Task {
    pub id: String,
    pub provenance: Provenance,
    pub exercise: Exercise,
}

/// Where a drill has got to on its own screen.
pub struct Turn {
    pub task: Task,
    /// Among the player's own positions for the day: its number from 1, and how many there are.
    pub place: (usize, usize),
    /// To send if it is left before it has a mark.
    pub skip: Event,
}

/// The drill of one weakness.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub weakness: Weakness,
    /// The positions that the finding counts.
    counted: Vec<Example>,
    bold_moves: Vec<Example>,
    /// The player's, on the bots' scale.
    rating: u16,
}

impl OwnFindings {
    /// It has none of the player's positions if their games do not show the weakness.
    pub fn practice(&self, weakness: &Weakness) -> Practice {
        let mut known =
            self.findings.ranked().chain(self.focus.iter().map(|(finding, _)| finding)).chain(&self.unranked);
        let counted = known.find(|finding| finding.weakness == *weakness).map(|finding| finding.positions.clone());
        Practice {
            weakness: weakness.clone(),
            counted: counted.unwrap_or_default(),
            bold_moves: self.findings.bold_moves.clone(),
            rating: self.findings.rating,
        }
    }
}

/// The ideas of the course that some errors went against, the commonest first.
pub fn ideas_behind(weakness: &Weakness, errors: &[Example]) -> Vec<Idea> {
    // These errors are the other side's attack, and the ideas of their causes are about making one.
    if weakness.topic == Topic::KingSafety {
        return vec![Idea::DefensiveTrade, Idea::Castling];
    }
    let ideas: Vec<_> = errors.iter().filter_map(|error| Idea::of_cause(error.cause?)).collect();
    let count = |idea: &Idea| ideas.iter().filter(|other| *other == idea).count();
    let mut ranked: Vec<_> = Idea::all().filter(|idea| count(idea) > 0).collect();
    ranked.sort_by_key(|idea| std::cmp::Reverse(count(idea)));
    ranked
}

impl Practice {
    pub fn method(&self) -> Method {
        Method::of(self.weakness.topic)
    }

    pub(super) fn activity(&self) -> Activity {
        if matches!(self.method(), Method::WinIt | Method::SaveIt) { Activity::PlayOut } else { Activity::Focus }
    }

    /// The course's ideas that would help.
    pub fn ideas(&self) -> Vec<Idea> {
        ideas_behind(&self.weakness, &self.counted)
    }

    /// The player's positions that were due when the day began, in an order that holds for the day.
    pub fn due(&self, library: &Library, now: u64) -> Vec<Example> {
        let mut due = self.own(library, now);
        due.retain(|example| library.was_card_due(&position_id(&example.before), now));
        due
    }

    /// What a drill starts with: the positions that are due, or if none is, all of them.
    pub fn queue(&self, library: &Library, now: u64) -> Vec<Example> {
        Some(self.due(library, now)).filter(|due| !due.is_empty()).unwrap_or_else(|| self.own(library, now))
    }

    /// It follows from what the day has had, here or in its training, so a reload comes back to it.
    pub fn next(&self, library: &Library, puzzles: &[Puzzle], now: u64) -> Option<Turn> {
        let (day, queue) = (Day::of(library, now), self.queue(library, now));
        let left: Vec<_> = queue.iter().filter(|example| !day.has_seen(&position_id(&example.before))).collect();
        let task = match left.first() {
            Some(example) => self.own_task(example, library, day.seed()),
            None => self.other_task(library, puzzles, &day, day.seed())?,
        };
        Some(Turn {
            place: (queue.len() - left.len() + 1, queue.len()),
            skip: day.skip(&task.id),
            task: Task { exercise: day.following(&task.id, task.exercise), ..task },
        })
    }

    /// An error whose card has been deleted is left out.
    pub(super) fn own(&self, library: &Library, now: u64) -> Vec<Example> {
        let cards = library.shared_cards();
        let is_kept = |example: &&Example| example.cause.is_none() || card_of(example, &cards).is_some();
        let (mut random, mut bold_moves) = (Random::new(library.calendar().day(now) as u64), self.bold_moves.iter());
        let mut own = Vec::new();
        for &example in self.counted.iter().filter(is_kept) {
            // Otherwise the answer would always be no.
            if self.method() == Method::SafetyCheck && random.chance(SAFE_PERCENT) {
                own.extend(bold_moves.next());
            }
            own.push(example);
        }
        own
    }

    /// The exercise for one of the player's positions. It shares the schedule of that position's card.
    pub fn own_task(&self, example: &Example, library: &Library, seed: u64) -> Task {
        let (id, cards) = (position_id(&example.before), library.shared_cards());
        let (start, side) = (example.before, example.before.turn());
        let choice = |question| {
            Exercise::new(History::new(start), side, Quiz::new(Vec::new(), question, None).with(Leniency::NoMistake))
        };
        let exercise = match (self.method(), card_of(example, &cards).filter(|_| example.cause.is_some())) {
            (Method::WinIt, _) => Exercise::play_out(start, side, true, self.rating, seed),
            (Method::SaveIt, _) => Exercise::play_out(start, side, false, self.rating, seed),
            (Method::AgainstClock, _) => choice(Detail::ChooseInTime(side)).within(TIME_LIMIT_MS),
            (Method::SafetyCheck, None) if example.cause.is_none() => {
                Exercise::safe_move(History::new(start), example.played)
            }
            (method, Some(card)) => of_error(card, method).unwrap_or_else(|| Exercise::card(card)),
            (_, None) if Phase::of(&start) == Phase::Opening => choice(Detail::ChooseInOpening(side)),
            (_, None) => choice(Detail::FindBestMove(side)),
        };
        Task { provenance: Provenance::Own(*example), exercise: Assignment::Card(id.clone()).given(exercise), id }
    }
}

fn card_of<'a>(example: &Example, cards: &'a [Card]) -> Option<&'a Card> {
    cards.iter().find(|card| card.position().hash() == example.before.hash())
}

/// `None` where the card itself is the exercise.
fn of_error(card: &Card, method: Method) -> Option<Exercise> {
    let verdict = card.verdict()?;
    let error = verdict.explanation.as_ref()?;
    let &[_, reply] = error.to_key() else { return None };
    let flaws = error.steps.iter().filter(|step| matches!(step.claim, Claim::Flaw(_))).cloned().collect();
    let moral = vec![
        Detail::GameErred(Box::new(verdict.clone())),
        Detail::Explanation(Box::new(Explanation { steps: flaws, ..error.clone() })),
        Detail::BetterWas(notation::line(card.position(), &[card.best])),
    ];
    match method {
        // A safe move has no move before it to show, so neither may this.
        Method::SafetyCheck => {
            let (start, reason) = (History::new(*card.position()), of_reply(error, card.played, reply));
            Some(Exercise::unsafe_move(start, card.played, vec![reply], reason, moral))
        }
        Method::NameThreat => Exercise::threat(card.position(), Some(reply), moral),
        _ => None,
    }
}

/// What an error's explanation says that the reply wins, as the side that plays it would be told.
fn of_reply(error: &Explanation, played: Move, reply: Move) -> Option<Explanation> {
    let step = error.steps.iter().find(|step| step.line() == [played, reply] && step.prize().is_some())?;
    let step = Step { path: Vec::new(), claim: Claim::Wins(step.prize()?), ..step.clone() };
    let line = error.line[1..].to_vec();
    Some(Explanation { start: error.start.after(played), cause: error.cause, best: reply, line, steps: vec![step] })
}
