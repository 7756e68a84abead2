use leptos::prelude::*;
use outpost_app::route::Route;
use outpost_rules::{Color, History};
use outpost_tutor::{Opening, notation};
use outpost_words::notation::spelled;

use crate::board::Diagram;

/// An opening line in a list, with the position that it leads to.
#[component]
pub fn LineRow(
    line: History,
    bottom: Color,
    facts: String,
    to: Route,
    #[prop(optional)] action: Option<&'static str>,
) -> impl IntoView {
    let opening = Opening::of_game(line.positions()).map(|opening| format!("{} · ", opening.family()));
    view! {
        <li>
            <a href=to.to_string()>
                <Diagram board=*line.position().board() bottom />
                <span>
                    <b>{spelled(&notation::line(line.start(), line.moves()))}</b>
                    " "
                    <small>{opening}{facts}</small>
                </span>
                {action.map(|action| view! { <span class="badge">{action}</span> })}
            </a>
        </li>
    }
}
