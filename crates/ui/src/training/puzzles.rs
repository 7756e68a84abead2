use icondata_lu::{LuCalendarDays, LuRepeat, LuTimer, LuTrash2};
use leptos::{prelude::*, task::spawn_local};
use outpost_app::exercise::{Exercise, Mark};
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_app::settings::PuzzleSource;
use outpost_app::training::{Assignment, Caption, DailyPuzzle, PuzzleFilter, RemovePuzzles};
use outpost_rules::History;
use outpost_tutor::Puzzle;
use outpost_words::figures;
use outpost_words::{Say, t, training as words};
use strum::VariantArray;

use super::shipped;
use crate::context::Navigation;
use crate::exercise::{ExerciseView, Running, tally};
use crate::platform::{CALENDAR, host, now, random_bits};
use crate::storage::Storage;
use crate::transfer::{PuzzleImport, TransferStatus};
use crate::widgets::{MenuItem, MenuLink, Screen, Select, when_loaded};

/// The puzzle on the board, and whether it has come back after a miss.
type InHand = (Puzzle, bool);

pub fn open(theme: Option<&'static str>) -> AnyView {
    let storage: Storage = expect_context();
    let library = storage.library;
    when_loaded(Box::pin(async move {
        library.load(&[Part::Player, Part::Puzzles, Part::PuzzleRating]).await;
        let asked = PuzzleFilter { source: storage.settings().get_untracked().puzzle_source, theme };
        let filter = library.read_untracked(|library| asked.keeping_theme(library));
        shipped::load_for(library, filter).await;
        Box::new(move || screen(storage, filter)) as Screen
    }))
}

/// Missed puzzles take turns with new ones.
fn choose(storage: Storage, filter: PuzzleFilter, may_be_missed: bool) -> Option<InHand> {
    storage.library.read_untracked(|library| {
        let missed = may_be_missed.then(|| library.next_missed_puzzle(filter, now())).flatten();
        let fresh = || shipped::with(|shipped| library.next_puzzle(shipped, filter, random_bits()).cloned());
        missed.map(|puzzle| (puzzle, true)).or_else(|| Some((fresh()?, false)))
    })
}

fn assign((puzzle, is_missed): &InHand) -> Exercise {
    if *is_missed { Assignment::unrated_puzzle(puzzle) } else { Assignment::puzzle(puzzle) }
}

fn screen(storage: Storage, filter: PuzzleFilter) -> AnyView {
    let Storage { library, training, .. } = storage;
    let Some(first) = choose(storage, filter, true) else { return shipped::out_of_reach() };
    let exercise = Running::new(assign(&first));
    let (in_hand, before) = (RwSignal::new(first), RwSignal::new(training.get_untracked()));
    let (navigation, filter) = (expect_context::<Navigation>(), RwSignal::new(filter));
    // Only the latest wish is granted, and the filter changes only with the puzzle that it describes.
    let wishes = StoredValue::new(0);
    let next = move |wanted: PuzzleFilter| {
        wishes.update_value(|count| *count += 1);
        let wish = wishes.get_value();
        spawn_local(async move {
            shipped::load_for(library, wanted).await;
            if wishes.try_get_value() != Some(wish) {
                return;
            }
            let Some(next) = choose(storage, wanted, !in_hand.read_untracked().1) else {
                filter.notify();
                return storage.notice.show(t!("training-day-lacks-puzzles"));
            };
            exercise.begin(assign(&next));
            in_hand.set(next);
            before.set(training.get_untracked());
            filter.set(wanted);
            navigation.rename(&Route::Puzzles(wanted.theme));
        });
    };
    let rating = view! {
        {move || training.read().puzzle_rating()}
        <span>
            {move || {
                training
                    .read()
                    .change_since(&before.read())
                    .map(|change| format!(" {}", outpost_words::play::rating_change(change)))
            }}
        </span>
    };
    let has_imported = Memo::new(move |_| library.read(|library| library.puzzles().next().is_some()));
    let remove = move || {
        library.send(RemovePuzzles { name: t!("training-imported-puzzles").into() });
        next(PuzzleFilter { source: PuzzleSource::Shipped, ..filter.get_untracked() });
    };
    let menu = move || {
        view! {
            {other_ways()}
            <Show when=move || has_imported.get()>
                <MenuItem icon=LuTrash2 label=t!("training-remove-imported") act=remove />
            </Show>
        }
    };
    view! {
        <ExerciseView
            exercise
            title=t!("training-puzzles")
            next=(t!("training-next-puzzle"), Callback::new(move |()| next(filter.get_untracked())))
            menu
        >
            <p>{move || in_hand.read().1.then(|| Caption::MissedPuzzle.say())}</p>
            <div class="tallies">
                {tally(t!("training-puzzle-rating"), rating)}
                {tally(t!("training-streak"), move || training.read().streak)}
                {tally(t!("training-best-streak"), move || training.read().best_streak)}
            </div>
            <p class="lead about-puzzle">
                {move || exercise.is_over.get().then(|| words::about_puzzle(&in_hand.read().0))}
            </p>
            {filters(storage, filter, has_imported, Callback::new(next))}
            <TransferStatus />
        </ExerciseView>
    }
    .into_any()
}

