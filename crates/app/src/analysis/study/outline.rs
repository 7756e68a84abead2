//! A game as a move list: the main line in two columns, with comments and variations between its rows.

use outpost_rules::{Color, GameTree, NodeId, Position};
use outpost_tutor::words::move_number;

use super::CommentSide;
use crate::comment;

/// A page cannot draw many more and stay quick. The rest are still stored and exported.
const MOST_ITEMS: usize = 8_000;
const GLYPHS: [&str; 20] =
    ["", "!", "?", "!!", "??", "!?", "?!", "□", "", "", " =", "", "", " ∞", " ⩲", " ⩱", " ±", " ∓", " +−", " −+"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Row {
    Move {
        node: NodeId,
        /// Its place in the main line, from 0.
        ply: usize,
        /// Given where the move starts a row.
        number: Option<u32>,
        by: Color,
        san: String,
        glyphs: String,
    },
    /// A comment, or one variation with all that is nested in it.
    Aside(NodeId, Vec<Word>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    Move(NodeId, String),
    Comment(String),
    Bracket(&'static str),
}

impl Word {
    /// Whose comment stands at `index` among the words of an aside on `node`.
    pub fn owner(node: NodeId, words: &[Word], index: usize) -> (NodeId, CommentSide) {
        match (words[..index].last(), words.get(index + 1)) {
            (Some(Word::Move(earlier, _)), _) => (*earlier, CommentSide::After),
            (_, Some(Word::Move(next, _))) => (*next, CommentSide::Before),
            _ => (node, CommentSide::After),
        }
    }
}

impl Row {
    /// Whether it shows this move.
    pub fn holds(&self, wanted: NodeId) -> bool {
        match self {
            Row::Move { node, .. } => *node == wanted,
            Row::Aside(_, words) => words.iter().any(|word| matches!(word, Word::Move(node, _) if *node == wanted)),
        }
    }
}

fn glyphs(tree: &GameTree, node: NodeId) -> String {
    tree.notes(node)
        .iter()
        .flat_map(|notes| &notes.glyphs)
        .filter_map(|&glyph| GLYPHS.get(usize::from(glyph)))
        .copied()
        .collect()
}

fn remark(text: Option<&String>) -> Option<Word> {
    text.map(|text| comment::words(text)).filter(|words| !words.is_empty()).map(Word::Comment)
}

pub fn rows(tree: &GameTree) -> Vec<Row> {
    let aside = |node| Some(Row::Aside(node, vec![remark(tree.notes(node).map(|notes| &notes.comment))?]));
    let (mut rows, mut room) = (Vec::from_iter(aside(GameTree::ROOT)), MOST_ITEMS);
    for (ply, (before, node)) in tree.main_line().enumerate() {
        if room == 0 {
            rows.push(Row::Aside(node, vec![Word::Comment("The rest is too long to list.".into())]));
            break;
        }
        room -= 1;
        let starts_row = before.turn() == Color::White || !matches!(rows.last(), Some(Row::Move { .. }));
        let (number, san) = (starts_row.then(|| before.move_number()), tree.san(&before, node));
        rows.push(Row::Move { node, ply, number, by: before.turn(), san, glyphs: glyphs(tree, node) });
        rows.extend(aside(node));
        for &first in tree.parent(node).map_or(&[][..], |parent| &tree.children(parent)[1..]) {
            rows.push(Row::Aside(first, variation(tree, first, before, &mut room)));
        }
    }
    rows
}

fn variation(tree: &GameTree, first: NodeId, before: Position, room: &mut usize) -> Vec<Word> {
    enum Pending<'a> {
        /// A move, the position before it, and the variations on it.
        Move(NodeId, Position, &'a [NodeId]),
        Bracket(&'static str),
    }
    let (mut words, mut pending) = (Vec::new(), vec![Pending::Move(first, before, &[])]);
    while let Some(step) = pending.pop().filter(|_| *room > 0) {
        *room -= 1;
        let (node, before, others) = match step {
            Pending::Move(node, before, others) => (node, before, others),
            Pending::Bracket(bracket) => {
                words.push(Word::Bracket(bracket));
                continue;
            }
        };
        words.extend(remark(tree.notes(node).map(|notes| &notes.introduction)));
        let is_numbered = before.turn() == Color::White || !matches!(words.last(), Some(Word::Move(..)));
        let number = if is_numbered { move_number(&before) } else { String::new() };
        words.push(Word::Move(node, format!("{number}{}{}", tree.san(&before, node), glyphs(tree, node))));
        words.extend(remark(tree.notes(node).map(|notes| &notes.comment)));
        pending.extend(
            tree.children(node)
                .split_first()
                .map(|(&next, rest)| Pending::Move(next, tree.advance(&before, node), rest)),
        );
        pending.extend(
            others
                .iter()
                .rev()
                .flat_map(|&it| [Pending::Bracket(")"), Pending::Move(it, before, &[]), Pending::Bracket("(")]),
        );
    }
    words
}
