//! The moves that were played from the position on the board, and the games.

use std::sync::Arc;

use leptos::prelude::*;
use outpost_app::analysis::PeoplesMove;
use outpost_app::explorer::{Indexer, MoveTally, Results, Sample};
use outpost_app::games::{GameFilter, Listing};
use outpost_app::records::Part;
use outpost_app::reference::{Found, Inquiry, Question, Reply, Summary};
use outpost_app::route::{Route, Source, Subject};
use outpost_rules::{Color, History, Move, Position};
use outpost_tutor::theory::{Players, Theory};
use outpost_words::explorer::{counts_end, counts_source};
use outpost_words::figures;
use outpost_words::games::found_player;
use outpost_words::{Say, t};

use super::{consult, filters, indexing, rating_choice, share_style};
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
        let reference = Memo::new(move |_| self.filter.read().scope.reference().map(String::from));
        let source = RwSignal::new(usize::from(!has_games && reference.read_untracked().is_none()));
        let references = Memo::new(move |_| {
            let scopes = storage.library.read(|library| library.scopes_and_references(&self.filter.read().scope));
            scopes.into_iter().filter(|scope| scope.reference().is_some()).collect::<Vec<_>>()
        });
        let chosen = Signal::derive(move || {
            let scope = self.filter.get().scope;
            let place = references.read().iter().position(|it| *it == scope);
            place.filter(|_| source.get() == 0).map_or(source.get(), |place| CHOICES.len() + place)
        });
        let choose = Callback::new(move |(index,): (usize,)| {
            let scope =
                index.checked_sub(CHOICES.len()).and_then(|place| references.get_untracked().get(place).cloned());
            source.set(if scope.is_some() { 0 } else { index });
            let filter = self.filter.get_untracked().in_library();
            let filter = GameFilter { scope: scope.unwrap_or(filter.scope), ..filter };
            if filter != self.filter.get_untracked() {
                self.set_filter.run(filter);
            }
        });
        let names = [t!("explorer-library"), t!("database-masters"), t!("database-club"), t!("database-estimate")];
        let choice = move || {
            let names = names.map(String::from).into_iter().chain(references.get().iter().map(Say::say)).collect();
            view! { <Select label=t!("explorer-whose-moves") names chosen choose /> }
        };
        let show = move |(source, reference): (usize, Option<String>)| {
            untrack(|| match (CHOICES[source], reference) {
                (Whose::Library, None) => self.games(indexer, choice.into_any()),
                (Whose::Library, Some(name)) => self.reference(&name, indexer, choice.into_any()),
                (Whose::Counted(players), _) => self.counted(players, choice.into_any()),
                (Whose::Estimated, _) => self.people(choice.into_any()),
            })
        };
        view! { <For each=move || [(source.get(), reference.get())] key=Clone::clone children=show /> }.into_any()
    }

    fn reference(self, name: &str, indexer: Driver<Indexer>, choice: AnyView) -> AnyView {
        let ((consultation, status), names) = (consult(name), expect_context::<Storage>().names());
        let position = Memo::new(move |_| *self.history.read().position());
        let answers = consultation.follow(Signal::derive(move || {
            Question::Explore(
                Inquiry { listing: Listing::of(self.filter.get()), own_names: names.get() },
                position.get(),
            )
        }));
        let found =
            Memo::new(move |_| if let Some(Reply::Found(found)) = answers.latest.get() { Some(*found) } else { None });
        let is_empty = Memo::new(move |_| found.read().as_ref().is_some_and(|found| found.all.games == 0));
        // The last position's moves stay until the next have come, and must not be played meanwhile.
        let is_stale = move || found.read().as_ref().is_some_and(|found| found.position != position.get());
        let tables = move || Some(self.tables(found.get().filter(|found| found.all.games > 0)?));
        view! {
            {self.filtering(indexer, choice)}
            {status}
            <div class="awaited" aria-busy=move || answers.is_pending.get().to_string() inert=is_stale>
                {tables}
            </div>
            <Show when=move || {
                is_empty.get()
            }>{self.people(view! { <small>{t!("explorer-no-game-here")}</small> }.into_any())}</Show>
        }
        .into_any()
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
        view! {
            {self.filtering(indexer, choice)}
            {indexing(indexer)}
            {move || found.get().map(|found| self.tables(found.into()))}
            <Show when=move || { is_empty.get() }>{self.people(view! { <small>{nothing}</small> }.into_any())}</Show>
        }
        .into_any()
    }

    fn filtering(self, indexer: Driver<Indexer>, choice: AnyView) -> AnyView {
        // The choice names a reference collection already.
        let filter = Memo::new(move |_| self.filter.read().in_library());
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

    fn tables(self, found: Found) -> AnyView {
        let Found { position, all, moves, games } = found;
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

fn game(Summary { id, names, details, ply, .. }: Summary) -> impl IntoView {
    let subject = Subject { source: Source::Saved(id), ply, ..Subject::default() };
    let player = |color: Color| {
        view! {
            <span>
                <bdi>{Some(found_player(&names, color)).filter(|name| !name.is_empty()).unwrap_or("?".into())}</bdi>
                " "
                <small>{details.ratings[color]}</small>
            </span>
        }
    };
    view! {
        <li>
            <a class="found" href=Route::Analysis(subject).to_string()>
                <span class="about">{Color::ALL.map(player)}</span>
                <b>{details.result().map_or("…".into(), |result| result.say())}</b>
                <small>{details.date.map(figures::date)}</small>
            </a>
        </li>
    }
}
