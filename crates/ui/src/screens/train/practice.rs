//! The board and panel that every exercise shares.

use leptos::prelude::*;
use outpost_app::board::Action;
use outpost_app::study::Study;
use outpost_app::training::{Cue, Stage, Step, Tone, Trainer};
use outpost_app::{Route, Source, Subject, speech};
use outpost_rules::{Color, GameTree, History, Variant, pgn};
use outpost_tutor::words;

use crate::board::Board;
use crate::platform::{Alarm, Sound, host, now};
use crate::site::Site;
use crate::table::{MoveField, on_key};
use crate::widgets::Button;

/// Connects a trainer to the engine, the time and sound.
#[derive(Clone, Copy)]
pub struct Practice {
    pub trainer: RwSignal<Trainer>,
    pub is_over: Memo<bool>,
    /// Hears the cues that are about scoring.
    score: Callback<Cue>,
    alarm: Alarm,
    site: Site,
}

fn as_pgn(line: &History) -> String {
    Study::new(pgn::Game::new(GameTree::from(line), Variant::Standard)).compact_pgn()
}

/// The analysis board on a line, seen from `bottom`.
pub fn explore(line: &History, bottom: Color) -> Route {
    let source = if line.moves().is_empty() { Source::Position(*line.start()) } else { Source::Pgn(as_pgn(line)) };
    Route::Analysis(Subject { source, bottom: Some(bottom), ..Subject::default() })
}

impl Practice {
    pub fn new(trainer: Trainer, score: impl Fn(Cue) + Send + Sync + 'static) -> Practice {
        Practice::assemble(trainer, Callback::new(score))
    }

    fn assemble(trainer: Trainer, score: Callback<Cue>) -> Practice {
        let trainer = RwSignal::new(trainer);
        let is_over = Memo::new(move |_| trainer.read().is_over());
        let practice = Practice { trainer, is_over, score, alarm: Alarm::new(), site: Site::here() };
        practice.send(Step::Start);
        on_cleanup(move || practice.send(Step::Leave));
        practice
    }

    /// Goes on to another exercise.
    pub fn begin(self, trainer: Trainer) {
        self.send(Step::Leave);
        self.alarm.clear();
        self.trainer.set(trainer);
        self.send(Step::Start);
    }

    fn send(self, step: Step) {
        let Some((was_over, cues)) = self.trainer.try_update(|it| (it.is_over(), it.update(step))) else { return };
        for cue in cues {
            match cue {
                Cue::Engine(request) => self.site.player.send(request, move |reply| self.send(Step::Reply(reply))),
                Cue::Pause(length) => self.alarm.set(Some(now() + length), move || self.send(Step::Resume)),
                Cue::Moved { before, mv } => self.site.moved(&before, mv),
                scoring => untrack(|| self.score.run(scoring)),
            }
        }
        let trainer = self.trainer.read_untracked();
        if trainer.is_over() && !was_over {
            let is_solved = trainer.stage() == Stage::Solved;
            self.site.sound(if is_solved { Sound::End } else { Sound::Notice });
            let reason = if is_solved { "solved" } else { "failed" };
            host::tell("end", &[("result", "*"), ("reason", reason), ("pgn", &as_pgn(trainer.history()))]);
        }
    }
}

/// `children` are the exercise's own words and buttons. `next` is what `n` does once it is over.
#[component]
pub fn PracticeView(
    practice: Practice,
    #[prop(into)] title: String,
    #[prop(into, optional)] next: Option<(&'static str, Callback<()>)>,
    children: Children,
) -> impl IntoView {
    let Practice { trainer, is_over, .. } = practice;
    let position = move || *trainer.read_untracked().history().position();
    let act = move |action| {
        if let Action::Move(intent) = action {
            intent.legal_in(&position()).inspect(|&mv| practice.send(Step::Move(mv)));
        }
    };
    let take = move |text: String| {
        let is_yours = trainer.read_untracked().stage() == Stage::Yours;
        let mv = if is_yours {
            position().parse_move(&text).map_err(|fault| fault.to_string())
        } else {
            Err("It is not your move".into())
        };
        mv.map(|mv| practice.send(Step::Move(mv)))
    };
    let is_flipped = RwSignal::new(false);
    on_key(move |key| match (key, next) {
        ("f", _) => is_flipped.try_update(|flipped| *flipped = !*flipped).is_some(),
        ("n", Some((_, next))) if is_over.get() => next.try_run(()).is_some(),
        _ => false,
    });
    let bottom = Memo::new(move |_| if is_flipped.get() { !trainer.read().player() } else { trainer.read().player() });
    let feedback = Memo::new(move |_| trainer.read().feedback().clone());
    let tone = move || match feedback.read().tone {
        Tone::Plain => "feedback",
        Tone::Right => "feedback right",
        Tone::Wrong => "feedback wrong",
    };
    let played = move || trainer.with(|it| words::line(it.history().start(), it.history().moves()));
    let when_over = move || {
        view! {
            {next.map(|(label, act)| view! { <Button label kind="primary" act /> })}
            <a class="button" href=move || trainer.with(|it| explore(it.history(), it.player())).to_string()>"Explore"</a>
        }
    };
    view! {
        <div class="table study practice">
            <div class="stage">
                <Board scene=Memo::new(move |_| trainer.read().scene()) bottom act arrows=Signal::derive(move || trainer.read().shapes().to_vec()) />
            </div>
            <section class="panel" tabindex="-1" aria-label="Exercise">
                <div class="scroll">
                    <div class="title"><h1>{title}</h1></div>
                    <div class=tone role="status">
                        <b>{move || feedback.read().headline.clone()}</b>
                        <p>{move || feedback.read().detail.clone()}</p>
                    </div>
                    <div class="actions turn">
                        <Show when=move || !is_over.get() fallback=when_over>
                            <Button label="Hint" act=move || practice.send(Step::Hint) />
                            <Button label="Show the move" act=move || practice.send(Step::Reveal) />
                        </Show>
                    </div>
                    <div class="stack lesson">{children()}<small>{played}</small></div>
                </div>
                <MoveField take answer=move |question: String| speech::answer_about(trainer.read().history(), &question) />
            </section>
        </div>
    }
}
