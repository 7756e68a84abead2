//! Cuts a long text between games, so that its parts can be read apart, and on several cores.

use std::mem::take;

use super::plain::PlainGame;
use super::{Game, Reader, Skimmed, tags};

const PASSAGE_BYTES: usize = 256 << 10;

/// Takes PGN in pieces cut anywhere, and gives it back in passages of whole games.
///
/// ```
/// let mut splitter = outpost_rules::pgn::Splitter::default();
/// let mut passages = splitter.read("[White \"Ann\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n");
/// passages.extend(splitter.finish());
/// let mut names = Vec::new();
/// for passage in passages {
///     passage.skim(|game| names.extend(game.tag("White").map(String::from)));
/// }
/// assert_eq!(names, ["Ann"]);
/// ```
pub struct Splitter {
    passage_bytes: usize,
    pending: String,
    /// Those before the pending text.
    lines: u64,
    /// Text that has shown no place to cut is read as it comes, so that it need not be held. With the lines before it.
    reader: Option<(Reader, u64)>,
}

/// Some whole games, which have not been read yet if that could be helped.
pub struct Passage(Content);

enum Content {
    Text { text: String, lines_before: u64 },
    Games(Vec<Game>),
}

/// Where a game's text starts: after so many lines, and then some text whose lines are counted only for a fault.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    lines: u64,
    text: &'a str,
}

impl Default for Splitter {
    fn default() -> Splitter {
        Splitter::with_passages_of(PASSAGE_BYTES)
    }
}

impl Splitter {
    /// Its passages will have about so many bytes.
    pub fn with_passages_of(bytes: usize) -> Splitter {
        Splitter { passage_bytes: bytes, pending: String::new(), lines: 0, reader: None }
    }

    /// Takes more text, and returns the passages that it completes.
    pub fn read(&mut self, text: &str) -> Vec<Passage> {
        self.pending.push_str(text);
        if self.pending.len() < self.passage_bytes {
            return Vec::new();
        }
        if let Some(cut) = last_cut(&self.pending) {
            return vec![self.close_at(cut)];
        }
        // A cut is judged by whole lines, and `\r\n` is one line's end.
        let length = self.pending.trim_end_matches('\r').rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let length = if length > 0 || self.pending.len() < PASSAGE_BYTES { length } else { self.pending.len() - 1 };
        vec![self.stream(self.pending.floor_char_boundary(length))]
    }

    /// Ends the text.
    pub fn finish(mut self) -> Vec<Passage> {
        vec![self.close_at(self.pending.len())]
    }

    /// Ends a text that was broken off. Its last game is left out, unless that has its result.
    pub fn abandon(mut self) -> Vec<Passage> {
        self.pending.push_str("\n\n");
        vec![self.stream(self.pending.len())]
    }

    fn take_start(&mut self, length: usize) -> String {
        let mut rest = String::with_capacity(self.passage_bytes + self.passage_bytes / 4);
        rest.push_str(&self.pending[length..]);
        let mut text = std::mem::replace(&mut self.pending, rest);
        text.truncate(length);
        self.lines += count_lines(&text);
        text
    }

    fn stream(&mut self, length: usize) -> Passage {
        let lines_before = self.lines;
        let text = self.take_start(length);
        let (reader, lines_before) = self.reader.get_or_insert_with(|| (Reader::default(), lines_before));
        Passage(Content::Games(with_lines_before(reader.read(&text), || *lines_before)))
    }

    fn close_at(&mut self, cut: usize) -> Passage {
        let lines_before = self.lines;
        let text = self.take_start(cut);
        let Some((mut reader, lines_before)) = take(&mut self.reader) else {
            return Passage(Content::Text { text, lines_before });
        };
        let mut games = reader.read(&text);
        games.extend(reader.finish());
        Passage(Content::Games(with_lines_before(games, || lines_before)))
    }
}

impl Passage {
    /// One that was taken apart by [`text`](Passage::text), to reach another worker.
    pub fn of_text(text: String, lines_before: u64) -> Passage {
        Passage(Content::Text { text, lines_before })
    }

    /// With the number of lines before it. `None` if its games have had to be read already.
    pub fn text(&self) -> Option<(&str, u64)> {
        if let Content::Text { text, lines_before } = &self.0 { Some((text, *lines_before)) } else { None }
    }

    /// Calls `visit` with each game, in order.
    pub fn skim(self, mut visit: impl FnMut(&Skimmed<'_>)) {
        let (text, lines) = match self.0 {
            Content::Games(games) => return games.into_iter().for_each(|game| visit(&game.into())),
            Content::Text { text, lines_before } => (text, lines_before),
        };
        let mut start = text.len() - text.trim_start_matches(['\n', '\r', '\u{feff}']).len();
        while start < text.len() {
            let (before, rest) = text.split_at(start);
            let origin = Origin { lines, text: before };
            if let Some(plain) = PlainGame::starting(rest) {
                start += plain.text.len();
                visit(&Skimmed::of_plain(plain, origin));
            } else {
                let length = line_starts(rest).find(|&at| is_cut(rest, at)).unwrap_or(rest.len());
                start += length;
                read_from(&rest[..length], origin).into_iter().for_each(|game| visit(&game.into()));
            }
        }
    }
}

pub(super) fn read_from(text: &str, origin: Origin<'_>) -> Vec<Game> {
    with_lines_before(super::read(text), || origin.lines + count_lines(origin.text))
}

fn with_lines_before(mut games: Vec<Game>, count: impl Fn() -> u64) -> Vec<Game> {
    let mut known = None;
    for fault in games.iter_mut().filter_map(|game| game.fault.as_mut()) {
        fault.line += *known.get_or_insert_with(&count);
    }
    games
}

fn count_lines(text: &str) -> u64 {
    let bytes = text.as_bytes();
    // Short sums of bytes are what the compiler turns into vector code.
    let count = |(these, next): (&[u8], &[u8])| {
        let ends = |(&byte, &next): (&u8, &u8)| u8::from((byte == b'\n') | (byte == b'\r') & (next != b'\n'));
        u64::from(these.iter().zip(next).map(ends).fold(0, u8::wrapping_add))
    };
    let before_last: u64 = bytes.chunks(192).zip(bytes.get(1..).unwrap_or_default().chunks(192)).map(count).sum();
    before_last + u64::from(text.ends_with(['\n', '\r']))
}

fn line_starts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    text.match_indices('\n').map(|(at, _)| at + 1)
}

fn last_cut(text: &str) -> Option<usize> {
    line_starts(text).rev().find(|&at| is_cut(text, at))
}

/// Whether a new reader would go on from the start of this line as one that had read all before it: the line begins a
/// game, after a blank line and a line of moves.
fn is_cut(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    if !after.starts_with('[') || !(before.ends_with("\n\n") || before.ends_with("\n\r\n")) {
        return false;
    }
    let last_line = before.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
    let is_moves = last_line.ends_with(|last: char| last.is_ascii_digit() || "*+#!?O".contains(last))
        && !last_line.trim_start().starts_with(['[', '%'])
        && !last_line.contains([';', '"']);
    let first_line = after.split_once(['\n', '\r']).map(|(line, _)| line);
    is_moves && first_line.is_some_and(|line| tags::is_tag_line(line) && tags::starts_game(line))
}
