//! A lesson's codes, and its pupils' names and marks, go when it does.

use std::collections::BTreeSet;

use super::{ClassRow, KeptWork, Lesson, LessonFact, RowSource};
use crate::storage::{Change, Command, Deletion, Library, Put, Record, Removal, Stored, Value, Versions};

/// By its id.
#[derive(Clone, Debug)]
pub struct DeleteLesson {
    pub id: String,
    /// To show beside Undo.
    pub name: String,
}

/// Removes the codes of lessons that were deleted without them: by an earlier release, or as another tab added one.
#[derive(Clone, Copy, Debug)]
pub struct RemoveLeftoverCodes;

fn versions(id: &str, stored: Option<&Value>) -> Option<Versions> {
    Lesson::KIND.versions(id, stored?.text(), None).ok()
}

fn facts(library: &Library, is_meant: impl Fn(&LessonFact) -> bool) -> Vec<Record> {
    let facts = library.all_held::<LessonFact>(LessonFact::KIND).filter(|(_, fact)| is_meant(fact));
    facts.map(|(id, fact)| Record::of(LessonFact::KIND, id, fact)).collect()
}

fn removal(facts: &[Record], proof: Change) -> Removal {
    Removal { keys: facts.iter().map(|fact| fact.key.clone()).collect(), proof }
}

impl Command for DeleteLesson {
    fn keys(&self, _: &Library) -> Vec<String> {
        vec![Lesson::KIND.key(&self.id)]
    }

    fn apply(&self, library: &mut Library, stored: &[Change], now: u64) {
        // A second tap finds it gone.
        let Some(fingerprint) = library.lesson(&self.id).map(Lesson::fingerprint) else { return };
        let Some(versions) = stored.first().and_then(|(_, value)| versions(&self.id, value.as_ref())) else { return };
        let is_shared = library.lessons().iter().any(|other| other.id != self.id && other.fingerprint() == fingerprint);
        let mut facts = facts(library, |fact| match fact {
            LessonFact::Code(lesson, ..) => *lesson == self.id,
            LessonFact::Pupil(pupil, _) if pupil.fingerprint != fingerprint => pupil.lesson == self.id,
            fact => !is_shared && fact.progress(fingerprint).is_some(),
        });
        facts.extend(library.work_at(&self.id).map(KeptWork::record));
        let mut deletion = Deletion::named(&self.name);
        deletion.add(Lesson::KIND, &self.id, &versions.0, library.nonce(), now);
        let removals = deletion.records.iter().map(|it| removal(&facts, (it.key.clone(), Some(it.value.clone()))));
        library.remove(removals.collect());
        deletion.undo.extend(facts);
        library.delete(deletion);
    }
}

impl Command for RemoveLeftoverCodes {
    fn keys(&self, library: &Library) -> Vec<String> {
        let taught = library.all_work().map(|kept| kept.lesson.as_str());
        let ids: BTreeSet<_> = library.facts().filter_map(LessonFact::collected_for).chain(taught).collect();
        ids.into_iter().filter(|id| library.lesson(id).is_none()).map(|id| Lesson::KIND.key(id)).collect()
    }

    fn apply(&self, library: &mut Library, stored: &[Change], _: u64) {
        let leftovers = |proof: &Change| {
            let id = Lesson::KIND.id_in(&proof.0)?;
            let is_deleted = versions(id, proof.1.as_ref())?.is_deleted();
            let mut records = facts(library, |fact| fact.collected_for() == Some(id));
            records.extend(library.work_at(id).map(KeptWork::record));
            is_deleted.then(|| removal(&records, proof.clone()))
        };
        let removals = stored.iter().filter_map(leftovers).collect();
        library.remove(removals);
    }
}

/// Takes a pupil's code or work out of the class table, in a way that can be undone.
impl Command for ClassRow {
    fn apply(&self, library: &mut Library, _: &[Change], now: u64) {
        let (records, undo) = match &self.source {
            RowSource::Code(removal @ LessonFact::Code(lesson, code, _)) => {
                library.put(Put::fact(removal), now);
                (Vec::new(), library.stamp(Put::fact(&LessonFact::Code(lesson.clone(), code.clone(), true)), now))
            }
            RowSource::Code(_) => return,
            RowSource::Live(kept) => (vec![kept.reconsidered().record()], kept.reconsidered().reconsidered().record()),
        };
        library.delete(Deletion { records, undo: vec![undo], ..Deletion::named(&self.pupil) });
    }
}
