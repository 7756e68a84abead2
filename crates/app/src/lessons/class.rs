//! The codes that an author has collected and the work of their live classes, as a table.

use super::{KeptWork, Lesson, LessonFact, ResultCode};
use crate::exercise::Mark;
use crate::storage::Library;

/// Where a code stands among those that came under one name. They count in the order in which they were first pasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recency {
    Only,
    Latest,
    Earlier,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassRow {
    pub pupil: String,
    pub recency: Recency,
    /// One for each chapter. `None` if the chapters have been changed since.
    pub marks: Option<Vec<Option<Mark>>>,
    /// How many chapters went right at the first try.
    pub score: usize,
    pub source: RowSource,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowSource {
    /// With the fact that takes it out of the table.
    Code(LessonFact),
    Live(KeptWork),
}

impl ClassRow {
    /// The wrong moves that were tried in a chapter, the commonest first, each with those who tried it.
    pub fn misses_in(rows: &[ClassRow], chapter: usize) -> Vec<(String, Vec<String>)> {
        let mut misses: Vec<(String, Vec<String>)> = Vec::new();
        for row in rows.iter().filter(|row| row.marks.is_some()) {
            let RowSource::Live(kept) = &row.source else { continue };
            for played in kept.work.misses.get(chapter).into_iter().flatten() {
                match misses.iter_mut().find(|(known, _)| known == played) {
                    Some((_, pupils)) => pupils.push(row.pupil.clone()),
                    None => misses.push((played.clone(), vec![row.pupil.clone()])),
                }
            }
        }
        misses.sort_by_key(|(_, pupils)| std::cmp::Reverse(pupils.len()));
        misses
    }

    /// Rows with the same key are one pupil's. A code writes a hyphen as a space.
    pub(super) fn key(&self) -> String {
        self.pupil.to_lowercase().replace('-', " ")
    }

    /// `None` for a row from before the chapters changed.
    fn done(&self) -> Option<usize> {
        self.marks.as_ref().map(|marks| marks.iter().flatten().count())
    }

    /// How many pupils had a chapter right at the first try, by their latest codes.
    pub fn right_in(rows: &[ClassRow], chapter: usize) -> usize {
        let marks = rows.iter().filter(|row| row.recency != Recency::Earlier).filter_map(|row| row.marks.as_ref());
        marks.filter(|marks| marks.get(chapter) == Some(&Some(Mark::Clean))).count()
    }
}

impl Lesson {
    pub fn collecting(&self, code: &ResultCode) -> LessonFact {
        LessonFact::Code(self.id.clone(), code.to_string(), true)
    }

    /// By name, and for each name the latest first.
    pub fn class<'a>(&self, facts: impl Iterator<Item = &'a LessonFact>) -> Vec<ClassRow> {
        let mut codes: Vec<&String> = Vec::new();
        for fact in facts {
            if let LessonFact::Code(lesson, code, is_added) = fact
                && *lesson == self.id
            {
                match codes.iter().position(|known| known.to_uppercase() == code.to_uppercase()) {
                    None if *is_added => codes.push(code),
                    Some(place) if !is_added => drop(codes.remove(place)),
                    _ => {}
                }
            }
        }
        let fingerprint = self.fingerprint();
        let row = |text: &String| {
            let code: ResultCode = text.parse().ok()?;
            let marks = code.marks().chain(std::iter::repeat(None)).take(self.chapter_count());
            Some(ClassRow {
                pupil: code.pupil(),
                recency: Recency::Only,
                marks: code.is_for(fingerprint).then(|| marks.collect()),
                score: code.marks().filter(|mark| *mark == Some(Mark::Clean)).count(),
                source: RowSource::Code(LessonFact::Code(self.id.clone(), text.clone(), false)),
            })
        };
        let mut rows: Vec<_> = codes.into_iter().rev().filter_map(row).collect();
        rows.sort_by_key(|row| row.pupil.to_lowercase());
        for same_name in rows.chunk_by_mut(|one, other| one.pupil.to_lowercase() == other.pupil.to_lowercase()) {
            if let [latest, earlier @ ..] = same_name
                && !earlier.is_empty()
            {
                latest.recency = Recency::Latest;
                earlier.iter_mut().for_each(|row| row.recency = Recency::Earlier);
            }
        }
        rows
    }
}

impl Library {
    /// By name. Of a pupil's live work and their latest code, the one with more done counts. Two who work live under one
    /// name both do.
    pub fn class(&self, lesson: &Lesson) -> Vec<ClassRow> {
        let fingerprint = lesson.fingerprint();
        let row = |kept: &KeptWork| ClassRow {
            pupil: kept.work.name.clone(),
            recency: Recency::Only,
            marks: (kept.fingerprint == fingerprint).then(|| kept.work.marks.clone()),
            score: kept.work.marks.iter().filter(|mark| **mark == Some(Mark::Clean)).count(),
            source: RowSource::Live(kept.clone()),
        };
        let mut rows: Vec<_> = self.work_at(&lesson.id).filter(|kept| !kept.is_removed()).map(row).collect();
        let current: Vec<_> = rows.iter().filter(|row| row.marks.is_some()).map(ClassRow::key).collect();
        rows.retain(|row| row.marks.is_some() || !current.contains(&row.key()));
        rows.extend(lesson.class(self.facts()));
        rows.sort_by_key(ClassRow::key);
        for same_name in rows.chunk_by_mut(|one, other| one.key() == other.key()) {
            let (live, codes) =
                same_name.split_at_mut(same_name.partition_point(|it| matches!(it.source, RowSource::Live(_))));
            if let ([live], [code, ..]) = (live, codes) {
                let (counts, other) = if code.done() > live.done() { (code, live) } else { (live, code) };
                (counts.recency, other.recency) = (Recency::Latest, Recency::Earlier);
            }
        }
        rows
    }
}
