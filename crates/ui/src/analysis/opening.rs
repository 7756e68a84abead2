//! Opening a pasted position or game.

use leptos::prelude::*;
use outpost_app::{Route, Source, Subject};
use outpost_rules::{Position, pgn};

use crate::context::Navigation;
use crate::platform::files;
use crate::transfer::{Transfer, games};
use crate::widgets::{Button, Dialog, TextField};

#[component]
pub fn OpenDialog(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title="Open" open>
            {form()}
        </Dialog>
    }
}

fn form() -> impl IntoView {
    let navigation: Navigation = expect_context();
    let transfer: Transfer = expect_context();
    let text = RwSignal::new(String::new());
    let fault = RwSignal::new(String::new());
    let open = move |review: bool| {
        let text = text.get_untracked();
        let is_fen = text.trim().lines().count() == 1 && text.matches('/').count() >= 5 && !text.contains(['[', '{']);
        // Many games belong in the library.
        if !is_fen && pgn::read(&text).len() > 1 {
            let file = files::blob(&[text.into()], "").into_iter().collect();
            transfer.run(Box::pin(games::import_files(transfer, file)));
            return navigation.go(&Route::Library(String::new()));
        }
        let source = if is_fen {
            text.parse::<Position>().map(Source::Position).map_err(|fault| format!("This FEN cannot be read: {fault}."))
        } else {
            Source::from_pgn(&text).map_err(|fault| {
                format!("This PGN cannot be read: {fault}. The library’s Import keeps what it can of a faulty game.")
            })
        };
        match source {
            Ok(source) => {
                navigation.go(&Route::Analysis(Subject { source, review: review && !is_fen, ..Subject::default() }))
            }
            Err(reason) => fault.set(reason),
        }
    };
    view! {
        <TextField label="Paste a FEN or a PGN" text lines=7 />
        <p class="fault" role="alert">
            {fault}
        </p>
        <div class="actions">
            <Button label="Open and review" kind="primary" act=move || open(true) />
            <Button label="Open" act=move || open(false) />
        </div>
    }
}
