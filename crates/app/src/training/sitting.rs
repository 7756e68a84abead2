//! Working through a day's training.

use std::sync::Arc;

use outpost_rules::Color;

use outpost_tutor::Puzzle;

use super::{Activity, Assignment, Day, DayFact, Drill, Item, Plan, Practice, Provenance, PuzzleFilter};
use crate::exercise::{Exercise, ExerciseFact, Mark};
use crate::storage::{Change, Command, Event, Library, Put};

/// All that a day's plan depends on, apart from the library.
#[derive(Clone, Debug)]
pub struct Sitting {
    /// One that runs past midnight stays the day that it was.
    pub opened_at: u64,
    pub minutes: u8,
    pub focus: Option<Arc<Practice>>,
}

/// What kind of exercise one of the day's is.
#[derive(Clone, Debug, PartialEq)]
pub enum Caption {
    Focus(Provenance),
    NewCard,
    DueCard,
    /// By the repertoire's name and side.
    Line(String, Color),
    Ending(&'static Drill),
    MissedPuzzle,
    Puzzle,
}

/// One exercise of a day.
pub struct DayExercise {
    pub exercise: Exercise,
    pub caption: Caption,
    /// To send if it is left before it has a mark.
    pub skip: Event,
}

/// Records one exercise for the day, and with the last the day itself.
#[derive(Clone, Debug)]
struct Done {
    sitting: Sitting,
    activity: Activity,
    id: String,
    mark: Option<Mark>,
}

impl Command for Done {
    fn apply(&self, library: &mut Library, _: &[Change], now: u64) {
        let Done { sitting, activity, id, mark } = self.clone();
        library.put(Put::fact(&DayFact::Exercise { day: sitting.day(library).number, activity, id, mark }), now);
        sitting.apply(library, &[], now);
    }
}

/// Finishes the day, if nothing is left of it.
impl Command for Sitting {
    fn apply(&self, library: &mut Library, _: &[Change], now: u64) {
        if self.plan(library, now).is_empty() {
            let day = self.day(library).number;
            library.put(Put::named(&format!("finished-{day}"), &DayFact::Finished { day }), now);
        }
    }
}

impl Sitting {
    pub fn day(&self, library: &Library) -> Day {
        Day::of(library, self.opened_at)
    }

    pub fn plan(&self, library: &Library, now: u64) -> Plan {
        Plan::new(&self.day(library), library, self.minutes, self.focus.as_deref(), now)
    }

    /// `None` if nothing is left, or nothing but puzzles and there are none.
    pub fn next(&self, library: &Library, puzzles: &[Puzzle], now: u64) -> Option<DayExercise> {
        let day = self.day(library);
        let seed = day.seed();
        self.plan(library, now).items.iter().find_map(|item| {
            let (id, caption, exercise) = match item {
                Item::Focus(_, own) => {
                    let focus = self.focus.as_ref()?;
                    let task = match own {
                        Some(example) => focus.own_task(example, library, seed),
                        None => focus.other_task(library, puzzles, &day, seed)?,
                    };
                    (task.id, Caption::Focus(task.provenance), task.exercise)
                }
                Item::Card(card) => {
                    (card.id(), if card.is_new() { Caption::NewCard } else { Caption::DueCard }, Assignment::card(card))
                }
                Item::Line(id) => {
                    let repertoire = library.repertoire(id)?;
                    let exercise = Assignment::line(&Arc::new(repertoire.book()), library, now, seed)?;
                    (id.clone(), Caption::Line(repertoire.name().into(), repertoire.color()), exercise)
                }
                Item::Ending(drill) => (drill.id.into(), Caption::Ending(drill), Assignment::drill(drill)),
                Item::MissedPuzzle(puzzle) => {
                    (puzzle.id.clone(), Caption::MissedPuzzle, Assignment::unrated_puzzle(puzzle))
                }
                Item::Puzzle => {
                    let hinted = puzzles.iter().chain(library.puzzles()).find(|puzzle| day.has_open(&puzzle.id));
                    let puzzle = hinted.or_else(|| library.next_puzzle(puzzles, PuzzleFilter::ANY, seed))?;
                    (puzzle.id.clone(), Caption::Puzzle, Assignment::puzzle(puzzle))
                }
            };
            let exercise = day.keeping_hints(&id, exercise);
            let done = Done { sitting: self.clone(), activity: item.activity(), id, mark: None };
            let (skip, day) = (done.clone().into(), day.number);
            let exercise = exercise.recording(move |fact| match *fact {
                ExerciseFact::Begun => Some(Put::fact(&DayFact::Begun { day, id: done.id.clone() }).into()),
                ExerciseFact::Marked(mark) => Some(Done { mark: Some(mark), ..done.clone() }.into()),
                _ => None,
            });
            Some(DayExercise { exercise, caption, skip })
        })
    }
}
