use leptos::prelude::*;
use outpost_app::games::{GameQuery, Scope};
use outpost_app::route::Route;
use outpost_app::transfer::{Account, ImportWish, Job, Keeping, Pasted, Service};
use outpost_words::games::typed_collection;
use outpost_words::{Say, t};
use strum::VariantArray;

use super::{PasteReader, Transfer};
use crate::platform::files::{self, File};
use crate::storage::Storage;
use crate::widgets::{Button, Dialog, Field, FileButton, Segments, Select, TextField};

const AMOUNTS: [Option<usize>; 3] = [Some(100), Some(1000), None];

/// `collection` is the one to propose, and `on_start` hears which was chosen. The library's games must have been read.
#[component]
pub fn ImportDialog(
    open: RwSignal<bool>,
    collection: Signal<String>,
    #[prop(optional)] on_start: Option<Callback<Scope>>,
) -> impl IntoView {
    view! {
        <Dialog title=t!("games-import-games") open>
            {form(open, collection.get_untracked(), on_start)}
        </Dialog>
    }
}

fn amount_name(most: Option<usize>) -> String {
    most.map_or(t!("games-import-all").into(), |count| t!("games-import-last", count = count))
}

fn form(open: RwSignal<bool>, collection: String, on_start: Option<Callback<Scope>>) -> impl IntoView {
    let library = expect_context::<Storage>().library;
    let transfer = Transfer::shared();

    let [text, name] = std::array::from_fn(|_| RwSignal::new(String::new()));
    let service = RwSignal::new(0);
    let amount = RwSignal::new(0);
    let is_own = RwSignal::new(collection.is_empty());
    let (proposed, collection) = (StoredValue::new(collection.clone()), RwSignal::new(collection));
    let (query, keeping, fault) = (RwSignal::new(String::new()), RwSignal::new(0), RwSignal::new(String::new()));
    let suggestions = library.read_untracked(|library| {
        let references = library.references().iter().map(|it| it.name.clone()).collect::<Vec<_>>();
        library.collections().into_iter().map(|it| it.0).chain(references).collect()
    });
    let import = move |files: Vec<File>| {
        // A link's games may come after the dialog has closed.
        let text = |text: RwSignal<String>| text.try_get_untracked().unwrap_or_default();
        if let Err(reason) = text(query).parse::<GameQuery>() {
            return fault.set(reason.say());
        }
        let mut wish = ImportWish {
            collection: typed_collection(&text(collection)).into(),
            query: text(query),
            keeping: Keeping::VARIANTS[keeping.try_get_untracked().unwrap_or(0)],
            ..ImportWish::default()
        };
        // A reference collection is named after its file, unless a name was typed.
        if proposed.try_get_value().is_some_and(|proposed| proposed == wish.collection) {
            wish.usual_collection = std::mem::take(&mut wish.collection);
        }
        transfer.import_games(files, wish, on_start);
        open.try_set(false);
    };
    let reader = PasteReader::new(move |pasted| {
        let (Pasted::Pgn(pgn) | Pasted::Collection(pgn)) = pasted else {
            return Err(t!("games-import-position").into());
        };
        import(vec![files::of_text(&pgn)]);
        Ok(())
    });
    let paste = move || reader.submit(text.get_untracked());
    let fetch = move || match Account::named(Service::VARIANTS[service.get_untracked()], &name.get_untracked()) {
        Ok(account) => {
            let most = AMOUNTS[amount.get_untracked()];
            let is_own = is_own.get_untracked();
            let typed = collection.get_untracked();
            let typed = typed_collection(Job::collection_for(&account, is_own, &typed));
            let collection = library.read_untracked(|library| library.collection_named(typed));
            on_start.inspect(|on_start| on_start.run(Scope::of_collection(collection.clone())));
            transfer.start(Job::Fetch { account, most, is_own, collection });
            open.set(false);
        }
        Err(reason) => reader.refuse(reason.say()),
    };
    view! {
        <TextField label=t!("games-import-paste") text lines=4 />
        <Field label=t!("games-collection") example=t!("games-import-no-collection") text=collection suggestions />
        <details class="import-options">
            <summary>{t!("database-import-options")}</summary>
            <div class="stack">
                <Field label=t!("database-import-query") example="elo>2400 year:2000-2025" text=query />
                <Select
                    label=t!("database-keeping-label")
                    names=Keeping::VARIANTS.iter().map(Say::say).collect()
                    chosen=keeping
                    choose=move |index: usize| keeping.set(index)
                />
                <small>{t!("database-keeping-note")}</small>
            </div>
        </details>
        <Show when=move || !fault.read().is_empty()>
            <p class="fault" role="alert">
                {fault}
            </p>
        </Show>
        <div class="actions">
            <Button label=t!("games-import-text") kind="primary" act=paste />
            <FileButton label=t!("games-import-file") take=import />
        </div>
        <small>
            {t!("games-import-study")} " " <a href=Route::Lessons(None).to_string()>{t!("games-import-as-lesson")}</a>
        </small>
        <h3>{t!("games-import-account")}</h3>
        <Segments
            label=t!("games-import-service")
            names=Service::VARIANTS.iter().map(|it| <&str>::from(it).into()).collect()
            chosen=service
            choose=move |index: usize| service.set(index)
        />
        <div class="filters">
            <TextField label=t!("games-import-username") text=name />
            <Select
                label=t!("games-import-how-many")
                names=AMOUNTS.map(amount_name).into()
                chosen=amount
                choose=move |index: usize| amount.set(index)
            />
            <Button label=t!("games-import-fetch") act=fetch />
        </div>
        <label class="switch">
            <span>{t!("games-import-own")}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=is_own
                on:change=move |event| is_own.set(event_target_checked(&event))
            />
        </label>
        {reader.status()}
        <small>{t!("games-import-privacy")}</small>
    }
}
