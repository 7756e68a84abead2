//! The library.

mod import;

use std::sync::Arc;

use icondata_lu::{LuLibraryBig, LuTrash2};
use leptos::{ev, prelude::*};
use outpost_app::library::{Archive, Entry, Filter, Order, Section, Show as Shown};
use outpost_app::{Route, Source};
use outpost_tutor::words::counted;

use crate::context::Navigation;
use crate::platform::events::listen;
use crate::platform::files;
use crate::storage::Storage;
use crate::transfer::{Transfer, TransferStatus, games};
use crate::widgets::Dialog;
use crate::widgets::{Blank, Button, Link, Select, TextField, Tool};

/// As in the style sheet. Only the rows in view exist.
const ROW_PX: usize = 60;
const SPARE_ROWS: usize = 6;

pub fn open(search: String) -> AnyView {
    expect_context::<Storage>().after_loading(&[Section::Entries], Box::new(|| screen(search)))
}

fn screen(search: String) -> AnyView {
    let storage: Storage = expect_context();
    let navigation: Navigation = expect_context();
    let transfer: Transfer = expect_context();

    let (search, shown, order) = (RwSignal::new(search), RwSignal::new(0), RwSignal::new(0));
    // Comparing two long lists would cost as much as making one.
    let sorted = Memo::new_with_compare(
        move |_| storage.library.read(|archive| Order::ALL[order.get()].sort(archive)),
        |_, _| true,
    );
    let filter = move |_: Option<&_>| {
        Filter { search: search.get(), show: Shown::ALL[shown.get()] }
            .apply(&sorted.read(), &storage.training.read().names)
    };
    let found = Memo::new_with_compare(filter, |_, _| true);
    Effect::watch(move || search.get(), move |search, _, _| navigation.rename(&Route::Library(search.clone())), false);

    let is_importing = RwSignal::new(false);
    let ids = move |is_wanted: fn(&Entry) -> bool| {
        found.read_untracked().iter().filter(|it| is_wanted(it)).map(|it| it.id.clone()).collect()
    };
    let lacks_review = |entry: &Entry| entry.accuracy.is_none() && entry.plies > 1 && entry.unfinished().is_none();
    let games_left = Memo::new(move |_| storage.reviews.queue.read().games_left());
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| {
        let dropped = files::listed(event.data_transfer().and_then(|data| data.files()));
        if !dropped.is_empty() {
            event.prevent_default();
            is_importing.set(false);
            transfer.run(Box::pin(games::import_files(transfer, dropped)));
        }
    });

    let empty = move || {
        view! {
            <Blank
                icon=LuLibraryBig
                title="No games yet"
                text="Every game that you play is kept here. You can also import games, or drop a PGN file on this page."
            >
                <Link label="Play a game" kind="primary" to=Route::Home />
            </Blank>
        }
    };
    view! {
        <div class="page library">
            <div class="heading">
                <h1>"Library"</h1>
                <Button label="Import" kind="primary" act=move || is_importing.set(true) />
            </div>
            <Dialog title="Import games" open=is_importing>
                {import::form(is_importing)}
            </Dialog>
            <TransferStatus />
            <Show when=move || { games_left.get() > 0 }>
                <div class="banner">
                    <div>
                        <p>
                            {move || format!("Reviewing in the background: {} left", counted(games_left.get(), "game"))}
                        </p>
                    </div>
                    <Button label="Stop" act=move || storage.reviews.cancel(None) />
                </div>
            </Show>
            <Show when=move || !sorted.read().is_empty() fallback=empty>
                <div class="filters">
                    <TextField label="Search names, openings, dates" text=search />
                    <Select
                        label="Show"
                        names=Shown::ALL.iter().map(|it| it.name().into()).collect()
                        chosen=shown
                        choose=move |index: usize| shown.set(index)
                    />
                    <Select
                        label="Order"
                        names=Order::ALL.iter().map(|it| it.name().into()).collect()
                        chosen=order
                        choose=move |index: usize| order.set(index)
                    />
                </div>
                {list(found)}
                <div class="heading">
                    <p class="lead count" aria-live="polite">
                        {move || counted(found.read().len(), "game")}
                    </p>
                    <Show when=move || found.read().iter().any(|entry| lacks_review(entry))>
                        <Button label="Review these" act=move || storage.reviews.start_many(ids(lacks_review)) />
                    </Show>
                    <Show when=move || !found.read().is_empty()>
                        <Button
                            label="Export PGN"
                            act=move || transfer.run(Box::pin(games::export(transfer, ids(|_| true))))
                        />
                    </Show>
                </div>
            </Show>
        </div>
    }
    .into_any()
}

fn list(found: Memo<Vec<Arc<Entry>>>) -> impl IntoView {
    let (storage, scrolled) = (expect_context::<Storage>(), RwSignal::new(0));
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(1000.0) as usize;
    let first = Memo::new(move |_| (scrolled.get() / ROW_PX).min(found.read().len()).saturating_sub(SPARE_ROWS));
    let in_view = move || {
        found
            .read()
            .iter()
            .skip(first.get())
            .take(height.max(1000) / ROW_PX + 2 * SPARE_ROWS)
            .cloned()
            .collect::<Vec<_>>()
    };
    let padding = move || format!("height:{}px;padding-top:{}px", found.read().len() * ROW_PX, first.get() * ROW_PX);
    view! {
        <div
            class="sheet games"
            on:scroll=move |event| scrolled.set(event_target::<web_sys::Element>(&event).scroll_top() as usize)
        >
            <ul aria-label="Games" prop:style=padding>
                <For
                    each=in_view
                    key=|entry| (entry.id.clone(), entry.plies, entry.accuracy.is_some())
                    children=move |entry| row(storage, &entry)
                />
            </ul>
            <Show when=move || found.read().is_empty()>
                <p class="lead empty">"No game matches."</p>
            </Show>
        </div>
    }
}

fn row(storage: Storage, entry: &Entry) -> impl IntoView + use<> {
    let side = entry.side(&storage.training.read_untracked().names);
    let fate = side.and_then(|side| entry.half_points(side)).map_or("", |points| ["lost", "", "won"][points]);
    let (title, keys) = (entry.title(), Archive::keys_of_game(&entry.id).to_vec());
    let facts = [entry.date.clone(), counted(entry.plies.div_ceil(2), "move"), entry.opening.clone()];
    let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
    let accuracy = entry
        .accuracy
        .map(|both| side.map_or(format!("{}% · {}%", both.white, both.black), |side| format!("{}%", both[side])));
    let resumable = entry.unfinished().filter(|&id| matches!(storage.store.read_value().game(id), Ok(Some(_))));
    view! {
        <li>
            <a href=Route::analysis(Source::Saved(entry.id.clone())).to_string()>
                <span class=format!(
                    "outcome {fate}",
                )>{entry.result.replace("1/2", "½").replace('-', "–").replace('*', "…")}</span>
                <span class="about">
                    <b>{title.clone()}</b>
                    <small>{facts.join(" · ")}</small>
                </span>
                {accuracy
                    .map(|accuracy| {
                        view! {
                            <span class="badge" title="Accuracy">
                                {accuracy}
                            </span>
                        }
                    })}
            </a>
            {resumable.map(|id| view! { <Link label="Resume" to=Route::Game(id) /> })}
            <Tool icon=LuTrash2 label="Delete" act=move || storage.library.delete(title.clone(), keys.clone()) />
        </li>
    }
}
