use leptos::{html, prelude::*};
use outpost_app::study::{Row, Word};
use outpost_rules::NodeId;

use super::desk::Desk;
use super::review::mark;
use crate::table::follow_current;

pub fn list(desk: Desk) -> impl IntoView {
    let (list, study) = (NodeRef::<html::Div>::new(), desk.study);
    let revision = Memo::new(move |_| study.read().revision());
    let rows = Memo::new(move |_| revision.with(|_| study.read_untracked().outline()));
    let cursor = Memo::new(move |_| study.read().cursor());
    follow_current(list, move || cursor.track());

    let button = move |class: &'static str, node: NodeId, inside: AnyView| {
        let is_current = move || (cursor.get() == node).then_some("true");
        view! { <button class=class tabindex="-1" aria-current=is_current on:click=move |_| desk.browse(&|it| it.go(node))>{inside}</button> }
    };
    let word = move |word| match word {
        Word::Move(node, text) => button("branch", node, text.into_any()).into_any(),
        Word::Comment(text) => view! { <span class="comment">{text}</span> }.into_any(),
        Word::Bracket(bracket) => bracket.into_any(),
    };
    let row = move |row| match row {
        Row::Aside(_, words) => view! { <p class="aside">{words.into_iter().map(word).collect_view()}</p> }.into_any(),
        Row::Move { node, ply, number, by, san, glyphs } => {
            let grade = move || desk.review.read().as_ref()?.verdicts.get(ply).map(|verdict| mark(verdict.grade));
            view! {
                {number.map(|number| view! { <span class="number">{number}</span> })}
                {button(by.pick("move", "move by-black"), node, view! { <span class="san">{san + &glyphs}</span>{grade} }.into_any())}
            }
            .into_any()
        }
    };
    view! {
        <div class="moves" role="group" aria-label="Moves" tabindex="0" node_ref=list>
            <For each=move || rows.get() key=Row::clone children=row />
            <Show when=move || rows.read().is_empty()>
                <p class="note">"Move the pieces to explore, or open a FEN or a PGN with the folder below."</p>
            </Show>
        </div>
    }
}
