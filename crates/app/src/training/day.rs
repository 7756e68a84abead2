//! The day's training. Only what has been done is stored, and the rest is planned afresh from it, so that a reload or
//! a second tab goes on from the same place.

use std::collections::BTreeSet;

use super::{Activity, Assignment, DayFact};
use crate::digest::hash;
use crate::exercise::{Exercise, ExerciseFact, Mark};
use crate::review::Card;
use crate::storage::{Event, Library, Put};

/// What has been done on one day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub(super) number: i64,
    pub(super) exercises: Vec<(Activity, String, Option<Mark>)>,
    /// Those outside the day's training.
    tried: Vec<(String, Option<Mark>)>,
    /// The ids of those in which help was taken, and that have no mark yet.
    open: BTreeSet<String>,
    is_finished: bool,
    streak: usize,
}

impl Day {
    /// The lengths on offer, in minutes.
    pub const LENGTHS: [u8; 4] = [5, 15, 30, 45];

    /// The day on which `time` falls.
    pub fn of(library: &Library, time: u64) -> Day {
        let number = library.calendar().day(time);
        let (mut exercises, mut tried) = (Vec::new(), Vec::new());
        let (mut finished, mut open) = (BTreeSet::new(), BTreeSet::new());
        let (mut begun, mut begun_again) = (BTreeSet::new(), BTreeSet::new());
        for fact in library.facts::<DayFact>() {
            match fact {
                DayFact::Exercise { day, activity, id, mark } if *day == number => {
                    let least = if open.remove(id) | begun_again.remove(id) { Mark::Helped } else { Mark::Clean };
                    begun.remove(id);
                    exercises.push((*activity, id.clone(), mark.map(|mark| mark.max(least))));
                }
                DayFact::Tried { day, id, mark } if *day == number => {
                    open.remove(id);
                    tried.push((id.clone(), *mark));
                }
                DayFact::Hinted { day, id } if *day == number => drop(open.insert(id.clone())),
                DayFact::Begun { day, id } if *day == number && !begun.insert(id) => drop(begun_again.insert(id)),
                DayFact::Finished { day } => drop(finished.insert(*day)),
                _ => {}
            }
        }
        let is_finished = finished.contains(&number);
        let earlier = (1..).take_while(|back| finished.contains(&(number - back))).count();
        Day { number, exercises, tried, open, is_finished, streak: earlier + usize::from(is_finished) }
    }

    pub fn is_begun(&self) -> bool {
        self.seconds_spent() > 0
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// How many days in a row have been finished, up to this one or the one before.
    pub fn streak(&self) -> usize {
        self.streak
    }

    /// For each activity that the day had: how many were tried, and how many solved without help.
    pub fn results(&self) -> Vec<(Activity, usize, usize)> {
        let result = |&activity: &Activity| {
            let marks = || self.exercises.iter().filter(|it| it.0 == activity).filter_map(|it| it.2);
            (activity, marks().count(), marks().filter(|&mark| mark == Mark::Clean).count())
        };
        <Activity as strum::VariantArray>::VARIANTS.iter().map(result).filter(|&(_, tried, _)| tried > 0).collect()
    }

    /// What was skipped took no time.
    pub(super) fn seconds_spent(&self) -> u32 {
        self.exercises.iter().filter(|it| it.2.is_some()).map(|it| it.0.seconds()).sum()
    }

    /// Of these activities, whether done or skipped.
    pub(super) fn seconds_offered(&self, activities: &[Activity]) -> u32 {
        self.exercises.iter().filter(|it| activities.contains(&it.0)).map(|it| it.0.seconds()).sum()
    }

    /// A hint moves a card's schedule on, but its position has still to be answered.
    pub(super) fn has_open(&self, id: &str) -> bool {
        self.open.contains(id)
    }

    pub(super) fn has_had(&self, id: &str) -> bool {
        self.exercises.iter().any(|it| it.1 == id)
    }

    /// How each try at it went, in the day's training or outside it.
    fn marks(&self, id: &str) -> impl Iterator<Item = Option<Mark>> {
        let all = self.exercises.iter().map(|it| (&it.1, it.2)).chain(self.tried.iter().map(|it| (&it.0, it.1)));
        all.filter(move |(other, _)| *other == id).map(|(_, mark)| mark)
    }

    pub(super) fn has_seen(&self, id: &str) -> bool {
        self.marks(id).next().is_some()
    }

    pub(super) fn has_missed(&self, id: &str) -> bool {
        self.marks(id).any(|mark| mark == Some(Mark::Failed))
    }

    /// For the choice of the next exercise. It holds until that is over, so a reload draws the same one.
    pub(super) fn seed(&self) -> u64 {
        hash(&format!("{} {} {}", self.number, self.exercises.len(), self.tried.len()))
    }

    /// The exercise with this id, in which a hint goes on counting after a reload.
    pub(super) fn keeping_hints(&self, id: &str, exercise: Exercise) -> Exercise {
        let exercise = if self.has_open(id) { exercise.carrying(Mark::Helped) } else { exercise };
        let hinted = DayFact::Hinted { day: self.number, id: id.into() };
        exercise.recording(move |fact| (*fact == ExerciseFact::Hinted).then(|| Put::fact(&hinted).into()))
    }

    /// The same outside the day's training, where its mark is noted too.
    pub(super) fn following(&self, id: &str, exercise: Exercise) -> Exercise {
        let (exercise, day, id) = (self.keeping_hints(id, exercise), self.number, id.to_string());
        exercise.recording(move |fact| match *fact {
            ExerciseFact::Marked(mark) => {
                Some(Put::fact(&DayFact::Tried { day, id: id.clone(), mark: Some(mark) }).into())
            }
            _ => None,
        })
    }

    pub(super) fn skip(&self, id: &str) -> Event {
        Put::fact(&DayFact::Tried { day: self.number, id: id.into(), mark: None }).into()
    }

    /// A card, outside the day's training.
    pub fn card(&self, card: &Card) -> Exercise {
        self.following(&card.id(), Assignment::card(card))
    }
}
