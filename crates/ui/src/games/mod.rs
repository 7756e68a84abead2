//! The library.

mod actions;
mod filters;
mod form;
mod list;
mod names;
mod own;
mod own_games;
mod preview;
mod reference;
mod row;

use icondata_lu::LuLibraryBig;
use leptos::{ev, prelude::*};
use outpost_app::games::{Listing, RemoveLeftovers, Scope};
use outpost_app::records::Part;
use outpost_app::reference::Reference;
use outpost_app::route::Route;
use outpost_app::transfer::ImportWish;
use outpost_words::t;

use self::list::Viewport;
pub use self::names::NamesField;
pub use self::own_games::OwnGames;
use crate::context::Navigation;
use crate::explorer::{Section, Sections};
use crate::platform::events::listen;
use crate::platform::files;
use crate::storage::Storage;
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

fn screen(mut listing: Listing) -> AnyView {
    let library = expect_context::<Storage>().library;
    let transfer = Transfer::shared();
    let has_rows = Memo::new(move |_| library.read(|library| library.entries().len() > 0));
    let first_reference =
        Memo::new(move |_| library.read(|library| library.references().first().map(Reference::scope)));
    if listing.filter.scope == Scope::Own && !has_rows.get_untracked() {
        listing.filter.scope = first_reference.get_untracked().unwrap_or(Scope::Own);
    }
    let listing = RwSignal::new(listing);
    let viewport = Viewport::new(follow_listing(listing));
    let reference = Memo::new(move |_| listing.read().filter.scope.reference().map(String::from));

    let is_importing = RwSignal::new(false);
    let collection = Signal::derive(move || listing.read().filter.scope.collection().to_string());
    let show_scope = Callback::new(move |scope: Scope| listing.write().filter.scope = scope);
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| {
        let dropped = files::listed(event.data_transfer().and_then(|data| data.files()));
        if !dropped.is_empty() {
            event.prevent_default();
            is_importing.set(false);
            let wish = ImportWish { usual_collection: collection.get_untracked(), ..ImportWish::default() };
            transfer.import_games(dropped, wish, Some(show_scope));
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
    let has_games =
        Memo::new(move |_| has_rows.get() || first_reference.read().is_some() || reference.read().is_some());
    let sections = move || {
        let explored = Some(listing.get().filter).filter(|filter| filter.scope.reference().is_some());
        view! { <Sections current=Section::Games explored=explored.unwrap_or_default() /> }
    };
    let list = move |reference: Option<String>| {
        untrack(|| match reference {
            Some(name) => reference::list(name, listing, viewport),
            None => own::list(listing, viewport),
        })
    };

    view! {
        <div class="page library" class:wide=viewport.is_table>
            <div class="heading">
                <h1>{t!("games-heading")}</h1>
                <Button label=t!("games-import") act=move || is_importing.set(true) />
            </div>
            {sections}
            <ImportDialog open=is_importing collection on_start=show_scope />
            <TransferStatus />
            <Show when=move || reference.read().is_none()>
                <OwnGames />
            </Show>
            <Show when=move || has_games.get() fallback=empty>
                {filters::filters(listing)}
                <For each=move || [reference.get()] key=Clone::clone children=list />
            </Show>
        </div>
    }
    .into_any()
}
