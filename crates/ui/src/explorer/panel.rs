//! The moves that were played from the position on the board, and the games.

use std::sync::Arc;

use leptos::prelude::*;
use outpost_app::analysis::PeoplesMove;
use outpost_app::explorer::{Details, Exploration, Indexer, MoveTally, Results, Sample};
use outpost_app::games::{Entry, GameFilter, Listing};
use outpost_app::records::Part;
use outpost_app::route::{Route, Source, Subject};
use outpost_rules::{Color, GameResult, History, Move, Position};
use outpost_tutor::theory::{Players, Theory};
use outpost_words::explorer::{counts_end, counts_source};
use outpost_words::figures;
use outpost_words::{Say, t};

use super::{filters, indexing, rating_choice, share_style};
use crate::context::{Counts, ask_people, follow_counts, load_counts};
use crate::driver::Driver;
use crate::layout::moves_written;
use crate::storage::{Storage, follow_index};
use crate::widgets::{Button, Dialog, Select};

const PEOPLES_MOVES_SHOWN: usize = 12;
/// A part of the bar that is narrower than this, in percent, has no room for its figure.
const LEAST_LABELLED: usize = 22;

/// Whose moves are shown.
#[derive(Clone, Copy)]
enum Whose {
    Library,
    Counted(Players),
    Estimated,
}

const CHOICES: [Whose; 4] =
    [Whose::Library, Whose::Counted(Players::Masters), Whose::Counted(Players::Club), Whose::Estimated];

#[derive(Clone, Copy)]
pub struct ExplorerPanel {
    pub history: Memo<History>,
    pub filter: Signal<GameFilter>,
    pub set_filter: Callback<GameFilter>,
    pub play: Callback<Move>,
    /// The id of the game on the board, which alone tells nothing.
    pub own_game: Signal<Option<String>>,
}

impl ExplorerPanel {
    pub fn view(self) -> AnyView {
        let loaded = expect_context::<Storage>().after_loading(&[Part::Games], Box::new(move || self.loaded()));
        view! { <div class="explorer-panel">{loaded}</div> }.into_any()
    }

    fn loaded(self) -> AnyView {
        let storage: Storage = expect_context();
        let indexer = follow_index();
        let has_games = storage.library.read_untracked(|library| library.has_real_games());
        let source = RwSignal::new(usize::from(!has_games));
        let names = [t!("explorer-library"), t!("database-masters"), t!("database-club"), t!("database-estimate")];
        let choice = move || {
            view! {
                <Select
                    label=t!("explorer-whose-moves")
                    names=names.map(String::from).into()
                    chosen=source
                    choose=move |index: usize| source.set(index)
                />
            }
            .into_any()
        };
        let show = move |source: usize| {
            untrack(|| match CHOICES[source] {
                Whose::Library => self.games(indexer, choice()),
                Whose::Counted(players) => self.counted(players, choice()),
                Whose::Estimated => self.people(choice()),
            })
        };
        view! { <For each=move || [source.get()] key=|source| *source children=show /> }.into_any()
    }

    fn games(self, indexer: Driver<Indexer>, choice: AnyView) -> AnyView {
        let storage: Storage = expect_context();
        let revision = indexer.select(Indexer::revision);
        let filter = Memo::new(move |_| self.filter.get());
        let names = storage.names();
        let take_sample = move |_: Option<&Sample>| {
            revision.track();
            Sample::new(indexer.read_untracked().index(), &filter.read(), &names.read())
        };
        let sample = Memo::new_with_compare(take_sample, |_, _| true);
        let position = Memo::new(move |_| *self.history.read().position());
        let found = Memo::new(move |_| {
            let own_game = self.own_game.get();
            Some(sample.read().explore(&position.get())).filter(|found| found.has_games_beside(own_game.as_deref()))
        });
        let is_empty = Memo::new(move |_| revision.get() > 0 && found.read().is_none());
        let nothing = move || match self.own_game.read().is_some() {
            true => t!("explorer-no-other-game"),
            false => t!("explorer-no-game-here"),
        };
        let is_filtering = RwSignal::new(false);
        view! {
            <div class="heading">
                {choice} <Button label=t!("explorer-filter") act=move || is_filtering.set(true) />
            </div>
            <Dialog title=t!("explorer-which-games") open=is_filtering>
                {filters::form(
                    self.filter.get_untracked(),
                    filters::Player::Asked,
                    self.set_filter,
                    is_filtering,
                    indexer,
                )}
            </Dialog>
            <Show when=move || *filter.read() != GameFilter::default()>
                <small class="chosen">{move || filter.read().say()}</small>
            </Show>
            {filters::search_fault(Signal::derive(move || filter.read().search.clone()))}
            {indexing(indexer)}
            {move || found.get().map(|found| self.tables(found))}
            <Show when=move || { is_empty.get() }>{self.people(view! { <small>{nothing}</small> }.into_any())}</Show>
        }
        .into_any()
    }

