use serde::{Deserialize, Serialize};

use super::{Kind, seal_as};

/// Starts the key of an attachment: bytes that belong to another record, and are written and removed with it. They are
/// named by their content and too large to list, so they come after every record and no page has them.
pub(crate) const ATTACHMENT: &str = "~";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Value {
    Text(String),
    Bytes(#[serde(with = "serde_bytes")] Vec<u8>),
}

impl Value {
    /// Bytes give the empty text, which no kind of record can read.
    pub fn text(&self) -> &str {
        match self {
            Value::Text(text) => text,
            Value::Bytes(_) => "",
        }
    }

    /// Text gives none.
    pub fn bytes(&self) -> &[u8] {
        match self {
            Value::Text(_) => &[],
            Value::Bytes(bytes) => bytes,
        }
    }

    pub(crate) fn size(&self) -> usize {
        match self {
            Value::Text(text) => text.len(),
            Value::Bytes(bytes) => bytes.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub key: String,
    pub value: Value,
}

impl Record {
    pub fn text(key: String, text: String) -> Record {
        Record { key, value: Value::Text(text) }
    }

    /// A record in its kind's present version.
    pub(crate) fn of(kind: Kind, id: &str, data: &impl Serialize) -> Record {
        Record::text(kind.key(id), seal_as(kind.version(), data))
    }
}

/// A key and what it now holds.
pub type Change = (String, Option<Value>);
