//! A game laid out to be seen: the board, the evaluation bar, both seats and a panel. Play and Brawl share it.

mod bar;
mod keys;
mod moves;
mod seat;
mod typing;

use icondata_lu::{LuArrowUpDown, LuFlashlight, LuGauge, LuPencil};
use leptos::prelude::*;
use outpost_app::board::{Action, BoardView, Brush, Shape};
use outpost_app::{Evaluation, Game};
use outpost_protocol::Bot;
use outpost_rules::{Color, History};

pub use bar::EvaluationBar;
pub use keys::on_key;
pub use moves::{MoveList, Step, StepButtons, Stepper, follow_current};
pub use typing::MoveField;

use crate::board::Board;
use crate::site::Site;
use crate::widgets::Tool;
use seat::Seat;

const SCENARIOS_SHOWN: usize = 3;

/// How a game is being looked at. Nothing here changes the game.
#[derive(Clone, Copy)]
pub struct Table {
    pub game: RwSignal<Game>,
    /// How many plies the board shows, while that is fewer than were played.
    pub browsing: RwSignal<Option<usize>>,
    pub bottom: RwSignal<Color>,
    pub shows_bar: RwSignal<bool>,
    pub shows_scenarios: RwSignal<bool>,
    pub evaluation: RwSignal<Evaluation>,
    /// What the coach draws.
    pub advice: RwSignal<Vec<Shape>>,
    drawing: RwSignal<bool>,
    site: Site,
}

impl Table {
    pub fn new(game: Game, bottom: Color, shows_bar: bool) -> Table {
        let table = Table {
            game: RwSignal::new(game),
            browsing: RwSignal::new(None),
            bottom: RwSignal::new(bottom),
            shows_bar: RwSignal::new(shows_bar),
            shows_scenarios: RwSignal::new(false),
            evaluation: RwSignal::default(),
            advice: RwSignal::default(),
            drawing: RwSignal::new(false),
            site: Site::here(),
        };
        let watched = Memo::new(move |_| table.shows_bar.get().then(|| table.shown_history()));
        Effect::new(move || table.evaluate(watched.get()));
        on_cleanup(move || table.evaluate(None));
        table
    }

    fn evaluate(self, history: Option<History>) {
        for request in self.evaluation.try_update(|evaluation| evaluation.watch(history)).unwrap_or_default() {
            self.site.analyst.send(request, move |reply| self.evaluation.update(|held| held.receive(&reply)));
        }
    }

    fn shown_ply(self) -> usize {
        let played = self.game.read().plies().len();
        self.browsing.get().map_or(played, |ply| ply.min(played))
    }

    fn shown_history(self) -> History {
        let mut history = self.game.read().history().clone();
        for _ in self.shown_ply()..history.moves().len() {
            history.undo();
        }
        history
    }

    fn browse(self, ply: usize) {
        self.browsing.set((ply < self.game.read_untracked().plies().len()).then_some(ply));
    }

    fn step(self, step: Step) {
        let shown = untrack(|| self.shown_ply());
        self.browse([0, shown.saturating_sub(1), shown + 1, usize::MAX][step as usize]);
    }

    fn flip(self) {
        self.bottom.update(|bottom| *bottom = !*bottom);
    }

    fn toggle_bar(self) {
        let wanted = !self.shows_bar.get_untracked();
        self.shows_bar.set(wanted);
        self.site.prefer(|preferences| preferences.evaluation_bar = wanted);
    }

    fn scene(self) -> BoardView {
        let game = self.game.read();
        self.browsing.get().map_or_else(|| BoardView::of_game(&game), |ply| BoardView::of_history(game.history(), ply))
    }

    fn is_flashlight(self, color: Color) -> bool {
        self.game.read().terms().players[color].bot().is_some_and(|opponent| opponent.bot() == Bot::Flashlight)
    }

    /// The scenarios behind Flashlight's move: its choice in green, others in blue, the replies it expects in red.
    fn scenario_arrows(self) -> Vec<Shape> {
        let game = self.game.read();
        let is_wanted = self.shows_scenarios.get() && self.browsing.get().is_none();
        let thought = game.thought().filter(|thought| thought.ply + 1 >= game.plies().len());
        let Some(thought) = thought.filter(|thought| is_wanted && self.is_flashlight(thought.by)) else {
            return vec![];
        };
        let mut arrows = Vec::new();
        for (rank, line) in thought.report.lines.iter().take(SCENARIOS_SHOWN).enumerate() {
            let own = if rank == 0 { Brush::Green } else { Brush::Blue };
            for (&mv, brush) in line.moves.iter().zip([own, Brush::Red, own]).take(if rank == 0 { 3 } else { 2 }) {
                let arrow = Shape::of_move(mv, brush);
                if !arrows.contains(&arrow) {
                    arrows.push(arrow);
                }
            }
        }
        arrows
    }
}

#[component]
pub fn TableView(table: Table, #[prop(into)] act: Callback<(Action,)>, children: Children) -> impl IntoView {
    keys::listen(table);
    let act = move |action| match table.browsing.get_untracked() {
        Some(_) => table.browsing.set(None),
        None => act.run((action,)),
    };
    let advice = move || if table.browsing.get().is_none() { table.advice.get() } else { Vec::new() };
    view! {
        <div class="table" class:black-below=move || table.bottom.get() == Color::Black>
            <Seat table color=Signal::derive(move || !table.bottom.get()) place="far" />
            <div class="stage">
                <Show when=move || table.shows_bar.get()><EvaluationBar evaluation=table.evaluation /></Show>
                <Board
                    scene=Memo::new(move |_| table.scene())
                    bottom=table.bottom
                    act
                    arrows=Signal::derive(move || [table.scenario_arrows(), advice()].concat())
                    drawing=table.drawing
                />
            </div>
            <Seat table color=table.bottom.into() place="near" />
            <section class="panel" tabindex="-1" aria-label="Game">{children()}</section>
        </div>
    }
}

/// The buttons that change only the view.
#[component]
pub fn ViewTools(table: Table) -> impl IntoView {
    let toggle = |switch: RwSignal<bool>| move || switch.update(|on| *on = !*on);
    let Table { shows_scenarios, drawing, .. } = table;
    view! {
        <Tool icon=LuArrowUpDown label="Flip board" act=move || table.flip() />
        <Tool icon=LuGauge label="Evaluation bar" pressed=table.shows_bar act=move || table.toggle_bar() />
        <Tool icon=LuPencil label="Draw arrows" pressed=drawing act=toggle(drawing) />
        <Show when=move || Color::ALL.into_iter().any(|color| table.is_flashlight(color))>
            <Tool icon=LuFlashlight label="Show scenarios" pressed=shows_scenarios act=toggle(shows_scenarios) />
        </Show>
    }
}
