use leptos::prelude::*;
use outpost_app::analysis::study::CommentSide;
use outpost_app::analysis::{
    Analysis, AnalysisEvent, AnalysisTab, ChapterDraft, Destination, Edit, Room, Saving, SavingEvent, read_typed,
};
use outpost_app::board::BoardView;
use outpost_app::element::unname_author;
use outpost_app::games::open_game;
use outpost_app::records::Part;
use outpost_app::reference::{is_reference_game, open_reference_game};
use outpost_app::route::{Route, Source, Subject};
use outpost_rules::{GameTree, Position, Variant, pgn};
use outpost_tutor::Opening;
use outpost_words::analysis::tab_name;
use outpost_words::board::answer_about;
use outpost_words::{Say, t};

use super::opening::{OpenDialog, was_pasted_for_review};
use super::session::Session;
use super::{editing, engine, exercise, marks, moves, next, notes, players, review, tags};
use crate::context::Navigation;
use crate::explorer::{AddDialog, ExplorerPanel};
use crate::layout::{BoardScreen, EvaluationBar, Panel, ShareDialog, Stage, Steps, Tabs, Typing};
use crate::lessons::AddToLessonDialog;
use crate::platform::events::on_key;
use crate::platform::{host, random_bits};
use crate::storage::Storage;
use crate::widgets::{Link, Screen, dead_end, when_loaded};

pub fn open(subject: Subject) -> AnyView {
    let from = |start: Position| Some(pgn::Game::new(GameTree::new(start), Variant::Standard));
    let game = match &subject.source {
        Source::Blank => from(Position::default()),
        Source::Position(position) => from(*position),
        Source::Pgn(text) => pgn::read(text).into_iter().next(),
        Source::Saved(id) if ChapterDraft::is_meant_by(id) => return open_chapter(id.clone(), subject),
        Source::Saved(id) if is_reference_game(id) => return open_reference(id.clone(), subject),
        Source::Saved(id) => return open_saved(id.clone(), subject),
    };
    let Some(mut game) = game else { return dead_end(t!("analysis-bad-link"), t!("analysis-no-game").into()) };
    if expect_context::<Navigation>().was_opened_by_host() {
        unname_author(&mut game);
    }
    open_unkept(game, subject)
}

fn open_unkept(game: pgn::Game, subject: Subject) -> AnyView {
    let needs_games = game.tree.move_count() > 0 && !host::is_embedded();
    let open = move || {
        if let Some(refusal) = refuse_live_game(&game) {
            return refusal;
        }
        let saving = Saving::of_unkept(&game, random_bits() >> 16);
        let session = Session::new(game, saving, &subject);
        if was_pasted_for_review(&subject) {
            session.save(SavingEvent::Keep);
        }
        screen(session)
    };
    // With the cards at hand, Keep files the review along with the game, before a reload can come between them.
    let parts = &[Part::Player, Part::Games, Part::Cards];
    if needs_games { expect_context::<Storage>().after_loading(parts, Box::new(open)) } else { open() }
}

fn open_saved(id: String, subject: Subject) -> AnyView {
    let library = expect_context::<Storage>().library;
    when_loaded(Box::pin(async move {
        let opened = open_game(&library.store(), &id, random_bits() >> 16).await;
        library.load(&[Part::Player]).await;
        library.load_game(&id).await;
        Box::new(move || match opened {
            Ok((game, draft)) => {
                refuse_live_game(&game).unwrap_or_else(|| screen(Session::new(game, Saving::new(draft), &subject)))
            }
            Err(fault) => dead_end(t!("analysis-unopened-game"), fault.say()),
        }) as Screen
    }))
}

fn refuse_live_game(game: &pgn::Game) -> Option<AnyView> {
    let id = expect_context::<Storage>().library.read_untracked(|library| library.live_game_of(game))?;
    let page = view! {
        <section class="page empty">
            <h1>{t!("live-still-on")}</h1>
            <p>{t!("live-no-engine-yet")}</p>
            <Link label=t!("play-open-my-game") kind="primary" to=Route::Game(id) />
        </section>
    };
    Some(page.into_any())
}