fn filters(
    storage: Storage,
    filter: RwSignal<PuzzleFilter>,
    has_imported: Memo<bool>,
    ask: Callback<PuzzleFilter>,
) -> AnyView {
    let library = storage.library;
    let themes = Memo::new(move |_| library.read(|library| filter.get().themes(library)));
    let theme_choice = move || {
        let themes = StoredValue::new(themes.get());
        let chosen =
            move || themes.read_value().iter().position(|&id| Some(id) == filter.get().theme).map_or(0, |at| at + 1);
        let choose = move |index: usize| {
            let theme = index.checked_sub(1).map(|index| themes.read_value()[index]);
            ask.run(PuzzleFilter { theme, ..filter.get_untracked() });
        };
        view! {
            <Select
                label=t!("training-theme-label")
                names=theme_names(&themes.read_value())
                chosen=Signal::derive(chosen)
                choose
            />
        }
    };
    let choose_source = move |index: usize| {
        let source = PuzzleSource::VARIANTS[index];
        storage.settings().change(|preferences| preferences.puzzle_source = source);
        ask.run(library.read_untracked(|library| filter.get_untracked().with_source(source, library)));
    };
    let import = || view! { <PuzzleImport /> };
    view! {
        <div class="filters">
            {theme_choice} <Show when=move || has_imported.get()>
                <Select
                    label=t!("training-source")
                    names=PuzzleSource::VARIANTS.iter().map(Say::say).collect()
                    chosen=Signal::derive(move || filter.get().source as usize)
                    choose=choose_source
                />
            </Show> {(!host::is_embedded()).then(import)}
        </div>
    }
    .into_any()
}

/// “Any theme”, and then these.
pub(super) fn theme_names(themes: &[&str]) -> Vec<String> {
    std::iter::once(t!("training-any-theme").into()).chain(themes.iter().map(|id| words::theme(id))).collect()
}

fn other_ways() -> impl IntoView {
    (!host::is_embedded()).then(|| {
        view! {
            <MenuLink icon=LuCalendarDays label=t!("training-daily") to=Route::DailyPuzzle />
            <MenuLink icon=LuTimer label=t!("training-run") to=Route::Run />
            <MenuLink icon=LuRepeat label=t!("training-cycles") to=Route::Cycles(None) />
        }
    })
}

pub fn daily() -> AnyView {
    let (library, daily) = (expect_context::<Storage>().library, DailyPuzzle::at(now(), CALENDAR));
    when_loaded(Box::pin(async move {
        library.load(&[Part::Player, Part::Puzzles, Part::PuzzleRating]).await;
        shipped::load(daily.band()).await;
        let puzzle = shipped::with(|shipped| daily.among(shipped).cloned());
        Box::new(move || puzzle.map_or_else(shipped::out_of_reach, |puzzle| daily_screen(daily, puzzle))) as Screen
    }))
}

fn daily_screen(daily: DailyPuzzle, puzzle: Puzzle) -> AnyView {
    let (library, navigation) = (expect_context::<Storage>().library, expect_context::<Navigation>());
    let exercise = Running::new(library.read_untracked(|library| daily.exercise(&puzzle, library)));
    let (about, earlier) = (words::about_puzzle(&puzzle), library.read_untracked(|it| daily.mark(&puzzle, it)));
    let result = move || {
        let mark = earlier.or(exercise.mark.get().filter(|_| exercise.is_over.get()))?;
        let mark = match mark {
            Mark::Clean => "clean",
            Mark::Helped => "helped",
            Mark::Failed => "failed",
        };
        Some(t!("training-daily-mark", mark = mark))
    };
    let more = Callback::new(move |()| navigation.go(&Route::Puzzles(None)));
    view! {
        <ExerciseView exercise title=t!("training-daily") next=(t!("training-more-puzzles"), more)>
            <p>{result}</p>
            <p class="lead">{t!("training-daily-text", date = figures::written_date(&daily.date()))}</p>
            <p class="lead about-puzzle">{move || exercise.is_over.get().then(|| about.clone())}</p>
        </ExerciseView>
    }
    .into_any()
}

pub fn find_move(solution: History) -> AnyView {
    let exercise = Running::new(Exercise::find_move(&solution));
    view! {
        <ExerciseView
            exercise
            title=t!("training-find-the-move")
            next=(t!("exercise-again"), Callback::new(move |()| exercise.start_again()))
        >
            ""
        </ExerciseView>
    }
    .into_any()
}
