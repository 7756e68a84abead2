//! The middlegame course: for each idea, positions from masters' games in which to find it.

mod script;

use std::sync::LazyLock;

use outpost_tutor::Cause;
use outpost_tutor::explain::Explanation;
use outpost_tutor::idea::{Example, Family, Idea};

use super::{Assignment, Day, Training};
use crate::exercise::{Exercise, Mark, position_id};
use crate::storage::Library;

/// In the order of the ideas. `cargo lab ideas` writes the file.
static EXAMPLES: LazyLock<Vec<Example>> =
    LazyLock::new(|| include_str!("examples.tsv").lines().filter_map(Example::read).collect());

pub fn examples(idea: Idea) -> &'static [Example] {
    let start = EXAMPLES.partition_point(|example| example.proof.idea < idea);
    &EXAMPLES[start..EXAMPLES.partition_point(|example| example.proof.idea <= idea)]
}

/// What a pass is kept under. It comes from the position, so that examples can be added and dropped.
pub fn example_id(example: &Example) -> String {
    format!("{}-{}", example.proof.idea.id(), position_id(&example.proof.before))
}

/// One that has been missed or shown cannot be passed until the next day.
fn attempt(example: &Example, day: &Day) -> Exercise {
    let id = example_id(example);
    let mark = if day.has_missed(&id) { Mark::Failed } else { Mark::Clean };
    Assignment::Pass(id).given(script::find_the_idea(example)).carrying(mark)
}

pub fn exercise(example: &Example, day: &Day) -> Exercise {
    day.following(&example_id(example), attempt(example, day))
}

/// One example for a drill, and its id: one that can be passed, while there is any. `seed` is a random number.
pub fn pick(idea: Idea, library: &Library, day: &Day, seed: u64) -> Option<(String, Exercise)> {
    let round = IdeaProgress::of(idea, &library.training()).on(day).round();
    let example = &examples(idea)[round[seed.checked_rem(round.len() as u64)? as usize]];
    Some((example_id(example), attempt(example, day)))
}

/// The idea that an explained error went against, if the course has it.
pub fn idea_behind(error: &Explanation) -> Option<Idea> {
    let usual = Idea::of_cause(error.cause)?;
    let is_shown = |idea: &Idea| idea.prove(&error.start, error.best).is_some();
    match error.cause {
        // The lessons on trades give opposite advice, so only the better move can say which one applies.
        Cause::Trade => Idea::all().filter(|idea| idea.family() == Family::Trades).find(is_shown),
        // What turns on a capture or a check is a matter of calculation, whatever it leaves behind.
        _ => error.key().filter(|(at, key)| at.victim(*key).is_none() && !at.after(*key).in_check()).map(|_| usual),
    }
}

/// Which of an idea's examples have been passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdeaProgress {
    pub idea: Idea,
    pub passed: Vec<bool>,
    /// The places of those that have to wait until tomorrow.
    pub missed: Vec<usize>,
}

impl IdeaProgress {
    pub fn of(idea: Idea, training: &Training) -> IdeaProgress {
        let passed = examples(idea).iter().map(|example| training.has_passed(&example_id(example))).collect();
        IdeaProgress { idea, passed, missed: Vec::new() }
    }

    /// With what has been missed on this day.
    pub fn on(self, day: &Day) -> IdeaProgress {
        let is_missed =
            |&place: &usize| !self.passed[place] && day.has_missed(&example_id(&examples(self.idea)[place]));
        IdeaProgress { missed: (0..self.passed.len()).filter(is_missed).collect(), ..self }
    }

    pub fn of_course(training: &Training) -> Vec<IdeaProgress> {
        Idea::all().map(|idea| IdeaProgress::of(idea, training)).collect()
    }

    /// The idea to go on with: one that has been begun, or else the first that is left.
    pub fn suggested(course: &[IdeaProgress]) -> Option<Idea> {
        course.iter().filter(|idea| idea.has_any_left()).min_by_key(|idea| idea.count() == 0).map(|next| next.idea)
    }

    pub fn count(&self) -> usize {
        self.passed.iter().filter(|&&is_passed| is_passed).count()
    }

    pub fn is_learned(&self) -> bool {
        !self.passed.contains(&false)
    }

    /// Whether any can still be passed today.
    pub fn has_any_left(&self) -> bool {
        self.count() + self.missed.len() < self.passed.len()
    }

    /// The places of the examples to go through now: those that are left, or all of them once more.
    pub fn round(&self) -> Vec<usize> {
        let is_left = |place: &usize| !self.passed[*place] && !self.missed.contains(place);
        (0..self.passed.len()).filter(|place| is_left(place) || !self.has_any_left()).collect()
    }

    /// A round that starts with a chosen example.
    pub fn round_from(&self, first: usize) -> Vec<usize> {
        std::iter::once(first).chain(self.round().into_iter().filter(|&place| place > first)).collect()
    }
}
