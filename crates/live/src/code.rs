//! What a link holds in its fragment: a byte for its kind, its fields in postcard's format and four bytes that check
//! them, in base64url.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::channel::derive;

const MOST_CHARS: usize = 500;

/// A change to the fields of one, or to what is said in its room, takes a new number.
#[derive(Clone, Copy)]
pub(crate) enum CodeKind {
    Game = 1,
    Class = 2,
    Pairing = 3,
}

const NEWEST: u8 = CodeKind::Pairing as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    Damaged,
    Newer,
}

fn check(bytes: &[u8]) -> [u8; 4] {
    derive("check", bytes)
}

pub(crate) fn write(kind: CodeKind, fields: &impl Serialize) -> String {
    let mut bytes = vec![kind as u8];
    bytes.extend(pack(fields));
    bytes.extend(check(&bytes));
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

pub(crate) fn read<T: DeserializeOwned>(kind: CodeKind, text: &str) -> Result<T, BadCode> {
    // A link at the end of a sentence may take its punctuation along.
    let text = Some(text.trim_end_matches(['.', ',', ')', '!', ' '])).filter(|text| text.len() <= MOST_CHARS);
    let bytes = text.and_then(|text| BASE64_URL_SAFE_NO_PAD.decode(text).ok()).unwrap_or_default();
    match bytes.split_last_chunk().filter(|(body, given)| check(body) == **given) {
        Some(([first, fields @ ..], _)) if *first == kind as u8 => unpack(fields).ok_or(BadCode::Damaged),
        Some(([first, ..], _)) if *first > NEWEST => Err(BadCode::Newer),
        _ => Err(BadCode::Damaged),
    }
}

pub(crate) fn pack(fields: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(fields, Vec::new()).expect("a message is plain data")
}

pub(crate) fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
