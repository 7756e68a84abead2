//! The three-minute run.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::exercise::Exercise;
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_app::training::Run;
use outpost_tutor::Puzzle;
use outpost_words::t;

use super::shipped;
use crate::board::Diagram;
use crate::exercise::{ExerciseView, Running, tally};
use crate::platform::{Alarm, now, random_bits};
use crate::storage::Storage;
use crate::widgets::{Button, Link, Screen, when_loaded};

/// How long a solved and a missed puzzle stay on the board.
const SOLVED_PAUSE_MS: u64 = 350;
const MISSED_PAUSE_MS: u64 = 1000;

/// Says whether the bands for the puzzles after so many are there.
async fn load(puzzles_set: usize) -> bool {
    for band in Run::bands(puzzles_set) {
        if !shipped::load(band).await {
            return false;
        }
    }
    true
}

pub fn open() -> AnyView {
    let storage: Storage = expect_context();
    when_loaded(Box::pin(async move {
        storage.library.load(&[Part::Puzzles, Part::Scores]).await;
        let unfinished = storage.library.store().unfinished_run(now());
        let is_ready = load(unfinished.as_ref().map_or(0, Run::puzzles_set)).await;
        Box::new(move || if is_ready { screen(storage, unfinished) } else { shipped::out_of_reach() }) as Screen
    }))
}

fn screen(storage: Storage, mut unfinished: Option<Run>) -> AnyView {
    let ended = unfinished.take_if(|run| run.is_over(now()));
    if ended.is_some() {
        storage.library.store().note_run(None);
        storage.notice.show(t!("training-run-ended"));
    }
    let (is_running, last) = (RwSignal::new(unfinished.is_some()), StoredValue::new(ended));
    let unfinished = StoredValue::new(unfinished);
    let end = Callback::new(move |run| {
        storage.library.store().note_run(None);
        last.set_value(Some(run));
        is_running.set(false);
    });
    let show = move |runs: bool| {
        untrack(|| {
            let fresh = || storage.library.read_untracked(|library| Run::new(library, random_bits(), now()));
            let mut run = unfinished.write_value().take().unwrap_or_else(fresh);
            match runs.then(|| shipped::with(|shipped| run.next(shipped, now()))).flatten() {
                Some(first) => work(run, first, end),
                None => page(storage, last.get_value(), is_running),
            }
        })
    };
    view! { <For each=move || [is_running.get()] key=|is_running| *is_running children=show /> }.into_any()
}

fn page(storage: Storage, last: Option<Run>, is_running: RwSignal<bool>) -> AnyView {
    let best = move || storage.library.read(|library| library.best_run().unwrap_or(0));
    let label = if last.is_some() { t!("training-run-again") } else { t!("training-start") };
    let missed = |puzzle: &Puzzle| {
        let solution = puzzle.solution();
        view! {
            <a href=Route::FindMove(solution.clone()).to_string()>
                <Diagram board=*solution.start().board() bottom=solution.start().turn() />
                {t!("training-run-puzzle", rating = puzzle.rating)}
            </a>
        }
    };
    let misses = last.as_ref().filter(|run| run.missed().next().is_some()).map(|run| {
        view! {
            <section class="sheet stack">
                <h2>{t!("training-run-missed")}</h2>
                <div class="examples">{run.missed().map(missed).collect_view()}</div>
            </section>
        }
    });
    let record =
        last.as_ref().is_some_and(Run::is_record).then(|| view! { <h2 class="done">{t!("training-run-record")}</h2> });
    let score = last.map(|run| tally(t!("training-run-score"), run.score()));
    view! {
        <div class="page narrow">
            <h1>{t!("training-run")}</h1>
            <section class="sheet stack run">
                {record} <div class="tallies" role="status">
                    {score}
                    {tally(t!("training-run-best"), best)}
                </div> <p class="lead">{t!("training-run-rules", misses = Run::MOST_MISSES)}</p> <div class="actions">
                    <Button label kind="primary" act=move || is_running.set(true) />
                    <Link label=t!("training-more-puzzles") to=Route::Puzzles(None) />
                </div>
            </section>
            {misses}
        </div>
    }
    .into_any()
}

fn work(run: Run, first: Exercise, end: Callback<Run>) -> AnyView {
    let (deadline, to_beat) = (run.ends_at, run.to_beat.unwrap_or(0));
    let (exercise, run, pause) = (Running::new(first), RwSignal::new(run), Alarm::new());
    let library = expect_context::<Storage>().library;
    let keep = move || library.store().note_run(Some(&run.read_untracked()));
    keep();
    let stop = Callback::new(move |()| end.run(run.get_untracked()));
    let next = Callback::new(move |()| {
        pause.clear();
        let next = shipped::with(|shipped| run.write().next(shipped, now()));
        keep();
        let puzzles_set = run.read_untracked().puzzles_set();
        spawn_local(async move {
            load(puzzles_set).await;
        });
        next.map_or_else(|| stop.run(()), |next| exercise.begin(next));
    });
    Effect::new(move || {
        if let Some(mark) = exercise.mark.get() {
            run.write().note(mark, now());
            keep();
            pause.after(if mark.passes() { SOLVED_PAUSE_MS } else { MISSED_PAUSE_MS }, move || next.run(()));
        }
    });
    let misses = move || t!("training-of", part = run.read().missed().count(), all = Run::MOST_MISSES);
    view! {
        <ExerciseView
            exercise
            title=t!("training-run")
            next=(t!("training-next-puzzle"), next)
            only_action=(t!("training-run-stop"), stop)
            deadline
        >
            <div class="tallies">
                {tally(t!("training-run-score"), move || run.read().score())} {tally(t!("training-run-misses"), misses)}
                {tally(t!("training-run-best"), to_beat)}
            </div>
        </ExerciseView>
    }
    .into_any()
}
