//! A game in which a person plays.

mod coach;
mod session;
mod status;

use icondata_lu::{LuFlag, LuHandshake, LuPlus, LuRedo2, LuUndo2};
use leptos::{ev, prelude::*};
use outpost_app::board::Action;
use outpost_app::study::Study;
use outpost_app::{Aid, Challenge, Choice, Coach, Event, Game, GameId, Pace, Route, Stake, speech};
use outpost_rules::Color;

use crate::platform::{self, now};
use crate::share::ShareTool;
use crate::site::Site;
use crate::table::{MoveField, MoveList, Stepper, Table, TableView, ViewTools, on_key};
use crate::widgets::{DeadEnd, Icon, Tool};
use coach::{CoachPanel, CoachTool};
use session::Session;
use status::Status;

pub fn start(challenge: Challenge) -> AnyView {
    let id = GameId(platform::random_bits() >> 16);
    let game = Game::new(challenge.terms(platform::random_bits() as u32), Pace::NATURAL, now());
    Site::here().with_store(|store| store.save_game(id, &game));
    platform::rename_address(Route::Game(id));
    view! { <GameScreen id game /> }.into_any()
}

pub fn resume(id: GameId) -> AnyView {
    let message = match Site::here().store.with_value(|store| store.game(id)) {
        Ok(Some(game)) => return view! { <GameScreen id game /> }.into_any(),
        Ok(None) => {
            format!("No game “{id}” is saved in this browser. Games stay on the device where they were played.")
        }
        Err(fault) => fault.to_string(),
    };
    view! { <DeadEnd title="This game cannot be opened" message /> }.into_any()
}

/// The side that the buttons decide for: the person against a bot, otherwise whoever is to move.
fn decider(game: &Game) -> Color {
    game.terms().person_and_bot().map_or(game.position().turn(), |(person, _)| person)
}

#[component]
fn GameScreen(id: GameId, game: Game) -> impl IntoView {
    let site = Site::here();
    let bottom = game.terms().person_and_bot().map_or(game.terms().start.turn(), |(person, _)| person);
    if game.ending().is_none() {
        site.prefer(|preferences| preferences.last_game = Some(id));
    }
    let has_bot = game.terms().person_and_bot().is_some();
    if has_bot {
        site.player.warm_up();
    }
    let shows_bar = matches!(game.stake(), Stake::Casual(_)) && site.preferences.get_untracked().evaluation_bar;
    let table = Table::new(game, bottom, shows_bar);
    let session = Session::new(id, table);
    session.send(Event::Start);
    on_cleanup(move || session.send(Event::Leave));
    watch_surroundings(session);

    let act = move |action| match action {
        Action::Move(intent) => session.send(Event::Intend(intent)),
        _ => session.send(Event::ClearPremoves),
    };
    on_key(move |key| {
        match (key, table.evaluation.read().best_move()) {
            ("z", _) => session.act(Event::Undo),
            ("y", _) => session.act(Event::Redo),
            (" ", Some(mv)) if table.browsing.get().is_none() => session.act(Event::Move(mv)),
            _ => return false,
        }
        true
    });

    let take_move = move |text: String| {
        let mv = session.read(|game| match game.ending() {
            Some(_) => Err("The game is over".into()),
            None if !game.awaits_person() => Err("It is not your move".into()),
            None => game.position().parse_move(&text).map_err(|fault| fault.to_string()),
        });
        mv.map(|mv| session.act(Event::Move(mv)))
    };
    Effect::new(move || site.is_playing.set(session.read(|game| game.ending().is_none())));
    on_cleanup(move || site.is_playing.set(false));
    let is_coached = RwSignal::new(has_bot && site.preferences.get_untracked().coach);
    let coach = RwSignal::new(Coach::default());
    let is_warning = Memo::new(move |_| coach.read().is_warning());

    let is_resigning = RwSignal::new(false);
    let when = move |holds: fn(&Game) -> bool| Signal::derive(move || session.read(holds));
    let offer_draw = move || session.act(Event::Decide(session.read(decider), Choice::OfferDraw));
    view! {
        <h1 class="unseen">"Game"</h1>
        <TableView table act>
            <Status session is_resigning is_warning />
            <CoachPanel session is_coached coach is_warning />
            <div class="record"><MoveList table /><Stepper table /></div>
            <MoveField take=take_move answer=move |question: String| session.read(|game| speech::answer(game, &question, now()))>
                <ShareTool study=move || session.read(|game| Study::new(game.to_pgn())) at_end=true bottom=table.bottom />
            </MoveField>
            <div class="tools">
                <Tool
                    icon=LuUndo2
                    label="Undo"
                    repeats=true
                    enabled=when(Game::can_undo)
                    act=move || session.act(Event::Undo)
                />
                <Tool
                    icon=LuRedo2
                    label="Redo"
                    repeats=true
                    enabled=when(Game::can_redo)
                    act=move || session.act(Event::Redo)
                />
                <Tool
                    icon=LuHandshake
                    label="Offer draw"
                    enabled=when(|game| game.ending().is_none() && game.draw_offer().is_none())
                    act=offer_draw
                />
                <Tool
                    icon=LuFlag
                    label="Resign"
                    enabled=when(|game| game.ending().is_none())
                    act=move || is_resigning.set(true)
                />
                {has_bot.then(|| view! { <CoachTool is_coached /> })}
                <ViewTools table />
                <a class="tool new-game" href=Route::Home.to_string() aria-label="New game" title="New game">
                    <Icon icon=LuPlus />
                </a>
            </div>
        </TableView>
    }
}

/// Tells the game of help taken and of a return to the tab, and follows moves made in another tab.
fn watch_surroundings(session: Session) {
    let table = session.table;
    Effect::new(move || {
        let shown = [(table.shows_bar.get(), Aid::EvaluationBar), (table.shows_scenarios.get(), Aid::Hint)];
        shown.into_iter().filter(|&(is_shown, _)| is_shown).for_each(|(_, aid)| session.send(Event::Aided(aid)));
    });
    let on_return = window_event_listener_untyped("visibilitychange", move |_| session.send(Event::Tick));
    let on_storage = window_event_listener_untyped("storage", move |_| {
        let stored = session.site.with_store(|store| store.game(session.id)).flatten();
        if let Some(stored) = stored.filter(|stored| !table.game.read_untracked().is_saved_as(stored)) {
            // The other tab is playing, so this one only watches until it is used.
            session.act(Event::Leave);
            table.game.set(stored);
        }
    });
    let on_focus = window_event_listener(ev::focus, move |_| {
        if !table.game.read_untracked().is_bot_thinking() {
            session.send(Event::Start);
        }
    });
    on_cleanup(move || [on_return, on_storage, on_focus].into_iter().for_each(WindowListenerHandle::remove));
}
