//! The library.

mod actions;
mod filters;
mod form;
mod list;
mod names;
mod own_games;

use icondata_lu::LuLibraryBig;
use leptos::{ev, prelude::*};
use outpost_app::explorer::Indexer;
use outpost_app::games::{Listing, RemoveLeftovers, Scope};
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_words::t;

use self::list::List;
pub use self::names::NamesField;
pub use self::own_games::OwnGames;
use crate::context::Navigation;
use crate::explorer::{Section, Sections, indexing};
use crate::platform::events::listen;
use crate::platform::files;
use crate::storage::{Storage, follow_index};
use crate::transfer::{ImportDialog, Transfer, TransferStatus};
use crate::widgets::{Blank, Button, Link};

/// How the list was left, so that coming back from a game finds it so.
#[derive(Clone, Copy, Default)]
pub struct ListPlace {
    address: StoredValue<String>,
    scrolled: RwSignal<usize>,
}

pub fn open(listing: Listing) -> AnyView {
    let storage: Storage = expect_context();
    storage.library.send(RemoveLeftovers);
    storage.after_loading(&[Part::Games], Box::new(move || screen(listing)))
}

/// Keeps the address in step with the listing, and starts a new list at its top.
fn follow_listing(listing: RwSignal<Listing>) -> RwSignal<usize> {
    let navigation: Navigation = expect_context();
    let ListPlace { address, scrolled } = expect_context();
    let note = move |route: &Route| {
        if *address.read_value() != route.to_string() {
            address.set_value(route.to_string());
            scrolled.set(0);
        }
    };
    note(&Route::Library(listing.get_untracked()));
    let readdress = move |route: &Route, _: Option<&_>, _| {
        navigation.rename(route);
        note(route);
    };
    Effect::watch(move || Route::Library(listing.get()), readdress, false);
    scrolled
}

fn screen(listing: Listing) -> AnyView {
    let storage: Storage = expect_context();
    let transfer = Transfer::shared();
    let indexer = follow_index();
    let listing = RwSignal::new(listing);
    let scrolled = follow_listing(listing);

    let order = Memo::new(move |_| listing.read().order);
    // Comparing two long lists would cost as much as making one.
    let sorted = Memo::new_with_compare(
        move |_| storage.library.read(|library| order.get().sorted(library.entries().cloned().collect())),
        |_, _| true,
    );
    let revision = indexer.select(Indexer::revision);
    let names = storage.names();
    let find = move |_: Option<&_>| {
        revision.track();
        listing.read().apply(&sorted.read(), &names.read(), indexer.read_untracked().index()).unwrap_or_default()
    };
    let found = Memo::new_with_compare(find, |_, _| true);
    let ticked = RwSignal::new(None);

    let is_importing = RwSignal::new(false);
    let collection = Signal::derive(move || listing.read().filter.scope.collection().to_string());
    let show_collection = Callback::new(move |name: String| listing.write().filter.scope = Scope::of_collection(name));
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| {
        let dropped = files::listed(event.data_transfer().and_then(|data| data.files()));
        if !dropped.is_empty() {
            event.prevent_default();
            is_importing.set(false);
            transfer.import_games(dropped, collection.get_untracked());
        }
    });
    let empty = move || {
        view! {
            <Blank icon=LuLibraryBig title=t!("games-none-yet") text=t!("games-none-yet-text")>
                <Button label=t!("games-import-games") kind="primary" act=move || is_importing.set(true) />
                <Link label=t!("games-play") to=Route::NewGame />
            </Blank>
        }
    };
    let has_games = Memo::new(move |_| !sorted.read().is_empty());

    view! {
        <div class="page library">
            <div class="heading">
                <h1>{t!("games-heading")}</h1>
                <Button label=t!("games-import") act=move || is_importing.set(true) />
            </div>
            <Sections current=Section::Games />
            <ImportDialog open=is_importing collection on_start=show_collection />
            <TransferStatus />
            <OwnGames />
            <Show when=move || has_games.get() fallback=empty>
                {filters::filters(listing)}
                {indexing(indexer)}
                {List {
                    found,
                    listing,
                    indexer,
                    ticked,
                    scrolled,
                }
                    .view()}
                {actions::actions(found, ticked, listing)}
            </Show>
        </div>
    }
    .into_any()
}
