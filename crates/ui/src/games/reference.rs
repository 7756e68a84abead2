//! The list over a reference collection, whose games stay in a worker.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::games::{Listing, Scope};
use outpost_app::reference::{Inquiry, Pick, Question, Reply, Rows};
use outpost_app::route::Route;
use outpost_app::transfer::Job;
use outpost_rules::History;
use outpost_words::{chess, t};

use super::actions::collection_form;
use super::list::{List, MOST_ROWS, Shown, Viewport};
use super::row::Row;
use crate::explorer::consult;
use crate::storage::{Consultation, Storage};
use crate::transfer::Transfer;
use crate::widgets::{Button, Dialog};

pub fn list(name: String, listing: RwSignal<Listing>, viewport: Viewport) -> AnyView {
    let (consultation, status) = consult(&name);
    let (names, range) = (expect_context::<Storage>().names(), viewport.range());
    let inquiry = Memo::new(move |_| Inquiry { listing: listing.get(), own_names: names.get() });
    let answers = consultation.follow(Signal::derive(move || Question::Rows(inquiry.get(), range.get())));
    let rows = Memo::new(move |_| if let Some(Reply::Rows(rows)) = answers.latest.get() { Some(rows) } else { None });
    let shown = Memo::new(move |_| {
        let Rows { total, first, rows, .. } = rows.get().unwrap_or_default();
        let rows = rows.iter().take(MOST_ROWS.saturating_sub(first)).map(Row::of_summary).collect();
        Shown { rows, first, total: total.min(MOST_ROWS) }
    });
    // The first rows come before the whole collection has been read.
    let total = Memo::new(move |_| Some(rows.read().as_ref()?.total).filter(|_| consultation.percent.read().is_none()));
    let damage = move || {
        let count = Some(rows.read().as_ref()?.damaged).filter(|&count| count > 0)?;
        Some(view! { <p class="fault">{t!("database-damaged", count = count)}</p> })
    };
    let nothing = view! {
        <Show when=move || total.get() == Some(0) && !answers.is_pending.get() && !consultation.is_empty()>
            <p class="lead empty">{t!("games-no-match")}</p>
        </Show>
    };
    let list = List { shown, listing, viewport, editing: None, is_pending: answers.is_pending.into() };
    // Beside a search, Delete would seem to mean only what was found.
    let is_whole = Memo::new(move |_| listing.read().filter.search.is_empty() && listing.read().position.is_none());
    let count = move || match total.get() {
        Some(0) if answers.is_pending.get() => t!("frame-loading").into(),
        Some(count) if count > MOST_ROWS => t!("database-listed-most", count = count, listed = MOST_ROWS),
        Some(count) => chess::games(count),
        None => t!("database-reading").into(),
    };
    view! {
        {status}
        {damage}
        {list.view(nothing.into_any())}
        <div class="heading list-actions">
            <p class="lead count awaited" aria-live="polite" aria-busy=move || answers.is_pending.get().to_string()>
                {count}
            </p>
            <Show when=move || {
                total.get().is_some_and(|total| total > 0)
            }>{actions(consultation, inquiry, total, listing)}</Show>
            <Show when=move || is_whole.get() && !consultation.is_empty()>{deletion(name.clone(), listing)}</Show>
        </div>
    }
    .into_any()
}

fn actions(
    consultation: Consultation,
    inquiry: Memo<Inquiry>,
    total: Memo<Option<usize>>,
    listing: RwSignal<Listing>,
) -> AnyView {
    let (storage, transfer) = (expect_context::<Storage>(), Transfer::shared());
    let with_picks = move |start: Box<dyn FnOnce(Vec<Pick>)>| {
        let question = Question::Picks(inquiry.get_untracked());
        spawn_local(async move {
            if let Some(Reply::Picks(picks)) = consultation.ask(question).await {
                start(picks);
            }
        });
    };
    let export = move || with_picks(Box::new(move |picks| transfer.start(Job::ExportPicks(picks))));
    let is_copying = RwSignal::new(false);
    let too_many = || t!("database-copy-most", count = Job::MOST_COPIED);
    let ask_where = move || match total.get_untracked() {
        Some(..=Job::MOST_COPIED) => is_copying.set(true),
        _ => storage.notice.show(too_many()),
    };
    let withdraw = move |_: &Inquiry, _: Option<&_>, _| {
        if storage.notice.text.get_untracked() == Some(too_many()) {
            storage.notice.text.set(None);
        }
    };
    Effect::watch(move || inquiry.get(), withdraw, false);
    let copy = Callback::new(move |typed: String| {
        let collection = storage.library.read_untracked(|library| library.collection_named(&typed));
        is_copying.set(false);
        with_picks(Box::new(move |picks| {
            listing.try_update(|listing| listing.filter.scope = Scope::of_collection(collection.clone()));
            transfer.start(Job::Copy { picks, collection });
        }));
    });
    let explorer = move || {
        let Listing { filter, position, .. } = listing.get();
        Route::Explorer(History::new(position.unwrap_or_default()), filter).to_string()
    };
    view! {
        <a class="button spare" href=explorer>
            {t!("database-explore")}
        </a>
        <Button label=t!("games-export") act=export />
        <Button label=t!("database-copy") act=ask_where />
        <Dialog title=t!("database-copy-title") open=is_copying>
            {collection_form(storage, t!("database-copy-there"), copy)}
        </Dialog>
    }
    .into_any()
}

fn deletion(name: String, listing: RwSignal<Listing>) -> AnyView {
    let (library, transfer) = (expect_context::<Storage>().library, Transfer::shared());
    let (name, is_asking) = (StoredValue::new(name), RwSignal::new(false));
    let text = move || {
        let reference = library.read(|library| library.reference(&name.read_value()));
        t!("database-delete-text", name = &reference.name, count = reference.games(), megabytes = reference.megabytes())
    };
    let delete = move || {
        let name = name.get_value();
        is_asking.set(false);
        spawn_local(async move {
            if transfer.delete_reference(&name).await {
                listing.try_update(|listing| listing.filter.scope = Scope::Own);
            }
        });
    };
    view! {
        <Button label=t!("games-delete") act=move || is_asking.set(true) />
        <Dialog title=t!("database-delete-title") open=is_asking>
            <p>{text}</p>
            <div class="actions">
                <Button label=t!("games-delete") kind="danger" act=delete />
                <Button label=t!("database-keep") act=move || is_asking.set(false) />
            </div>
        </Dialog>
    }
    .into_any()
}
