use std::collections::VecDeque;
use std::mem::take;

use outpost_rules::pgn::{Decoder, Game, Passage, Reader, Splitter};

use super::{FileFault, FilePiece, TextFile};

/// What turns a file's text into games, or into passages of them.
pub trait GameReader: Default {
    type Item;

    fn read(&mut self, text: &str) -> Vec<Self::Item>;
    fn finish(self) -> Vec<Self::Item>;
    /// Ends a text that was broken off, without the game that was cut.
    fn abandon(self) -> Vec<Self::Item>;
}

impl GameReader for Reader {
    type Item = Game;

    fn read(&mut self, text: &str) -> Vec<Game> {
        Reader::read(self, text)
    }

    fn finish(self) -> Vec<Game> {
        Reader::finish(self)
    }

    fn abandon(mut self) -> Vec<Game> {
        // A blank line ends a game that has its result. One that the fault has cut would pass for whole.
        Reader::read(&mut self, "\n\n")
    }
}

impl GameReader for Splitter {
    type Item = Passage;

    fn read(&mut self, text: &str) -> Vec<Passage> {
        Splitter::read(self, text)
    }

    fn finish(self) -> Vec<Passage> {
        Splitter::finish(self)
    }

    fn abandon(self) -> Vec<Passage> {
        Splitter::abandon(self)
    }
}

/// A file of games. Feed it bytes, and after each time take pieces until there is none.
pub struct GameFile<R: GameReader = Reader> {
    text: TextFile,
    /// `None` once the last game has been given.
    reader: Option<R>,
    ready: VecDeque<FilePiece<Vec<R::Item>>>,
    has_text: bool,
}

impl<R: GameReader> GameFile<R> {
    /// The `name` may be empty.
    pub fn new(name: &str, decoder: Decoder) -> GameFile<R> {
        let mut text = TextFile::new(&[".pgn"], decoder);
        text.judge_name(name);
        GameFile { text, reader: Some(R::default()), ready: VecDeque::new(), has_text: false }
    }

    /// `None` ends the file.
    pub fn feed(&mut self, bytes: Option<&[u8]>) {
        self.text.feed(bytes);
    }

    /// Whether more bytes would be of no use.
    pub fn is_done(&self) -> bool {
        self.text.is_done()
    }

    /// Whether it has had more than white space.
    pub fn has_text(&self) -> bool {
        self.has_text
    }

    pub fn next_piece(&mut self) -> Option<FilePiece<Vec<R::Item>>> {
        if let Some(piece) = self.ready.pop_front() {
            return Some(piece);
        }
        let reader = self.reader.as_mut()?;
        let games = match self.text.next_piece() {
            Some(FilePiece::Content(text)) => {
                self.has_text |= !text.trim_start_matches('\u{feff}').trim().is_empty();
                reader.read(&text)
            }
            Some(FilePiece::Member(name)) => {
                self.ready.push_back(FilePiece::Member(name));
                take(reader).finish()
            }
            Some(FilePiece::Fault(FileFault::LostLetters)) => return Some(FilePiece::Fault(FileFault::LostLetters)),
            Some(FilePiece::Fault(fault)) => {
                self.ready.push_back(FilePiece::Fault(fault));
                take(reader).abandon()
            }
            None if self.text.is_done() => self.reader.take()?.finish(),
            None => return None,
        };
        Some(FilePiece::Content(games))
    }
}
