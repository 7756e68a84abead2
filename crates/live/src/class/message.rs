//! What is said in a class.

use miniz_oxide::{deflate, inflate};
use outpost_app::lessons::{Lesson, Work};
use outpost_rules::{Color, Move, Position};
use serde::{Deserialize, Serialize};

use crate::channel::{Confidence, derive};
use crate::code::{pack, unpack};

/// How often each side speaks with nothing new to say, and how long a silence means that it has gone.
pub(super) const HEARTBEAT_MS: u64 = 15_000;
pub(super) const AWAY_MS: u64 = 35_000;

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    Report { report: SealedReport, wants_answer: bool },
    Roll(Roll),
    Lesson(PackedLesson),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Report {
    /// The digest of the one that the browser has.
    pub lesson: Option<u64>,
    /// With each pupil's number, as several may share the browser.
    pub work: Vec<(u64, Work)>,
}

/// Only the coach can read it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SealedReport(Vec<u8>);

#[derive(Serialize, Deserialize)]
pub(super) struct Roll {
    pub lesson: u64,
    pub shown: Option<Demonstration>,
    /// Of the reports that the coach has.
    pub receipts: Vec<u32>,
}

/// A position that the coach shows to everybody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demonstration {
    pub start: Position,
    /// The move that has just been made from there.
    pub last_move: Option<Move>,
    pub bottom: Color,
}

/// A lesson's PGN, deflated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PackedLesson(pub Vec<u8>);

impl Report {
    pub fn seal(&self, confidence: Confidence) -> Option<SealedReport> {
        confidence.seal(pack(self)).map(SealedReport)
    }
}

impl SealedReport {
    pub fn open(&self, confidence: Confidence) -> Option<Report> {
        unpack(&confidence.open(&self.0)?)
    }

    pub fn receipt(&self) -> u32 {
        u32::from_le_bytes(derive("receipt", &self.0))
    }
}

impl Demonstration {
    /// The position to show, with the move that led to it, if that is legal.
    pub fn now(&self) -> (Position, Option<Move>) {
        let last_move = self.last_move.filter(|&mv| self.start.legal_moves().contains(&mv));
        (last_move.map_or(self.start, |mv| self.start.after(mv)), last_move)
    }
}

impl PackedLesson {
    pub fn of(lesson: &Lesson) -> PackedLesson {
        PackedLesson(deflate::compress_to_vec(lesson.compact_pgn().as_bytes(), 9))
    }

    pub fn digest(&self) -> u64 {
        u64::from_le_bytes(derive("lesson", &self.0))
    }

    /// With its text.
    pub fn read(&self) -> Option<(Lesson, String)> {
        let text = String::from_utf8(inflate::decompress_to_vec_with_limit(&self.0, Lesson::MOST_BYTES).ok()?).ok()?;
        Some((Lesson::read(&text).ok()?, text))
    }
}
