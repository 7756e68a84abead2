//! Preparing against one player.

use icondata_lu::LuUserSearch;
use leptos::prelude::*;
use outpost_app::explorer::{Habits, Indexer, KnownLine, OpponentSide, Speeds, frequent_players};
use outpost_app::games::{GameFilter, Listing, NamedPlayer, Who};
use outpost_app::records::Part;
use outpost_app::reference::Reference;
use outpost_app::route::Route;
use outpost_rules::Color;
use outpost_words::explorer::games_and_score;
use outpost_words::games::spellings;
use outpost_words::repertoire::frequency;
use outpost_words::{Say, chess, t};

use super::{Section, Sections, filters, indexing};
use crate::context::Navigation;
use crate::storage::{Storage, follow_index};
use crate::transfer::{ImportDialog, TransferStatus};
use crate::widgets::{Blank, Button, Dialog, LineRow, Link, Select, TextField};

const PLAYERS_LISTED: usize = 24;

pub fn open(name: String, filter: GameFilter) -> AnyView {
    let screen = move || if name.trim().is_empty() { choice() } else { profile(name, filter.in_library()) };
    expect_context::<Storage>().after_loading(&[Part::Games, Part::Repertoires], Box::new(screen))
}

/// Leads to the games that these pages do not read.
fn references() -> impl IntoView {
    let library = expect_context::<Storage>().library;
    let references = Memo::new(move |_| library.read(|library| library.references()));
    let link = |reference: &Reference| {
        let to = Route::Library(Listing::of(GameFilter { scope: reference.scope(), ..GameFilter::default() }));
        view! { <Link label=t!("database-look-in", name = &reference.name) to /> }
    };
    view! {
        <Show when=move || !references.read().is_empty()>
            <div class="banner">
                <div>{t!("database-opponents-copy")}</div>
                {move || references.read().iter().map(link).collect_view()}
            </div>
        </Show>
    }
}

fn choice() -> AnyView {
    let library = expect_context::<Storage>().library;
    let search = RwSignal::new(String::new());
    let is_importing = RwSignal::new(false);
    let players = Memo::new(move |_| library.read(|library| frequent_players(library, &search.get(), PLAYERS_LISTED)));
    let card = |player: NamedPlayer| {
        view! {
            <a class="card choice" href=Route::opponent(player.name()).to_string()>
                <b dir="auto">{player.name().to_string()}</b>
                " "
                <small>{chess::games(player.games)}</small>
            </a>
        }
    };
    let blank = move || {
        view! {
            <Blank icon=LuUserSearch title=t!("explorer-whom-next") text=t!("explorer-whom-next-text")>
                <Button label=t!("explorer-get-games") kind="primary" act=move || is_importing.set(true) />
            </Blank>
        }
    };
    view! {
        <div class="page opponents">
            <div class="heading">
                <h1>{t!("explorer-opponents")}</h1>
                <Button label=t!("explorer-import") act=move || is_importing.set(true) />
            </div>
            <Sections current=Section::Opponents />
            <ImportDialog open=is_importing collection=Signal::stored(t!("explorer-opponents").into()) />
            <TransferStatus />
            {references()}
            <Show when=move || !search.read().is_empty() || !players.read().is_empty() fallback=blank>
                <TextField label=t!("explorer-search") text=search />
                <div class="cards rows">{move || players.get().into_iter().map(card).collect_view()}</div>
                <Show when=move || players.read().is_empty()>
                    <p class="lead">{t!("explorer-nobody")}</p>
                </Show>
            </Show>
        </div>
    }
    .into_any()
}

