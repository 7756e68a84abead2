//! The library.

mod import;
mod list;
mod names;
mod own_games;

use icondata_lu::LuLibraryBig;
use leptos::{ev, prelude::*};
use outpost_app::Route;
use outpost_app::library::{BacklogEvent, Entry, Filter, Order, Part, Show as Shown};
use outpost_app::transfer::Job;
use outpost_tutor::words::counted;

use self::list::list;
pub use self::names::NamesField;
pub use self::own_games::OwnGames;
use crate::context::Navigation;
use crate::platform::events::listen;
use crate::platform::files;
use crate::storage::Storage;
use crate::transfer::{Transfer, TransferStatus};
use crate::widgets::{Blank, Button, Dialog, Link, Select, TextField};

/// How the list was left, so that coming back from a game finds it so.
#[derive(Clone, Copy, Default)]
pub struct ListPlace {
    selection: StoredValue<(Filter, Order)>,
    scrolled: RwSignal<usize>,
}

pub fn open(filter: Filter, order: Order) -> AnyView {
    expect_context::<Storage>().after_loading(&[Part::Games], Box::new(move || screen(filter, order)))
}

fn screen(filter: Filter, order: Order) -> AnyView {
    let storage: Storage = expect_context();
    let navigation: Navigation = expect_context();
    let transfer = Transfer::shared();

    let ListPlace { selection, scrolled } = expect_context();
    let select = move |chosen: (Filter, Order)| {
        if *selection.read_value() != chosen {
            selection.set_value(chosen);
            scrolled.set(0);
        }
    };
    select((filter.clone(), order));
    let shown = RwSignal::new(Shown::ALL.iter().position(|&show| show == filter.show).unwrap_or(0));
    let order = RwSignal::new(Order::ALL.iter().position(|&other| other == order).unwrap_or(0));
    let search = RwSignal::new(filter.search);
    let filter = move || Filter { search: search.get(), show: Shown::ALL[shown.get()] };
    // Comparing two long lists would cost as much as making one.
    let sorted = Memo::new_with_compare(
        move |_| storage.library.read(|library| Order::ALL[order.get()].sorted(library.entries().cloned().collect())),
        |_, _| true,
    );
    let find = move |_: Option<&_>| filter().apply(&sorted.read(), &storage.training.read().names);
    let found = Memo::new_with_compare(find, |_, _| true);
    let start_afresh = move |chosen: &(Filter, Order), _: Option<&_>, _| {
        navigation.rename(&Route::library(chosen.0.clone(), chosen.1));
        select(chosen.clone());
    };
    Effect::watch(move || (filter(), Order::ALL[order.get()]), start_afresh, false);

    let is_importing = RwSignal::new(false);
    let lacks_review = |entry: &Entry| entry.accuracy.is_none() && entry.plies > 1 && entry.unfinished().is_none();
    let backlog = storage.reviews.backlog;
    let review = move || {
        let ids = found.read_untracked().iter().filter(|it| lacks_review(it)).map(|it| it.id.clone()).collect();
        backlog.send(BacklogEvent::Add(ids));
    };
    let export = move || {
        let ids = Order::ALL[order.get_untracked()].for_export(&found.read_untracked());
        transfer.start(Job::Export(ids));
    };
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| {
        let dropped = files::listed(event.data_transfer().and_then(|data| data.files()));
        if !dropped.is_empty() {
            event.prevent_default();
            is_importing.set(false);
            transfer.import_games(dropped);
        }
    });

    let empty = move || {
        view! {
            <Blank
                icon=LuLibraryBig
                title="No games yet"
                text="Bring your games from lichess, chess.com or a PGN file, and have them reviewed. Every game that you play is kept here too."
            >
                <Button label="Import games" kind="primary" act=move || is_importing.set(true) />
                <Link label="Play a game" to=Route::NewGame />
            </Blank>
        }
    };
    view! {
        <div class="page library">
            <div class="heading">
                <h1>"Game library"</h1>
                <Button label="Import" act=move || is_importing.set(true) />
            </div>
            <Dialog title="Import games" open=is_importing>
                {import::form(is_importing)}
            </Dialog>
            <TransferStatus />
            <OwnGames />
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
                {list(found, scrolled)}
                <div class="heading">
                    <p class="lead count" aria-live="polite">
                        {move || counted(found.read().len(), "game")}
                    </p>
                    <Show when=move || found.read().iter().any(|entry| lacks_review(entry))>
                        <Button label="Review these" act=review />
                    </Show>
                    <Show when=move || !found.read().is_empty()>
                        <Button label="Export PGN" act=export />
                    </Show>
                </div>
            </Show>
        </div>
    }
    .into_any()
}
