//! The analysis board: a game with variations, and a place in it.

mod comment;
mod outline;

use outpost_rules::{GameTree, History, Move, NodeId, Position, pgn};

pub use self::outline::{Row, Word};
use crate::board::Shape;

const UNDO_STEPS: usize = 30;

/// A line being shown from the cursor, which is not part of the game unless it is played on.
#[derive(Clone, Debug)]
struct Detour {
    moves: Vec<Move>,
    shown: usize,
}

#[derive(Clone, Debug)]
pub struct Study {
    game: pgn::Game,
    cursor: NodeId,
    detour: Option<Detour>,
    /// The tree and the cursor before each deletion or promotion.
    earlier: Vec<(GameTree, NodeId)>,
    revision: u32,
}

impl Study {
    pub fn new(game: pgn::Game) -> Study {
        Study { game, cursor: GameTree::ROOT, detour: None, earlier: Vec::new(), revision: 0 }
    }

    pub fn game(&self) -> &pgn::Game {
        &self.game
    }

    /// Rises with each change to the game itself.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The play that leads to the position on the board.
    pub fn history(&self) -> History {
        let mut history = self.game.tree.history(self.cursor);
        let _ = self.shown_detour().iter().try_for_each(|&mv| history.play(mv));
        history
    }

    pub fn position(&self) -> Position {
        *self.history().position()
    }

    /// How many moves of the main line have been played, if the board shows a position on it.
    pub fn main_ply(&self) -> Option<usize> {
        let (tree, path) = (&self.game.tree, self.game.tree.path(self.cursor));
        let is_main =
            |&node: &NodeId| tree.parent(node).is_some_and(|parent| tree.children(parent).first() == Some(&node));
        (self.detour.is_none() && path.iter().all(is_main)).then_some(path.len())
    }

    pub fn is_on_detour(&self) -> bool {
        self.detour.is_some()
    }

    pub fn go(&mut self, node: NodeId) {
        (self.cursor, self.detour) = (node, None);
    }

    /// Goes to the position after so many moves of the main line, or to its end.
    pub fn go_to_ply(&mut self, ply: usize) {
        self.go(self.game.tree.main_line().take(ply).last().map_or(GameTree::ROOT, |(_, node)| node));
    }

    pub fn can_go_back(&self) -> bool {
        self.cursor != GameTree::ROOT || self.detour.is_some()
    }

    pub fn can_go_forward(&self) -> bool {
        self.detour.as_ref().map_or(!self.game.tree.children(self.cursor).is_empty(), |it| it.shown < it.moves.len())
    }

    pub fn back(&mut self) {
        match &mut self.detour {
            Some(Detour { shown: shown @ 2.., .. }) => *shown -= 1,
            Some(_) => self.detour = None,
            None => self.cursor = self.game.tree.parent(self.cursor).unwrap_or(self.cursor),
        }
    }

    pub fn forward(&mut self) {
        match &mut self.detour {
            Some(detour) => detour.shown = detour.moves.len().min(detour.shown + 1),
            None => self.cursor = self.game.tree.children(self.cursor).first().copied().unwrap_or(self.cursor),
        }
    }

    /// Goes to the next of the moves that were tried in place of the last one, round and round.
    pub fn next_variation(&mut self) {
        let siblings = self.game.tree.parent(self.cursor).map_or(&[][..], |parent| self.game.tree.children(parent));
        if let Some(place) = siblings.iter().position(|&node| node == self.cursor) {
            self.go(siblings[(place + 1) % siblings.len()]);
        }
    }

    /// Shows the first move of a line from the main line's position after `ply` moves. The game is not changed.
    pub fn show_line(&mut self, ply: usize, moves: Vec<Move>) {
        self.go_to_ply(ply);
        self.detour = (!moves.is_empty()).then_some(Detour { moves, shown: 1 });
    }

    /// Plays a legal move, as a variation unless the game has it already.
    pub fn play(&mut self, mv: Move) {
        let (known, mut node) = (self.game.tree.move_count(), self.cursor);
        if known >= pgn::MOST_MOVES || !self.position().is_legal(mv) {
            return;
        }
        for mv in [self.shown_detour(), &[mv]].concat() {
            node = self.game.tree.play(node, mv).unwrap_or(node);
        }
        self.go(node);
        if self.game.tree.move_count() > known {
            self.note_addition();
        }
    }

    /// Makes the line on the board the main line.
    pub fn promote(&mut self) {
        if self.main_ply().is_none() && self.detour.is_none() {
            self.remember();
            self.game.tree.promote(self.cursor);
        }
    }

    /// Deletes the last move and all that follows it.
    pub fn remove(&mut self) {
        if let Some(parent) = self.game.tree.parent(self.cursor).filter(|_| self.detour.is_none()) {
            self.remember();
            self.game.tree.remove(self.cursor);
            self.cursor = parent;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Takes back the last deletion or promotion.
    pub fn undo(&mut self) {
        if let Some((tree, cursor)) = self.earlier.pop() {
            self.game.tree = tree;
            self.go(cursor);
            self.revision += 1;
        }
    }

    /// The words of the comment at the cursor, without its clocks, scores and arrows.
    pub fn comment(&self) -> String {
        comment::words(self.whole_comment())
    }

    pub fn set_comment(&mut self, words: &str) {
        if words.trim() != self.comment() {
            self.game.tree.annotate(self.cursor, |notes| notes.comment = comment::with_words(&notes.comment, words));
            self.note_addition();
        }
    }

    /// The arrows and circles that the game's annotator drew here.
    pub fn shapes(&self) -> Vec<Shape> {
        if self.detour.is_some() { Vec::new() } else { comment::shapes(self.whole_comment()) }
    }

    /// The game laid out for a move list.
    pub fn outline(&self) -> Vec<Row> {
        outline::rows(&self.game.tree)
    }

    /// The game as briefly as it can be written, for a link.
    pub fn compact_pgn(&self) -> String {
        let is_known = |line: &&str| !["\"?\"]", "\"????.??.??\"]", "\"*\"]"].iter().any(|end| line.ends_with(end));
        let text = self.game.to_string();
        text.lines().filter(is_known).collect::<Vec<_>>().join("\n").trim().into()
    }

    fn whole_comment(&self) -> &str {
        self.game.tree.notes(self.cursor).map_or("", |notes| &notes.comment)
    }

    fn shown_detour(&self) -> &[Move] {
        self.detour.as_ref().map_or(&[], |detour| &detour.moves[..detour.shown])
    }

    /// Going back to an earlier tree would now lose something.
    fn note_addition(&mut self) {
        self.earlier.clear();
        self.revision += 1;
    }

    fn remember(&mut self) {
        self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS));
        self.earlier.push((self.game.tree.clone(), self.cursor));
        self.revision += 1;
    }
}

pub(crate) use self::comment::words as comment_words;
