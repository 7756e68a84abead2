//! The form that writes a query into the search.

use leptos::prelude::*;
use outpost_app::games::{GameQuery, Keyword, QueryForm, STRUCTURES};
use outpost_rules::{Color, GameResult};
use outpost_words::games::query::structure;
use outpost_words::{Say, t};

use crate::widgets::{Button, Field, Select};

const RESULTS: [GameResult; 3] = [GameResult::Win(Color::White), GameResult::Draw, GameResult::Win(Color::Black)];

/// Each choice is a value and its name. A value that was typed, and is none of them, joins them.
fn choice(label: &'static str, mut choices: Vec<(String, String)>, text: RwSignal<String>) -> AnyView {
    let typed = text.get_untracked();
    if choices.iter().all(|(value, _)| *value != typed) {
        choices.push((typed.clone(), typed));
    }
    let (values, names): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    let values = StoredValue::new(values);
    let chosen = Signal::derive(move || values.read_value().iter().position(|it| *it == *text.read()).unwrap_or(0));
    let choose = move |index: usize| text.set(values.read_value()[index].clone());
    view! { <Select label names chosen choose /> }.into_any()
}

pub fn form(search: RwSignal<String>, open: RwSignal<bool>) -> AnyView {
    let fields = [
        (Keyword::Player, t!("database-player"), ""),
        (Keyword::Event, t!("database-event"), ""),
        (Keyword::White, t!("database-white"), ""),
        (Keyword::Black, t!("database-black"), ""),
        (Keyword::Year, t!("database-years"), "1990-1999"),
        (Keyword::Elo, t!("database-least-rating"), "2600"),
        (Keyword::Eco, t!("database-codes"), "B90-B99"),
        (Keyword::Material, t!("database-material"), "KRPvKR"),
    ];
    let keywords: Vec<_> = fields.iter().map(|field| field.0).chain([Keyword::Result, Keyword::Pawns]).collect();
    let query = StoredValue::new(QueryForm::new(&search.read_untracked(), &keywords));
    let texts = StoredValue::new(Vec::new());
    let text_of = move |keyword| {
        let text = RwSignal::new(query.read_value().value(keyword).to_string());
        texts.write_value().push((keyword, text));
        text
    };
    let fault = RwSignal::new(String::new());
    let finish = move |text| {
        search.set(text);
        open.set(false);
    };
    let submit = Callback::new(move |()| {
        let mut query = query.get_value();
        texts.get_value().into_iter().for_each(|(keyword, text)| query.set(keyword, &text.get_untracked()));
        match query.to_string().parse::<GameQuery>() {
            Ok(_) => finish(query.to_string()),
            Err(reason) => fault.set(reason.say()),
        }
    });
    let fields = fields.map(|(keyword, label, example)| {
        let text = text_of(keyword);
        view! { <Field label example text submit /> }
    });
    let any = |name: &str| std::iter::once((String::new(), name.to_string()));
    let results = any(t!("database-any-result")).chain(RESULTS.map(|result| (result.in_pgn().into(), result.say())));
    let structures =
        any(t!("database-any-structure")).chain(STRUCTURES.map(|(name, _)| (name.into(), structure(name))));
    let results = choice(t!("database-result"), results.collect(), text_of(Keyword::Result));
    let structures = choice(t!("database-pawns"), structures.collect(), text_of(Keyword::Pawns));
    view! {
        <div class="fields">{fields} {results} {structures}</div>
        <p class="fault" role="alert">
            {fault}
        </p>
        <div class="actions">
            <Button label=t!("database-find") kind="primary" act=submit />
            <Button label=t!("explorer-clear") act=move || finish(String::new()) />
        </div>
    }
    .into_any()
}
