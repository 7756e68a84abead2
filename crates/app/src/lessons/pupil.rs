//! What has happened with lessons in this browser: each pupil's tries, and the codes that an author has collected.

use outpost_tutor::notation;
use serde::{Deserialize, Serialize};

use super::work::MISSES_A_CHAPTER;
use super::{Chapter, Lesson};
use crate::exercise::{Exercise, ExerciseFact, Mark};
use crate::storage::Put;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonFact {
    Pupil(PupilId, Progress),
    /// A lesson's id, a code, and whether it was added or removed.
    Code(String, String, bool),
    /// From when a browser had one pupil: a lesson's fingerprint, a chapter's index, and its mark or else a hint.
    Tried(u64, usize, Option<Mark>),
    /// Likewise, the marks were cleared.
    Restarted(u64),
}

/// One pupil at one lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilId {
    pub(super) lesson: String,
    pub(super) fingerprint: u64,
    /// A random one.
    pub number: u64,
}

/// A chapter goes by its index, which the lesson's fingerprint fixes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// The first move of a try at playing a chapter out.
    Begun(usize),
    Hinted(usize),
    Marked(usize, Mark),
    /// A wrong move, with its number.
    Missed(usize, String),
    /// The tries so far no longer count.
    Cleared,
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
    /// How each chapter went at the first try.
    pub marks: Vec<Option<Mark>>,
    /// The first few wrong moves of each.
    pub(super) misses: Vec<Vec<String>>,
    /// How many facts tell of them.
    pub(super) revision: u32,
    has_tried: bool,
}

/// What a tab knows of who has come to one of a lesson's pages, as a pupil's number.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrival {
    /// They came from another of its pages.
    pub going_on: Option<u64>,
    /// They had this page open before a reload, or before going back to it.
    pub returning: Option<u64>,
    /// The page is the one that the lesson's link opens, for whoever has the device now.
    pub is_by_link: bool,
}

impl Arrival {
    /// `None` if it has to be asked. `seed` is a random number.
    pub fn pupil(self, pupils: &[Pupil], seed: u64) -> Option<u64> {
        self.going_on.or(self.returning.filter(|_| !self.is_by_link)).or(pupils.is_empty().then_some(seed))
    }
}

impl LessonFact {
    /// With the pupil's number, if it tells of the lesson with this fingerprint.
    pub(super) fn progress(&self, fingerprint: u64) -> Option<(u64, Progress)> {
        let (lesson, number, progress) = match *self {
            LessonFact::Pupil(ref pupil, ref progress) => (pupil.fingerprint, pupil.number, progress.clone()),
            LessonFact::Tried(lesson, chapter, Some(mark)) => (lesson, 0, Progress::Marked(chapter, mark)),
            LessonFact::Tried(lesson, chapter, None) => (lesson, 0, Progress::Hinted(chapter)),
            LessonFact::Restarted(lesson) => (lesson, 0, Progress::Cleared),
            LessonFact::Code(..) => return None,
        };
        (lesson == fingerprint).then_some((number, progress))
    }

    /// The id of a code's lesson.
    pub(super) fn collected_for(&self) -> Option<&str> {
        if let LessonFact::Code(lesson, ..) = self { Some(lesson) } else { None }
    }
}

impl PupilId {
    pub fn noting(&self, progress: Progress) -> Put {
        Put::fact(&LessonFact::Pupil(self.clone(), progress))
    }

    /// The chapter at this index, whose tries go on this pupil's record. `None` for one that is read through.
    pub fn exercise(self, chapter: &Chapter, index: usize, seed: u32) -> Option<Exercise> {
        let progress = move |fact: &ExerciseFact| match *fact {
            ExerciseFact::Begun => Some(Progress::Begun(index)),
            ExerciseFact::Hinted => Some(Progress::Hinted(index)),
            ExerciseFact::Marked(mark) => Some(Progress::Marked(index, mark)),
            ExerciseFact::Missed(ref before, mv) => Some(Progress::Missed(index, notation::line(before, &[mv]))),
            ExerciseFact::Recalled(..) | ExerciseFact::Guessed { .. } | ExerciseFact::Ended => None,
        };
        Some(Exercise::chapter(chapter, seed)?.recording(move |fact| Some(self.noting(progress(fact)?).into())))
    }
}

impl Pupil {
    fn of<'a>(id: PupilId, chapters: usize, facts: impl Iterator<Item = &'a LessonFact>) -> Pupil {
        let (marks, misses) = (vec![None; chapters], vec![Vec::new(); chapters]);
        let mut pupil = Pupil { id, name: String::new(), marks, misses, revision: 0, has_tried: false };
        let (mut begun, mut helped) = (Vec::new(), Vec::new());
        let own = facts.filter_map(|fact| fact.progress(pupil.id.fingerprint)).filter(|it| it.0 == pupil.id.number);
        for (_, progress) in own {
            pupil.revision += 1;
            match progress {
                Progress::Begun(chapter) if !begun.contains(&chapter) => begun.push(chapter),
                Progress::Begun(chapter) | Progress::Hinted(chapter) => helped.push(chapter),
                Progress::Marked(chapter, mark) => {
                    if let Some(first) = pupil.marks.get_mut(chapter) {
                        first.get_or_insert(if helped.contains(&chapter) { mark.max(Mark::Helped) } else { mark });
                    }
                }
                Progress::Missed(chapter, played) => {
                    let has_room =
                        |misses: &&mut Vec<String>| misses.len() < MISSES_A_CHAPTER && !misses.contains(&played);
                    pupil.misses.get_mut(chapter).filter(has_room).into_iter().for_each(|it| it.push(played.clone()));
                }
                Progress::Cleared => {
                    (begun, helped, pupil.marks) = (Vec::new(), Vec::new(), vec![None; chapters]);
                    pupil.misses.fill(Vec::new());
                }
                Progress::Named(name) => pupil.name = name,
            }
        }
        pupil.has_tried = !begun.is_empty() || !helped.is_empty() || pupil.count(None) < chapters;
        pupil
    }

    /// How many chapters have this mark.
    pub fn count(&self, mark: Option<Mark>) -> usize {
        self.marks.iter().filter(|own| **own == mark).count()
    }
}

impl Lesson {
    /// The facts come in the order of time.
    pub fn pupil<'a>(&self, number: u64, facts: impl Iterator<Item = &'a LessonFact>) -> Pupil {
        let id = PupilId { lesson: self.id.clone(), fingerprint: self.fingerprint(), number };
        Pupil::of(id, self.chapter_count(), facts)
    }

    /// Those who have left a try or a name in this browser, in the order in which they came.
    pub fn pupils<'a>(&self, facts: impl Iterator<Item = &'a LessonFact>) -> Vec<Pupil> {
        let (fingerprint, facts) = (self.fingerprint(), facts.collect::<Vec<_>>());
        let mut pupils = Vec::<Pupil>::new();
        for (number, _) in facts.iter().filter_map(|fact| fact.progress(fingerprint)) {
            if pupils.iter().all(|pupil| pupil.id.number != number) {
                let id = PupilId { lesson: self.id.clone(), fingerprint, number };
                pupils.push(Pupil::of(id, self.chapter_count(), facts.iter().copied()));
            }
        }
        pupils.retain(|pupil| pupil.has_tried || !pupil.name.is_empty());
        pupils
    }
}
