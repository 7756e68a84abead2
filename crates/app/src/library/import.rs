use std::fmt;

use outpost_rules::pgn::{Cause, Decoder, Game, Reader};
use outpost_tutor::words::{counted, list};

use super::Archive;

const FAULTS_KEPT: usize = 20;

/// What has come of an import so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub added: usize,
    pub duplicates: usize,
    /// Kept as far as they could be read.
    pub cut_short: usize,
    pub refused: usize,
    /// The first few, each with its place and cause.
    pub faults: Vec<String>,
}

impl Tally {
    pub(crate) fn note_fault(&mut self, fault: String) {
        self.faults.extend((self.faults.len() < FAULTS_KEPT).then_some(fault));
    }

    pub fn total(&self) -> usize {
        self.added + self.duplicates + self.refused
    }

    /// A sentence about things called `noun`.
    pub fn sentence(&self, noun: &str) -> String {
        let others =
            [(self.duplicates, "already here"), (self.cut_short, "read only in part"), (self.refused, "refused")];
        let others: Vec<_> =
            others.iter().filter(|it| it.0 > 0).map(|(count, fate)| format!("{count} {fate}")).collect();
        format!("Added {}{}{}.", counted(self.added, noun), if others.is_empty() { "" } else { "; " }, list(&others))
    }
}

/// Reads PGN into the library, a piece at a time.
pub struct Import {
    decoder: Decoder,
    reader: Reader,
    tally: Tally,
    now: u64,
}

impl fmt::Debug for Import {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tally.fmt(f)
    }
}

impl Import {
    pub fn new(decoder: Decoder, now: u64) -> Import {
        Import { decoder, reader: Reader::default(), tally: Tally::default(), now }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn read(&mut self, bytes: &[u8], archive: &mut Archive) {
        for game in self.reader.read(&self.decoder.read(bytes)) {
            take(&game, &mut self.tally, archive, self.now);
        }
    }

    pub fn finish(mut self, archive: &mut Archive) -> Tally {
        let last = self.reader.read(&self.decoder.finish());
        for game in last.into_iter().chain(self.reader.finish()) {
            take(&game, &mut self.tally, archive, self.now);
        }
        self.tally
    }
}

fn take(game: &Game, tally: &mut Tally, archive: &mut Archive, now: u64) {
    if let Some(fault) = &game.fault {
        tally.note_fault(format!("Game {}, {fault}", tally.total() + 1));
        if game.tree.move_count() == 0 || matches!(fault.cause, Cause::Variant(_)) {
            return tally.refused += 1;
        }
        tally.cut_short += 1;
    }
    // A millisecond each keeps the order of the file.
    if archive.import(game, now + tally.total() as u64) { tally.added += 1 } else { tally.duplicates += 1 }
}