    fn counted(self, players: Players, choice: AnyView) -> AnyView {
        let counts = follow_counts(players);
        let content = move || match counts.get() {
            Counts::Coming => view! { <p class="loading">{t!("database-counts-loading")}</p> }.into_any(),
            Counts::Here(theory) => untrack(|| self.theory(players, theory)),
            Counts::OutOfReach => view! {
                <div class="banner failed">
                    <div>{t!("database-counts-missing")}</div>
                    <Button label=t!("explorer-try-again") act=move || load_counts(players, counts) />
                </div>
            }
            .into_any(),
        };
        view! {
            <div class="heading">{choice}</div>
            {content}
        }
        .into_any()
    }

    fn theory(self, players: Players, theory: Arc<Theory>) -> AnyView {
        let source = counts_source(players, &theory);
        let end = StoredValue::new(counts_end(players, &theory));
        let found = Memo::new(move |_| {
            let position = *self.history.read().position();
            Some((position, MoveTally::of_theory(&theory, &position))).filter(|(_, tally)| tally.all.games > 0)
        });
        let table = move || {
            let (position, tally) = found.get()?;
            Some(view! {
                {self.moves(position, tally.commonest_first(&position), &tally.all)}
                <small class="note">{source.clone()}</small>
            })
        };
        view! {
            {table}
            <Show when=move || {
                found.read().is_none()
            }>{self.people(view! { <small>{end.get_value()}</small> }.into_any())}</Show>
        }
        .into_any()
    }

    fn moves(self, position: Position, moves: Vec<(Move, Results)>, all: &Results) -> AnyView {
        let row = move |(mv, results): (Move, Results)| {
            view! {
                <li>
                    <button class="played" on:click=move |_| self.play.run(mv)>
                        <b>{moves_written(&position.san(mv))}</b>
                        {figures(&results)}
                    </button>
                </li>
            }
        };
        view! {
            <div class="played columns-named" aria-hidden="true">
                <span>{t!("explorer-column-move")}</span>
                <span>{t!("explorer-column-games")}</span>
                <span>{t!("explorer-column-results")}</span>
                <span>{t!("explorer-column-rating")}</span>
                <span>{t!("explorer-column-last")}</span>
            </div>
            <ul aria-label=t!("explorer-moves-played")>{moves.into_iter().map(row).collect_view()}</ul>
            <p class="played total">
                <span>{t!("explorer-all")}</span>
                {figures(all)}
            </p>
        }
        .into_any()
    }

    fn tables(self, found: Exploration) -> AnyView {
        let Exploration { position, all, moves, games } = found;
        let listing =
            move || Route::Library(Listing { position: Some(position), ..Listing::of(self.filter.get()) }).to_string();
        view! {
            {self.moves(position, moves, &all)}
            <ul aria-label=t!("explorer-latest-games")>{games.into_iter().map(game).collect_view()}</ul>
            <a class="more" href=listing>
                {t!("explorer-list-games")}
            </a>
        }
        .into_any()
    }

    fn people(self, title: AnyView) -> AnyView {
        let people = ask_people();
        let moves = people.select(|people| people.likeliest(PEOPLES_MOVES_SHOWN));
        let row = move |PeoplesMove { likely, san }| {
            view! {
                <li>
                    <button class="played likely" on:click=move |_| self.play.run(likely.mv)>
                        <b>{moves_written(&san)}</b>
                        " "
                        <span>{likely.say()}</span>
                        <i prop:style=share_style(likely)></i>
                    </button>
                </li>
            }
        };
        view! {
            <div class="heading">{title} {rating_choice(people, self.history)}</div>
            <small class="note">{t!("database-estimate-note")}</small>
            <ul aria-label=t!("database-estimated-moves")>{move || moves.get().into_iter().map(row).collect_view()}</ul>
        }
        .into_any()
    }
}

/// White's wins, the draws and Black's wins, side by side.
fn results_bar(results: &Results) -> impl IntoView + use<> {
    let label = t!("explorer-results", white = results.white, draws = results.draws, black = results.black);
    let part = |share: usize| {
        view! {
            <i prop:style=format!(
                "flex-grow:{share}",
            )>{(share >= LEAST_LABELLED).then(|| figures::percent(share as u32))}</i>
        }
    };
    view! {
        <span class="results-bar" role="img" aria-label=label.clone() title=label>
            {results.shares().map(|shares| shares.map(part))}
        </span>
    }
}

fn figures(results: &Results) -> AnyView {
    view! {
        " "
        <span>{results.games}</span>
        " "
        {results_bar(results)}
        " "
        <small>{results.average_rating()}</small>
        " "
        <small>{results.latest.map(figures::date)}</small>
    }
    .into_any()
}

fn game((entry, details, ply): (Arc<Entry>, Details, usize)) -> impl IntoView {
    let subject = Subject { source: Source::Saved(entry.id.clone()), ply: Some(ply), ..Subject::default() };
    let player = |color: Color| {
        view! {
            <span>
                <bdi>{Some(entry.names[color].clone()).filter(|name| !name.is_empty()).unwrap_or("?".into())}</bdi>
                " "
                <small>{details.ratings[color]}</small>
            </span>
        }
    };
    view! {
        <li>
            <a class="found" href=Route::Analysis(subject).to_string()>
                <span class="about">{Color::ALL.map(player)}</span>
                <b>{GameResult::from_pgn(&entry.result).map_or("…".into(), |result| result.say())}</b>
                <small>{details.date.map(figures::date)}</small>
            </a>
        </li>
    }
}
