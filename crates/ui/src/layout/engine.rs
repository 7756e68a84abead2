//! The engine's switch and its lines, for any board that can be analysed.

use icondata_lu::LuInfinity;
use leptos::prelude::*;
use outpost_app::analysis::{EngineOptions, Evaluation, EvaluationStatus, ExactMove};
use outpost_rules::{Move, Position};
use outpost_tutor::notation;
use outpost_words::{Say, t};

use super::moves_written;
use crate::context::Announcer;
use crate::storage::Settings;
use crate::widgets::{Progress, Select, Tool};

const SHOWN_PLIES: usize = 12;

#[derive(Clone, Copy)]
pub struct EngineLines {
    pub evaluation: Memo<Evaluation>,
    pub position: Memo<Position>,
    pub options: Memo<EngineOptions>,
    pub set_options: Callback<EngineOptions>,
    pub play: Callback<Move>,
}

impl EngineLines {
    pub fn change(self, change: impl FnOnce(&mut EngineOptions)) {
        let mut options = self.options.get_untracked();
        change(&mut options);
        self.set_options.run(options);
    }

    /// The choice holds for the next board too.
    pub fn toggle(self, settings: Settings, announcer: Announcer) {
        let is_on = !self.options.get_untracked().is_on;
        self.change(|options| options.is_on = is_on);
        settings.change(|preferences| preferences.engine_on = is_on);
        announcer.say(if is_on { t!("analysis-engine-is-on") } else { t!("analysis-engine-is-off") });
    }

    /// `tools` gives the buttons beside the line of a rank, and hears whether it has come. `more` stands under the lines.
    pub fn view(self, tools: Callback<(usize, Signal<bool>), AnyView>, more: ViewFn) -> AnyView {
        let (settings, announcer) = (expect_context::<Settings>(), expect_context::<Announcer>());
        let EngineLines { evaluation, options, .. } = self;
        let is_on = move || options.get().is_on;
        let status = Memo::new(move |_| evaluation.read().status());
        let is_exact = Memo::new(move |_| status.get() == EvaluationStatus::Exact);
        let percent = Memo::new(move |_| match status.get() {
            EvaluationStatus::Solving(percent) => Some(percent),
            _ => None,
        });
        let is_searching = Memo::new(move |_| is_on() && !is_exact.get() && percent.get().is_none());
        let state = move || match status.get() {
            EvaluationStatus::Over(outcome) => outcome.say(),
            _ if !is_on() => t!("analysis-engine-off").into(),
            EvaluationStatus::Thinking => t!("analysis-thinking").into(),
            EvaluationStatus::Solving(_) => String::new(),
            EvaluationStatus::Depth(depth) => t!("analysis-depth", depth = depth),
            EvaluationStatus::Exact => t!("analysis-solved").into(),
        };
        let line_count = move || usize::from(options.get().lines.clamp(1, Evaluation::MOST_LINES));
        let choose_count = move |index: usize| {
            self.change(|options| options.lines = index as u8 + 1);
            settings.change(|preferences| preferences.engine_lines = index as u8 + 1);
        };
        // After a click, the arrow keys go on stepping through the game.
        let switch = move |event: web_sys::Event| {
            self.toggle(settings, announcer);
            let field = event_target::<web_sys::HtmlElement>(&event);
            if !field.matches(":focus-visible").unwrap_or(true) {
                let _ = field.blur();
            }
        };
        let counts = || (1..=Evaluation::MOST_LINES).map(|count| t!("analysis-line-count", count = count)).collect();
        view! {
            <div class="engine" role="group" aria-label=t!("analysis-engine-lines")>
                <div class="heading">
                    <label class="switch">
                        <input
                            type="checkbox"
                            role="switch"
                            aria-label=t!("analysis-tab-engine")
                            prop:checked=is_on
                            on:change=switch
                        />
                        <b>{move || evaluation.read().label()}</b>
                        <small>{state}</small>
                    </label>
                    <Show when=move || is_searching.get()>
                        <Tool
                            icon=LuInfinity
                            label=t!("analysis-unlimited")
                            word=t!("analysis-unlimited-short")
                            pressed=Signal::derive(move || options.get().is_unlimited)
                            act=move || self.change(|options| options.is_unlimited ^= true)
                        />
                        <Select
                            label=t!("analysis-number-of-lines")
                            names=counts()
                            chosen=Signal::derive(move || line_count() - 1)
                            choose=choose_count
                        />
                    </Show>
                </div>
                <Show when=move || percent.get().is_some()>
                    <Progress
                        text=t!("analysis-solving")
                        label=t!("analysis-solving-progress")
                        percent
                        cancel=move || self.change(|options| options.is_on = false)
                    />
                </Show>
                <Show when=move || is_exact.get()>{self.exact_moves()}</Show>
                <For
                    each=move || 0..if is_searching.get() { line_count() } else { 0 }
                    key=|rank| *rank
                    children=move |rank| self.line(rank, tools)
                />
                <Show when=move || is_searching.get()>{more.run()}</Show>
            </div>
        }
        .into_any()
    }

    /// Each row is there from the start, so that nothing below it jumps.
    fn line(self, rank: usize, tools: Callback<(usize, Signal<bool>), AnyView>) -> impl IntoView {
        let line = Memo::new(move |_| {
            let (position, evaluation) = (self.position.get(), self.evaluation.read());
            let (score, moves) = evaluation.lines().get(rank)?;
            let text = notation::line(&position, &moves[..moves.len().min(SHOWN_PLIES)]);
            Some((Evaluation::score_text(*score), text, *moves.first()?))
        });
        let play = move |_| {
            if let Some((_, _, mv)) = line.get_untracked() {
                self.play.run(mv);
            }
        };
        let is_blank = move || line.read().is_none();
        view! {
            <div class="engine-line">
                <button
                    class="line"
                    on:click=play
                    disabled=is_blank
                    aria-label=move || is_blank().then_some(t!("analysis-no-line"))
                >
                    <b>{move || line.get().map(|(score, _, _)| score)}</b>
                    " "
                    <span>{move || line.get().map(|(_, text, _)| moves_written(&text))}</span>
                </button>
                {tools.run((rank, Signal::derive(move || !is_blank())))}
            </div>
        }
    }

    fn exact_moves(self) -> impl IntoView {
        let moves = Memo::new(move |_| self.evaluation.read().exact_moves(&self.position.get()));
        let row = move |ExactMove { mv, san, result }| {
            view! {
                <li>
                    <button on:click=move |_| self.play.run(mv)>
                        <b>{moves_written(&san)}</b>
                        " "
                        <span class=format!("result-{}", <&str>::from(result))>{result.say()}</span>
                    </button>
                </li>
            }
        };
        view! {
            <ul class="exact" aria-label=t!("analysis-every-move")>
                {move || moves.get().into_iter().map(row).collect_view()}
            </ul>
        }
    }
}
