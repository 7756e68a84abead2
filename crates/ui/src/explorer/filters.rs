//! The form that says which games the explorer counts.

use leptos::prelude::*;
use outpost_app::explorer::{IndexEvent, Indexer, frequent_players};
use outpost_app::games::{BadDate, Date, GameFilter, GameQuery, TimeClass, Who};
use outpost_rules::Color;
use outpost_words::{Say, t};
use strum::VariantArray;

use crate::driver::Driver;
use crate::storage::Storage;
use crate::widgets::{Button, Field, Segments, Select};

const NAMES_SUGGESTED: usize = 200;
const COLORS: [Option<Color>; 3] = [None, Some(Color::White), Some(Color::Black)];
const ANYONE: usize = 0;
const ME: usize = 1;
const NAMED: usize = 2;

fn read_date(text: RwSignal<String>) -> Result<Option<Date>, BadDate> {
    Some(text.get_untracked()).filter(|text| !text.trim().is_empty()).map(|text| text.parse()).transpose()
}

/// Says what is wrong with a search, while anything is.
pub fn search_fault(search: Signal<String>) -> impl IntoView {
    let fault = Memo::new(move |_| search.read().parse::<GameQuery>().err());
    let text = move || fault.get().map(|fault| fault.say());
    view! {
        <p class="fault search-fault" aria-live="polite">
            {text}
        </p>
    }
}

/// Whether the form asks whose games they are, or its screen has settled that.
#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Asked,
    Given,
}

pub fn form(
    filter: GameFilter,
    player: Player,
    apply: Callback<GameFilter>,
    open: RwSignal<bool>,
    indexer: Driver<Indexer>,
) -> AnyView {
    let library = expect_context::<Storage>().library;
    let scopes = library.read_untracked(|library| match player {
        Player::Asked => library.scopes_and_references(&filter.scope),
        Player::Given => library.scopes(&filter.scope),
    });
    let scope_names = scopes.iter().map(Say::say).collect();
    let players = library.read_untracked(|library| frequent_players(library, "", NAMES_SUGGESTED));
    let suggestions: Vec<_> = players.iter().map(|player| player.name().to_string()).collect();
    let (who, name) = match &filter.player {
        Who::Anyone => (ANYONE, ""),
        Who::Me => (ME, ""),
        Who::Named(name) => (NAMED, name.as_str()),
    };
    let who = RwSignal::new(who);
    let name = RwSignal::new(name.to_string());
    let color = RwSignal::new(COLORS.iter().position(|&color| color == filter.color).unwrap_or(0));
    let scope = RwSignal::new(scopes.iter().position(|scope| *scope == filter.scope).unwrap_or(0));
    let speed =
        RwSignal::new(TimeClass::VARIANTS.iter().position(|&it| Some(it) == filter.time_class).map_or(0, |at| at + 1));
    let [since, until] =
        [filter.since, filter.until].map(|it| RwSignal::new(it.map(|it| it.to_string()).unwrap_or_default()));
    let search = RwSignal::new(filter.search.clone());
    let fault = RwSignal::new(String::new());

    let read = move || {
        let player = match (who.get_untracked(), name.get_untracked().trim()) {
            (ME, _) => Who::Me,
            (NAMED, name) if !name.is_empty() => Who::Named(name.into()),
            _ => Who::Anyone,
        };
        let filter = GameFilter {
            search: search.get_untracked().trim().into(),
            color: COLORS[color.get_untracked()].filter(|_| player != Who::Anyone),
            player,
            scope: scopes[scope.get_untracked()].clone(),
            since: read_date(since)?,
            until: read_date(until)?,
            time_class: speed.get_untracked().checked_sub(1).map(|place| TimeClass::VARIANTS[place]),
        };
        filter.checked()
    };
    let finish = move |filter| {
        open.set(false);
        apply.run(filter);
    };
    let submit = Callback::new(move |()| match read() {
        Ok(filter) => match filter.search.parse::<GameQuery>() {
            Ok(_) => finish(filter),
            Err(reason) => fault.set(reason.say()),
        },
        Err(reason) => fault.set(t!("analysis-bad-date", cause = reason.say())),
    });
    let rebuild = move || {
        indexer.send(IndexEvent::Rebuild);
        open.set(false);
    };
    let speeds =
        [t!("explorer-any-speed").into()].into_iter().chain(TimeClass::VARIANTS.iter().map(Say::say)).collect();
    view! {
        <Show when=move || player == Player::Asked>
            <Segments
                label=t!("explorer-played-by")
                names=vec![t!("explorer-anyone").into(), t!("explorer-me").into(), t!("explorer-a-player").into()]
                chosen=who
                choose=move |index: usize| who.set(index)
            />
        </Show>
        <Show when=move || who.get() == NAMED>
            <Field label=t!("explorer-player") text=name suggestions=suggestions.clone() submit />
        </Show>
        <Show when=move || who.get() != ANYONE>
            <Segments
                label=t!("explorer-their-colour")
                names=COLORS.map(|color| color.map_or(t!("explorer-either-colour").into(), |color| color.say())).into()
                chosen=color
                choose=move |index: usize| color.set(index)
            />
        </Show>
        <div class="fields">
            <Select
                label=t!("explorer-collection")
                names=scope_names
                chosen=scope
                choose=move |index: usize| scope.set(index)
            />
            <Select label=t!("explorer-speed") names=speeds chosen=speed choose=move |index: usize| speed.set(index) />
            <Field label=t!("explorer-since") example="2025" text=since submit />
            <Field label=t!("explorer-until") example="2026-06-30" text=until submit />
        </div>
        <Field label=t!("database-search") example="elo>2400 eco:B90-B99" text=search submit />
        <p class="fault" role="alert">
            {fault}
        </p>
        <div class="actions">
            <Button label=t!("explorer-apply") kind="primary" act=submit />
            <Button label=t!("explorer-clear") act=move || finish(GameFilter::default()) />
            <Button label=t!("explorer-rebuild") kind="quiet" act=rebuild />
        </div>
    }
    .into_any()
}
