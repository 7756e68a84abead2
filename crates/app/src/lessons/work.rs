//! What pupils report to their coach in a live class, and how it is kept there.

use serde::{Deserialize, Serialize};

use super::{Lesson, Pupil};
use crate::exercise::Mark;
use crate::storage::{Event, Kind, Library, Record, StoreError};

/// One record for each pupil at each lesson.
pub const WORK: Kind = Kind::ranked("work:", |id, text| Ok(WORK.read::<KeptWork>(id, text)?.rank())).held_by(hold);

pub(super) const MISSES_A_CHAPTER: usize = 3;
const MOST_PUPILS: usize = 300;
const LONGEST_NAME: usize = 30;
/// With its number, such as `100... exd8=Q+`.
const LONGEST_MOVE: usize = 16;

/// All that a pupil has done at a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub name: String,
    /// One for each chapter.
    pub marks: Vec<Option<Mark>>,
    /// Likewise, the first few wrong moves.
    pub misses: Vec<Vec<String>>,
    /// Rises with all that they do, so that a late report cannot replace a newer one.
    pub revision: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptWork {
    pub(super) lesson: String,
    pub(super) fingerprint: u64,
    pupil: u64,
    pub(super) work: Work,
    /// How often this revision has been taken out of the table or put back.
    changes_of_mind: u32,
}

fn hold(library: &mut Library, id: &str, text: Option<&str>) -> Result<(), StoreError> {
    library.hold_ranked(WORK, id, text.map(|text| WORK.read(id, text)).transpose()?, KeptWork::rank);
    Ok(())
}

impl KeptWork {
    fn rank(&self) -> u64 {
        u64::from(self.work.revision) << 32 | u64::from(self.changes_of_mind)
    }

    fn id(&self) -> String {
        format!("{}:{:x}:{:x}", self.lesson, self.fingerprint, self.pupil)
    }

    pub(super) fn record(&self) -> Record {
        Record::of(WORK, &self.id(), self)
    }

    pub(super) fn is_removed(&self) -> bool {
        self.changes_of_mind % 2 == 1
    }

    /// Removed if it is in the table, and otherwise back in it.
    pub(super) fn reconsidered(&self) -> KeptWork {
        KeptWork { changes_of_mind: self.changes_of_mind.saturating_add(1), ..self.clone() }
    }
}

impl Pupil {
    pub fn work(&self) -> Work {
        Work {
            name: self.name.clone(),
            marks: self.marks.clone(),
            misses: self.misses.clone(),
            revision: self.revision,
        }
    }
}

impl Work {
    /// A pupil who starts again does not take back what the coach has seen.
    fn keep_first_tries(&mut self, earlier: &Work) {
        self.marks.iter_mut().zip(&earlier.marks).for_each(|(mark, first)| *mark = first.or(*mark));
        for (misses, first) in self.misses.iter_mut().zip(&earlier.misses) {
            if !misses.starts_with(first) {
                misses.clone_from(first);
            }
        }
    }

    /// `None` unless it fits a lesson of so many chapters.
    fn checked(&self, chapters: usize) -> Option<Work> {
        let is_move = |text: &String| text.len() <= LONGEST_MOVE && text.bytes().all(|it| (b' '..=b'~').contains(&it));
        let are_moves = |misses: &Vec<String>| misses.len() <= MISSES_A_CHAPTER && misses.iter().all(is_move);
        let name: String = self.name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
        let fits = self.marks.len() == chapters && self.misses.len() == chapters && self.misses.iter().all(are_moves);
        (fits && !name.trim().is_empty()).then(|| Work { name: name.trim().into(), ..self.clone() })
    }
}

impl Library {
    /// What keeps a pupil's report, if it is sound and new. `pupil` is a number that no other can report under.
    pub fn keeping_work(&self, lesson: &Lesson, pupil: u64, work: &Work) -> Option<Event> {
        let (work, fingerprint) = (work.checked(lesson.chapter_count())?, lesson.fingerprint());
        let mut kept = KeptWork { lesson: lesson.id.clone(), fingerprint, pupil, work, changes_of_mind: 0 };
        let known = self.held::<KeptWork>(WORK, &kept.id());
        known.filter(|known| !known.is_removed()).inspect(|known| kept.work.keep_first_tries(&known.work));
        let is_wanted = match known {
            Some(known) => known.rank() < kept.rank(),
            None => self.work_at(&lesson.id).count() < MOST_PUPILS,
        };
        is_wanted.then(|| Event::Save(vec![kept.record()]))
    }

    pub(super) fn all_work(&self) -> impl Iterator<Item = &KeptWork> {
        self.all_held(WORK).map(|(_, kept)| kept)
    }

    pub(super) fn work_at(&self, lesson: &str) -> impl Iterator<Item = &KeptWork> {
        self.all_work().filter(move |kept| kept.lesson == lesson)
    }
}
