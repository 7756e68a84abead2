//! An annotated game, to print.

use leptos::prelude::*;
use outpost_app::analysis::study::AsidePart;
use outpost_rules::{Color, pgn};
use outpost_words::analysis::{Block, Handout};
use outpost_words::notation::spelled;
use outpost_words::t;

use crate::widgets::{Paper, PaperDiagram, dead_end};

fn word(word: AsidePart) -> AnyView {
    match word {
        AsidePart::Move(_, text) => view! {
            <span class="variation">{spelled(&text)}</span>
            " "
        }
        .into_any(),
        AsidePart::Comment(text) => view! {
            <span dir="auto">{text}</span>
            " "
        }
        .into_any(),
        AsidePart::Bracket(bracket) => format!("{bracket} ").into_any(),
    }
}

pub fn screen(text: &str, bottom: Color) -> AnyView {
    let Some(Handout { title, details, blocks }) = pgn::read(text).first().map(Handout::of) else {
        return dead_end(t!("analysis-bad-link"), t!("analysis-no-game").into());
    };
    let block = |block| match block {
        // A line must not break in the middle of O-O.
        Block::Moves(text) => view! { <p class="main-line">{spelled(&text).replace('-', "-\u{2060}")}</p> }.into_any(),
        Block::Aside(words) if words.iter().any(|word| matches!(word, AsidePart::Move(..))) => {
            view! { <p class="sideline">"( "{words.into_iter().map(word).collect_view()}")"</p> }.into_any()
        }
        Block::Aside(words) => view! { <p>{words.into_iter().map(word).collect_view()}</p> }.into_any(),
        Block::Diagram { position, shapes, caption } => view! {
            <figure>
                <PaperDiagram board=*position.board() bottom shapes />
                <figcaption>{caption}</figcaption>
            </figure>
        }
        .into_any(),
    };
    let blocks = blocks.into_iter().map(block).collect_view();
    view! {
        <Paper title=t!("analysis-print-title") note=t!("analysis-print-note")>
            <article class="paper handout">
                <header>
                    <h2 dir="auto">{title}</h2>
                    <p>{details}</p>
                </header>
                <div class="text">{blocks}</div>
            </article>
        </Paper>
    }
    .into_any()
}
