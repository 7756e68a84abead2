use leptos::prelude::*;
use outpost_app::Route;
use outpost_app::library::{Event, Part};
use outpost_app::training::{Outcome, Trainer, choose_puzzle};
use outpost_app::transfer::FetchError;
use outpost_rules::History;
use outpost_tutor::{Puzzle, PuzzleReader, THEMES};

use super::practice::{Exercise, PracticeView};
use crate::context::Navigation;
use crate::platform::{self, host, network};
use crate::storage::Storage;
use crate::transfer::{Transfer, TransferStatus};
use crate::widgets::{FileButton, Select};
use crate::widgets::{Screen, dead_end, when_loaded};

const SOURCES: [&str; 3] = ["All puzzles", "Outpost’s", "Imported"];

async fn fetch() -> Result<Vec<Puzzle>, FetchError> {
    let text = network::text(&platform::asset("data/puzzles.csv"), "*/*").await?;
    let mut reader = PuzzleReader::default();
    Ok(text.lines().filter_map(|row| reader.read(row).ok()?).collect())
}

pub fn open(theme: Option<&'static str>) -> AnyView {
    let library = expect_context::<Storage>().library;
    when_loaded(Box::pin(async move {
        library.load(&[Part::Puzzles, Part::PuzzleRating]).await;
        let shipped = fetch().await.unwrap_or_default();
        Box::new(move || screen(shipped, theme)) as Screen
    }))
}

fn screen(shipped: Vec<Puzzle>, theme: Option<&'static str>) -> AnyView {
    let (storage, shipped, source) = (expect_context::<Storage>(), StoredValue::new(shipped), RwSignal::new(0));
    let navigation: Navigation = expect_context();
    let transfer: Transfer = expect_context();
    let (training, theme) = (storage.training, RwSignal::new(theme));
    let choose = move || {
        let (shipped, source) = (shipped.read_value(), source.get());
        storage.library.read(|library| {
            let puzzles = shipped.iter().filter(|_| source != 2).chain(library.puzzles().filter(|_| source != 1));
            choose_puzzle(puzzles, theme.get(), library.training(), platform::random_bits()).cloned()
        })
    };
    let Some(first) = choose() else {
        return dead_end("The puzzles could not be loaded", "Check your connection, then reload the page.".into());
    };
    let (trainer, change) = (Trainer::puzzle(&first), RwSignal::new(None));
    let puzzle = RwSignal::new(first);
    let exercise = Exercise::new(trainer, move |outcome| {
        if let Outcome::Exercise(mark) = outcome {
            let before = training.read().puzzle_rating();
            storage.library.send(Event::TryPuzzle(puzzle.get_untracked(), mark));
            change.set(Some(training.read().puzzle_rating() - before));
        }
    });
    let next = move || {
        let Some(next) = untrack(choose) else { return storage.notice.show("None of those puzzles has this theme.") };
        exercise.begin(Trainer::puzzle(&next));
        puzzle.set(next);
        change.set(None);
    };
    let choose_theme = move |index: usize| {
        theme.set(index.checked_sub(1).map(|index| THEMES[index].0));
        navigation.rename(&Route::Puzzles(theme.get_untracked()));
        next();
    };
    let choose_source = move |index: usize| {
        source.set(index);
        next();
    };
    let about = move || {
        let puzzle = puzzle.read();
        let themes: Vec<_> = THEMES.iter().filter(|theme| puzzle.has_theme(theme.0)).map(|theme| theme.1).collect();
        exercise
            .is_over
            .get()
            .then(|| format!("Puzzle {}, rated {}: {}.", puzzle.id, puzzle.rating, themes.join(", ").to_lowercase()))
    };
    view! {
        <PracticeView exercise title="Puzzles" next=("Next puzzle", Callback::new(move |()| next()))>
            <div class="tallies">
                <p>
                    <b>
                        {move || training.read().puzzle_rating()}
                        <span>{move || change.get().map(|change| format!(" {change:+}"))}</span>
                    </b>
                    <small>"Puzzle rating"</small>
                </p>
                <p>
                    <b>{move || training.read().streak}</b>
                    <small>"Streak"</small>
                </p>
                <p>
                    <b>{move || training.read().best_streak}</b>
                    <small>"Best streak"</small>
                </p>
            </div>
            <p class="lead about-puzzle">{about}</p>
            <div class="filters">
                <Select
                    label="Theme"
                    names=["Any theme"]
                        .into_iter()
                        .chain(THEMES.iter().map(|theme| theme.1))
                        .map(String::from)
                        .collect()
                    chosen=Signal::derive(move || {
                        THEMES.iter().position(|it| Some(it.0) == theme.get()).map_or(0, |index| index + 1)
                    })
                    choose=choose_theme
                />
                <Show when=move || storage.library.read(|library| library.puzzles().next().is_some())>
                    <Select label="Source" names=SOURCES.map(String::from).into() chosen=source choose=choose_source />
                </Show>
                {(!host::is_embedded()).then(|| view! { <FileButton label="Import CSV" take=move |files| transfer.import_puzzles(files) /> })}
            </div>
            <TransferStatus />
        </PracticeView>
    }
    .into_any()
}

pub fn find_move(solution: History) -> AnyView {
    let exercise = Exercise::new(Trainer::find_move(&solution), |_| ());
    let again = Callback::new(move |()| exercise.begin(Trainer::find_move(&solution)));
    view! {
        <PracticeView exercise title="Find the move" next=("Again", again)>
            ""
        </PracticeView>
    }
    .into_any()
}