fn profile(name: String, filter: GameFilter) -> AnyView {
    let (library, navigation) = (expect_context::<Storage>().library, expect_context::<Navigation>());
    let indexer = follow_index();
    let name = StoredValue::new(name);
    let settled = indexer.select(|indexer| indexer.is_settled().then(|| Indexer::revision(indexer)));
    let (filter, has_chosen) = (RwSignal::new(filter), RwSignal::new(false));
    let choose = Callback::new(move |chosen: GameFilter| {
        navigation.rename(&Route::Opponent(name.get_value(), chosen.clone()));
        has_chosen.set(true);
        filter.set(chosen);
    });
    let found = Memo::new(move |known: Option<&Option<(GameFilter, Speeds, [Habits; 2])>>| {
        let (filter, has_chosen) =
            (GameFilter { player: Who::Named(name.get_value()), ..filter.get() }, has_chosen.get());
        if settled.get().is_none() {
            return known?.clone();
        }
        let indexer = indexer.read_untracked();
        let speeds = Speeds::of(indexer.index(), &filter);
        let time_class = filter.time_class.or(speeds.most_telling().filter(|_| !has_chosen));
        let filter = GameFilter { time_class, ..filter };
        let habits = Color::ALL.map(|color| Habits::of(indexer.index(), &filter, color, &[]));
        Some((filter, speeds, habits))
    });
    let shown =
        Memo::new(move |_| found.read().as_ref().map(|(filter, speeds, _)| (filter.without_player(), speeds.clone())));
    let shown_filter = move || shown.get().map_or_else(|| filter.get(), |(filter, _)| filter);
    let speeds = Memo::new(move |_| shown.get().map(|(_, speeds)| speeds).filter(|speeds| speeds.counts.len() > 1));
    let speed_choice = move || {
        let Speeds { counts, games } = speeds.get()?;
        let named = |speed: String, count: usize| t!("database-speed-games", speed = speed, count = count);
        let each = counts.iter().map(|&(class, games)| named(class.say(), games));
        let names = [named(t!("explorer-any-speed").into(), games)].into_iter().chain(each).collect();
        let classes =
            StoredValue::new([None].into_iter().chain(counts.iter().map(|it| Some(it.0))).collect::<Vec<_>>());
        let chosen = Signal::derive(move || {
            classes.read_value().iter().position(|it| *it == shown_filter().time_class).unwrap_or(0)
        });
        let choose = move |index: usize| {
            choose.run(GameFilter { time_class: classes.get_value()[index], ..filter.get_untracked() })
        };
        Some(view! { <Select label=t!("database-their-speed") names chosen choose /> })
    };
    let is_filtering = RwSignal::new(false);
    let content = move || {
        let Some((filter, speeds, habits)) = found.get() else {
            return view! { <p class="loading">{t!("explorer-loading")}</p> }.into_any();
        };
        let sides = library.read(|library| habits.each_ref().map(|habits| OpponentSide::new(habits, library)));
        let games: usize = sides.iter().map(|side| side.results.games).sum();
        if games == 0 && filter.without_player() != GameFilter::default() {
            return view! { <p class="lead">{t!("games-no-match")}</p> }.into_any();
        } else if games == 0 {
            return view! {
                <Blank icon=LuUserSearch title=t!("explorer-no-games") text=t!("explorer-no-games-text")>
                    <Link label=t!("explorer-choose-player") kind="primary" to=Route::opponent("") />
                </Blank>
            }
            .into_any();
        }
        let facts = match habits.iter().filter_map(|it| it.rating).max() {
            Some(rating) => t!("explorer-games-rated", count = games, rating = rating),
            None => chess::games(games),
        };
        // Where there is a choice of speed, that names it.
        let time_class = filter.time_class.filter(|_| speeds.counts.len() < 2);
        let narrowing = GameFilter { time_class, ..filter.without_player() };
        let spelled = library.read(|library| spellings(&library.spellings(&name.read_value())));
        view! {
            <p class="lead">{facts}</p>
            {Some(narrowing).filter(|it| *it != GameFilter::default()).map(|it| view! { <small>{it.say()}</small> })}
            {spelled.map(|text| view! { <small>{text}</small> })}
            <div class="columns">{sides.map(|it| side(&name.get_value(), &filter, it))}</div>
        }
        .into_any()
    };
    view! {
        <div class="page opponent">
            <div class="heading">
                <h1 dir="auto">{name.get_value()}</h1>
                <Link label=t!("explorer-other-players") to=Route::opponent("") />
            </div>
            <div class="actions">
                {speed_choice} <Button label=t!("explorer-filter") act=move || is_filtering.set(true) />
                <a
                    class="button"
                    href=move || {
                        Route::Library(
                                Listing::of(GameFilter {
                                    player: Who::Named(name.get_value()),
                                    ..shown_filter()
                                }),
                            )
                            .to_string()
                    }
                >
                    {t!("database-their-games")}
                </a>
            </div>
            <Dialog title=t!("explorer-which-games") open=is_filtering>
                {filters::form(untrack(shown_filter), filters::Player::Given, choose, is_filtering, indexer)}
            </Dialog>
            {indexing(indexer)}
            {references()}
            {content}
        </div>
    }
    .into_any()
}

