//! A game in which a person plays.

use icondata_lu::{LuFlag, LuGraduationCap, LuHandshake, LuPlus, LuRedo2, LuShare2, LuUndo2, LuUsers};
use leptos::{ev, prelude::*};
use outpost_app::board::Action;
use outpost_app::games::PlayedGame;
use outpost_app::play::{
    Aid, Challenge, Choice, Effect as GameEffect, Event, Game, GameId, Opponent, Pace, PlayEvent, PlaySession,
};
use outpost_app::route::{FriendPage, Route};
use outpost_words::{Say, board, play, t};

use super::saving::{self, Saving};
use super::view::GameView;
use super::{blindfold, coach, moves, players, status};
use crate::context::{Announcer, Engines, Navigation, Notice};
use crate::driver::Driver;
use crate::full_strength;
use crate::layout::{BoardScreen, Panel, Typing};
use crate::platform::events::{listen, listen_to, on_key};
use crate::platform::host::{self, News};
use crate::platform::{self, Alarm, Sound, now};
use crate::storage::{Settings, Tutor};
use crate::widgets::{MenuItem, MenuLink, Tool};

/// The engine is fetched once the board has been drawn, so that the two do not compete.
const WARM_UP_DELAY_MS: u64 = 400;

/// What a game against a friend at another device adds to the screen.
#[derive(Default)]
pub struct Additions {
    pub body: Option<AnyView>,
    pub next: Option<AnyView>,
    pub tool: Option<AnyView>,
}

pub fn start(challenge: Challenge) -> AnyView {
    begin(Game::new(challenge.terms(platform::random_bits() as u32), Pace::NATURAL, now()))
}

pub fn begin(mut game: Game) -> AnyView {
    let id = GameId(platform::random_bits() >> 16);
    game.update(now(), Event::Coach(expect_context::<Settings>().get_untracked().coach));
    enter(game, PlayedGame::new(id, saving::writer()))
}

/// Saves a game that is new or has news in it, and makes the address its own.
pub(super) fn enter(game: Game, played: PlayedGame) -> AnyView {
    let saving = Saving::new(played);
    saving.save(&game);
    expect_context::<Navigation>().rename(&Route::Game(saving.id));
    screen(game, saving)
}

pub fn resume(id: GameId) -> AnyView {
    saving::open(id, t!("play-cannot-open"), |game, played| match game.side_by_link() {
        // Its code is in another chunk.
        Some(_) => expect_context::<Navigation>().redirect(&Route::Friend(FriendPage::Game(played.id()))),
        None => screen(game, Saving::new(played)),
    })
}

fn drive(game: Game, saving: Saving) -> Driver<PlaySession> {
    let engines: Engines = expect_context();
    let announcer: Announcer = expect_context();
    let notice: Notice = expect_context();
    let perform = move |session: Driver<PlaySession>, effect| match effect {
        GameEffect::Engine(request) => {
            engines.player.send(request, move |reply| session.send(PlayEvent::Game(Event::Reply(reply))));
        }
        GameEffect::AskCoach(request) => {
            engines.analyst.send(request, move |reply| session.send(PlayEvent::CoachReply(reply)));
        }
        GameEffect::Moved { before, mv } => announcer.moved(&before, mv),
        GameEffect::Undone => {
            announcer.clear_caption();
            announcer.say(t!("play-taken-back"));
        }
        GameEffect::Decided(decision) => {
            if !matches!(decision.choice, Choice::Resign | Choice::AcceptDraw) {
                announcer.sound(Sound::Notice);
            }
            announcer.say(&session.read_untracked().game().named_decision(decision).say());
        }
        GameEffect::Ended(ending) => {
            let session = session.read_untracked();
            announcer.sound(if session.is_won() { Sound::Win } else { Sound::End });
            announcer.say(&session.game().named_ending(ending).say());
            host::tell(News::ending(ending, &session.game().to_pgn().to_string()));
        }
        GameEffect::Remarked(remark) => announcer.say(&t!("play-coach-says", remark = Tutor::words(&remark))),
        GameEffect::BotFailed => notice.show(t!("play-bot-failed")),
        GameEffect::Save => saving.save(session.read_untracked().game()),
    };
    let session = Driver::new(PlaySession::awaiting_coach(game), perform).ticking(|| PlayEvent::Game(Event::Tick));
    coach::fetch_when_wanted(session);
    session
}

