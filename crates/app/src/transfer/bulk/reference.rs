//! From PGN files to the volumes of a reference collection.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow::{Break, Continue};

use outpost_rules::pgn::{Passage, Splitter};

use super::files::{Files, Place};
use super::parcel::{Harvest, Parcel};
use super::{Batch, Flow};
use crate::digest::hash;
use crate::games::GameQuery;
use crate::reference::{BlockWriter, Covered, Volume};
use crate::storage::{Record, Value};
use crate::transfer::{FileFault, FilePiece, JobFault, JobTally};

/// A little more than one slice of a file that is not packed.
const PIECES_A_BATCH: usize = 40;
/// Where a query wants few games, they are stored after so many passages, so that a stop loses little.
const MOST_PASSAGES_UNSTORED: usize = 256;

/// What has been read and not yet gathered, in the order of the file. A passage comes with its digest.
enum Slot {
    Waiting(Passage, Option<u64>),
    WithHelper(Option<u64>),
    Packed(Harvest, Option<u64>),
    Known(Covered),
    File(String),
    Fault(FileFault),
}

pub(super) struct ReferenceImport {
    collection: String,
    query_text: String,
    query: GameQuery,
    files: Files<Splitter>,
    slots: VecDeque<Slot>,
    place: Place,
    writer: BlockWriter,
    /// The passages that earlier imports have covered. `None` once a volume has turned out to be damaged.
    covered: Option<HashMap<u64, Covered>>,
    volumes: usize,
    passages_unstored: usize,
    /// It counts a game as added only once that is in a batch.
    tally: JobTally,
}

impl ReferenceImport {
    pub fn new(files: Vec<String>, collection: String, query_text: String, query: GameQuery) -> ReferenceImport {
        ReferenceImport {
            collection,
            query_text,
            query,
            files: Files::new(files),
            slots: VecDeque::new(),
            place: Place::default(),
            writer: BlockWriter::default(),
            covered: Some(HashMap::new()),
            volumes: 0,
            passages_unstored: 0,
            tally: JobTally::default(),
        }
    }

    /// Takes a volume that the collection has already. The games of a damaged one are added again.
    pub fn know(&mut self, stored: &[Option<Value>]) -> Batch {
        self.volumes += 1;
        match Volume::open(stored) {
            Some((block, _)) => {
                self.writer.know(&block);
                self.covered.iter_mut().for_each(|all| all.extend(block.covered.iter().map(|it| (it.digest, *it))));
            }
            None => self.covered = None,
        }
        Batch::default()
    }

    /// `None` ends a file.
    pub fn read(&mut self, bytes: Option<&[u8]>) -> Batch {
        self.files.feed(bytes);
        self.next_batch()
    }

    pub fn next_batch(&mut self) -> Batch {
        self.gather();
        let mut flow = Flow::More;
        if !self.files.is_over {
            let next = (0..PIECES_A_BATCH).try_for_each(|_| self.files.next_piece().map_continue(|it| self.queue(it)));
            flow = match next {
                Break(next) if !self.files.is_over => next,
                Break(_) | Continue(()) => Flow::More,
            };
        } else if self.slots.is_empty() {
            self.writer.end_block();
            flow = Flow::Next;
        }
        Batch { records: self.take_records(), tally: self.tally.clone(), flow, ..Batch::default() }
    }

    pub fn has_read_all(&self) -> bool {
        self.files.is_over
    }

    pub fn take_parcel(&mut self) -> Option<Vec<u8>> {
        self.slots.iter_mut().find_map(|slot| {
            let Slot::Waiting(passage, digest) = slot else { return None };
            let (text, lines_before) = passage.text()?;
            let parcel = postcard::to_allocvec(&Parcel { query: &self.query_text, text, lines_before });
            *slot = Slot::WithHelper(*digest);
            Some(parcel.expect("a parcel is plain data"))
        })
    }

    pub fn deliver(&mut self, harvest: Harvest) {
        for slot in &mut self.slots {
            if let Slot::WithHelper(digest) = *slot {
                *slot = Slot::Packed(harvest, digest);
                return;
            }
        }
    }

    fn queue(&mut self, piece: FilePiece<Vec<Passage>>) {
        match piece {
            FilePiece::Content(passages) => {
                for passage in passages {
                    let digest = passage.text().map(|(text, _)| self.digest(text));
                    let known = digest.and_then(|digest| self.covered.as_ref()?.get(&digest).copied());
                    self.slots.push_back(known.map_or(Slot::Waiting(passage, digest), Slot::Known));
                }
            }
            FilePiece::Member(name) => self.slots.push_back(Slot::File(name)),
            FilePiece::Fault(fault) => self.slots.push_back(Slot::Fault(fault)),
        }
    }

    /// It has to be much quicker than reading the text.
    fn digest(&self, text: &str) -> u64 {
        let mut crc = flate2::Crc::new();
        crc.update(text.as_bytes());
        let start = &text[..text.floor_char_boundary(1000)];
        hash(&format!("{} {} {} {start}", crc.sum(), text.len(), self.query_text))
    }

    /// Goes as far as the first passage that a helper still has. What no helper has taken is packed here.
    fn gather(&mut self) {
        while let Some(slot) = self.slots.pop_front() {
            match slot {
                Slot::Waiting(passage, digest) => self.add(Harvest::of(passage, &self.query), digest),
                Slot::Packed(harvest, digest) => self.add(harvest, digest),
                Slot::Known(Covered { games, wanted, .. }) => {
                    self.place.games += games;
                    self.tally.duplicates += wanted;
                    self.tally.passed_over += games.saturating_sub(wanted);
                }
                Slot::File(file) => self.place = Place { file, games: 0 },
                Slot::Fault(fault) => self.place.note(&mut self.tally, JobFault::File(fault)),
                Slot::WithHelper(_) => return self.slots.push_front(slot),
            }
        }
    }

    fn add(&mut self, Harvest { games, packed, faults, refused }: Harvest, digest: Option<u64>) {
        let wanted = packed.len();
        for game in packed {
            self.tally.duplicates += usize::from(!self.writer.add(game));
        }
        // One with a fault is read each time, so that the fault is told each time.
        if let Some(digest) = digest.filter(|_| faults.is_empty()) {
            self.writer.cover(Covered { digest, games, wanted });
        }
        self.tally.passed_over += games - wanted - refused;
        self.tally.refused += refused;
        self.tally.cut_short += faults.len() - refused;
        for (number, fault) in faults {
            self.place.note(&mut self.tally, JobFault::Game(self.place.games + number, fault));
        }
        self.place.games += games;
        self.passages_unstored += 1;
        if self.passages_unstored >= MOST_PASSAGES_UNSTORED {
            self.writer.end_block();
        }
    }

    fn take_records(&mut self) -> Vec<Record> {
        let mut records = Vec::new();
        for (block, remainder) in self.writer.take_blocks() {
            let attachments = [block.to_bytes(), remainder.to_bytes()];
            records.extend(Volume::records(&self.collection, self.volumes, block.games(), attachments));
            self.volumes += 1;
            self.tally.added += block.games();
            self.passages_unstored = 0;
        }
        self.tally.reference = (self.volumes > 0).then(|| self.collection.clone());
        records
    }
}
