//! The lessons that are kept here.

use super::Library;
use crate::library::Event;
use crate::storage::{Document, Kind, Put};
use crate::training::Lesson;

impl Library {
    /// By name.
    pub fn lessons(&self) -> Vec<Lesson> {
        let all = self.all_held::<Vec<Document<Lesson>>>(Kind::Lesson);
        let mut lessons: Vec<_> = all.filter_map(|it| Some(Document::joined(it, Lesson::joined)?.content)).collect();
        lessons.sort_by_key(|lesson| lesson.name().to_lowercase());
        lessons
    }

    pub fn lesson(&self, id: &str) -> Option<Lesson> {
        self.lesson_document(id).map(|document| document.content)
    }

    /// Stores this in place of the lesson with its id, if there is one.
    pub fn keeping(&self, lesson: &Lesson) -> Event {
        Event::Put(match self.lesson_document(lesson.id()) {
            Some(document) => Put::edit(&document, lesson),
            None => Put::named(lesson.id(), lesson),
        })
    }

    /// Stores a lesson that has been opened, unless it is here already, perhaps with edits.
    pub fn adopting(&self, lesson: &Lesson) -> Option<Event> {
        self.lesson(lesson.id()).is_none().then(|| self.keeping(lesson))
    }

    /// What an edit starts from. One that was edited in two places at once comes with the chapters of both.
    pub(crate) fn lesson_document(&self, id: &str) -> Option<Document<Lesson>> {
        let versions: &Vec<Document<Lesson>> = self.held.get(&Kind::Lesson)?.get(id)?.downcast_ref()?;
        Document::joined(versions, Lesson::joined)
    }
}
