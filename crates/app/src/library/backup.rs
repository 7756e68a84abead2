//! One file with every stored record: a header, a JSON array of key and text on each line, and a checksum.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::{Archive, Section};
use crate::play::game::Record;
use crate::store::{GAME, PREFERENCES, RATING, TRAINING, unseal};
use crate::training::{Card, Schedule, Training};
use crate::{Preferences, RatingHistory, StoreError};

const HEADER: &str = "Outpost backup, format ";
const FORMAT: &str = "1";
const FOOTER: &str = "End, checksum ";
/// The longest game, with every character escaped twice.
const LONGEST_LINE: usize = 8 * outpost_rules::pgn::MOST_GAME_BYTES;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    #[error("This file is not an Outpost backup.")]
    NotABackup,
    #[error("This backup is in format {0}, from a newer Outpost. Update, then try again.")]
    Newer(String),
    #[error("Line {0} of this backup is damaged.")]
    Line(u64),
    #[error("This backup has been cut short or changed.")]
    Checksum,
}

#[derive(Default)]
pub struct BackupWriter(FnvHasher);

impl BackupWriter {
    pub fn header() -> String {
        format!("{HEADER}{FORMAT}\n")
    }

    pub fn line(&mut self, key: &str, text: &str) -> String {
        let line = serde_json::to_string(&(key, text)).expect("text is plain data");
        self.0.write(line.as_bytes());
        line + "\n"
    }

    pub fn footer(&self) -> String {
        format!("{FOOTER}{:016x}\n", self.0.finish())
    }
}

/// Reads a backup in pieces. Its records can be trusted only once [`finish`](BackupReader::finish) has passed.
#[derive(Default)]
pub struct BackupReader {
    partial_line: Vec<u8>,
    lines: u64,
    checksum: BackupWriter,
    has_ended: bool,
}

impl BackupReader {
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<(String, String)>, BackupError> {
        let mut records = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.partial_line.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                records.extend(self.end_line()?);
            } else if self.lines == 0 && self.partial_line.len() > 100 {
                return Err(BackupError::NotABackup);
            } else if self.partial_line.len() > LONGEST_LINE {
                return Err(BackupError::Line(self.lines + 1));
            }
        }
        Ok(records)
    }

    pub fn finish(mut self) -> Result<(), BackupError> {
        let is_whole = self.end_line().is_ok() && self.has_ended;
        is_whole.then_some(()).ok_or(if self.lines == 1 { BackupError::NotABackup } else { BackupError::Checksum })
    }

    fn end_line(&mut self) -> Result<Option<(String, String)>, BackupError> {
        let bytes = std::mem::take(&mut self.partial_line);
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        self.lines += 1;
        match (self.lines, line.strip_prefix(HEADER)) {
            (1, Some(FORMAT)) => Ok(None),
            (1, Some(format)) => Err(BackupError::Newer(format.chars().take(10).collect())),
            (1, None) => Err(BackupError::NotABackup),
            _ if line.is_empty() => Ok(None),
            _ if self.has_ended => Err(BackupError::Line(self.lines)),
            _ if line.starts_with(FOOTER) => {
                self.has_ended = line == self.checksum.footer().trim();
                self.has_ended.then_some(None).ok_or(BackupError::Checksum)
            }
            _ => {
                self.checksum.0.write(line.as_bytes());
                serde_json::from_str(line).map(Some).map_err(|_| BackupError::Line(self.lines))
            }
        }
    }
}

/// What to do with a backup's record, given what is stored under its key. Nothing that was done here is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    Skip,
    Write,
    /// The stored record is damaged: keep it under [`Merge::aside`], then write.
    Repair,
    /// The game has been changed since: add the backup's version beside it.
    AddGame,
}

impl Merge {
    pub fn of(key: &str, stored: Option<&str>, incoming: &str) -> Merge {
        let Some(stored) = stored else { return Merge::Write };
        match (progress(key, stored), progress(key, incoming)) {
            _ if stored == incoming => Merge::Skip,
            (Err(StoreError::Damaged { .. }), Ok(_)) => Merge::Repair,
            (Ok(_), Ok(_)) if key == PREFERENCES => Merge::Write,
            (Ok(_), Ok(_)) if key.starts_with(Section::Games.prefix()) => Merge::AddGame,
            (Ok(here), Ok(there)) if there > here => Merge::Write,
            _ => Merge::Skip,
        }
    }

    /// Whether a key belongs on the shelf, and not in the database.
    pub fn is_shelved(key: &str) -> bool {
        key.starts_with("outpost:")
    }

    pub fn aside(key: &str) -> String {
        format!("damaged:{key}")
    }
}

/// How much work a record stands for.
fn progress(key: &str, text: &str) -> Result<usize, StoreError> {
    Ok(match (key, Section::of(key)) {
        (PREFERENCES, _) => unseal::<Preferences>(key, text).map(|_| 0)?,
        (RATING, _) => unseal::<RatingHistory>(key, text)?.games().len(),
        (TRAINING, _) => unseal::<Training>(key, text)?.progress(),
        _ if key.starts_with(GAME) => unseal::<Record>(key, text)?.progress(),
        (_, Some((Section::Cards, _))) => unseal::<Card>(key, text)?.schedule.answers(),
        (_, Some((Section::Recalls, _))) => unseal::<Schedule>(key, text)?.answers(),
        (_, Some((Section::Games, id))) => Archive::read_game(id, text).map(|_| 0)?,
        (_, Some((Section::Reviews, _))) => Archive::read_review(key, text).map(|_| 0)?,
        _ => Archive::default().absorb(key, Some(text)).map(|()| 0)?,
    })
}
