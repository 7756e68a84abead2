//! The explorer on a board of its own, where looking around saves nothing.

use icondata_lu::{LuBookPlus, LuMicroscope, LuSwords, LuUserSearch};
use leptos::prelude::*;
use outpost_app::analysis::study::Study;
use outpost_app::analysis::{EngineOptions, Room};
use outpost_app::board::BoardView;
use outpost_app::explorer::{Explorer, ExplorerEffect, ExplorerEvent};
use outpost_app::games::{GameFilter, Who};
use outpost_app::route::Route;
use outpost_rules::{GameTree, History, Move, Position};
use outpost_tutor::Opening;
use outpost_words::board::{answer_about, last_move};
use outpost_words::t;

use super::{AddDialog, ExplorerPanel};
use crate::context::{Announcer, Engines, Navigation};
use crate::driver::Driver;
use crate::full_strength;
use crate::layout::{
    BoardScreen, EngineLines, EvaluationBar, MoveList, Pace, Panel, Stage, Steps, Typing, follow_room, outline_row,
};
use crate::platform::events::on_key;
use crate::storage::Settings;
use crate::widgets::{Button, MenuItem, MenuLink};

fn drive(explorer: Explorer) -> Driver<Explorer> {
    let announcer: Announcer = expect_context();
    let navigation: Navigation = expect_context();
    let analyst = expect_context::<Engines>().analyst;
    full_strength::hold(analyst);
    let pace = Pace::new();
    let perform = move |explorer: Driver<Explorer>, effect| match effect {
        ExplorerEffect::Moved { before, mv } => announcer.moved(&before, mv),
        ExplorerEffect::Stepped => {
            announcer.clear_caption();
            announcer.say(&last_move(&explorer.read_untracked().shown()));
        }
        ExplorerEffect::Readdress(route) => navigation.rename(&route),
        ExplorerEffect::Engine(request) => analyst
            .send(request, move |reply| pace.pass(reply, move |reply| explorer.send(ExplorerEvent::Reply(reply)))),
    };
    Driver::new(explorer, perform).ticking(|| ExplorerEvent::Tick)
}

/// The engine, on or off as it was last left.
fn engine(explorer: Driver<Explorer>, play: Callback<Move>) -> EngineLines {
    let (settings, announcer) = (expect_context::<Settings>(), expect_context::<Announcer>());
    let engine = EngineLines {
        evaluation: Memo::new_with_compare(move |_| explorer.read().evaluation().clone(), |_, _| true),
        position: explorer.select(|explorer| *explorer.shown().position()),
        options: explorer.select(Explorer::engine),
        set_options: Callback::new(move |options| explorer.send(ExplorerEvent::SetEngine(options))),
        play,
    };
    let preferences = settings.get_untracked();
    engine.change(|it| *it = EngineOptions { is_on: preferences.engine_on, lines: preferences.engine_lines, ..*it });
    on_cleanup(move || explorer.send(ExplorerEvent::SetEngine(EngineOptions::default())));
    on_key(move |key| {
        let best_move = explorer.read().evaluation().best_move();
        match (key, best_move) {
            ("l", _) => engine.toggle(settings, announcer),
            (" ", Some(mv)) => play.run(mv),
            _ => return false,
        }
        true
    });
    engine
}