fn screen(game: Game, saving: Saving) -> AnyView {
    screen_with(game, saving, &|_| Additions::default())
}

pub fn screen_with(game: Game, saving: Saving, add: &dyn Fn(Driver<PlaySession>) -> Additions) -> AnyView {
    let terms = *game.terms();
    let has_bot = !terms.is_between_people();
    let bottom = game.own_side().unwrap_or(terms.start.turn());
    let wants_bar = expect_context::<Settings>().get_untracked().evaluation_bar;
    let shows_bar = wants_bar && game.suits_evaluation_bar();
    let session = drive(game, saving);
    let view = GameView::new(Signal::derive(move || session.read().game().clone()), bottom, shows_bar);
    blindfold::speak(session);
    announce_start(session);
    watch_surroundings(session, view, saving);

    // What a person does brings the board back to the present.
    let announcer: Announcer = expect_context();
    let act = move |event| {
        announcer.hush();
        view.return_to_present();
        session.send(PlayEvent::Game(event));
    };
    on_key(move |key| {
        let best_move = view.evaluation.read().best_move();
        match (key, best_move) {
            ("z", _) => act(Event::Undo),
            ("y", _) => act(Event::Redo),
            (" ", Some(mv)) if !view.is_browsing.get() => act(Event::Move(mv)),
            _ => return false,
        }
        true
    });
    let premove = move |action| {
        let queued = || session.read_untracked().game().premoves().to_vec();
        let before = queued();
        view.return_to_present();
        session.send(PlayEvent::Game(match action {
            Action::Move(intent) => Event::Intend(intent),
            Action::Touch(_) | Action::Remove(_) | Action::ClearPremoves => Event::ClearPremoves,
        }));
        match queued() {
            after if after == before => {}
            after => announcer.say(&play::premoves(&after)),
        }
    };
    let take_move = move |text: String| {
        let mv = session.read().read_move(&text)?;
        act(Event::Move(mv));
        Ok(())
    };
    let answer = move |question: String| board::answer_at(&view.game.read(), view.shown_ply.get(), &question, now());
    let can_take_back = session.read_untracked().game().allows_undo();
    let take_back = Callback::new(move |()| {
        session.send(PlayEvent::TakeBackTo(view.shown_ply.get_untracked()));
        view.return_to_present();
    });

    let advice = session.select(|session| session.remark().map(|remark| remark.shapes()).unwrap_or_default());
    let mut stage = view.stage(Callback::new(move |mv| act(Event::Move(mv))), advice.into(), status::finale(session));
    stage.on_action = premove.into();
    let added = add(session);
    let mut screen = BoardScreen::new(Panel::Game, stage);
    screen.players = Some(players::players(view));
    screen.head = Some(status::head(session, saving));
    let is_against_boss = terms.person_and_bot().is_some_and(|(_, bot)| bot == Opponent::BOSS);
    let body = (coach::remark(session), blindfold::note(session), is_against_boss.then(full_strength::for_boss));
    screen.body = Some((body, added.body).into_any());
    screen.states = session.select(states).into();
    let next = (status::next_steps(session, saving), coach::actions(session), added.next);
    screen.next = Some(next.into_any());
    screen.moves = Some(moves::list(view, can_take_back.then_some(take_back)));
    screen.tools = Some((added.tool, tools(session, Callback::new(act))).into_any());
    screen.steps = Some(view.steps());
    screen.typing = Some(Typing { take: take_move.into(), answer: answer.into() });
    screen.menu = (move || menu_items(session, view, has_bot)).into();
    screen.view()
}

fn states(session: &PlaySession) -> Vec<&'static str> {
    let game = session.game();
    let is_warning = session.is_warning() && session.prompt().is_none();
    let states = [("blindfold", game.hides_pieces()), ("over", game.ending().is_some()), ("warned", is_warning)];
    states.into_iter().filter_map(|(state, holds)| holds.then_some(state)).collect()
}

/// Waits for the page to be there, since a game may be its first screen.
fn announce_start(session: Driver<PlaySession>) {
    let announcer: Announcer = expect_context();
    let words = play::beginning(&session.read_untracked());
    Effect::new(move || words.iter().for_each(|words| announcer.say(words)));
}

