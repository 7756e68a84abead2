//! The rows of a move list that has comments and variations.

use leptos::prelude::*;
use outpost_app::analysis::study::{AsidePart, CommentSide, OutlineRow};
use outpost_rules::NodeId;
use outpost_words::t;

use super::{move_button, moves_written};

/// No line ends between a bracket and its move.
fn belong_together((_, one): &(usize, &AsidePart), (_, next): &(usize, &AsidePart)) -> bool {
    matches!((one, next), (AsidePart::Bracket("("), AsidePart::Move(..)))
        || *next == &AsidePart::Bracket(")") && !matches!(one, AsidePart::Comment(_))
}

fn aside(node: NodeId, words: &[AsidePart], edit: Option<Callback<(NodeId, CommentSide)>>) -> AnyView {
    let mut depth = 0;
    let mut word = |&(index, word): &(usize, &AsidePart)| match word.clone() {
        AsidePart::Move(node, text) => view! {
            <button id=format!("move-{}", node.index()) class="branch" class:nested=depth != 0 tabindex="-1">
                {moves_written(&text)}
            </button>
        }
        .into_any(),
        AsidePart::Comment(text) => {
            let owner = AsidePart::owner(node, words, index);
            let change = move |_| {
                if let Some(edit) = edit {
                    edit.run(owner);
                }
            };
            view! {
                <span class="comment" dir="auto" title=edit.map(|_| t!("board-change-comment")) on:dblclick=change>
                    {text}
                </span>
            }
            .into_any()
        }
        AsidePart::Bracket(bracket) => {
            depth += if bracket == "(" { 1 } else { -1 };
            bracket.into_any()
        }
    };
    let run = |run: &[(usize, &AsidePart)]| match run {
        [only] => word(only),
        _ => view! { <span class="unbroken">{run.iter().map(&mut word).collect_view()}</span> }.into_any(),
    };
    let numbered: Vec<_> = words.iter().enumerate().collect();
    let runs = numbered.chunk_by(belong_together).map(run).collect_view();
    let is_variation = words.iter().any(|word| matches!(word, AsidePart::Move(..)));
    view! { <p class=if is_variation { "aside variation" } else { "aside" }>{runs}</p> }.into_any()
}

/// `mark` gives what stands beside the main line's move at a ply, and `edit` hears of a comment to be changed.
pub fn outline_row(
    row: OutlineRow,
    mark: &dyn Fn(usize) -> AnyView,
    edit: Option<Callback<(NodeId, CommentSide)>>,
) -> AnyView {
    match row {
        OutlineRow::Aside(node, words) => aside(node, &words, edit),
        OutlineRow::Move { node, ply, number, by, san, glyphs } => {
            let inside = view! {
                <span class="san">{moves_written(&san)}<span class="glyph">{glyphs}</span></span>
                {mark(ply)}
            };
            move_button(node.index(), number, by, inside.into_any())
        }
    }
}
