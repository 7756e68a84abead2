//! The export format.

use std::fmt;

use super::Game;
use crate::{Color, GameTree, NodeId, Position};

const LINE_WIDTH: usize = 79;

/// Move text, wrapped between words. A comment is one word, so that its own line breaks and spaces are kept.
#[derive(Default)]
struct Text {
    written: String,
    line_start: usize,
    opens_variation: bool,
}

impl Text {
    fn word(&mut self, parts: &[&str]) {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        if self.written.len() - self.line_start + length + 2 > LINE_WIDTH && !self.written.is_empty() {
            self.written.push('\n');
            self.line_start = self.written.len();
        } else if !self.written.is_empty() && parts != [")"] {
            self.written.push(' ');
        }
        self.written.extend(std::mem::take(&mut self.opens_variation).then_some('('));
        self.written.extend(parts.iter().copied());
    }

    /// Returns whether there was anything to write.
    fn comment(&mut self, comment: &str) -> bool {
        let comment = comment.trim();
        if !comment.is_empty() {
            // PGN has no way to write a closing brace inside a comment.
            self.word(&["{ ", &comment.replace('}', ")"), " }"]);
        }
        !comment.is_empty()
    }
}

/// What is left to write, kept on a list so that depth costs no stack.
enum Step {
    /// The moves that follow a node, whose position this is.
    After(NodeId, Position),
    /// A whole variation: its first move, and the position before that.
    Variation(NodeId, Position),
    Close,
}

fn move_text(tree: &GameTree) -> Text {
    let mut text = Text::default();
    let mut steps = vec![Step::After(GameTree::ROOT, *tree.start())];
    text.comment(tree.notes(GameTree::ROOT).map_or("", |notes| &notes.comment));
    let mut black_needs_number = true;
    while let Some(step) = steps.pop() {
        let (node, before, variations) = match step {
            Step::Close => {
                text.word(&[")"]);
                black_needs_number = true;
                continue;
            }
            Step::Variation(node, before) => {
                (text.opens_variation, black_needs_number) = (true, true);
                (node, before, &[][..])
            }
            Step::After(parent, before) => match tree.children(parent) {
                [] => continue,
                [node, variations @ ..] => (*node, before, variations),
            },
        };
        let Some(notes) = tree.notes(node) else { continue };
        text.comment(&notes.introduction);
        if before.turn() == Color::White || black_needs_number {
            text.word(&[&before.move_number().to_string(), before.turn().pick(". ", "... "), &tree.san(&before, node)]);
        } else {
            text.word(&[&tree.san(&before, node)]);
        }
        notes.glyphs.iter().for_each(|glyph| text.word(&["$", &glyph.to_string()]));
        black_needs_number = text.comment(&notes.comment);

        steps.push(Step::After(node, tree.advance(&before, node)));
        steps.extend(variations.iter().rev().flat_map(|&first| [Step::Close, Step::Variation(first, before)]));
    }
    text
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags.iter() {
            writeln!(
                f,
                "[{name} \"{}\"]",
                value.replace('\\', "\\\\").replace('"', "\\\"").replace(['\n', '\r'], " ")
            )?;
        }
        let mut text = move_text(&self.tree);
        text.word(&[self.tags.get("Result").unwrap_or("*")]);
        writeln!(f, "\n{}", text.written)
    }
}
