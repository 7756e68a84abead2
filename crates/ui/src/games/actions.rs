//! What can be done to several games at once: to those that are ticked, or else to all that are listed.

use std::collections::HashSet;
use std::sync::Arc;

use leptos::prelude::*;
use outpost_app::explorer::Listed;
use outpost_app::games::{DeleteGames, Entry, Listing, Scope};
use outpost_app::review::BacklogEvent;
use outpost_app::transfer::Job;
use outpost_words::games::typed_collection;
use outpost_words::{Say, chess, t};

use crate::platform::now;
use crate::storage::Storage;
use crate::transfer::Transfer;
use crate::widgets::{Button, Dialog, Field};

/// The ids of the games that are ticked, while the list has boxes to tick.
pub type Ticked = RwSignal<Option<HashSet<String>>>;

pub fn actions(found: Memo<Listed>, ticked: Ticked, listing: RwSignal<Listing>) -> impl IntoView {
    let storage: Storage = expect_context();
    let transfer = Transfer::shared();
    let choose = move |_: Option<&_>| {
        let ticked = ticked.read();
        let is_meant = |entry: &&Arc<Entry>| ticked.as_ref().is_none_or(|ids| ids.contains(&entry.id));
        found.read().entries.iter().filter(is_meant).cloned().collect::<Vec<_>>()
    };
    let chosen = Memo::new_with_compare(choose, |_, _| true);
    let ids = move || chosen.read_untracked().iter().map(|entry| entry.id.clone()).collect::<Vec<_>>();
    let is_ticking = Memo::new(move |_| ticked.read().is_some());
    let has_any = Memo::new(move |_| !chosen.read().is_empty());

    let review = move || {
        let ids = chosen.read_untracked().iter().filter(|it| it.lacks_review()).map(|it| it.id.clone()).collect();
        storage.reviews.backlog.send(BacklogEvent::Add(ids));
    };
    let export = move || {
        let Listing { order, sorting, .. } = listing.get_untracked();
        transfer.start(Job::Export(if sorting.is_some() { ids() } else { order.for_export(&chosen.read_untracked()) }));
    };
    let delete = move || {
        let ids = ids();
        if ids.len() > DeleteGames::MOST {
            return storage.notice.show(t!("games-delete-most", count = DeleteGames::MOST));
        }
        let name = match &chosen.read_untracked()[..] {
            [only] => only.say(),
            all => chess::games(all.len()),
        };
        storage.library.send(DeleteGames { ids, scope: listing.read_untracked().filter.scope.clone(), name });
        ticked.set(None);
    };
    let tick_all =
        move || ticked.set(Some(found.read_untracked().entries.iter().map(|entry| entry.id.clone()).collect()));
    let is_moving = RwSignal::new(false);
    let move_to = Callback::new(move |name: String| {
        storage.library.send(storage.library.read_untracked(|library| library.filing(&ids(), &name, now())));
        is_moving.set(false);
        ticked.set(None);
    });
    let count = move || {
        let count = chosen.read().len();
        if is_ticking.get() { t!("games-selected", count = count) } else { chess::games(count) }
    };
    view! {
        <div class="heading list-actions">
            <p class="lead count" aria-live="polite">
                {count}
            </p>
            <Show when=move || chosen.read().iter().any(|entry| entry.lacks_review())>
                <Button label=t!("games-review-these") act=review />
            </Show>
            <Show when=move || has_any.get()>
                <Button label=t!("games-export") act=export />
            </Show>
            <Show when=move || is_ticking.get() && has_any.get()>
                <Button label=t!("games-move") act=move || is_moving.set(true) />
                <Button label=t!("games-delete") kind="danger" act=delete />
            </Show>
            <Show when=move || is_ticking.get()>
                <Button label=t!("games-select-all") act=tick_all />
                <Button label=t!("games-done") act=move || ticked.set(None) />
            </Show>
            <Show when=move || !is_ticking.get() && has_any.get()>
                <Button label=t!("games-select") act=move || ticked.set(Some(HashSet::new())) />
            </Show>
        </div>
        <Dialog title=t!("games-move-title") open=is_moving>
            {collection_form(storage, t!("games-move-there"), move_to)}
        </Dialog>
    }
}

pub fn collection_form(storage: Storage, action: &'static str, move_to: Callback<String>) -> impl IntoView {
    let name = RwSignal::new(String::new());
    let collections = storage.library.read_untracked(|library| library.collections());
    let choice = move |label: String, name: String, facts: String| {
        view! {
            <button class="card choice" on:click=move |_| move_to.run(name.clone())>
                <b dir="auto">{label}</b>
                " "
                <small>{facts}</small>
            </button>
        }
    };
    let submit = Callback::new(move |()| {
        if !name.read_untracked().trim().is_empty() {
            move_to.run(typed_collection(&name.read_untracked()).into());
        }
    });
    view! {
        {choice(Scope::Own.say(), String::new(), t!("games-no-collection").into())}
        {collections.into_iter().map(|(name, games)| choice(name.clone(), name, chess::games(games))).collect_view()}
        <Field label=t!("games-new-collection") example=t!("games-collection-example") text=name submit />
        <div class="actions">
            <Button label=action kind="primary" act=submit />
        </div>
    }
}
