use leptos::prelude::*;
use outpost_app::settings::{TextPart, text_parts};
use outpost_words::notation::{letters, spelled};

use crate::storage::Settings;

fn set(parts: Vec<TextPart>) -> AnyView {
    let part = |part| match part {
        TextPart::Plain(text) => text.to_string().into_any(),
        TextPart::Numbered(parts) => view! { <span class="numbered">{set(parts)}</span> }.into_any(),
        TextPart::Piece(role) => view! {
            <span class="figurine" data-piece=role.letter()>
                <span>{letters().of(role)}</span>
            </span>
        }
        .into_any(),
    };
    parts.into_iter().map(part).collect_view().into_any()
}

/// A move or a line in standard notation, as the player likes it written.
pub fn moves_written(standard: &str) -> AnyView {
    written(spelled(standard))
}

/// A message with moves in it, as the player likes them written. Under a figurine the letter stays, for screen readers.
pub fn written(text: String) -> AnyView {
    let parts = text_parts(&text, letters(), expect_context::<Settings>().get_untracked().figurines);
    if let [TextPart::Plain(_)] = parts[..] { text.into_any() } else { set(parts) }
}
