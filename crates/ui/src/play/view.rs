//! How a game is being looked at. Nothing here changes the game. The game screen and Brawl share it.

use icondata_lu::{LuFlashlight, LuGauge};
use leptos::prelude::*;
use outpost_app::analysis::study::Study;
use outpost_app::analysis::{Evaluation, EvaluationEvent};
use outpost_app::board::{BoardView, Cursor, Shape};
use outpost_app::play::{Game, Thought};
use outpost_rules::{Color, History, Move};
use outpost_words::{Say, board, t};

use crate::context::{Announcer, Engines};
use crate::driver::Driver;
use crate::layout::{EvaluationBar, ShareDialog, Stage, Steps};
use crate::platform::events::on_key;
use crate::storage::Settings;
use crate::widgets::MenuItem;

#[derive(Clone, Copy)]
pub struct GameView {
    pub game: Memo<Game>,
    cursor: RwSignal<Cursor>,
    pub is_browsing: Memo<bool>,
    pub shown_ply: Memo<usize>,
    pub shown: Memo<History>,
    pub shows_bar: RwSignal<bool>,
    pub shows_scenarios: RwSignal<bool>,
    pub is_sharing: RwSignal<bool>,
    pub evaluation: Driver<Evaluation>,
    bottom: RwSignal<Color>,
    settings: Settings,
    announcer: Announcer,
}

impl GameView {
    pub fn new(game: Signal<Game>, bottom: Color, shows_bar: bool) -> GameView {
        let analyst = expect_context::<Engines>().analyst;
        let game = Memo::new_with_compare(move |_| game.get(), |_, _| true);
        let cursor = RwSignal::new(Cursor::default());
        let is_browsing = Memo::new(move |_| !cursor.get().is_at_end(game.read().history()));
        let shown_ply = Memo::new(move |_| cursor.get().ply(game.read().history()));
        let shown = Memo::new(move |_| cursor.get().shown(game.read().history()));
        let evaluation = Driver::new(Evaluation::default(), move |evaluation, request| {
            analyst.send(request, move |reply| evaluation.send(EvaluationEvent::Reply(reply)));
        });
        let shows_bar = RwSignal::new(shows_bar);
        Effect::new(move || evaluation.send(EvaluationEvent::Watch(shows_bar.get().then(|| shown.get()))));
        on_cleanup(move || evaluation.send(EvaluationEvent::Watch(None)));
        GameView {
            game,
            cursor,
            is_browsing,
            shown_ply,
            shown,
            shows_bar,
            shows_scenarios: RwSignal::new(false),
            is_sharing: RwSignal::new(false),
            evaluation,
            bottom: RwSignal::new(bottom),
            settings: expect_context(),
            announcer: expect_context(),
        }
    }

    pub fn browse(self, to: impl Fn(Cursor, &History) -> Cursor) {
        let before = self.shown_ply.get_untracked();
        let cursor = to(self.cursor.get_untracked(), self.game.read_untracked().history());
        self.cursor.set(cursor);
        if self.shown_ply.get_untracked() != before {
            self.announcer.clear_caption();
            self.announcer.hush();
            self.announcer.say(&board::last_move(&self.shown.read_untracked()));
        }
    }

    pub fn return_to_present(self) {
        self.cursor.set(Cursor::default());
    }

    pub fn steps(self) -> Steps {
        Steps {
            has_past: Signal::derive(move || self.shown_ply.get() > 0),
            has_future: self.is_browsing.into(),
            go: Callback::new(move |direction| self.browse(|cursor, line| cursor.stepped(direction, line))),
        }
    }

    /// `advice` is drawn on the present position.
    pub fn stage(self, on_move: Callback<Move>, advice: Signal<Vec<Shape>>, overlay: AnyView) -> Stage {
        on_key(move |key| {
            if key == "l" {
                self.toggle_bar();
            }
            key == "l"
        });
        let board = Memo::new(move |_| match self.is_browsing.get() {
            true => BoardView::of_history(self.game.read().history(), self.shown_ply.get()),
            false => BoardView::of_game(&self.game.read()),
        });
        let flip = move || self.bottom.update(|bottom| *bottom = !*bottom);
        let mut stage = Stage::playing(board, on_move, self.bottom.into(), flip.into());
        stage.on_action = (move |_| self.return_to_present()).into();
        stage.shapes = Signal::derive(move || match (self.is_browsing.get(), self.shows_scenarios.get()) {
            (true, _) => Vec::new(),
            (false, true) => [self.game.read().scenarios(), advice.get()].concat(),
            (false, false) => advice.get(),
        });
        let label = self.evaluation.select(Evaluation::brief_label);
        let share = self.evaluation.select(Evaluation::white_share);
        let study = Callback::new(move |()| {
            let mut study = Study::new(self.game.read().to_pgn());
            study.go_to_ply(self.shown_ply.get());
            study
        });
        let overlay = view! {
            <Show when=move || self.shows_bar.get()>
                <EvaluationBar label share />
            </Show>
            {overlay}
            <ShareDialog open=self.is_sharing study bottom=self.bottom.into() />
        };
        stage.overlay = Some(overlay.into_any());
        stage
    }

    /// The menu's items that change only the view.
    pub fn menu_items(self) -> impl IntoView {
        let game = self.game.read_untracked();
        let last_search = game.thought().map(|Thought { by, report, .. }| {
            t!(
                "play-last-search",
                name = game.player(*by).say(),
                depth = report.depth,
                milliseconds = report.elapsed_ms
            )
        });
        let toggle_scenarios = move || self.shows_scenarios.update(|is_on| *is_on = !*is_on);
        view! {
            <MenuItem
                icon=LuGauge
                label=t!("play-evaluation-bar")
                enabled=game.allows_engine()
                pressed=self.shows_bar
                act=move || self.toggle_bar()
            />
            <Show when=move || self.game.read().has_scenarios()>
                <MenuItem
                    icon=LuFlashlight
                    label=t!("play-show-scenarios")
                    pressed=self.shows_scenarios
                    act=toggle_scenarios
                />
            </Show>
            {last_search.map(|text| view! { <small>{text}</small> })}
        }
    }

    fn toggle_bar(self) {
        if !self.game.read_untracked().allows_engine() {
            return;
        }
        let wanted = !self.shows_bar.get_untracked();
        self.shows_bar.set(wanted);
        self.announcer.say(if wanted { t!("play-bar-shown") } else { t!("play-bar-hidden") });
        // A game between two people never starts with the bar, and so has no say in the setting.
        if !self.game.read_untracked().terms().is_between_people() {
            self.settings.change(|preferences| preferences.evaluation_bar = wanted);
        }
    }
}
