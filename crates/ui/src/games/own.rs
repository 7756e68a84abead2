//! The list over the library's own rows, which the page holds.

use std::sync::Arc;

use leptos::prelude::*;
use outpost_app::explorer::Indexer;
use outpost_app::games::{Entry, Listing, Scope};
use outpost_words::t;

use super::actions::actions;
use super::list::{List, Shown, Viewport};
use super::row::{Editing, Row};
use crate::explorer::indexing;
use crate::storage::{Storage, follow_index};
use crate::widgets::Button;

pub fn list(listing: RwSignal<Listing>, viewport: Viewport) -> AnyView {
    let storage: Storage = expect_context();
    let (library, indexer) = (storage.library, follow_index());
    let order = Memo::new(move |_| listing.read().order);
    // Comparing two long lists would cost as much as making one.
    let sorted = Memo::new_with_compare(
        move |_| library.read(|library| order.get().sorted(library.entries().cloned().collect())),
        |_, _| true,
    );
    let revision = indexer.select(Indexer::revision);
    let names = storage.names();
    let find = move |_: Option<&_>| {
        revision.track();
        listing.read().apply(&sorted.read(), &names.read(), indexer.read_untracked().index()).unwrap_or_default()
    };
    let found = Memo::new_with_compare(find, |_, _| true);
    let (scope, range) = (Signal::derive(move || listing.read().filter.scope.clone()), viewport.range());
    let shown = Memo::new(move |_| {
        let (found, range) = (found.read(), range.get());
        let total = found.entries.len();
        let first = range.start.min(total.saturating_sub(range.len()));
        let row = |entry: &Arc<Entry>| {
            let ply = found.plies.get(&entry.id).copied();
            library.read(|library| Row::of_entry(entry, indexer.read_untracked().index(), ply, &scope.read(), library))
        };
        Shown { rows: found.entries.iter().skip(first).take(range.len()).map(row).collect(), first, total }
    });
    let elsewhere = Memo::new(move |_| {
        library.read(|library| {
            let has_more = *scope.read() != Scope::Everything && !library.collections().is_empty();
            let references = library.references().iter().map(|it| it.scope()).collect::<Vec<_>>();
            has_more.then_some(Scope::Everything).into_iter().chain(references).collect::<Vec<_>>()
        })
    });
    let look_in = move |scope: Scope| {
        let label = match scope.reference() {
            Some(name) => t!("database-look-in", name = name),
            None => t!("games-look-everywhere").into(),
        };
        view! { <Button label act=move || listing.write().filter.scope = scope.clone() /> }
    };
    let nothing = view! {
        <Show when=move || shown.read().total == 0>
            <div class="stack empty">
                <p class="lead">{t!("games-no-match")}</p>
                {move || elsewhere.get().into_iter().map(look_in).collect_view()}
            </div>
        </Show>
    };
    let ticked = RwSignal::new(None);
    let list = List { shown, listing, viewport, editing: Some(Editing { scope, ticked }), is_pending: false.into() };
    view! {
        {indexing(indexer)}
        {list.view(nothing.into_any())}
        {actions(found, ticked, listing)}
    }
    .into_any()
}
