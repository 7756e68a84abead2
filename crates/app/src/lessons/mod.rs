//! Lessons: a PGN whose games are chapters to read, solve or play out.

mod chapter;
mod class;
mod code;
mod deletion;
mod editing;
mod fields;
mod form;
mod kept;
mod playing;
mod pupil;
mod register;
mod slot;
mod solving;
mod sources;
mod work;
mod worksheet;

use outpost_rules::pgn;
use serde::{Deserialize, Serialize};

pub use self::chapter::{Chapter, ChapterId, ChapterMode};
pub use self::class::{ClassRow, Recency, RowSource};
pub use self::code::{CodeError, ResultCode};
pub use self::deletion::{DeleteLesson, RemoveLeftoverCodes};
pub use self::editing::LessonEdit;
pub(crate) use self::fields::rebased;
pub use self::form::{ChapterForm, ChapterText, TextRole};
pub use self::pupil::{Arrival, LessonFact, Progress, Pupil, PupilId};
pub use self::register::{Register, RegisterRow};
use self::slot::Slot;
use self::solving::{HINT, WRONG};
pub use self::work::{KeptWork, WORK, Work};
pub use self::worksheet::PrintedExercise;
use crate::digest::{digest, hash};
use crate::storage::Edits;

const LONGEST_NAME: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    id: String,
    name: String,
    renames: Edits,
    /// In order, with those that have been removed.
    chapters: Vec<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonError {
    TooLarge,
    TooManyChapters,
    /// With the chapter's number.
    Faulty(usize, pgn::Fault),
    Empty,
}

/// The first of these that says anything.
fn clean_name<'a>(given: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let name = given.into_iter().map(str::trim).find(|name| !["", "?"].contains(name))?;
    Some(name.chars().take(LONGEST_NAME).collect())
}

/// What every game's event is, or has before a colon. Older studies give their name only there.
fn shared_event(games: &[pgn::Game]) -> Option<String> {
    let events: Vec<_> = games.iter().map(|game| game.tags.get("Event").unwrap_or_default()).collect();
    let first = *events.first()?;
    if events.len() > 1 && events.iter().all(|event| *event == first) {
        return Some(first.into());
    }
    let mut colons = first.rmatch_indices(": ").map(|(place, colon)| (&first[..place], &first[..place + colon.len()]));
    colons.find(|(_, prefix)| events.iter().all(|event| event.starts_with(prefix))).map(|(name, _)| name.into())
}

impl Lesson {
    pub const MOST_BYTES: usize = 1 << 20;
    pub const MOST_CHAPTERS: usize = 200;

    /// One with no chapter yet, and the first of these names that says anything. `seed` is a random number.
    pub fn blank(names: &[&str], seed: u64) -> Lesson {
        Lesson::new(format!("{seed:016x}"), clean_name(names.iter().copied()).unwrap_or_default(), Vec::new())
    }

    fn new(id: String, name: String, chapters: Vec<String>) -> Lesson {
        Lesson { id, name, renames: Edits::default(), chapters: Slot::of_texts(chapters) }
    }

    /// Every game must read in full, or be a diagram. The same text always gives the same id.
    pub fn read(text: &str) -> Result<Lesson, LessonError> {
        if text.len() > Lesson::MOST_BYTES {
            return Err(LessonError::TooLarge);
        }
        let games = pgn::read(text);
        let mut playable = (1..).zip(&games).filter(|(_, game)| game.diagram().is_none());
        if let Some(fault) = playable.find_map(|(number, game)| Some(LessonError::Faulty(number, game.fault.clone()?)))
        {
            return Err(fault);
        }
        let event = shared_event(&games).unwrap_or_default();
        let study = games.first().ok_or(LessonError::Empty)?.tags.get("StudyName").unwrap_or_default();
        let name = clean_name([study, &event]).unwrap_or_default();
        let chapters = games.into_iter().map(|game| Chapter::imported(game, &event).game.to_saved()).collect();
        Lesson::new(digest(text), name, chapters).within(Lesson::MOST_CHAPTERS, Lesson::MOST_BYTES)
    }

    fn within(self, most_chapters: usize, most_bytes: usize) -> Result<Lesson, LessonError> {
        if self.chapter_count() > most_chapters {
            return Err(LessonError::TooManyChapters);
        }
        if self.bytes() > most_bytes { Err(LessonError::TooLarge) } else { Ok(self) }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Empty if it has none.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.chapters.iter().filter(|slot| slot.pgn.is_some())
    }

    fn sort(&mut self) {
        self.chapters.sort_by_key(|slot| (slot.place, slot.id));
    }

    fn bytes(&self) -> usize {
        self.chapters.iter().flat_map(|slot| &slot.pgn).map(String::len).sum()
    }

    pub fn chapter_count(&self) -> usize {
        self.slots().count()
    }

    pub fn chapter(&self, index: usize) -> Option<Chapter> {
        self.slots().nth(index)?.chapter()
    }

    /// By what a link has: its id, or its index.
    pub(crate) fn linked_chapter(&self, text: &str) -> Option<Chapter> {
        let named = self.slots().find(|slot| slot.id.to_string() == text);
        named.or_else(|| self.slots().nth(text.parse().ok()?))?.chapter()
    }

    pub fn chapters(&self) -> Vec<Chapter> {
        self.slots().filter_map(Slot::chapter).collect()
    }

    /// The same for an author and their pupils, for as long as no chapter's moves, mode or place changes.
    pub fn fingerprint(&self) -> u64 {
        hash(&self.chapters().iter().map(Chapter::substance).collect::<String>())
    }

    /// As a file, in the form of a lichess study.
    pub fn export(&self) -> String {
        let text = |(number, Chapter { mut game, .. }): (usize, Chapter)| {
            game.tags.set("StudyName", self.name.clone());
            if game.tags.get("Event") == Some("?") && !self.name.is_empty() {
                let title = game.tags.get("ChapterName").map_or_else(|| format!("Chapter {number}"), String::from);
                game.tags.set("Event", format!("{}: {title}", self.name));
            }
            game.to_string()
        };
        (1..).zip(self.chapters()).map(text).collect::<Vec<_>>().join("\n")
    }

    /// Whether an [`export`](Lesson::export) has every comment as it was typed.
    pub fn fits_pgn(&self) -> bool {
        self.chapters().iter().all(|chapter| chapter.game.fits_pgn())
    }

    /// All that a pupil needs, as briefly as it can be written, for a link.
    pub fn compact_pgn(&self) -> String {
        let study = |index| Some(self.name.as_str()).filter(|_| index == 0);
        self.chapters().iter().enumerate().map(|(index, chapter)| chapter.compact_pgn(study(index))).collect()
    }
}
