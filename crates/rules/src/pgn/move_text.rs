//! Builds a game's tree from its move text. A fault ends the line that it is in, and the rest is still read.

use std::borrow::Cow;
use std::mem::take;

use super::language::Language;
use super::token::{Glyphs, Word};
use super::{Cause, Fault, MOST_MOVES, MOST_NESTING};
use crate::{GameTree, Move, MoveError, NodeId, Position};

#[derive(Clone)]
pub(super) enum Item<'a> {
    Word(Word<'a>),
    Comment(Cow<'a, str>),
    OpenVariation,
    CloseVariation,
    /// A fault in the text around the moves.
    Fault(Cause),
    /// A fault after which no more moves are read.
    Stop(Cause),
}

impl Item<'_> {
    pub fn into_owned(self) -> Item<'static> {
        match self {
            Item::Word(word) => Item::Word(word.into_owned()),
            Item::Comment(text) => Item::Comment(text.into_owned().into()),
            Item::OpenVariation => Item::OpenVariation,
            Item::CloseVariation => Item::CloseVariation,
            Item::Fault(cause) => Item::Fault(cause),
            Item::Stop(cause) => Item::Stop(cause),
        }
    }
}

/// The end of the main line or of an open variation.
struct Cursor {
    node: NodeId,
    position: Position,
    /// Where the last move was played from, which is where a variation on it starts.
    fork: Option<(NodeId, Position)>,
    /// A comment that waits for the variation's first move.
    introduction: String,
    opened_on_line: u64,
    broken: bool,
}

impl Cursor {
    fn at(node: NodeId, position: Position, opened_on_line: u64) -> Cursor {
        Cursor { node, position, fork: None, introduction: String::new(), opened_on_line, broken: false }
    }
}

pub(super) struct MoveText {
    tree: GameTree,
    /// `None` is English.
    language: Option<&'static Language>,
    main: Cursor,
    /// The open variations, the innermost last.
    variations: Vec<Cursor>,
    /// Variations that are open but are not being read.
    skipped_nesting: usize,
    result: Option<&'static str>,
    fault: Option<Fault>,
    has_bad_move: bool,
}

impl MoveText {
    pub fn new(start: Position, language: Option<&'static Language>) -> MoveText {
        MoveText {
            tree: GameTree::new(start),
            language,
            main: Cursor::at(GameTree::ROOT, start, 0),
            variations: Vec::new(),
            skipped_nesting: 0,
            result: None,
            fault: None,
            has_bad_move: false,
        }
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// The result that ended the main line.
    pub fn result(&self) -> Option<&'static str> {
        self.result
    }

    pub fn has_bad_move(&self) -> bool {
        self.has_bad_move
    }

    pub fn is_in_main_line(&self) -> bool {
        self.variations.is_empty() && self.skipped_nesting == 0
    }

    /// The number of the move that the main line has reached.
    pub fn move_number(&self) -> u32 {
        self.main.position.move_number()
    }

    pub fn take(&mut self, line: u64, item: &Item<'_>) {
        match item {
            Item::Word(word) => self.word(line, word),
            Item::Comment(text) => self.comment(text),
            Item::OpenVariation => self.open_variation(line),
            Item::CloseVariation => self.close_variation(line),
            Item::Fault(cause) => self.report(line, cause.clone()),
            Item::Stop(cause) => self.stop(line, cause.clone()),
        }
    }

    /// The tree, and the first fault.
    pub fn finish(mut self) -> (GameTree, Option<Fault>) {
        if let Some(open) = self.variations.first() {
            self.report(open.opened_on_line, Cause::OpenVariation);
        }
        (self.tree, self.fault)
    }

    fn cursor(&self) -> &Cursor {
        self.variations.last().unwrap_or(&self.main)
    }

    fn is_skipping(&self) -> bool {
        self.cursor().broken || self.skipped_nesting > 0
    }

    fn report(&mut self, line: u64, cause: Cause) {
        self.fault.get_or_insert(Fault { line, cause });
    }

    fn stop(&mut self, line: u64, cause: Cause) {
        self.report(line, cause);
        self.main.broken = true;
        for variation in &mut self.variations {
            variation.broken = true;
        }
    }

    fn comment(&mut self, text: &str) {
        if self.is_skipping() {
            return;
        }
        let place = match self.variations.last_mut() {
            Some(variation) if variation.fork.is_none() => &mut variation.introduction,
            Some(variation) => &mut self.tree.notes_mut(variation.node).comment,
            None => &mut self.tree.notes_mut(self.main.node).comment,
        };
        append_comment(place, text);
    }

    fn word(&mut self, line: u64, word: &Word<'_>) {
        match word {
            Word::Result(result) if self.is_in_main_line() => self.result = Some(result),
            _ if self.is_skipping() => {}
            Word::Result(_) | Word::Nothing => {}
            Word::Glyph(_) if self.cursor().fork.is_none() => {}
            Word::Glyph(glyph) => self.tree.notes_mut(self.cursor().node).glyphs.push(*glyph),
            _ if self.tree.move_count() >= MOST_MOVES => self.stop(line, Cause::TooManyMoves),
            Word::NullMove => self.play(line, Ok(None), Glyphs::default()),
            Word::Move(text, glyphs) => self.play(line, self.parse_move(text).map(Some), *glyphs),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let position = &self.cursor().position;
        let parsed = match self.language.map(|language| language.translate(text)) {
            None => position.parse_move(text),
            Some(Some(english)) => position.parse_move(&english),
            Some(None) => Err(MoveError::Unreadable(String::new())),
        };
        // The message quotes the move as it was written, and not all of a huge word.
        parsed.map_err(|error| error.quoting(text.chars().take(40).collect()))
    }

    fn play(&mut self, line: u64, mv: Result<Option<Move>, MoveError>, glyphs: Glyphs) {
        let cursor = self.variations.last_mut().unwrap_or(&mut self.main);
        match mv.and_then(|mv| self.tree.add(cursor.node, &cursor.position, mv)) {
            Ok(node) => {
                cursor.fork = Some((cursor.node, cursor.position));
                cursor.position = self.tree.advance(&cursor.position, node);
                cursor.node = node;
                let notes = self.tree.notes_mut(node);
                notes.introduction = take(&mut cursor.introduction);
                notes.glyphs.extend(glyphs.into_iter().flatten());
            }
            Err(error) => {
                cursor.broken = true;
                self.has_bad_move = true;
                self.report(line, error.into());
            }
        }
    }

    fn open_variation(&mut self, line: u64) {
        if self.variations.len() >= MOST_NESTING {
            self.report(line, Cause::TooDeep);
        } else if !self.is_skipping() {
            if let Some((node, position)) = self.cursor().fork {
                self.variations.push(Cursor::at(node, position, line));
                return;
            }
            self.report(line, Cause::EarlyVariation);
        }
        self.skipped_nesting += 1;
    }

    fn close_variation(&mut self, line: u64) {
        if self.skipped_nesting > 0 {
            self.skipped_nesting -= 1;
        } else if let Some(closed) = self.variations.pop() {
            self.comment(&closed.introduction);
        } else {
            self.report(line, Cause::StrayParenthesis);
        }
    }
}

pub(super) fn append_comment(comment: &mut String, more: &str) {
    let more = more.trim();
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
