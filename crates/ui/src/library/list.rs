//! The list of games. Only the rows in view exist.

use std::sync::Arc;

use icondata_lu::LuTrash2;
use leptos::{html, prelude::*};
use outpost_app::library::{Entry, Event, Item};
use outpost_app::{GameId, Route, Source};
use outpost_rules::{ByColor, Color};
use outpost_tutor::words::counted;

use crate::storage::{Library, Storage};
use crate::widgets::{Link, Tool};

/// As in the style sheet.
const ROW_REMS: f64 = 3.75;
const SPARE_ROWS: usize = 6;

#[derive(Clone)]
struct Row {
    entry: Arc<Entry>,
    side: Option<Color>,
    resumable: Option<GameId>,
}

/// A row grows with the browser's text size.
fn row_px() -> usize {
    let rem = || {
        let style = window().get_computed_style(&document().document_element()?).ok()??;
        style.get_property_value("font-size").ok()?.trim_end_matches("px").parse::<f64>().ok()
    };
    (ROW_REMS * rem().unwrap_or(16.0)).round().max(1.0) as usize
}

/// `scrolled` is in pixels. Setting it scrolls the list.
pub fn list(found: Memo<Vec<Arc<Entry>>>, scrolled: RwSignal<usize>) -> impl IntoView {
    let library = expect_context::<Storage>().library;
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(1000.0) as usize;
    let first = Memo::new(move |_| (scrolled.get() / row_px()).min(found.read().len()).saturating_sub(SPARE_ROWS));
    let in_view = move || {
        let found = found.read();
        let first = first.get();
        let entries = found.iter().skip(first).take(height.max(1000) / row_px() + 2 * SPARE_ROWS).cloned();
        library.read(|library| {
            let row = |entry: Arc<Entry>| Row {
                side: entry.side(library.names()),
                resumable: library.resumable(&entry),
                entry,
            };
            entries.map(row).collect::<Vec<_>>()
        })
    };
    let frame = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let wanted = scrolled.get() as i32;
        if let Some(frame) = frame.get().filter(|frame| frame.scroll_top() != wanted) {
            frame.set_scroll_top(wanted);
        }
    });
    let on_scroll = move |event| scrolled.set(event_target::<web_sys::Element>(&event).scroll_top().max(0) as usize);
    let padding = move || {
        let [all, above] = [found.read().len(), first.get()].map(|rows| rows as f64 * ROW_REMS);
        format!("height:{all}rem;padding-top:{above}rem")
    };
    let key = |row: &Row| {
        let Entry { id, plies, result, accuracy, .. } = &*row.entry;
        format!("{id} {plies} {result} {accuracy:?} {:?} {:?}", row.side, row.resumable)
    };
    view! {
        <div class="sheet games" node_ref=frame on:scroll=on_scroll>
            <ul aria-label="Games" prop:style=padding>
                <For each=in_view key=key children=move |shown| row(library, shown) />
            </ul>
            <Show when=move || found.read().is_empty()>
                <p class="lead empty">"No game matches."</p>
            </Show>
        </div>
    }
}

/// Each name stands alone, so that a long one hides no other and a right-to-left one keeps its place.
fn title(entry: &Entry) -> AnyView {
    match entry.players() {
        Some(ByColor { white, black }) => view! {
            <bdi>{white.to_string()}</bdi>
            " – "
            <bdi>{black.to_string()}</bdi>
        }
        .into_any(),
        None => view! { <bdi>{entry.title()}</bdi> }.into_any(),
    }
}

fn row(library: Library, Row { entry, side, resumable }: Row) -> impl IntoView {
    let outcome = match side.and_then(|side| entry.half_points(side)) {
        Some(0) => "outcome lost",
        Some(2) => "outcome won",
        _ => "outcome",
    };
    let result = entry.result.replace("1/2", "½").replace('-', "–").replace('*', "…");
    let mark = match entry.version {
        0 if entry.is_copy => "Copy".into(),
        0 => String::new(),
        version => format!("Version {version}"),
    };
    let facts = [mark, entry.date.clone(), counted(entry.plies.div_ceil(2), "move"), entry.opening.clone()];
    let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
    let accuracy = entry.accuracy.map(|both| {
        let text = side.map_or(format!("{}% · {}%", both.white, both.black), |side| format!("{}%", both[side]));
        view! {
            <span class="badge" title="Accuracy">
                {text}
            </span>
        }
    });
    let id = entry.id.clone();
    view! {
        <li>
            <a href=Route::analysis(Source::Saved(id.clone())).to_string()>
                <span class=outcome>{result}</span>
                <span class="about">
                    <b class="pairing">{title(&entry)}</b>
                    <small>{facts.join(" · ")}</small>
                </span>
                {accuracy}
            </a>
            {resumable.map(|id| view! { <Link label="Resume" to=Route::Game(id) /> })}
            <Tool icon=LuTrash2 label="Delete" act=move || library.send(Event::Delete(Item::Game(id.clone()))) />
        </li>
    }
}
