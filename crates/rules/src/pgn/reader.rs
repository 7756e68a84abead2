//! Cuts text into lines, and lines into tags, comments and words, and decides where each game ends.

use std::mem::take;

use super::builder::Builder;
use super::tags::parse_tag;
use super::token::{Word, classify, split_word};
use super::{Cause, Game, MOST_GAME_BYTES};
use crate::{MoveError, Position};

/// Reads PGN from pieces of text cut anywhere, holding only the current game in memory.
#[derive(Default)]
pub struct Reader {
    partial_line: String,
    after_carriage_return: bool,
    line: u64,
    after_blank_line: bool,
    /// The line on which the open comment began, and its text so far.
    comment: Option<(u64, String)>,
    game: Builder,
    game_bytes: usize,
    finished: Vec<Game>,
}

impl Reader {
    /// Takes more text, and returns the games that it completes.
    pub fn read(&mut self, text: &str) -> Vec<Game> {
        for piece in text.split_inclusive(['\n', '\r']) {
            let ends_crlf = std::mem::replace(&mut self.after_carriage_return, piece.ends_with('\r')) && piece == "\n";
            if self.partial_line.len() <= MOST_GAME_BYTES {
                self.partial_line.push_str(&piece[..piece.ceil_char_boundary(MOST_GAME_BYTES + 1)]);
            }
            if ends_crlf {
                self.partial_line.clear();
            } else if piece.ends_with(['\n', '\r']) {
                self.end_line();
            }
        }
        take(&mut self.finished)
    }

    /// Ends the text, and returns the games that were still open.
    pub fn finish(mut self) -> Vec<Game> {
        self.end_line();
        self.end_game();
        self.finished
    }

    fn end_line(&mut self) {
        let mut buffer = take(&mut self.partial_line);
        // Files joined together leave byte order marks in the middle, and old editors an end-of-file character.
        let line = buffer.trim_matches(['\n', '\r', '\u{feff}', '\u{1a}', '\0']);
        self.line += 1;
        let starts_game = line.trim_start().starts_with("[Event ");
        if starts_game && (self.comment.is_some() && self.after_blank_line || self.game_bytes > MOST_GAME_BYTES) {
            self.end_game();
        }
        self.game_bytes = if self.game.is_blank() && self.comment.is_none() { 0 } else { self.game_bytes };
        self.game_bytes = self.game_bytes.saturating_add(buffer.len());
        if self.game_bytes > MOST_GAME_BYTES {
            self.comment = None;
            self.game.give_up(self.line, Cause::TooLong);
        } else if self.comment.is_some() || !line.starts_with('%') {
            self.read_line(line);
        }
        self.after_blank_line = line.trim().is_empty();
        buffer.clear();
        self.partial_line = buffer;
    }

    fn read_line(&mut self, line: &str) {
        if self.comment.is_none() && self.game.is_over() && line.trim().is_empty() {
            return self.end_game();
        }
        let (mut rest, mut at_line_start) = (self.continue_comment(line), true);
        loop {
            rest = rest.trim_start();
            let Some(first) = rest.chars().next() else { return };
            let after = &rest[first.len_utf8()..];
            if self.game.is_over() && !"{;".contains(first) {
                self.end_game();
            }
            rest = match first {
                '{' => {
                    self.comment = Some((self.line, String::new()));
                    self.continue_comment(after)
                }
                // A brace would end the comment early when it is written back.
                ';' => return self.game.comment(&after.replace('}', ")")),
                '[' => self.read_tag(after),
                _ if self.game.is_blank() && !starts_with_a_move(rest) => return,
                '(' => {
                    self.game.open_variation(self.line);
                    after
                }
                ')' => {
                    self.game.close_variation(self.line);
                    after
                }
                _ => self.read_word(rest, at_line_start),
            };
            at_line_start = false;
        }
    }

    /// Adds to the open comment, if there is one, and returns the text after it.
    fn continue_comment<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((_, comment)) = &mut self.comment else { return text };
        let Some((inside, after)) = text.split_once('}') else {
            comment.extend([text, "\n"]);
            return "";
        };
        comment.push_str(inside);
        self.game.comment(comment);
        self.comment = None;
        after
    }

    fn read_tag<'a>(&mut self, text: &'a str) -> &'a str {
        // Bare words in brackets are a tag only ahead of the moves.
        let is_quoted = |name: &str| text.trim_start()[name.len()..].trim_start().starts_with(['"', '“', '„']);
        let among_tags = !self.game.has_move_text() && !self.game.is_blank();
        match parse_tag(text).filter(|tag| among_tags || is_quoted(tag.0) || tag.0 == "FEN" || tag.0 == "Event") {
            Some((name, value, after)) => {
                let repeats = self.game.has_tag(name) && (self.after_blank_line || name == "Event");
                if self.game.has_move_text() || repeats {
                    self.end_game();
                }
                self.game.tag(self.line, name, value);
                after
            }
            None if self.game.is_blank() => "",
            None => {
                let (inside, after) = text.split_once(']').unwrap_or((text, ""));
                self.game.report(self.line, Cause::Tag(format!("[{}]", inside.chars().take(40).collect::<String>())));
                if among_tags { "" } else { after }
            }
        }
    }

    fn read_word<'a>(&mut self, text: &'a str, at_line_start: bool) -> &'a str {
        let (word, after) = split_word(text);
        let (number, kind) = classify(word);
        if at_line_start && number == Some("1") && self.game.is_past_move_one() && starts_with_a_move(text) {
            self.end_game();
        } else if at_line_start && self.after_blank_line && self.game.has_move_text() && is_prose(text) {
            return "";
        }
        self.game.word(self.line, kind);
        after
    }

    fn end_game(&mut self) {
        if let Some((line, text)) = self.comment.take() {
            self.game.comment(&text);
            self.game.report(line, Cause::OpenComment);
        }
        self.finished.extend(take(&mut self.game).finish());
        self.game_bytes = 0;
    }
}

/// The first word that is more than a move number, and whether a number came before it.
fn first_word(mut text: &str) -> (bool, Word<'_>) {
    let mut numbered = false;
    for _ in 0..3 {
        let (word, after) = split_word(text.trim_start());
        let (number, kind) = classify(word);
        numbered |= number.is_some();
        if kind != Word::Nothing {
            return (numbered, kind);
        }
        text = after;
    }
    (numbered, Word::Nothing)
}

/// Whether text that no tag introduces is a game, and not a title or a remark.
fn starts_with_a_move(text: &str) -> bool {
    match first_word(text) {
        (numbered, Word::Move(word, _)) => match Position::default().parse_move(word) {
            Err(MoveError::Unreadable(_)) => false,
            result => numbered || result.is_ok(),
        },
        (numbered, word) => numbered && word == Word::NullMove,
    }
}

/// Whether a line starts with a plain word, as a remark between two games does.
fn is_prose(text: &str) -> bool {
    let is_unreadable = |word| matches!(Position::default().parse_move(word), Err(MoveError::Unreadable(_)));
    matches!(first_word(text), (false, Word::Move(word, _)) if is_unreadable(word) && !word.contains(|it: char| it.is_ascii_digit()))
}