fn side(name: &str, filter: &GameFilter, side: OpponentSide) -> AnyView {
    let OpponentSide { color, results, first_moves, usual_lines, weak_lines, gaps } = side;
    let title = t!("explorer-as-side", side = chess::side(color));
    let clock = expect_context::<Storage>().settings().get_untracked().time;
    let explore = |line| Route::Explorer(line, GameFilter { color: Some(color), ..filter.clone() });
    let known = |KnownLine { line, results }| {
        let facts = games_and_score(&results, color);
        view! { <LineRow line=line.clone() bottom=!color facts to=explore(line) /> }
    };
    let list = |title: &'static str, rows: Vec<AnyView>, otherwise: &'static str| {
        view! {
            <h3>{title}</h3>
            {rows.is_empty().then(|| view! { <p class="lead">{otherwise}</p> })}
            {(!rows.is_empty())
                .then(|| {
                    view! {
                        <ul class="lines" aria-label=title>
                            {rows}
                        </ul>
                    }
                })}
        }
    };
    let rows = |lines: Vec<KnownLine>| lines.into_iter().map(|line| known(line).into_any()).collect();
    let without_gaps = match gaps {
        Some(_) => t!("explorer-no-gaps"),
        None => t!("explorer-no-repertoire"),
    };
    let needs_repertoire = gaps.is_none();
    let gaps = gaps.into_iter().flatten().map(|gap| {
        view! {
            <LineRow
                line=gap.line.clone()
                bottom=!color
                facts=t!("explorer-gap", frequency = frequency(&gap))
                action=t!("explorer-fill")
                to=gap.spot.route()
            />
        }
        .into_any()
    });
    let report = (results.games > 0).then(|| {
        view! {
            <p>{first_moves.iter().map(Say::say).collect::<Vec<_>>().join(" ")}</p>
            {(results.games > Habits::MOST_GAMES)
                .then(|| view! { <small>{t!("database-latest-games", count = Habits::MOST_GAMES)}</small> })}
            <div class="actions even">
                <Link
                    label=t!("explorer-spar", side = chess::side(!color))
                    kind="primary"
                    to=Route::Spar(name.into(), !color)
                />
                <Link label=t!("explorer-explore") to=explore(Default::default()) />
            </div>
            {clock.map(|time| view! { <small>{t!("explorer-sparring-clock", time = time.to_string())}</small> })}
            {list(t!("explorer-gaps"), gaps.collect(), without_gaps)}
            {needs_repertoire
                .then(|| view! { <Link label=t!("explorer-choose-repertoire") to=Route::Openings(String::new()) /> })}
            {list(t!("explorer-weak-lines"), rows(weak_lines), t!("explorer-no-weak-line"))}
            {list(t!("explorer-usual-lines"), rows(usual_lines), t!("explorer-no-usual-line"))}
        }
    });
    view! {
        <section class="sheet stack" aria-label=title.clone()>
            <div class="heading">
                <h2>{title.clone()}</h2>
                <small>{games_and_score(&results, color)}</small>
            </div>
            {report}
        </section>
    }
    .into_any()
}
