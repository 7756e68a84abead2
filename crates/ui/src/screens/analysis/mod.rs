//! Analysis and review.

mod desk;
mod editing;
mod engine;
mod moves;
mod review;

use icondata_lu::{LuArrowUpDown, LuCpu, LuPencil, LuSwords};
use leptos::prelude::*;
use outpost_app::board::{Action, BoardView};
use outpost_app::library::{Entry, Origin, Section};
use outpost_app::study::Study;
use outpost_app::training::{Card, Trainer};
use outpost_app::{Route, Source, Subject, speech};
use outpost_rules::{Color, GameTree, Variant, pgn};
use outpost_tutor::Opening;

use self::desk::Desk;
use super::train::practice::{Practice, PracticeView};
use super::{Screen, dead_end, when_loaded};
use crate::board::Board;
use crate::share::ShareTool;
use crate::site::Site;
use crate::table::{EvaluationBar, MoveField, Step, StepButtons, on_key};
use crate::widgets::{Button, Icon, Tool};

pub fn open(subject: Subject) -> AnyView {
    let from = |start| Some(pgn::Game::new(GameTree::new(start), Variant::Standard));
    let game = match &subject.source {
        Source::Blank => from(Default::default()),
        Source::Position(position) => from(*position),
        Source::Pgn(text) => pgn::read(text).into_iter().next(),
        Source::Saved(id) => return open_saved(id.clone(), subject),
    };
    game.map_or_else(
        || dead_end("This link does not work", "It holds no game.".into()),
        |game| screen(game, None, &subject),
    )
}

fn open_saved(id: String, subject: Subject) -> AnyView {
    let library = Site::here().library;
    when_loaded(Box::pin(async move {
        library.load(&[Section::Entries]).await;
        let game = library.game(&id).await;
        Box::new(move || match game {
            Ok(game) => screen(game, Some(id), &subject),
            Err(message) => dead_end("This game cannot be opened", message),
        }) as Screen
    }))
}

fn screen(game: pgn::Game, id: Option<String>, subject: &Subject) -> AnyView {
    let site = Site::here();
    let length = game.tree.main_line().count();
    if let Some(ply) = subject.ply.filter(|&ply| ply > length) {
        site.notice.show(format!("The link’s “ply” parameter is {ply}, but the game has only {length}."));
    }
    let own = site.library.read(|archive| archive.entry(id.as_ref()?)?.side(&site.training.read().names));
    let bottom = subject.bottom.or(own).unwrap_or(if length == 0 { game.tree.start().turn() } else { Color::White });
    let mut study = Study::new(game);
    study.go_to_ply(subject.ply.unwrap_or(if subject.review { 0 } else { length }));
    let desk = Desk::new(study, id, bottom, subject.review);
    let show = move |_| untrack(|| desk.retry.get().map_or_else(|| board(desk), |card| retry(desk, &card)));
    view! { <For each=move || [desk.retry.read().is_some()] key=|retries| *retries children=show /> }.into_any()
}

fn retry(desk: Desk, card: &Card) -> AnyView {
    let practice = Practice::new(Trainer::card(card), |_| ());
    view! {
        <PracticeView practice title="Try again">
            <div class="actions"><Button label="Back to the review" act=move || desk.retry.set(None) /></div>
        </PracticeView>
    }
    .into_any()
}

fn listen(desk: Desk) {
    on_key(move |key| {
        match (key, desk.evaluation.get().best_move()) {
            ("f", _) => desk.bottom.update(|bottom| *bottom = !*bottom),
            ("l", _) => desk.toggle_engine(),
            ("n", _) => desk.go_to_next_error(),
            ("v", _) => desk.browse(&Study::next_variation),
            ("z", _) => desk.browse(&Study::undo),
            (" ", Some(mv)) => desk.play(mv),
            _ => return Step::of_key(key).map(|step| desk.step(step)).is_some(),
        }
        true
    });
}

fn board(desk: Desk) -> AnyView {
    listen(desk);
    let Desk { study, history, bottom, .. } = desk;
    let position = move || *history.read().position();
    let act = move |action| {
        if let Action::Move(intent) = action {
            intent.legal_in(&untrack(position)).inspect(|&mv| desk.play(mv));
        }
    };
    let take =
        move |text: String| position().parse_move(&text).map(|mv| desk.play(mv)).map_err(|fault| fault.to_string());
    let drawing = RwSignal::new(false);
    let entry = Entry::of(study.read_untracked().game(), Origin::Analysis, 0);
    let result = entry.result.replace("1/2", "½").replace('-', "–").replace('*', "");
    let opening = move || {
        let history = history.read();
        let played = if history.moves().is_empty() { desk.main_line.get() } else { history.clone() };
        Opening::of_game(played.positions()).map(|opening| format!("{} {}", opening.eco, opening.name))
    };
    let play_link = move || position().outcome().is_none().then(|| Route::play_from(position()).to_string());
    view! {
        <div class="table study" class:black-below=move || bottom.get() == Color::Black>
            <div class="stage">
                <Show when=move || !desk.evaluation.read().label().is_empty()><EvaluationBar evaluation=desk.evaluation /></Show>
                <Board scene=Memo::new(move |_| BoardView::to_move_in(&history.read())) bottom act arrows=Signal::derive(move || desk.arrows()) drawing />
                {review::badge(desk)}
            </div>
            <section class="panel" tabindex="-1" aria-label="Analysis">
                <div class="scroll">
                    <div class="title"><h1>{entry.title()}" "<span>{result}</span></h1><small>{opening}</small></div>
                    <p class="remark">{move || study.read().comment()}</p>
                    {review::panel(desk)}
                    <Show when=move || desk.engine_on.get()>{engine::lines(desk)}</Show>
                    {moves::list(desk)}
                </div>
                {editing::line_actions(desk)}
                <MoveField take answer=move |question: String| speech::answer_about(&history.read(), &question) />
                <div class="controls">
                    <div class="tools steps">
                        <StepButtons
                            has_past=Signal::derive(move || study.read().can_go_back())
                            has_future=Signal::derive(move || study.read().can_go_forward())
                            last="Last position"
                            step=Callback::new(move |step| desk.step(step))
                        />
                        <Tool icon=LuArrowUpDown label="Flip board" act=move || bottom.update(|bottom| *bottom = !*bottom) />
                        <Tool icon=LuCpu label="Engine" pressed=desk.engine_on act=move || desk.toggle_engine() />
                    </div>
                    <div class="tools extras">
                        <Tool icon=LuPencil label="Draw arrows" pressed=drawing act=move || drawing.update(|on| *on = !*on) />
                        {editing::tools(desk)}
                        <ShareTool study=move || study.get() bottom />
                        <a class="tool" href=play_link aria-label="Play from here" title="Play from here" role="link"><Icon icon=LuSwords /></a>
                    </div>
                </div>
            </section>
        </div>
    }
    .into_any()
}
