use icondata_lu::LuTrash2;
use leptos::prelude::*;

use outpost_app::records::Part;
use outpost_app::repertoire::{AddRepertoire, Repertoire, find_openings};
use outpost_app::route::Route;
use outpost_app::storage::DeleteDocument;
use outpost_rules::{Color, Position};
use outpost_tutor::Opening;
use outpost_tutor::notation::line;
use outpost_words::chess::side;
use outpost_words::notation::spelled;
use outpost_words::{Say, repertoire as words, t};

use super::new::{begin_form, import_form};
use crate::board::Diagram;
use crate::context::Navigation;
use crate::platform::now;
use crate::storage::Storage;
use crate::widgets::{Button, Dialog, Link, TextField, Tool};

/// A repertoire's picture is its main line after so many moves.
const PICTURED_PLIES: usize = 5;

fn adopt(storage: Storage, navigation: Navigation, repertoire: &Repertoire) {
    storage.library.send(AddRepertoire(repertoire.clone()));
    navigation.go(&Route::Rehearsal(repertoire.id()));
}

fn card(repertoire: &Repertoire, text: String, actions: AnyView) -> impl IntoView + use<> {
    let position = repertoire.book().picture(PICTURED_PLIES);
    view! {
        <div class="card repertoire" role="group" aria-label=repertoire.say()>
            <Diagram board=*position.board() bottom=repertoire.color() />
            <div class="stack">
                <p>
                    <b>{repertoire.say()}</b>
                    <small>{text}</small>
                </p>
                <div class="actions">{actions}</div>
            </div>
        </div>
    }
}

fn own_card(storage: Storage, repertoire: Repertoire) -> impl IntoView {
    let standing = storage.library.read(|library| library.standing(&repertoire.book(), now()));
    let (text, action) = (words::standing(repertoire.color(), standing), words::action(standing));
    let item = DeleteDocument::new::<Repertoire>(&repertoire.id(), &repertoire.say());
    let actions = view! {
        {action.map(|label| view! { <Link label kind="primary" to=Route::Rehearsal(repertoire.id()) /> })}
        <Link label=t!("repertoire-open") to=Route::Repertoire(repertoire.id()) />
        <Tool icon=LuTrash2 label=t!("repertoire-delete") act=move || storage.library.send(item.clone()) />
    };
    card(&repertoire, text, actions.into_any())
}

fn ready_card(storage: Storage, repertoire: Repertoire) -> impl IntoView {
    let navigation: Navigation = expect_context();
    let count = repertoire.book().standing(&|_| None, 0).total;
    let (text, chosen) = (t!("repertoire-size", side = side(repertoire.color()), count = count), repertoire.clone());
    card(
        &repertoire,
        text,
        view! { <Button label=t!("repertoire-start") act=move || adopt(storage, navigation, &chosen) /> }.into_any(),
    )
}

pub fn open(search: String) -> AnyView {
    expect_context::<Storage>().after_loading(&[Part::Repertoires], Box::new(|| screen(search)))
}

fn screen(search: String) -> AnyView {
    let storage: Storage = expect_context();
    let navigation: Navigation = expect_context();

    let leads_with_search = !search.is_empty();
    let search = RwSignal::new(search);
    let is_importing = RwSignal::new(false);
    let is_beginning = RwSignal::new(false);
    let own = Memo::new(move |_| storage.library.read(|library| library.repertoires().collect::<Vec<_>>()));
    let ready = move || {
        Repertoire::ready()
            .into_iter()
            .filter(|it| own.read().iter().all(|own| own.id() != it.id()))
            .map(|it| ready_card(storage, it))
            .collect_view()
    };
    let named = move |opening: &'static Opening| {
        let learn = move |color| match Repertoire::of_opening(opening, color) {
            Ok(repertoire) => adopt(storage, navigation, &repertoire),
            Err(reason) => storage.notice.show(reason.say()),
        };
        view! {
            <li>
                <span class="about">
                    <b>{opening.name}</b>
                    <small>{spelled(&line(&Position::default(), &opening.moves))}</small>
                </span>
                <Button label=t!("repertoire-as-side", side = side(Color::White)) act=move || learn(Color::White) />
                <Button label=t!("repertoire-as-side", side = side(Color::Black)) act=move || learn(Color::Black) />
            </li>
        }
    };
    let found = move || match find_openings(&search.get()) {
        Some(found) if found.is_empty() => view! { <li class="lead">{t!("repertoire-none-named")}</li> }.into_any(),
        found => found.into_iter().flatten().map(named).collect_view().into_any(),
    };
    view! {
        <div class="page">
            <div class="heading">
                <h1>{t!("repertoire-list")}</h1>
                <Button label=t!("repertoire-new") act=move || is_beginning.set(true) />
                <Button label=t!("repertoire-import-pgn") act=move || is_importing.set(true) />
            </div>
            <Dialog title=t!("repertoire-import-title") open=is_importing>
                {import_form()}
            </Dialog>
            <Dialog title=t!("repertoire-new") open=is_beginning>
                {begin_form()}
            </Dialog>
            <Show when=move || !own.read().is_empty()>
                <h2>{t!("repertoire-yours")}</h2>
                <div class="cards repertoires">
                    {move || own.get().into_iter().map(|it| own_card(storage, it)).collect_view()}
                </div>
            </Show>
            <section class="stack" class:last=!leads_with_search>
                <h2>{t!("repertoire-named")}</h2>
                <TextField label=t!("repertoire-search") text=search />
                <ul class="named">{found}</ul>
            </section>
            <h2>{t!("repertoire-ready")}</h2>
            <div class="cards repertoires">{ready}</div>
        </div>
    }
    .into_any()
}
