//! Records that need no code of their own: facts and documents of any type.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::versions::{Edits, Version, Versions, raw};
use super::{Kind, Record, StoreError};

/// The content of the records of one kind, whose rule is `Rule::fact` or `Rule::document` for this type.
pub trait Stored: Serialize + DeserializeOwned + Send + Sync + 'static {
    const KIND: Kind;
}

/// One version of something that is edited. It has others if it was edited in two places at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Document<T> {
    pub id: String,
    pub content: T,
    edits: Edits,
}

impl<T: Stored> Document<T> {
    /// Its versions, oldest first. Those that say the same come as one.
    pub(super) fn read(id: &str, text: &str) -> Result<Vec<Document<T>>, StoreError> {
        let mut distinct: Vec<Version> = Vec::new();
        for version in T::KIND.versions(id, text, None)?.0 {
            match distinct.iter_mut().find(|known| known.says_the_same(&version)) {
                Some(known) => known.edits.include(&version.edits),
                None => distinct.push(version),
            }
        }
        let mut documents = Vec::new();
        for version in distinct {
            if let Some(content) = version.content(&T::KIND.key(id))? {
                documents.push(Document { id: id.into(), content, edits: version.edits });
            }
        }
        Ok(documents)
    }

    /// One that stands for all the versions, so that an edit of it replaces them all. `join` takes the later first.
    pub(crate) fn joined(versions: &[Document<T>], join: fn(&T, &T) -> T) -> Option<Document<T>>
    where
        T: Clone,
    {
        let (latest, earlier) = versions.split_last()?;
        let mut joined = latest.clone();
        for version in earlier {
            joined.content = join(&joined.content, &version.content);
            joined.edits.include(&version.edits);
        }
        Some(joined)
    }
}

/// A fact or a document's edit, before the library has given it a time and a writer.
#[derive(Clone, Debug, PartialEq)]
pub struct Put {
    kind: Kind,
    id: Option<String>,
    /// The edits that it builds on.
    base: Edits,
    content: String,
}

impl Put {
    /// A fact that may happen many times. Its id starts with its time, so that facts are listed in order.
    pub fn fact<T: Stored>(fact: &T) -> Put {
        Put { kind: T::KIND, id: None, base: Edits::default(), content: raw(fact).get().into() }
    }

    /// A fact that counts once for its id, or a new document.
    pub fn named<T: Stored>(id: &str, content: &T) -> Put {
        Put { id: Some(id.into()), ..Put::fact(content) }
    }

    /// Replaces this version of a document, and no other.
    pub fn edit<T: Stored>(document: &Document<T>, content: &T) -> Put {
        Put { base: document.edits.clone(), ..Put::named(&document.id, content) }
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    /// When the [`fact`](Put::fact) with this id was put.
    pub(crate) fn time_of(id: &str) -> Option<u64> {
        id.split('-').next()?.parse().ok()
    }

    /// `count` rises with each thing that the writer puts.
    pub(crate) fn record(self, now: u64, writer: u64, count: u32) -> Record {
        let id = self.id.unwrap_or_else(|| format!("{now:015}-{count:08x}-{writer:x}"));
        let content = RawValue::from_string(self.content).expect("it was written as JSON");
        if !self.kind.has_versions() {
            return Record::of(self.kind, &id, &content);
        }
        let mut edits = self.base;
        edits.set(writer, count);
        Versions::from(Version::new(edits, now, &content)).record(self.kind, &id)
    }
}
