use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::mem::take;

use flate2::read::MultiGzDecoder;
use outpost_rules::pgn::Decoder;

use super::input::Input;
use super::zip::{self, Next};
use super::zstd::Zstd;
use super::{FileFault, FilePiece};

const PIECE_BYTES: usize = 32 << 10;
/// Any file may unpack to this much, however small it is.
const FREE_BYTES: u64 = 16 << 20;
/// A zero among so many first letters shows that a file is no text.
const FIRST_LETTERS: usize = 1000;

enum Stage {
    Unopened,
    Reading(Box<dyn Read>),
    /// Before the next file of a zip archive.
    BetweenMembers,
    /// A file of the archive that is not wanted.
    Skipping(Box<dyn Read>),
    Done,
}

pub(in crate::transfer) struct TextFile {
    /// Of the files to take from a zip archive.
    endings: &'static [&'static str],
    input: Input,
    stage: Stage,
    is_archive: bool,
    /// What an archive is refused for, until it has shown a file that is wanted.
    lack: Option<FileFault>,
    decoder: Decoder,
    ready: VecDeque<FilePiece<String>>,
    bytes_fed: u64,
    bytes_unpacked: u64,
    text_length: usize,
    has_lost_letters: bool,
}

impl TextFile {
    pub fn new(endings: &'static [&'static str], decoder: Decoder) -> TextFile {
        TextFile {
            endings,
            input: Input::default(),
            stage: Stage::Unopened,
            is_archive: false,
            lack: Some(FileFault::ZipEmpty),
            decoder,
            ready: VecDeque::new(),
            bytes_fed: 0,
            bytes_unpacked: 0,
            text_length: 0,
            has_lost_letters: false,
        }
    }

    /// Ends it at once, if its name shows that it cannot be read.
    pub fn judge_name(&mut self, name: &str) {
        if let Some(fault) = FileFault::of_name(name) {
            self.close(Some(fault));
        }
    }

    /// `None` ends the file.
    pub fn feed(&mut self, bytes: Option<&[u8]>) {
        match bytes {
            Some(_) if self.is_done() => {}
            Some(bytes) => {
                self.bytes_fed += bytes.len() as u64;
                self.input.bytes.borrow_mut().extend(bytes);
            }
            None => self.input.has_ended.set(true),
        }
    }

    /// Whether more bytes would be of no use.
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// `None` until more is fed.
    pub fn next_piece(&mut self) -> Option<FilePiece<String>> {
        while self.ready.is_empty() && !self.is_done() {
            match self.advance() {
                Ok(()) => {}
                Err(fault) if fault.kind() == ErrorKind::WouldBlock => break,
                Err(_) => self.close(Some(FileFault::Damaged)),
            }
        }
        self.ready.pop_front()
    }

    fn advance(&mut self) -> io::Result<()> {
        let most_bytes = FREE_BYTES.max(self.bytes_fed * FileFault::MOST_RATIO);
        match &mut self.stage {
            Stage::Unopened => self.open()?,
            Stage::BetweenMembers => self.next_member()?,
            Stage::Reading(_) | Stage::Skipping(_) if self.bytes_unpacked > most_bytes => {
                self.close(Some(FileFault::TooDense));
            }
            Stage::Skipping(reader) => match reader.read(&mut vec![0; PIECE_BYTES])? {
                0 => self.stage = Stage::BetweenMembers,
                length => self.bytes_unpacked += length as u64,
            },
            Stage::Reading(reader) => {
                let mut bytes = vec![0; PIECE_BYTES];
                let length = reader.read(&mut bytes)?;
                self.bytes_unpacked += length as u64;
                let text = self.decoder.read(&bytes[..length]);
                self.pass_on(text);
                if length == 0 {
                    self.close(None);
                    if self.is_archive {
                        self.stage = Stage::BetweenMembers;
                    }
                }
            }
            Stage::Done => {}
        }
        Ok(())
    }

    fn open(&mut self) -> io::Result<()> {
        let input = self.input.clone();
        self.stage = match input.peek(4)?[..] {
            [b'P', b'K', 3, 4] => Stage::BetweenMembers,
            [0x1f, 0x8b, ..] => Stage::Reading(Box::new(MultiGzDecoder::new(input))),
            [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => Stage::Reading(Box::new(Zstd::new(input))),
            _ => Stage::Reading(Box::new(input)),
        };
        self.is_archive = matches!(self.stage, Stage::BetweenMembers);
        Ok(())
    }

    fn next_member(&mut self) -> io::Result<()> {
        match zip::next(&self.input)? {
            Next::Member(member) if self.wants(&member.name) => {
                self.lack = None;
                self.ready.push_back(FilePiece::Member(member.name.clone()));
                self.stage = Stage::Reading(Box::new(member));
            }
            Next::Member(member) => {
                self.lack = self.lack.map(|lack| FileFault::of_name(&member.name).unwrap_or(lack));
                self.stage = Stage::Skipping(Box::new(member));
            }
            Next::End => self.close(self.lack),
            Next::Fault(fault) => self.close(Some(fault)),
        }
        Ok(())
    }

    fn wants(&self, path: &str) -> bool {
        let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
        // macOS adds a hidden file beside each.
        !name.starts_with('.') && self.endings.iter().any(|ending| name.ends_with(ending))
    }

    fn close(&mut self, fault: Option<FileFault>) {
        let text = take(&mut self.decoder).finish();
        self.pass_on(text);
        self.ready.extend(fault.map(FilePiece::Fault));
        self.stage = Stage::Done;
    }

    fn pass_on(&mut self, text: String) {
        if text.is_empty() || self.is_done() {
            return;
        }
        // Old programs pad a file's end with zeros.
        let unpadded = text.trim_end_matches('\0');
        if unpadded.chars().take(FIRST_LETTERS.saturating_sub(self.text_length)).any(|letter| letter == '\0') {
            self.ready.push_back(FilePiece::Fault(FileFault::NotText));
            self.stage = Stage::Done;
            return;
        }
        if !self.has_lost_letters && text.contains(char::REPLACEMENT_CHARACTER) {
            self.has_lost_letters = true;
            self.ready.push_back(FilePiece::Fault(FileFault::LostLetters));
        }
        self.text_length = self.text_length.saturating_add(text.len());
        self.ready.push_back(FilePiece::Content(text));
    }
}
