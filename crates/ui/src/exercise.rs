//! The board and panel that every exercise shares.

use gloo_timers::callback::Interval;
use icondata_lu::LuMicroscope;
use leptos::prelude::*;
use outpost_app::analysis::study::Study;
use outpost_app::exercise::{Exercise, ExerciseEffect, ExerciseEvent, Mark};
use outpost_app::route::Route;
use outpost_rules::{Color, GameTree, History, Variant, pgn};
use outpost_tutor::notation::line;
use outpost_words::notation::spelled;
use outpost_words::training::minutes_and_seconds;
use outpost_words::{Say, board, t};

use crate::context::{Announcer, Engines, Navigation};
use crate::driver::Driver;
use crate::layout::{BoardScreen, FeedbackBox, Panel, Stage, Typing};
use crate::platform::events::on_key;
use crate::platform::host::{self, News};
use crate::platform::{Sound, now};
use crate::storage::Storage;
use crate::widgets::{Button, Link, MenuLink};

const COUNTDOWN_BEAT_MS: u32 = 200;
const LOW_TIME_MS: u64 = 10_000;

/// One exercise after another, connected to the engine, the library and sound.
#[derive(Clone, Copy)]
pub struct Running {
    pub machine: Driver<Exercise>,
    pub is_over: Memo<bool>,
    pub mark: Memo<Option<Mark>>,
    /// The side at the bottom of the board.
    pub bottom: Memo<Color>,
    is_flipped: RwSignal<bool>,
}

fn announce_end(announcer: Announcer, played: &History, is_solved: bool) {
    announcer.sound(if is_solved { Sound::End } else { Sound::Notice });
    let pgn = Study::new(pgn::Game::new(GameTree::from(played), Variant::Standard)).compact_pgn();
    host::tell(News::End { result: "*", reason: if is_solved { "solved" } else { "failed" }, pgn: &pgn });
}

impl Running {
    pub fn new(exercise: Exercise) -> Running {
        expect_context::<Navigation>().busy_while(true.into());
        Running::ending_with(exercise, announce_end)
    }

    pub fn ending_with(exercise: Exercise, end: fn(Announcer, &History, bool)) -> Running {
        let (engine, library) = (expect_context::<Engines>().player, expect_context::<Storage>().library);
        let announcer: Announcer = expect_context();
        let perform = move |machine: Driver<Exercise>, effect| match effect {
            ExerciseEffect::Engine(request) => {
                engine.send(request, move |reply| machine.send(ExerciseEvent::Reply(reply)))
            }
            ExerciseEffect::Moved { before, mv } => announcer.moved(&before, mv),
            ExerciseEffect::Stepped { role, from, to, hits_target } => {
                announcer.sound(if hits_target { Sound::Capture } else { Sound::Move });
                announcer.say(&t!("course-stepped", piece = role.name(), from = from.to_string(), to = to.to_string()));
            }
            ExerciseEffect::Record(event) => library.send(event),
            ExerciseEffect::Finished { is_solved } => end(announcer, machine.read_untracked().history(), is_solved),
        };
        let machine = Driver::new(exercise, perform).ticking(|| ExerciseEvent::Tick);
        machine.send(ExerciseEvent::Start);
        on_cleanup(move || machine.send(ExerciseEvent::Leave));
        let is_flipped = RwSignal::new(false);
        let bottom =
            Memo::new(move |_| if is_flipped.get() { !machine.read().bottom() } else { machine.read().bottom() });
        Running {
            machine,
            is_over: machine.select(|it| it.is_over()),
            mark: machine.select(|it| it.mark()),
            bottom,
            is_flipped,
        }
    }

    /// Goes on to another exercise.
    pub fn begin(self, next: Exercise) {
        self.machine.send(ExerciseEvent::Begin(Box::new(next)));
    }

    pub fn start_again(self) {
        self.machine.send(ExerciseEvent::Start);
    }

    /// What `n` does once it is over.
    pub fn on_next(self, next: Callback<()>) {
        on_key(move |key| {
            let is_taken = key == "n" && self.is_over.get();
            if is_taken {
                next.run(());
            }
            is_taken
        });
    }

    pub fn stage(self) -> Stage {
        let Running { machine, bottom, is_flipped, .. } = self;
        let flip = move || is_flipped.update(|is_flipped| *is_flipped = !*is_flipped);

        let on_move = Callback::new(move |mv| machine.send(ExerciseEvent::Move(mv)));
        let mut stage = Stage::playing(machine.select(|exercise| exercise.view()), on_move, bottom.into(), flip.into());
        stage.shapes = machine.select(|exercise| exercise.shapes().to_vec()).into();
        stage.always_asks_promotion = true;
        stage
    }

    pub fn feedback(self) -> AnyView {
        view! { <FeedbackBox feedback=self.machine.select(|exercise| exercise.feedback().clone()) /> }.into_any()
    }