fn open_reference(id: String, subject: Subject) -> AnyView {
    let store = expect_context::<Storage>().library.store();
    when_loaded(Box::pin(async move {
        let opened = open_reference_game(&store, &id).await;
        Box::new(move || match opened {
            Ok(game) => open_unkept(game, subject),
            Err(fault) => dead_end(t!("analysis-unopened-game"), fault.say()),
        }) as Screen
    }))
}

fn open_chapter(id: String, subject: Subject) -> AnyView {
    let storage: Storage = expect_context();
    let open = move || match storage.library.read_untracked(|it| ChapterDraft::find(it, &id, random_bits() >> 16)) {
        Ok(chapter) => screen(Session::new(chapter.game().clone(), Saving::of_chapter(chapter), &subject)),
        Err(fault) => dead_end(t!("analysis-unopened-chapter"), fault.say()),
    };
    storage.after_loading(&[Part::Repertoires, Part::Lessons], Box::new(open))
}

fn screen(session: Session) -> AnyView {
    let analysis = session.analysis;
    let is_exercising = analysis.select(Analysis::is_exercising);
    // The players' bars change the layout, so the screen is made again when they do.
    let pairing = analysis.select(players::pairing);
    let show =
        move |(is_exercising, _)| untrack(|| if is_exercising { exercise::screen(session) } else { board(session) });
    view! { <For each=move || [(is_exercising.get(), pairing.get())] key=Clone::clone children=show /> }.into_any()
}

fn listen(session: Session) {
    on_key(move |key| {
        let best_move = session.analysis.read().evaluation().best_move();
        match (key, best_move) {
            ("b", _) => notes::write_comment(session, CommentSide::Before),
            ("c", _) => notes::write_comment(session, CommentSide::After),
            ("t", _) => session.is_tagging.set(true),
            ("x", _) => session.toggle_threat(),
            ("l", _) => session.toggle_engine(),
            ("n", _) => session.go(Destination::NextError),
            ("v", _) => session.go(Destination::NextVariation),
            ("z", _) => session.edit(Edit::Undo),
            ("y", _) => session.edit(Edit::Redo),
            (" ", Some(mv)) => session.edit(Edit::Play(mv)),
            _ => return false,
        }
        true
    });
}

fn stage(session: Session) -> Stage {
    let analysis = session.analysis;
    let board = analysis.select(|analysis| BoardView::to_move_in(analysis.history()));
    let bottom = analysis.select(Analysis::bottom).into();
    let flip = move || analysis.send(AnalysisEvent::Flip);
    let bar = move || {
        let tab = session.around.get().tab;
        analysis.read().bar(tab)
    };
    let (label, share) = (Memo::new(move |_| bar().0), Memo::new(move |_| bar().1));
    let study = Callback::new(move |()| analysis.read().study().without_edits());
    let reviewed_pgn = Callback::new(move |()| {
        analysis.read().reviewed_game(outpost_words::review::annotate).map(|game| game.to_string())
    });
    let line = Callback::new(move |()| analysis.read_untracked().study().line_with_notes());
    let overlay = view! {
        <Show when=move || !label.read().is_empty()>
            <EvaluationBar label share />
        </Show>
        {marks::ghost(session)}
        {marks::badge(session)}
        <ShareDialog open=session.is_sharing study bottom reviewed_pgn />
        <OpenDialog open=session.is_opening />
        <AddToLessonDialog open=session.is_teaching study bottom />
        <AddDialog open=session.is_adding line />
        {tags::dialog(session)}
    };
    let mut stage = Stage::playing(board, session.engine.play, bottom, flip.into());
    stage.shapes = analysis.select(Analysis::shapes).into();
    stage.keep_shape = Some(Callback::new(move |shape| session.edit(Edit::Draw(shape))));
    stage.overlay = Some(overlay.into_any());
    stage
}

fn title(session: Session) -> AnyView {
    let played = session.analysis.select(|analysis| {
        let is_at_start = analysis.history().moves().is_empty();
        if is_at_start { analysis.main_line() } else { analysis.history() }.clone()
    });
    let opening = move || Opening::of_game(played.read().positions()).map(|it| format!("{} {}", it.eco, it.name));
    let title = session.analysis.select(|analysis| {
        analysis.title(|color, tag| outpost_words::games::player(analysis.study().game(), color, tag))
    });
    let chapter_of = session.chapter().map(|(name, _)| name);
    view! {
        <div class="title">
            <h1>
                {move || chapter_of.clone().or(title.get()).unwrap_or(t!("analysis-untitled").into())}" "
                <span>
                    {session.analysis.select(|analysis| analysis.study().game().result().map(|result| result.say()))}
                </span>
            </h1>
            <small>{opening}</small>
        </div>
    }
    .into_any()
}

