//! The day's training: what it holds, each exercise in turn, and how it went.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use outpost_app::games::Listing;
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_app::training::{
    Activity, Caption, Day, DayExercise, OwnFindings, Plan, Practice, PuzzleFilter, Sitting, TakeFocus,
};
use outpost_tutor::insights::Finding;
use outpost_words::{Say, t, training as words};

use super::practice::skip_button;
use super::shipped;
use crate::exercise::{ExerciseView, Running};
use crate::platform::{follow_day, now};
use crate::storage::{Storage, follow_findings};
use crate::widgets::{Button, Link, Segments};

const PARTS: [Part; 6] = [Part::Games, Part::Cards, Part::Repertoires, Part::PuzzleRating, Part::Puzzles, Part::Days];

#[derive(Clone, Copy)]
struct Today {
    storage: Storage,
    /// It moves on at midnight, unless an exercise is under way.
    opened_at: Memo<u64>,
    /// The focus, or else the finding that Start will make it, with its drill.
    weakest: Memo<Option<(Finding, Arc<Practice>)>>,
    is_working: RwSignal<bool>,
}

impl Today {
    fn sitting(self) -> Sitting {
        let focus = self.weakest.get().map(|(_, practice)| practice);
        Sitting { opened_at: self.opened_at.get(), minutes: self.storage.settings().get().training_minutes, focus }
    }

    fn day(self) -> Day {
        let opened_at = self.opened_at.get();
        self.storage.library.read(|library| Day::of(library, opened_at))
    }

    fn plan(self) -> Plan {
        let sitting = self.sitting();
        self.storage.library.read(|library| sitting.plan(library, now()))
    }

    async fn load_puzzles(self) {
        let (library, weakest) = (self.storage.library, self.weakest.try_get_untracked().flatten());
        shipped::load_for(library, PuzzleFilter::ANY).await;
        if let Some((_, practice)) = weakest {
            shipped::load_for_drill(library, &practice).await;
        }
    }

    fn start(self) {
        if let Some((finding, _)) = self.weakest.get_untracked() {
            self.storage.library.send(TakeFocus::on(&finding));
        }
        spawn_local(async move {
            self.load_puzzles().await;
            self.is_working.try_set(true);
        });
    }

    fn next(self) -> Option<DayExercise> {
        let (sitting, library) = (untrack(|| self.sitting()), self.storage.library);
        let next = shipped::with(|puzzles| library.read_untracked(|it| sitting.next(it, puzzles, now())));
        if next.is_none() {
            library.send(sitting);
            if !untrack(|| self.day().is_finished()) {
                self.storage.notice.show(t!("training-day-lacks-puzzles"));
            }
        }
        next
    }
}

pub fn open() -> AnyView {
    expect_context::<Storage>().after_loading(&PARTS, Box::new(screen))
}

fn screen() -> AnyView {
    let storage: Storage = expect_context();
    let (found, midnight, is_working) = (follow_findings(storage), follow_day(), RwSignal::new(false));
    let opened_at = Memo::new(move |known: Option<&u64>| {
        let (midnight, is_working) = (midnight.get(), is_working.get());
        known.copied().filter(|_| is_working).unwrap_or(midnight - 1)
    });
    let weakest = Memo::new(move |_| {
        let with_drill =
            |found: &OwnFindings| found.weakest().map(|it| (it.clone(), Arc::new(found.practice(&it.weakness))));
        found.read().as_ref()?.as_ref().and_then(with_drill)
    });
    let today = Today { storage, opened_at, weakest, is_working };
    let has_looked = Memo::new(move |_| found.read().is_some());
    let show = move |(has_looked, is_working): (bool, bool)| {
        if !has_looked {
            return view! {
                <p class="loading" role="status">
                    {t!("frame-loading")}
                </p>
            }
            .into_any();
        }
        untrack(|| is_working.then(|| today.next()).flatten().map_or_else(|| page(today), |first| work(today, first)))
    };
    view! { <For each=move || [(has_looked.get(), is_working.get())] key=|state| *state children=show /> }.into_any()
}

fn page(today: Today) -> AnyView {
    // The day may have had nothing left to show.
    if today.is_working.get_untracked() {
        today.is_working.set(false);
    }
    let state = Memo::new(move |_| (today.opened_at.get(), today.day().is_finished(), today.day().is_begun()));
    let content = move || if state.get().1 { summary(&today.day()) } else { untrack(|| agenda(today)) };
    view! {
        <div class="page narrow">
            <h1>{t!("training-today")}</h1>
            {content}
            {move || focus(today)}
        </div>
    }
    .into_any()
}