    pub fn hint_button(self) -> AnyView {
        view! { <Button label=t!("exercise-hint") act=move || self.machine.send(ExerciseEvent::Hint) /> }.into_any()
    }

    fn typing(self) -> Typing {
        let take = move |text: String| {
            let mv = self.machine.read_untracked().read_move(&text)?;
            self.machine.send(ExerciseEvent::Move(mv));
            Ok(())
        };
        let answer = move |question: String| board::answer_about(self.machine.read().history(), &question);
        Typing { take: take.into(), answer: answer.into() }
    }
}

/// `children` are the exercise's own words and buttons. `next` is the way on, once it is over.
#[component]
pub fn ExerciseView(
    exercise: Running,
    #[prop(into)] title: String,
    next: (&'static str, Callback<()>),
    /// Where Explore leads, if not to the moves that were played.
    #[prop(optional_no_strip)]
    explore: Option<Route>,
    #[prop(optional, into)] menu: ViewFn,
    /// The only button, in place of the hints and the way on.
    #[prop(optional)]
    only_action: Option<(&'static str, Callback<()>)>,
    /// When a series of exercises runs out of time.
    #[prop(optional)]
    deadline: Option<u64>,
    children: Children,
) -> impl IntoView {
    let (Running { machine, is_over, .. }, (next_label, next)) = (exercise, next);
    exercise.on_next(next);
    let played = machine.select(|exercise| spelled(&line(exercise.history().start(), exercise.history().moves())));
    let elsewhere = StoredValue::new(explore);
    let explore = move || {
        let exercise = machine.read_untracked();
        elsewhere.get_value().unwrap_or_else(|| Route::of_line(exercise.history(), exercise.bottom()))
    };
    let own_deadline = machine.select(Exercise::deadline);
    let ends_at = Memo::new(move |_| deadline.or(own_deadline.get()));
    let head = view! {
        <div class="title">
            <h1 dir="auto">{title}</h1>
            {move || ends_at.get().map(countdown)}
        </div>
    };
    let question = machine.select(|exercise| exercise.question().map(Say::say));
    let body = view! {
        {exercise.feedback()}
        <div class="stack aids">
            <p class="question" dir="auto">
                {question}
            </p>
            {children()}
            <small>{played}</small>
        </div>
    };
    let when_over = move || {
        view! {
            <Button label=next_label kind="primary" act=next />
            <Link label=t!("exercise-explore") to=explore() />
        }
    };
    let asks_yes_or_no = machine.select(Exercise::asks_yes_or_no);
    let answer =
        move |label, is_yes| view! { <Button label act=move || machine.send(ExerciseEvent::Answer(is_yes)) /> };
    let answers = move || (answer(t!("exercise-safe"), true), answer(t!("exercise-unsafe"), false));
    let next_steps = match only_action {
        Some((label, act)) => view! { <Button label act /> }.into_any(),
        None => view! {
            <Show when=move || !is_over.get() fallback=when_over>
                <Show when=move || !asks_yes_or_no.get() fallback=answers>
                    {exercise.hint_button()}
                    <Button label=t!("exercise-show-the-move") act=move || machine.send(ExerciseEvent::Reveal) />
                </Show>
            </Show>
        }
        .into_any(),
    };
    let analyse = move || view! { <MenuLink icon=LuMicroscope label=t!("exercise-analyse") to=explore() /> };
    let mut screen = BoardScreen::new(Panel::Exercise, exercise.stage());
    screen.head = Some(head.into_any());
    screen.body = Some(body.into_any());
    screen.next = Some(next_steps);
    screen.typing = Some(exercise.typing());
    screen.menu = (move || (menu.run(), is_over.get().then(analyse))).into();
    screen.view()
}

fn countdown(ends_at: u64) -> AnyView {
    let left = RwSignal::new(ends_at.saturating_sub(now()));
    StoredValue::new_local(Interval::new(COUNTDOWN_BEAT_MS, move || left.set(ends_at.saturating_sub(now()))));
    view! {
        <b
            class="countdown"
            class:low=move || left.get() < LOW_TIME_MS
            role="timer"
            aria-label=t!("training-time-left")
        >
            {move || minutes_and_seconds(left.get())}
        </b>
    }
    .into_any()
}

/// A figure above its name, for a row of class `tallies`.
pub fn tally(name: &'static str, figure: impl IntoView) -> AnyView {
    view! {
        <p>
            <b>{figure}</b>
            <small>{name}</small>
        </p>
    }
    .into_any()
}

/// The mark on something that has been passed.
pub fn tick(label: &'static str) -> AnyView {
    view! {
        <span class="mark best" role="img" aria-label=label>
            "✓"
        </span>
    }
    .into_any()
}