pub fn open(line: History, filter: GameFilter) -> AnyView {
    let explorer = drive(Explorer::new(line, filter));
    let history = explorer.select(Explorer::shown);
    let bottom = explorer.select(Explorer::bottom);
    let play = Callback::new(move |mv| explorer.send(ExplorerEvent::Play(mv)));
    let is_adding = RwSignal::new(false);

    let flip = move || explorer.send(ExplorerEvent::Flip);
    let board = Memo::new(move |_| BoardView::to_move_in(&history.read()));
    let mut stage = Stage::playing(board, play, bottom.into(), flip.into());
    let line = Callback::new(move |()| GameTree::from(&*history.read_untracked()));
    let label = explorer.select(|explorer| explorer.evaluation().brief_label());
    let share = explorer.select(|explorer| explorer.evaluation().white_share());
    let overlay = view! {
        <Show when=move || !label.read().is_empty()>
            <EvaluationBar label share />
        </Show>
        <AddDialog open=is_adding line />
    };
    stage.overlay = Some(overlay.into_any());
    stage.shapes = explorer.select(|explorer| explorer.evaluation().arrows(explorer.engine().lines)).into();

    let take_move = move |text: String| {
        let mv = history.read_untracked().position().parse_move(&text)?;
        play.run(mv);
        Ok(())
    };
    let answer = move |question: String| answer_about(&history.read(), &question);
    let opening = move || Opening::of_game(history.read().positions()).map(|it| format!("{} {}", it.eco, it.name));
    let panel = ExplorerPanel {
        history,
        filter: explorer.select(|explorer| explorer.filter().clone()).into(),
        set_filter: Callback::new(move |filter| explorer.send(ExplorerEvent::Filter(filter))),
        play,
        own_game: Signal::default(),
    };
    let has_past = explorer.select(|explorer| !explorer.shown().moves().is_empty());

    let mut screen = BoardScreen::new(Panel::Explorer, stage);
    screen.head = Some(
        view! {
            <div class="title">
                <h1>{t!("explorer-title")}</h1>
                <small>{opening}</small>
            </div>
        }
        .into_any(),
    );
    let room = follow_room();
    screen.states = Signal::derive(move || Vec::from_iter((room.get() >= Room::Workbench).then_some("workbench")));
    screen.engine = Some(engine(explorer, play).view(Callback::new(|_| ().into_any()), ViewFn::default()));
    screen.body = Some(panel.view());
    screen.moves = Some(moves(explorer, is_adding));
    screen.tools = Some(
        view! {
            <Button label=t!("explorer-add-to-repertoire") kind="quiet" act=move || is_adding.set(true) />
            <a class="button quiet" href=move || Route::of_line(&history.read(), bottom.get()).to_string()>
                {t!("analysis-analyse")}
            </a>
        }
        .into_any(),
    );
    screen.steps = Some(Steps {
        has_past: has_past.into(),
        has_future: explorer.select(|explorer| explorer.shown() != *explorer.line()).into(),
        go: Callback::new(move |direction| explorer.send(ExplorerEvent::Step(direction))),
    });
    screen.typing = Some(Typing { take: take_move.into(), answer: answer.into() });
    screen.menu = (move || menu_items(explorer, is_adding)).into();
    screen.view()
}

/// A menu's link, unless the game is over.
pub fn play_from_here(position: Position) -> impl IntoView {
    let to = position.outcome().is_none().then(|| Route::play_from(position));
    to.map(|to| view! { <MenuLink icon=LuSwords label=t!("analysis-play-from-here") to /> })
}

fn menu_items(explorer: Driver<Explorer>, is_adding: RwSignal<bool>) -> impl IntoView {
    let explorer = explorer.read_untracked();
    let position = *explorer.shown().position();
    let opponent = if let Who::Named(name) = &explorer.filter().player { name.clone() } else { String::new() };
    let analysis = Route::of_line(&explorer.shown(), explorer.bottom());
    view! {
        <MenuItem icon=LuBookPlus label=t!("explorer-add-to-repertoire") act=move || is_adding.set(true) />
        <MenuLink icon=LuMicroscope label=t!("analysis-analyse") to=analysis />
        <MenuLink
            icon=LuUserSearch
            label=t!("explorer-prepare")
            to=Route::Opponent(opponent, explorer.filter().without_player().in_library())
        />
        {play_from_here(position)}
    }
}

fn moves(explorer: Driver<Explorer>, is_adding: RwSignal<bool>) -> AnyView {
    let line = explorer.select(|explorer| explorer.line().clone());
    let rows = move || {
        let rows = Study::of_line(&line.read()).outline();
        rows.into_iter().map(|row| outline_row(row, &|_| ().into_any(), None)).collect_view()
    };
    let current = explorer.select(|explorer| explorer.shown().moves().len());
    let revision = explorer.select(|explorer| explorer.line().position().hash() as usize);
    let choose = Callback::new(move |ply| explorer.send(ExplorerEvent::Go(ply)));
    view! {
        <MoveList current revision choose menu=move || menu_items(explorer, is_adding)>
            {rows}
            <Show when=move || line.read().moves().is_empty()>
                <p class="note">{t!("explorer-no-moves")}</p>
            </Show>
        </MoveList>
    }
    .into_any()
}
