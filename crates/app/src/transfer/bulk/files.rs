//! The files of one import, one after another.

use std::ops::ControlFlow;

use outpost_rules::pgn::{Cause, Decoder, Fault};

use super::Flow;
use crate::transfer::{FilePiece, GameFile, GameReader, JobFault, JobTally};

pub(super) struct Files<R: GameReader> {
    file: GameFile<R>,
    /// Whether all of the file's bytes have come.
    has_ended: bool,
    /// The name of a file that has just begun, where there are several.
    begun: Option<String>,
    names: std::vec::IntoIter<String>,
    /// Whether the last file has been read to its end.
    pub is_over: bool,
}

/// Where an import has got to, for telling where a fault is.
#[derive(Default)]
pub(super) struct Place {
    /// Empty unless there are several files.
    pub file: String,
    pub games: usize,
}

impl<R: GameReader> Files<R> {
    /// With no `names`, the text comes from a service, in UTF-8.
    pub fn new(names: Vec<String>) -> Files<R> {
        let decoder = if names.is_empty() { Decoder::utf8() } else { Decoder::default() };
        let file = GameFile::new(names.first().map_or("", String::as_str), decoder);
        let mut names = names.into_iter();
        Files { file, has_ended: false, begun: names.next().filter(|_| names.len() > 0), names, is_over: false }
    }

    /// `None` ends a file.
    pub fn feed(&mut self, bytes: Option<&[u8]>) {
        self.has_ended = bytes.is_none();
        self.file.feed(bytes);
    }

    /// Breaks once it has given all that it has been fed.
    pub fn next_piece(&mut self) -> ControlFlow<Flow, FilePiece<Vec<R::Item>>> {
        if let Some(piece) = self.begun.take().map(FilePiece::Member).or_else(|| self.file.next_piece()) {
            return ControlFlow::Continue(piece);
        } else if !self.has_ended {
            return ControlFlow::Break(if self.file.is_done() { Flow::SkipRest } else { Flow::Next });
        }
        self.is_over = self.names.len() == 0;
        self.file = GameFile::new(self.begun.insert(self.names.next().unwrap_or_default()), Decoder::default());
        ControlFlow::Break(Flow::Next)
    }
}

impl Place {
    pub fn note(&self, tally: &mut JobTally, fault: JobFault) {
        tally.note_fault(if self.file.is_empty() { fault } else { JobFault::InFile(self.file.clone(), fault.into()) });
    }
}

/// Whether nothing can be kept of a game with this fault.
pub(super) fn is_refused(fault: &Fault, moves: usize) -> bool {
    moves == 0 || matches!(fault.cause, Cause::Variant(_))
}