fn tools(session: Driver<PlaySession>, act: Callback<Event>) -> AnyView {
    let can_undo = session.select(|session| session.game().can_undo());
    let can_redo = session.select(|session| session.game().can_redo());
    let is_on = session.select(|session| session.game().ending().is_none());
    let can_offer =
        session.select(|session| session.game().ending().is_none() && session.game().draw_offer().is_none());
    let step = |icon, label, kind, enabled: Memo<bool>, event: Event| {
        view! { <Tool icon label word=label kind repeats=true enabled act=move || act.run(event.clone()) /> }
    };
    let ask = |icon, label, word, enabled: Memo<bool>, event: PlayEvent| {
        view! { <Tool icon label word kind="in-play" enabled act=move || session.send(event.clone()) /> }
    };
    let undo = step(LuUndo2, t!("play-undo"), "", can_undo, Event::Undo);
    let redo = step(LuRedo2, t!("play-redo"), "rare", can_redo, Event::Redo);
    let draw = ask(LuHandshake, t!("play-offer-draw"), t!("play-offer-draw-short"), can_offer, PlayEvent::AskToDraw);
    let resign = ask(LuFlag, t!("play-resign"), t!("play-resign"), is_on, PlayEvent::AskToResign);
    (session.read_untracked().game().allows_undo().then_some((undo, redo)), draw, resign).into_any()
}

fn menu_items(session: Driver<PlaySession>, view: GameView, has_bot: bool) -> impl IntoView {
    let has_coach = session.select(PlaySession::has_coach);
    let is_on = session.select(|session| session.game().ending().is_none());
    let settings: Settings = expect_context();
    let is_at_one_device = session.read_untracked().game().own_side().is_none();
    let is_face_to_face = Signal::derive(move || settings.get().face_to_face);
    let toggle_seats = move || {
        let wanted = !is_face_to_face.get_untracked();
        settings.change(|preferences| preferences.face_to_face = wanted);
    };
    let toggle_coach = move || session.send(PlayEvent::Game(Event::Coach(!has_coach.get_untracked())));
    view! {
        {(!host::is_embedded()).then(|| view! { <MenuLink icon=LuPlus label=t!("play-new-game") to=Route::NewGame /> })}
        <MenuItem icon=LuShare2 label=t!("play-share") act=move || view.is_sharing.set(true) />
        <Show when=move || has_bot>
            <MenuItem icon=LuGraduationCap label=t!("play-coach") pressed=has_coach enabled=is_on act=toggle_coach />
        </Show>
        <Show when=move || is_at_one_device>
            <MenuItem icon=LuUsers label=t!("play-face-to-face") pressed=is_face_to_face act=toggle_seats />
        </Show>
        {blindfold::menu_item(session)}
        {view.menu_items()}
    }
}

/// Tells the game of its engine's health, of help taken, of a return to the tab, and of moves made in another tab.
fn watch_surroundings(session: Driver<PlaySession>, view: GameView, saving: Saving) {
    let send = move |event| session.send(PlayEvent::Game(event));
    let engine = expect_context::<Engines>().player;
    if !view.game.read_untracked().terms().is_between_people() {
        engine.hold(1);
        Alarm::new().after(WARM_UP_DELAY_MS, move || engine.warm_up());
        Effect::new(move || send(Event::EngineDown(engine.is_down())));
    }
    send(Event::Start);
    on_cleanup(move || send(Event::Leave));
    expect_context::<Navigation>().busy_while(session.select(|session| session.game().ending().is_none()).into());

    Effect::new(move || {
        if view.shows_bar.get() {
            send(Event::Aided(Aid::EvaluationBar));
        }
        if view.shows_scenarios.get() {
            send(Event::Aided(Aid::Hint));
        }
    });
    listen_to("visibilitychange", move || send(Event::Tick));
    listen(ev::focus, move |_| {
        if !session.read_untracked().game().is_bot_thinking() {
            send(Event::Start);
        }
    });
    let side = view.game.read_untracked().side_by_link();
    saving.follow_other_tabs(side, move |stored| {
        view.return_to_present();
        session.send(PlayEvent::Replace(Box::new(stored)));
    });
}