fn focus(today: Today) -> AnyView {
    let Some((finding, practice)) = today.weakest.get() else {
        return view! {
            <p class="lead">
                {t!("training-ten-games")} " "
                <a href=Route::Library(Listing::default()).to_string()>{t!("training-import-your-games")}</a>
            </p>
        }
        .into_any();
    };
    let label = move || match today.storage.library.read(|library| library.focus().is_some()) {
        true => t!("training-your-focus"),
        false if finding.is_clear => t!("training-weakest-point"),
        false => t!("training-place-to-start"),
    };
    view! {
        <section class="sheet stack">
            <div>
                <small>{label}</small>
                <h2>{finding.weakness.say()}</h2>
            </div>
            <p>{words::advice(&finding.weakness)}</p>
            <p class="lead">{practice.method().say()}</p>
            <a href=Route::Progress.to_string()>{t!("training-see-progress")}</a>
        </section>
    }
    .into_any()
}

fn row(name: String, remark: String) -> AnyView {
    view! {
        <li>
            <b>{name}</b>
            <small>{remark}</small>
        </li>
    }
    .into_any()
}

fn agenda(today: Today) -> AnyView {
    let settings = today.storage.settings();
    let plan = Memo::new(move |_| today.plan());
    let chosen = Signal::derive(move || {
        Day::LENGTHS.iter().position(|&minutes| minutes == settings.get().training_minutes).unwrap_or(usize::MAX)
    });
    let choose = move |index: usize| settings.change(|preferences| preferences.training_minutes = Day::LENGTHS[index]);
    let names = Day::LENGTHS.map(|minutes| t!("training-length-choice", minutes = minutes)).into();
    let rows = move || {
        let counts = plan.read().counts();
        counts
            .into_iter()
            .map(|(activity, count)| {
                row(words::activity(activity, count), t!("training-purpose", activity = <&str>::from(activity)))
            })
            .collect_view()
    };
    let label = if today.day().is_begun() { t!("training-carry-on") } else { t!("training-start") };
    view! {
        <section class="sheet stack">
            <div class="headline">
                <p>
                    <b>{move || plan.read().minutes_left()}</b>
                    " "
                    {move || t!("training-minutes-to-go", minutes = plan.read().minutes_left())}
                </p>
                <Button label kind="primary" act=move || today.start() />
            </div>
            <ul class="agenda">{rows}</ul>
            <Segments label=t!("training-length") names chosen choose />
        </section>
    }
    .into_any()
}

fn summary(day: &Day) -> AnyView {
    let result = |(activity, tried, clean): (Activity, usize, usize)| {
        row(words::activity(activity, tried), t!("training-right-without-help", count = clean))
    };
    let has_missed = day.results().iter().any(|(_, tried, clean)| clean < tried);
    view! {
        <section class="sheet stack">
            <h2 class="done">{words::day_status(day, 0)}</h2>
            <ul class="agenda">{day.results().into_iter().map(result).collect_view()}</ul>
            {has_missed.then(|| view! { <p class="lead">{t!("training-missed-come-back")}</p> })}
            <div class="actions">
                <Link label=t!("training-play-a-game") kind="primary" to=Route::Home />
                <Link label=t!("training-more-puzzles") to=Route::Puzzles(None) />
            </div>
        </section>
    }
    .into_any()
}

fn work(today: Today, first: DayExercise) -> AnyView {
    let (exercise, in_hand) = (Running::new(first.exercise), RwSignal::new((first.caption, first.skip)));
    let count = RwSignal::new(0);
    let next = Callback::new(move |()| {
        if exercise.mark.get_untracked().is_none() {
            today.storage.library.send(in_hand.get_untracked().1);
        }
        let Some(next) = today.next() else { return today.is_working.set(false) };
        in_hand.set((next.caption, next.skip));
        exercise.begin(next.exercise);
        count.update(|count| *count += 1);
        // The rating may have moved towards another band.
        spawn_local(today.load_puzzles());
    });
    let caption = move || match (&in_hand.read().0, &*today.weakest.read()) {
        (Caption::Focus(source), Some((finding, _))) => {
            t!("training-caption-focus", weakness = finding.weakness.say(), source = source.say())
        }
        (caption, _) => caption.say(),
    };
    let percent = Memo::new(move |_| today.plan().percent_done());
    view! {
        <ExerciseView exercise title=t!("training-today") next=(t!("exercise-continue"), next)>
            <progress aria-label=t!("training-todays-training") max="100" value=percent />
            <div class="provenance">
                <p>{caption}</p>
                {skip_button(exercise, count.into(), next)}
            </div>
        </ExerciseView>
    }
    .into_any()
}