fn explorer_tab(session: Session) -> AnyView {
    let id = session.analysis.select(|analysis| analysis.id().map(String::from));
    let panel = ExplorerPanel {
        history: session.analysis.select(|analysis| analysis.history().clone()),
        filter: session.filter.into(),
        set_filter: Callback::new(move |filter| session.filter.set(filter)),
        play: session.engine.play,
        own_game: if session.chapter().is_some() { Signal::default() } else { id.into() },
    };
    panel.view()
}

fn states(session: Session) -> Memo<Vec<&'static str>> {
    Memo::new(move |_| {
        let around = session.around.get();
        let states = [
            ("workbench", around.room >= Room::Workbench),
            ("reviewed", around.has_review),
            ("on-review", around.tab == AnalysisTab::Review),
            ("on-moves", around.tab == AnalysisTab::Moves),
            // A comment is written in the move list, which the summary leaves no room for.
            ("on-summary", session.analysis.read().shows_summary(around) && session.writing.get().is_none()),
        ];
        states.into_iter().filter_map(|(state, holds)| holds.then_some(state)).collect()
    })
}

fn board(session: Session) -> AnyView {
    listen(session);
    let Session { analysis, around, .. } = session;
    let tab = Memo::new(move |_| around.get().tab);
    let beside_tabs = move |tab, view: fn(Session) -> AnyView| {
        view! { <Show when=move || around.get().always_shows(tab)>{untrack(|| view(session))}</Show> }.into_any()
    };
    let take_move = move |text: String| {
        let edits = read_typed(analysis.read().history().position(), &text)?;
        for edit in edits {
            session.edit(edit);
        }
        Ok(())
    };
    let answer = move |question: String| answer_about(analysis.read().history(), &question);
    let names = Memo::new(move |_| analysis.read().tabs(around.get()));
    let content = move |tab: AnalysisTab| {
        let inside = untrack(|| match tab {
            AnalysisTab::Review => review::tab(session),
            AnalysisTab::Engine => engine::lines(session, true),
            AnalysisTab::Explorer => explorer_tab(session),
            AnalysisTab::Notes => notes::tab(session),
            AnalysisTab::Moves => ().into_any(),
        });
        view! {
            <div
                class=format!("tab tab-{}", <&str>::from(tab))
                role="tabpanel"
                aria-label=t!("analysis-tab-panel", name = tab_name(tab))
            >
                {inside}
            </div>
        }
    };
    let body = view! {
        <p class="remark" dir="auto">
            {analysis.select(|analysis| analysis.study().comment())}
        </p>
        <p class="threat">{analysis.select(|analysis| analysis.threat().map(Say::say))}</p>
        <For each=move || [tab.get()] key=|name| *name children=content />
    };

    let mut screen = BoardScreen::new(Panel::Analysis, stage(session));
    screen.players = players::players(analysis);
    screen.head = Some(title(session));
    screen.states = states(session).into();
    screen.engine = Some(beside_tabs(AnalysisTab::Engine, |session| engine::lines(session, false)));
    screen.dock = Some(beside_tabs(AnalysisTab::Explorer, explorer_tab));
    let choose = Callback::new(move |tab| session.open(tab));
    screen.tabs = Some(view! { <Tabs names open=tab choose label=tab_name /> }.into_any());
    screen.body = Some(body.into_any());
    screen.next = Some(next::steps(session));
    screen.moves = Some(moves::list(session));
    screen.steps = Some(Steps {
        has_past: analysis.select(|analysis| analysis.study().can_go_back()).into(),
        has_future: analysis.select(|analysis| analysis.study().can_go_forward()).into(),
        go: Callback::new(move |direction| session.go(Destination::Step(direction))),
    });
    screen.typing = Some(Typing { take: take_move.into(), answer: answer.into() });
    screen.menu = (move || editing::menu_items(session)).into();
    screen.view()
}
