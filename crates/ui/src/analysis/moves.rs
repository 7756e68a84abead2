use leptos::prelude::*;
use outpost_app::analysis::{Analysis, Destination};
use outpost_app::study::{Row, Word};
use outpost_rules::NodeId;

use super::editing::move_menu;
use super::review::mark_of;
use super::session::Session;
use crate::layout::MoveList;

fn id(node: NodeId) -> String {
    format!("move-{}", node.index())
}

fn word(word: Word) -> AnyView {
    match word {
        Word::Move(node, text) => view! {
            <button id=id(node) class="branch" tabindex="-1">
                {text}
            </button>
        }
        .into_any(),
        Word::Comment(text) => view! {
            <span class="comment" dir="auto">
                {text}
            </span>
        }
        .into_any(),
        Word::Bracket(bracket) => bracket.into_any(),
    }
}

pub fn list(session: Session) -> AnyView {
    let analysis = session.analysis;
    let revision = analysis.select(|analysis| analysis.study().revision() as usize);
    let rows = Memo::new(move |_| {
        revision.track();
        analysis.read_untracked().study().outline()
    });
    let review_revision = analysis.select(Analysis::review_revision);
    let row = move |row| match row {
        Row::Aside(_, words) => view! { <p class="aside">{words.into_iter().map(word).collect_view()}</p> }.into_any(),
        Row::Move { node, ply, number, by, san, glyphs } => {
            let grade = move || {
                review_revision.track();
                analysis.read_untracked().review()?.verdicts.get(ply).map(mark_of)
            };
            view! {
                {number.map(|number| view! { <span class="number">{number}</span> })}
                <button id=id(node) class=by.pick("move", "move by-black") tabindex="-1">
                    <span class="san">{san + &glyphs}</span>
                    {grade}
                </button>
            }
            .into_any()
        }
    };
    let current = analysis.select(|analysis| analysis.study().cursor().index());
    let choose = Callback::new(move |index| {
        let node = analysis.read_untracked().study().game().tree.node(index);
        if let Some(node) = node {
            session.go(Destination::Node(node));
        }
    });
    view! {
        <MoveList current revision choose menu=move || move_menu(session)>
            <For each=move || rows.get() key=Row::clone children=row />
            <Show when=move || rows.read().is_empty()>
                <p class="note">"Move the pieces to explore."</p>
            </Show>
        </MoveList>
    }
    .into_any()
}
