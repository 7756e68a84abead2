//! A game of which no more is read than is asked for.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use super::plain::PlainGame;
use super::splitter::{Origin, read_from};
use super::{Fault, Game};
use crate::{GameTree, Move, Position, Variant};

/// One game of a [`Passage`](super::Passage). Its tags cost next to nothing, and its moves are checked only as they are
/// replayed. It tells nothing that the whole [`Game`] would not.
pub struct Skimmed<'a> {
    plain: Option<(PlainGame<'a>, Origin<'a>)>,
    whole: OnceCell<Box<Game>>,
}

impl From<Game> for Skimmed<'_> {
    fn from(game: Game) -> Self {
        Skimmed { plain: None, whole: Box::new(game).into() }
    }
}

impl<'a> Skimmed<'a> {
    pub(super) fn of_plain(game: PlainGame<'a>, origin: Origin<'a>) -> Skimmed<'a> {
        Skimmed { plain: Some((game, origin)), whole: OnceCell::new() }
    }

    /// The value of a tag. One of the seven required tags may be missing here, where a [`Game`] says that it is unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        match &self.plain {
            Some((plain, _)) => plain.tag(name),
            None => self.whole().tags.get(name),
        }
    }

    /// Calls `visit` with each tag's name and value, in order.
    pub fn for_each_tag(&self, mut visit: impl FnMut(&str, &str)) {
        match &self.plain {
            Some((plain, _)) => plain.tags.iter().for_each(|(name, value)| visit(name, value)),
            None => self.whole().tags.iter().for_each(|(name, value)| visit(name, value)),
        }
    }

    /// Calls `visit` with each position of the main line and the move played there, until it breaks. The last position
    /// has no move, nor has one in which a side passes.
    pub fn replay<T>(&self, mut visit: impl FnMut(&Position, Option<Move>) -> ControlFlow<T>) -> Option<T> {
        self.try_replay(&mut visit).break_value()
    }

    fn try_replay<T>(&self, visit: &mut impl FnMut(&Position, Option<Move>) -> ControlFlow<T>) -> ControlFlow<T> {
        let mut played = 0;
        if let Some((plain, _)) = &self.plain {
            let mut position = Position::default();
            while let Some(mv) = plain.moves.get(played).and_then(|written| written.find(&position)) {
                visit(&position, Some(mv))?;
                position.play(mv);
                played += 1;
            }
            if played == plain.moves.len() {
                return visit(&position, None);
            }
        }
        // The reader may yet make sense of a move, and otherwise names the fault.
        let tree = &self.whole().tree;
        for (position, node) in tree.main_line().skip(played) {
            visit(&position, tree.move_to(node))?;
        }
        visit(&tree.end().0, None)
    }

    /// Its moves as they were written, with their comments and glyphs, if it is in the strict form: from the usual start,
    /// and with no variation.
    pub fn strict_move_text(&self) -> Option<&str> {
        self.plain.as_ref().map(|(plain, _)| &plain.text[plain.tag_bytes..])
    }

    /// The first fault, if reading has come upon one so far.
    pub fn fault(&self) -> Option<&Fault> {
        self.whole.get()?.fault.as_ref()
    }

    /// Reads all of it.
    pub fn whole(&self) -> &Game {
        self.whole.get_or_init(|| {
            let game = self.plain.as_ref().and_then(|(plain, origin)| read_from(plain.text, *origin).pop());
            Box::new(game.unwrap_or_else(|| Game::new(GameTree::new(Position::default()), Variant::Standard)))
        })
    }

    /// Its PGN, ending in one line break: as it was written if that is sound and strict, or else in the export format.
    pub fn to_pgn(&self) -> String {
        self.replay(|_, _| ControlFlow::<()>::Continue(()));
        let Some((plain, _)) = self.plain.as_ref().filter(|_| self.whole.get().is_none()) else {
            return self.whole().to_string();
        };
        let text = plain.text.trim_end().replace("\r\n", "\n").replace('\r', "\n");
        match plain.tag("Result").filter(|_| !plain.is_closed) {
            Some(result) => format!("{text} {result}\n"),
            None => text + "\n",
        }
    }
}
