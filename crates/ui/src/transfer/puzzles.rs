//! Importing puzzles. Of a large file, the player picks ratings and themes.

use leptos::prelude::*;
use outpost_tutor::{PuzzleWish, THEME_IDS};
use outpost_words::{t, training};

use super::{Transfer, info};
use crate::platform::files::File;
use crate::widgets::{Button, Dialog, Field, FileButton};

/// An empty field is no limit.
fn rating(text: RwSignal<String>, otherwise: u16) -> Option<u16> {
    let text = text.get_untracked();
    if text.trim().is_empty() { Some(otherwise) } else { text.trim().parse().ok() }
}

fn form(start: Callback<PuzzleWish>) -> AnyView {
    let [least, most, fault] = [(); 3].map(|()| RwSignal::new(String::new()));
    let themes = RwSignal::new(Vec::<String>::new());
    let submit = Callback::new(move |()| match rating(least, 0).zip(rating(most, u16::MAX)) {
        Some((least, most)) if least <= most => {
            start.run(PuzzleWish { ratings: least..=most, themes: themes.get_untracked() })
        }
        _ => fault.set(t!("database-puzzles-bad-ratings").into()),
    });
    let theme = move |&id: &&'static str| {
        let is_chosen = move || themes.read().iter().any(|theme| theme == id);
        let toggle = move |_| {
            if untrack(is_chosen) { themes.write().retain(|theme| theme != id) } else { themes.write().push(id.into()) }
        };
        view! {
            <button class="chip" aria-pressed=move || is_chosen().to_string() on:click=toggle>
                {training::theme(id)}
            </button>
        }
    };
    view! {
        <p class="lead">{t!("database-puzzles-lead")}</p>
        <div class="fields">
            <Field label=t!("database-puzzles-least") example="1400" text=least submit />
            <Field label=t!("database-puzzles-most") example="1800" text=most submit />
        </div>
        <small>{t!("database-puzzles-themes")}</small>
        <div class="chips wished-themes" role="group" aria-label=t!("database-puzzles-themes")>
            {THEME_IDS.iter().map(theme).collect_view()}
        </div>
        <p class="fault" role="alert">
            {fault}
        </p>
        <div class="actions">
            <Button label=t!("games-import") kind="primary" act=submit />
        </div>
    }
    .into_any()
}

#[component]
pub fn PuzzleImport() -> impl IntoView {
    let transfer = Transfer::shared();
    let (is_asking, chosen) = (RwSignal::new(false), StoredValue::new_local(Vec::new()));
    let start = Callback::new(move |wish| {
        is_asking.set(false);
        let files = std::mem::take(&mut *chosen.write_value());
        transfer.import_puzzles(files, wish);
    });
    let take = move |files: Vec<File>| {
        let is_large = files.first().is_some_and(|file| info(file).may_have_many_puzzles());
        chosen.set_value(files);
        if is_large { is_asking.set(true) } else { start.run(PuzzleWish::default()) }
    };
    view! {
        <FileButton label=t!("training-import-csv") take />
        <Dialog title=t!("database-puzzles-title") open=is_asking>
            {form(start)}
        </Dialog>
    }
}
