//! As many puzzles as can be solved in three minutes, each harder than the last.

use outpost_rules::Random;
use outpost_tutor::Puzzle;
use serde::{Deserialize, Serialize};

use super::misses::read_row;
use super::{Bands, NoteMiss};
use crate::exercise::{Exercise, ExerciseFact, Mark};
use crate::review::Leniency;
use crate::storage::{Backend, Change, Command, Event, Kind, Library, Record, Store, StoreError};

/// A run's score, which is stored as it rises.
pub const RUN: Kind = Kind::ranked("run:", |id, text| RUN.read::<u32>(id, text).map(u64::from)).held_by(hold);

/// The note in local storage of a run that has not been seen to end.
const UNFINISHED: &str = "outpost:run";
const FIRST_RATING: i32 = 550;
const RATING_STEP: i32 = 45;
/// A puzzle is any of those within this much of its aim.
const SPREAD: u32 = 60;

fn hold(library: &mut Library, id: &str, text: Option<&str>) -> Result<(), StoreError> {
    library.hold_ranked(RUN, id, text.map(|text| RUN.read::<u32>(id, text)).transpose()?, |&score| score.into());
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    seed: u64,
    pub ends_at: u64,
    /// The best score before this run.
    pub to_beat: Option<u32>,
    /// Each puzzle that has been set, and whether it was solved, once that is known.
    puzzles: Vec<(Puzzle, Option<bool>)>,
}

impl Run {
    pub const LENGTH_MS: u64 = 180_000;
    pub const MOST_MISSES: usize = 3;

    /// `seed` is a random number.
    pub fn new(library: &Library, seed: u64, now: u64) -> Run {
        Run { seed, ends_at: now + Run::LENGTH_MS, to_beat: library.best_run(), puzzles: Vec::new() }
    }

    /// The bands that the next few puzzles come from, after so many.
    pub fn bands(set: usize) -> impl Iterator<Item = u16> {
        let last = Bands::of_rating(Run::aim(set + 5));
        Bands::all().filter(move |&band| band <= last)
    }

    fn aim(set: usize) -> i32 {
        FIRST_RATING + RATING_STEP * set as i32
    }

    pub fn puzzles_set(&self) -> usize {
        self.puzzles.len()
    }

    pub fn score(&self) -> u32 {
        self.puzzles.iter().filter(|(_, is_solved)| *is_solved == Some(true)).count() as u32
    }

    pub fn missed(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(|(_, is_solved)| *is_solved == Some(false)).map(|(puzzle, _)| puzzle)
    }

    pub fn is_record(&self) -> bool {
        self.score() > self.to_beat.unwrap_or(0)
    }

    /// Takes how the puzzle in hand went. One that the clock cut short is no miss.
    pub fn note(&mut self, mark: Mark, now: u64) {
        if let Some((_, result @ None)) = self.puzzles.last_mut().filter(|_| mark == Mark::Clean || now < self.ends_at)
        {
            *result = Some(mark == Mark::Clean);
        }
    }

    pub fn is_over(&self, now: u64) -> bool {
        now >= self.ends_at || self.missed().count() >= Run::MOST_MISSES
    }

    fn draw(&self, shipped: &[Puzzle]) -> Option<Puzzle> {
        let (aim, mut random) = (Run::aim(self.puzzles.len()), Random::new(self.seed ^ self.puzzles.len() as u64));
        let fresh = shipped.iter().filter(|puzzle| self.puzzles.iter().all(|(set, _)| set.id != puzzle.id));
        fresh.min_by_key(|it| (aim.abs_diff(it.rating.into()) / SPREAD, random.below(u32::MAX))).cloned()
    }

    /// The next puzzle, or after a reload the one that was in hand. `None` once the run is over.
    pub fn next(&mut self, shipped: &[Puzzle], now: u64) -> Option<Exercise> {
        if self.is_over(now) {
            return None;
        }
        let in_hand = self.puzzles.pop_if(|(_, result)| result.is_none()).map(|(puzzle, _)| puzzle);
        let (puzzle, left) = (in_hand.or_else(|| self.draw(shipped))?, self.ends_at - now);

        let scored = Record::of(RUN, &format!("{}-{:x}", self.ends_at, self.seed), &(self.score() + 1));
        let exercise = Exercise::puzzle(&puzzle, Leniency::None).within(left).noted_in_diary();
        self.puzzles.push((puzzle.clone(), None));
        let ends_at = self.ends_at;
        Some(exercise.recording(move |fact| match fact {
            ExerciseFact::Marked(Mark::Clean) => Some(Event::Save(vec![scored.clone()])),
            ExerciseFact::Marked(mark) => Some(MissedBefore(ends_at, NoteMiss(puzzle.clone(), *mark)).into()),
            _ => None,
        }))
    }
}

/// A puzzle that the clock cut short does not come back.
#[derive(Clone, Debug)]
struct MissedBefore(u64, NoteMiss);

impl Command for MissedBefore {
    fn apply(&self, library: &mut Library, stored: &[Change], now: u64) {
        if now < self.0 {
            self.1.apply(library, stored, now);
        }
    }
}

impl Library {
    pub fn best_run(&self) -> Option<u32> {
        self.all_held::<u32>(RUN).map(|(_, &score)| score).max()
    }
}

/// A run, with its puzzles as rows.
#[derive(Serialize, Deserialize)]
struct Noted {
    seed: u64,
    ends_at: u64,
    to_beat: Option<u32>,
    puzzles: Vec<(String, Option<bool>)>,
}

impl<B: Backend> Store<B> {
    /// Keeps it over a reload. With `None`, its end has been shown.
    pub fn note_run(&self, run: Option<&Run>) {
        let noted = |&Run { seed, ends_at, to_beat, ref puzzles }: &Run| {
            let puzzles = puzzles.iter().map(|(puzzle, result)| (puzzle.to_string(), *result)).collect();
            Noted { seed, ends_at, to_beat, puzzles }
        };
        self.set_note(UNFINISHED, run.map(noted).as_ref());
    }

    /// Its clock has gone on meanwhile. One that the clock has been set back on is dropped.
    pub fn unfinished_run(&self, now: u64) -> Option<Run> {
        let Noted { seed, ends_at, to_beat, puzzles } = self.note::<Option<Noted>>(UNFINISHED)?;
        let puzzles = puzzles.iter().map(|(row, result)| Some((read_row(row)?, *result))).collect::<Option<_>>()?;
        (ends_at <= now + Run::LENGTH_MS).then_some(Run { seed, ends_at, to_beat, puzzles })
    }
}
