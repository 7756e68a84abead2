//! A game as a move list: the main line in two columns, with comments and variations between its rows.

use outpost_rules::{Color, GameTree, NodeId, Position};
use outpost_tutor::notation::move_number;

use super::CommentSide;
use crate::comment;

/// A page cannot draw many more and stay quick. The rest are still stored and exported.
pub(super) const MOST_MOVES_LISTED: usize = 8_000;
/// Many fonts lack the single signs for an edge.
const GLYPHS: [&str; 20] =
    ["", "!", "?", "!!", "??", "!?", "?!", "□", "", "", " =", "", "", " ∞", " +=", " =+", " ±", " ∓", " +−", " −+"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum OutlineRow {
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
    Aside(NodeId, Vec<AsidePart>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AsidePart {
    Move(NodeId, String),
    Comment(String),
    Bracket(&'static str),
}

impl AsidePart {
    /// Whose comment stands at `index` among the words of an aside on `node`.
    pub fn owner(node: NodeId, words: &[AsidePart], index: usize) -> (NodeId, CommentSide) {
        match (words[..index].last(), words.get(index + 1)) {
            (Some(AsidePart::Move(earlier, _)), _) => (*earlier, CommentSide::After),
            (_, Some(AsidePart::Move(next, _))) => (*next, CommentSide::Before),
            _ => (node, CommentSide::After),
        }
    }
}

impl OutlineRow {
    pub(super) fn is_comment_on(&self, node: NodeId) -> bool {
        matches!(self, OutlineRow::Aside(of, parts) if *of == node && matches!(parts[..], [AsidePart::Comment(_)]))
    }

    /// Whether it shows this move.
    pub fn holds(&self, wanted: NodeId) -> bool {
        match self {
            OutlineRow::Move { node, .. } => *node == wanted,
            OutlineRow::Aside(_, words) => {
                words.iter().any(|word| matches!(word, AsidePart::Move(node, _) if *node == wanted))
            }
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

fn remark(text: Option<&String>) -> Option<AsidePart> {
    text.map(|text| comment::words(text)).filter(|words| !words.is_empty()).map(AsidePart::Comment)
}

pub fn rows(tree: &GameTree) -> Vec<OutlineRow> {
    let aside = |node| Some(OutlineRow::Aside(node, vec![remark(tree.notes(node).map(|notes| &notes.comment))?]));
    let (mut rows, mut room) = (Vec::from_iter(aside(GameTree::ROOT)), MOST_MOVES_LISTED);
    for (ply, (before, node)) in tree.main_line().enumerate() {
        if room == 0 {
            break;
        }
        room -= 1;
        let starts_row = before.turn() == Color::White || !matches!(rows.last(), Some(OutlineRow::Move { .. }));
        let (number, san) = (starts_row.then(|| before.move_number()), tree.san(&before, node));
        rows.push(OutlineRow::Move { node, ply, number, by: before.turn(), san, glyphs: glyphs(tree, node) });
        rows.extend(aside(node));
        for &first in tree.parent(node).map_or(&[][..], |parent| &tree.children(parent)[1..]) {
            rows.push(OutlineRow::Aside(first, variation(tree, first, before, &mut room)));
        }
    }
    rows
}

fn variation(tree: &GameTree, first: NodeId, before: Position, room: &mut usize) -> Vec<AsidePart> {
    enum Ahead<'a> {
        /// A move, the position before it, and the variations on it.
        Move(NodeId, Position, &'a [NodeId]),
        Bracket(&'static str),
    }
    let (mut words, mut ahead) = (Vec::new(), vec![Ahead::Move(first, before, &[])]);
    while let Some(step) = ahead.pop().filter(|_| *room > 0) {
        let (node, before, others) = match step {
            Ahead::Move(node, before, others) => (node, before, others),
            Ahead::Bracket(bracket) => {
                words.push(AsidePart::Bracket(bracket));
                continue;
            }
        };
        *room -= 1;
        words.extend(remark(tree.notes(node).map(|notes| &notes.introduction)));
        let is_numbered = before.turn() == Color::White || !matches!(words.last(), Some(AsidePart::Move(..)));
        let number = if is_numbered { move_number(&before) + " " } else { String::new() };
        words.push(AsidePart::Move(node, format!("{number}{}{}", tree.san(&before, node), glyphs(tree, node))));
        words.extend(remark(tree.notes(node).map(|notes| &notes.comment)));
        ahead.extend(
            tree.children(node).split_first().map(|(&next, rest)| Ahead::Move(next, tree.advance(&before, node), rest)),
        );
        ahead.extend(
            others
                .iter()
                .rev()
                .flat_map(|&it| [Ahead::Bracket(")"), Ahead::Move(it, before, &[]), Ahead::Bracket("(")]),
        );
    }
    words
}
