//! Builds one game from its tags and words. A fault ends the line that it is in, and the rest is still read.

use super::token::{self, Word};
use super::{Cause, Fault, Game, MOST_MOVES, MOST_NESTING, MOST_TAGS, Tags};
use crate::{GameTree, MoveError, NodeId, Outcome, Position, Variant};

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
    fn at((node, position): (NodeId, Position), opened_on_line: u64) -> Cursor {
        Cursor { node, position, fork: None, introduction: String::new(), opened_on_line, broken: false }
    }
}

pub(super) struct Builder {
    game: Game,
    /// The main line, then each open variation. Empty until the tags are over.
    cursors: Vec<Cursor>,
    /// Variations that are open but are not being read.
    skipped_nesting: usize,
    variant_line: u64,
    fen_line: u64,
    result: Option<&'static str>,
    has_move_text: bool,
}

impl Default for Builder {
    fn default() -> Builder {
        let game = Game {
            tags: Tags::default(),
            variant: Variant::Standard,
            tree: GameTree::new(Position::default()),
            fault: None,
        };
        Builder {
            game,
            cursors: Vec::new(),
            skipped_nesting: 0,
            variant_line: 0,
            fen_line: 0,
            result: None,
            has_move_text: false,
        }
    }
}

impl Builder {
    pub fn is_blank(&self) -> bool {
        !self.has_move_text && self.game.tags.iter().len() == 0
    }

    pub fn has_move_text(&self) -> bool {
        self.has_move_text
    }

    pub fn has_tag(&self, name: &str) -> bool {
        self.game.tags.get(name).is_some()
    }

    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    /// Whether a move numbered 1 cannot belong to this game.
    pub fn is_past_move_one(&self) -> bool {
        matches!(&self.cursors[..], [main] if main.position.move_number() > 1 && main.fork.is_some() && !self.has_tag("FEN"))
    }

    pub fn report(&mut self, line: u64, cause: Cause) {
        self.game.fault.get_or_insert(Fault { line, cause });
    }

    /// Reports a fault, and reads no more of the game's moves.
    pub fn give_up(&mut self, line: u64, cause: Cause) {
        self.begin_moves();
        self.report(line, cause);
        self.cursors.iter_mut().for_each(|cursor| cursor.broken = true);
    }

    pub fn tag(&mut self, line: u64, name: &str, value: String) {
        if self.game.tags.iter().len() >= MOST_TAGS {
            return self.report(line, Cause::TooManyTags);
        }
        if name.eq_ignore_ascii_case("Variant") {
            self.variant_line = line;
        } else if name.eq_ignore_ascii_case("FEN") {
            self.fen_line = line;
        }
        self.game.tags.set(name, value);
    }

    pub fn comment(&mut self, text: &str) {
        let place = match &mut self.cursors[..] {
            [] => &mut self.game.tree.notes_mut(GameTree::ROOT).comment,
            [.., cursor] if cursor.broken || self.skipped_nesting > 0 => return,
            [_, .., cursor] if cursor.fork.is_none() => &mut cursor.introduction,
            [.., cursor] => &mut self.game.tree.notes_mut(cursor.node).comment,
        };
        append(place, text);
    }

    pub fn word(&mut self, line: u64, word: Word<'_>) {
        self.begin_moves();
        let (is_main_line, tree) = (self.cursors.len() == 1 && self.skipped_nesting == 0, &mut self.game.tree);
        let Some(cursor) = self.cursors.last_mut() else { return };
        let (mv, glyph) = match word {
            Word::Result(result) if is_main_line => return self.result = Some(result),
            _ if cursor.broken || self.skipped_nesting > 0 => return,
            Word::Result(_) | Word::Nothing => return,
            Word::Glyph(_) if cursor.fork.is_none() => return,
            Word::Glyph(glyph) => return tree.notes_mut(cursor.node).glyphs.push(glyph),
            _ if tree.move_count() >= MOST_MOVES => return self.give_up(line, Cause::TooManyMoves),
            Word::NullMove => (Ok(None), None),
            Word::Move(text, glyph) => (cursor.position.parse_move(text).map(Some), glyph),
        };
        match mv.and_then(|mv| tree.add(cursor.node, &cursor.position, mv)) {
            Ok(node) => {
                cursor.fork = Some((cursor.node, cursor.position));
                (cursor.node, cursor.position) = (node, tree.advance(&cursor.position, node));
                tree.notes_mut(node).introduction = std::mem::take(&mut cursor.introduction);
                tree.notes_mut(node).glyphs.extend(glyph);
            }
            Err(error) => {
                cursor.broken = true;
                self.report(line, shorten(error).into());
            }
        }
    }

    pub fn open_variation(&mut self, line: u64) {
        self.begin_moves();
        if self.cursors.len() > MOST_NESTING {
            self.report(line, Cause::TooDeep);
        }
        let readable = self
            .cursors
            .last()
            .filter(|it| !it.broken && self.skipped_nesting == 0 && self.cursors.len() <= MOST_NESTING);
        if readable.is_some_and(|cursor| cursor.fork.is_none()) {
            self.report(line, Cause::EarlyVariation);
            return self.skipped_nesting += 1;
        }
        match readable.and_then(|cursor| cursor.fork) {
            Some(fork) => self.cursors.push(Cursor::at(fork, line)),
            None => self.skipped_nesting += 1,
        }
    }

    pub fn close_variation(&mut self, line: u64) {
        if self.skipped_nesting > 0 {
            self.skipped_nesting -= 1;
        } else if self.cursors.len() <= 1 {
            self.report(line, Cause::StrayParenthesis);
        } else if let Some(closed) = self.cursors.pop() {
            self.comment(&closed.introduction);
        }
    }

    /// `None` if there was no game, only comments or other text.
    pub fn finish(mut self) -> Option<Game> {
        if self.is_blank() {
            return None;
        }
        self.begin_moves();
        if let Some(open) = self.cursors.get(1) {
            self.report(open.opened_on_line, Cause::OpenVariation);
        }
        let tagged = self.game.tags.get("Result").and_then(token::result);
        let result = [tagged, self.result].into_iter().flatten().find(|&result| result != "*");
        let on_the_board = || match self.game.tree.end().1? {
            outcome @ (Outcome::Checkmate { .. } | Outcome::Stalemate) => Some(super::result(outcome.winner())),
            _ => None,
        };
        self.game.tags.set("Result", result.or_else(on_the_board).unwrap_or("*").into());
        self.game.tags.complete_roster();
        Some(self.game)
    }

    fn begin_moves(&mut self) {
        if std::mem::replace(&mut self.has_move_text, true) {
            return;
        }
        let settled = self.game.tags.settle_start();
        let (start, variant) = settled.clone().unwrap_or_default();
        let comment = std::mem::take(self.game.tree.notes_mut(GameTree::ROOT));
        (self.game.tree, self.game.variant) = (GameTree::new(start), variant);
        *self.game.tree.notes_mut(GameTree::ROOT) = comment;
        self.cursors.push(Cursor::at((GameTree::ROOT, start), 0));
        if let Err(cause) = settled {
            self.give_up(if matches!(cause, Cause::Variant(_)) { self.variant_line } else { self.fen_line }, cause);
        }
    }
}

fn append(comment: &mut String, more: &str) {
    if !more.trim().is_empty() {
        comment.extend((!comment.is_empty()).then_some(' '));
        comment.push_str(more.trim());
    }
}

/// Keeps a huge word out of the message.
fn shorten(error: MoveError) -> MoveError {
    match error {
        MoveError::Unreadable(text) => MoveError::Unreadable(text.chars().take(40).collect()),
        other => other,
    }
}
