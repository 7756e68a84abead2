//! Each pupil across all lessons. A pupil goes by their name, in any case.

use std::collections::BTreeMap;

use super::{Lesson, Recency};
use crate::storage::Library;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Register {
    /// Those that somebody has done, by name.
    pub lessons: Vec<Lesson>,
    /// By name.
    pub pupils: Vec<RegisterRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegisterRow {
    pub name: String,
    /// For each lesson, how many chapters went right at the first try.
    pub scores: Vec<Option<usize>>,
}

impl Register {
    /// Results from before a lesson's chapters were changed are left out. Two pupils of one name at one lesson get a row each.
    pub fn of(library: &Library) -> Register {
        let mut lessons = Vec::new();
        let mut pupils: BTreeMap<(String, usize), RegisterRow> = BTreeMap::new();
        for lesson in library.lessons() {
            let mut rows = library.class(&lesson);
            rows.retain(|row| row.recency != Recency::Earlier && row.marks.is_some());
            for (place, row) in rows.iter().enumerate() {
                let namesakes = rows[..place].iter().filter(|other| other.key() == row.key()).count();
                let new = || RegisterRow { name: row.pupil.clone(), scores: Vec::new() };
                let scores = &mut pupils.entry((row.key(), namesakes)).or_insert_with(new).scores;
                scores.resize(lessons.len(), None);
                scores.push(Some(row.score));
            }
            lessons.extend((!rows.is_empty()).then_some(lesson));
        }
        pupils.values_mut().for_each(|pupil| pupil.scores.resize(lessons.len(), None));
        Register { lessons, pupils: pupils.into_values().collect() }
    }

    /// A pupil's chapters right at the first try, and all the chapters of the lessons that they took part in.
    pub fn total(&self, pupil: &RegisterRow) -> (usize, usize) {
        let taken = pupil.scores.iter().zip(&self.lessons).filter_map(|(score, lesson)| Some(((*score)?, lesson)));
        taken.fold((0, 0), |(right, all), (score, lesson)| (right + score, all + lesson.chapter_count()))
    }
}
