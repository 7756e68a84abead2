//! The list of games. Only the rows in view exist.

use std::sync::Arc;

use icondata_lu::LuTrash2;
use leptos::{html, prelude::*};
use outpost_app::explorer::{Details, Indexer, Listed};
use outpost_app::games::{DeleteGames, Entry, Listing, Scope};
use outpost_app::play::GameId;
use outpost_app::route::{Route, Source, Subject};
use outpost_rules::{Color, GameResult};
use outpost_words::figures::percent;
use outpost_words::{Say, games, t};

use super::actions::Ticked;
use crate::driver::Driver;
use crate::platform;
use crate::storage::{Library, Storage};
use crate::widgets::{Button, Link, Tool};

/// As in the style sheet.
const ROW_REMS: f64 = 3.75;
const SPARE_ROWS: usize = 6;

#[derive(Clone)]
struct Row {
    entry: Arc<Entry>,
    facts: String,
    side: Option<Color>,
    resumable: Option<GameId>,
    details: Details,
    ply: Option<usize>,
}

/// A row grows with the browser's text size.
fn row_px() -> usize {
    (ROW_REMS * platform::text_size()).round().max(1.0) as usize
}

#[derive(Clone, Copy)]
pub struct List {
    pub found: Memo<Listed>,
    pub listing: RwSignal<Listing>,
    pub indexer: Driver<Indexer>,
    pub ticked: Ticked,
    /// In pixels. Setting it scrolls the list.
    pub scrolled: RwSignal<usize>,
}

impl List {
    pub fn view(self) -> impl IntoView {
        list(self)
    }
}

fn list(List { found, listing, indexer, ticked, scrolled }: List) -> impl IntoView {
    let library = expect_context::<Storage>().library;
    let scope = Signal::derive(move || listing.read().filter.scope.clone());
    let height = platform::window_size()[1] as usize;
    let first =
        Memo::new(move |_| (scrolled.get() / row_px()).min(found.read().entries.len()).saturating_sub(SPARE_ROWS));
    let revision = indexer.select(Indexer::revision);
    let in_view = move || {
        revision.track();
        let found = found.read();
        let first = first.get();
        let entries = found.entries.iter().skip(first).take(height.max(1000) / row_px() + 2 * SPARE_ROWS).cloned();
        library.read(|library| {
            let row = |entry: Arc<Entry>| {
                let details = indexer.read_untracked().index().details(&entry).unwrap_or_default();
                let facts = games::facts(&entry, &details, &scope.read());
                let ply = found.plies.get(&entry.id).copied();
                let side = entry.side(library.names());
                Row { facts, side, resumable: library.resumable(&entry), details, ply, entry }
            };
            entries.map(row).collect::<Vec<_>>()
        })
    };
    let has_collections = Memo::new(move |_| library.read(|library| !library.collections().is_empty()));
    let frame = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let wanted = scrolled.get() as i32;
        if let Some(frame) = frame.get().filter(|frame| frame.scroll_top() != wanted) {
            frame.set_scroll_top(wanted);
        }
    });
    let on_scroll = move |event| scrolled.set(event_target::<web_sys::Element>(&event).scroll_top().max(0) as usize);
    let padding = move || {
        let [all, above] = [found.read().entries.len(), first.get()].map(|rows| rows as f64 * ROW_REMS);
        format!("height:{all}rem;padding-top:{above}rem")
    };
    let key = |row: &Row| {
        let Entry { id, plies, result, accuracy, names, .. } = &*row.entry;
        let Row { facts, side, resumable, details, ply, .. } = row;
        format!("{id} {plies} {result} {accuracy:?} {names:?} {facts} {side:?} {resumable:?} {details:?} {ply:?}")
    };
    view! {
        <div class="sheet games" node_ref=frame on:scroll=on_scroll>
            <ul aria-label=t!("games-list") prop:style=padding>
                <For each=in_view key=key children=move |shown| row(library, scope, ticked, shown) />
            </ul>
            <Show when=move || found.read().entries.is_empty()>
                <div class="stack empty">
                    <p class="lead">{t!("games-no-match")}</p>
                    <Show when=move || listing.read().filter.scope != Scope::Everything && has_collections.get()>
                        <Button
                            label=t!("games-look-everywhere")
                            act=move || listing.write().filter.scope = Scope::Everything
                        />
                    </Show>
                </div>
            </Show>
        </div>
    }
}

/// Each name stands alone, so that a long one hides no other and a right-to-left one keeps its place.
fn title(entry: &Entry, details: &Details) -> AnyView {
    let rating = |color: Color| details.ratings[color].map(|rating| view! { <small>" "{rating}</small> });
    match games::players(entry) {
        Some(names) => view! {
            <bdi>{names.white}</bdi>
            {rating(Color::White)}
            <span class="dash">" – "</span>
            <bdi>{names.black}</bdi>
            {rating(Color::Black)}
        }
        .into_any(),
        None => view! { <bdi>{entry.say()}</bdi> }.into_any(),
    }
}

fn row(
    library: Library,
    scope: Signal<Scope>,
    ticked: Ticked,
    Row { entry, facts, side, resumable, details, ply }: Row,
) -> impl IntoView {
    let outcome = match side.and_then(|side| entry.half_points(side)) {
        Some(0) => "outcome lost",
        Some(2) => "outcome won",
        _ => "outcome",
    };
    let result = GameResult::from_pgn(&entry.result).map_or("…".into(), |result| result.say());
    let accuracy = entry.accuracy.map(|both| {
        let text =
            side.map_or(format!("{} · {}", percent(both.white), percent(both.black)), |side| percent(both[side]));
        view! {
            <span class="badge" title=t!("games-accuracy")>
                {text}
            </span>
        }
    });
    let id = StoredValue::new(entry.id.clone());
    // A review opens at its summary.
    let ply = ply.or(entry.accuracy.map(|_| 0));
    let subject = Subject { source: Source::Saved(id.get_value()), ply, ..Subject::default() };
    let label = t!("games-select-one", title = entry.say());
    let tick = move |event| {
        if let Some(ids) = &mut *ticked.write() {
            if event_target_checked(&event) {
                ids.insert(id.get_value());
            } else {
                ids.remove(&*id.read_value());
            }
        }
    };
    let is_ticked = move || ticked.read().as_ref().is_some_and(|ids| ids.contains(&*id.read_value()));
    let name = StoredValue::new(entry.say());
    let delete = move || {
        library.send(DeleteGames { ids: vec![id.get_value()], scope: scope.get_untracked(), name: name.get_value() })
    };
    let bin = move || {
        view! { <Tool icon=LuTrash2 label=t!("games-delete") act=delete /> }
    };
    view! {
        <li>
            <a href=Route::Analysis(subject).to_string()>
                <span class=outcome>{result}</span>
                <span class="about">
                    <b class="game-title">{title(&entry, &details)}</b>
                    <small>{facts}</small>
                </span>
                {accuracy}
            </a>
            {resumable.map(|id| view! { <Link label=t!("games-resume") to=Route::Game(id) /> })}
            <Show when=move || ticked.read().is_some() fallback=bin>
                <input type="checkbox" class="tick" aria-label=label.clone() prop:checked=is_ticked on:change=tick />
            </Show>
        </li>
    }
}
