//! Adding the line on the board to a repertoire.

use leptos::prelude::*;
use outpost_app::records::Part;
use outpost_app::repertoire::Repertoire;
use outpost_rules::{Color, GameTree};
use outpost_tutor::notation;
use outpost_words::notation::spelled;
use outpost_words::{Say, chess, t};

use crate::context::Announcer;
use crate::platform::random_bits;
use crate::storage::Storage;
use crate::widgets::{Button, Dialog};

/// `line` gives the moves up to the board's position, with their notes.
#[component]
pub fn AddDialog(open: RwSignal<bool>, line: Callback<(), GameTree>) -> impl IntoView {
    let storage: Storage = expect_context();
    view! {
        <Dialog title=t!("explorer-add-title") open>
            {storage.after_loading(&[Part::Repertoires], Box::new(move || form(storage, line.run(()), open)))}
        </Dialog>
    }
}

fn form(storage: Storage, line: GameTree, open: RwSignal<bool>) -> AnyView {
    let announcer: Announcer = expect_context();
    let history = line.main_history();
    let line = StoredValue::new(line);
    let fault = RwSignal::new(String::new());
    let add_to = move |repertoire: &Repertoire| match storage
        .library
        .read_untracked(|library| library.adding_lines(repertoire, &line.read_value()))
    {
        Ok(event) => {
            let news = t!("explorer-added", name = repertoire.say());
            storage.library.send(event);
            announcer.say(&news);
            announcer.show(news, false);
            open.set(false);
        }
        Err(reason) => fault.set(reason.say()),
    };
    let choice = move |repertoire: Repertoire| {
        let name = repertoire.say();
        let side = t!("explorer-as-side", side = chess::side(repertoire.color()));
        view! {
            <button class="card choice" on:click=move |_| add_to(&repertoire)>
                <b dir="auto">{name}</b>
                " "
                <small>{side}</small>
            </button>
        }
    };
    let begin = move |color| add_to(&Repertoire::blank("", color, random_bits()));
    let repertoires: Vec<_> = storage.library.read_untracked(|library| library.repertoires().collect());
    view! {
        <p class="lead">{spelled(&notation::line(history.start(), history.moves()))}</p>
        {repertoires.into_iter().map(choice).collect_view()}
        <p class="fault" role="alert">
            {fault}
        </p>
        <div class="actions even">
            <Button label=t!("explorer-new-for-white") act=move || begin(Color::White) />
            <Button label=t!("explorer-new-for-black") act=move || begin(Color::Black) />
        </div>
    }
    .into_any()
}
