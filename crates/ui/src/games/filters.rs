//! The search, and the choices that narrow the list.

use leptos::prelude::*;
use outpost_app::games::{GameFilter, Listing, Order, Show as Shown};
use outpost_rules::Color;
use outpost_words::{Say, games, t};
use strum::VariantArray;

use crate::board::Diagram;
use crate::explorer::search_fault;
use crate::storage::Storage;
use crate::widgets::{Button, Dialog, Select, TextField};

pub fn filters(listing: RwSignal<Listing>) -> impl IntoView {
    let library = expect_context::<Storage>().library;
    let search = RwSignal::new(listing.read_untracked().filter.search.clone());
    let follow_search = move |search: &String, _: Option<&_>, _| listing.write().filter.search.clone_from(search);
    Effect::watch(move || search.get(), follow_search, false);
    let scope = Memo::new(move |_| listing.read().filter.scope.clone());
    let scopes = Memo::new(move |_| library.read(|library| library.scopes_and_references(&scope.get())));
    let scope_choice = move || {
        // With no collection, the player's own games are everything.
        let scopes = Some(scopes.get()).filter(|scopes| scopes.len() > 2)?;
        let names = scopes.iter().map(Say::say).collect();
        let listed = scopes.clone();
        let chosen =
            Signal::derive(move || listed.iter().position(|it| *it == listing.read().filter.scope).unwrap_or(0));
        let choose = move |index: usize| listing.write().filter.scope = scopes[index].clone();
        Some(view! { <Select label=t!("games-collection") names chosen choose /> })
    };
    let position = Memo::new(move |_| listing.read().position);
    let banner = move || {
        let board = *position.get()?.board();
        Some(view! {
            <div class="banner with-position">
                <Diagram board bottom=Color::White />
                <div>{t!("games-at-position")}</div>
                <Button label=t!("games-any-position") act=move || listing.write().position = None />
            </div>
        })
    };
    let narrowing =
        Memo::new(move |_| Some(listing.read().filter.beyond_search()).filter(|it| *it != GameFilter::default()));
    let narrowed = move || {
        let widen = move || listing.update(|listing| listing.filter = listing.filter.search_alone());
        Some(view! {
            <div class="banner">
                <div>{narrowing.get()?.say()}</div>
                <Button label=t!("database-drop-filter") act=widen />
            </div>
        })
    };
    let is_asking = RwSignal::new(false);
    view! {
        <div class="filters">
            <div class="search">
                <TextField label=t!("games-search") text=search />
                <Button label=t!("database-more") act=move || is_asking.set(true) />
            </div>
            {scope_choice}
            <Show when=move || scope.read().reference().is_none()>
                <Select
                    label=t!("games-show-label")
                    names=Shown::VARIANTS.iter().map(Say::say).collect()
                    chosen=Signal::derive(move || {
                        Shown::VARIANTS.iter().position(|&it| it == listing.read().show).unwrap_or(0)
                    })
                    choose=move |index: usize| listing.write().show = Shown::VARIANTS[index]
                />
            </Show>
            {order_choice(listing)}
        </div>
        <Dialog title=t!("database-form-title") open=is_asking>
            {super::form::form(search, is_asking)}
        </Dialog>
        {search_fault(search.into())}
        {narrowed}
        {banner}
    }
}

/// While a column of the table sorts the list, the box names that column.
fn order_choice(listing: RwSignal<Listing>) -> impl IntoView {
    let column = Memo::new(move |_| listing.read().sorting.map(|sorting| sorting.column));
    let chosen = Signal::derive(move || {
        let holds = |&order: &Order| order == listing.read().order && column.get().is_none();
        Order::VARIANTS.iter().position(holds).unwrap_or(Order::VARIANTS.len())
    });
    let choose = move |index: usize| {
        if let Some(&order) = Order::VARIANTS.get(index) {
            listing.update(|listing| (listing.order, listing.sorting) = (order, None));
        }
    };
    move || {
        let by_column = column.get().map(games::column).map(|[name, _]| name);
        let names: Vec<_> = Order::VARIANTS.iter().map(Say::say).chain(by_column).collect();
        view! { <Select label=t!("games-order-label") names chosen choose /> }
    }
}
