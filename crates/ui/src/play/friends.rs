//! The ways into a game between two people.

use leptos::prelude::*;
use outpost_app::games::{PlayedGame, open_link, open_rematch};
use outpost_app::play::{Arrival, Challenge, Friends, Game, GameId, GameLink, Mismatch, Pace};
use outpost_app::route::{FriendPage, Route};
use outpost_live::game::Seat;
use outpost_rules::{ByColor, Color};
use outpost_words::{Say, chess, t};

use super::game::{self, Additions};
use super::options::Options;
use super::saving::{self, Saving};
use super::sending;
use crate::context::{Navigation, Notice};
use crate::platform::{now, random_bits};
use crate::storage::{Settings, Storage};
use crate::widgets::{Button, Field, Link, Screen, Segments, Switch, dead_end, when_loaded};

pub fn open(page: FriendPage) -> AnyView {
    match page {
        FriendPage::AtOneDevice => then_game(at_one_device, game::begin),
        FriendPage::ByLink => {
            then_game(by_link, |game| enter(game, PlayedGame::new(GameId(saving::writer()), saving::writer())))
        }
        FriendPage::After(id) => rematch(id),
        FriendPage::Game(id) => saving::open(id, t!("play-cannot-open"), enter),
        FriendPage::Link(text) => match text.parse::<GameLink>() {
            Ok(link) => follow(link),
            Err(fault) => dead_end(t!("play-bad-link"), fault.say()),
        },
    }
}

/// Saves a game, and shows it. One that was begun live goes on live.
fn enter(game: Game, played: PlayedGame) -> AnyView {
    if game.side_by_link().is_none() {
        return game::enter(game, played);
    }
    let (saving, navigation) = (Saving::new(played), expect_context::<Navigation>());
    saving.save(&game);
    if let Some(seat) = Seat::of_game(expect_context::<Storage>().library.store().backend(), saving.id) {
        expect_context::<Notice>().hand_on();
        return navigation.redirect(&seat.address());
    }
    navigation.rename(&Route::Friend(FriendPage::Game(saving.id)));
    if game.allows_engine() {
        return send_links(game, saving);
    }
    // It is live on a paired device, or was on the one that a backup came from.
    let page = move |go_on: Callback<Game>| {
        let game = game.clone();
        view! {
            <section class="page empty">
                <h1>{t!("live-still-on")}</h1>
                <p>{t!("live-on-another-device")}</p>
                <Button label=t!("live-by-link-instead") act=move || go_on.run(game.clone()) />
            </section>
        }
        .into_any()
    };
    then_game(page, move |game| send_links(game, saving))
}

fn send_links(game: Game, saving: Saving) -> AnyView {
    let link =
        |session| Additions { next: Some(sending::link(session, saving.id, true.into())), ..Additions::default() };
    game::screen_with(game, saving, &link)
}

fn rematch(id: GameId) -> AnyView {
    let store = expect_context::<Storage>().library.store();
    when_loaded(Box::pin(async move {
        let opened = open_rematch(&store, id, saving::writer(), now()).await;
        Box::new(move || match opened {
            Ok((game, played)) => enter(game, played),
            Err(fault) => dead_end(t!("play-match-cannot-go-on"), fault.say()),
        }) as Screen
    }))
}

/// Shows a page until it hands over a game, and then what `start` makes of that.
fn then_game(
    page: impl Fn(Callback<Game>) -> AnyView + Send + 'static,
    start: impl Fn(Game) -> AnyView + Send + 'static,
) -> AnyView {
    let chosen = RwSignal::new(None::<Game>);
    let choose = Callback::new(move |game| chosen.set(Some(game)));
    let show = move || {
        let chosen = chosen.get();
        untrack(|| chosen.map_or_else(|| page(choose), &start))
    };
    show.into_any()
}

fn game_of(challenge: Challenge, names: ByColor<String>, here: Option<Color>) -> Game {
    let friends = Friends::new(ByColor { white: &names.white, black: &names.black }, here);
    Game::new(challenge.terms(random_bits() as u32), Pace::NATURAL, now()).between(friends)
}

fn at_one_device(start: Callback<Game>) -> AnyView {
    let settings: Settings = expect_context();
    let [white, black] = [RwSignal::default(), RwSignal::default()];
    let options = Options::for_friends(settings);
    let submit = Callback::new(move |()| {
        if let Ok(challenge) = untrack(|| options.challenge(None)) {
            start.run(game_of(challenge, ByColor { white: white.get_untracked(), black: black.get_untracked() }, None));
        }
    });
    view! {
        <div class="page narrow">
            <h1>{t!("play-two-players")}</h1>
            <p class="lead">{t!("play-two-players-lead")}</p>
            <div class="sheet stack">
                <div class="fields">
                    <Field label=t!("play-whites-name") example=t!("play-white") text=white submit />
                    <Field label=t!("play-blacks-name") example=t!("play-black") text=black submit />
                </div>
                {options.form()}
                <Switch
                    name=t!("play-face-to-face")
                    note=t!("play-face-to-face-about")
                    is_on=Signal::derive(move || settings.get().face_to_face)
                    set=move |is_on: bool| settings.change(|it| it.face_to_face = is_on)
                />
                <div class="actions pinned">
                    <Button label=t!("play-start-game") kind="primary" act=submit />
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn by_link(start: Callback<Game>) -> AnyView {
    let [own, friend] = [RwSignal::default(), RwSignal::default()];
    let side = RwSignal::new(0);
    let options = Options::for_friends(expect_context());
    let submit = Callback::new(move |()| {
        let Ok(challenge) = untrack(|| options.challenge(None)) else { return };
        let challenge = Challenge { time: None, ..challenge };
        let here = Color::ALL[side.get_untracked()];
        let names = ByColor::from_fn(|color| if color == here { own } else { friend }.get_untracked());
        start.run(game_of(challenge, names, Some(here)));
    });
    view! {
        <div class="page narrow">
            <h1>{t!("play-by-link")}</h1>
            <p class="lead">{t!("play-by-link-lead")}</p>
            <div class="sheet stack">
                <div class="fields">
                    <Field label=t!("play-your-name") text=own submit />
                    <Field label=t!("play-friends-name") text=friend submit />
                </div>
                <Segments
                    label=t!("play-your-side")
                    names=Color::ALL.map(|color| t!("play-i-play", side = chess::side(color))).into()
                    chosen=side
                    choose=move |index: usize| side.set(index)
                />
                {options.chess960()}
                {options.fault()}
                <div class="actions">
                    <Button label=t!("play-start-game") kind="primary" act=submit />
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn follow(link: GameLink) -> AnyView {
    let store = expect_context::<Storage>().library.store();
    when_loaded(Box::pin(async move {
        let opened = open_link(&store, &link, saving::writer(), now()).await;
        Box::new(move || match opened {
            Ok((arrival, played)) => receive(arrival, played),
            Err(fault) => dead_end(t!("play-cannot-open"), fault.say()),
        }) as Screen
    }))
}

fn receive(arrival: Arrival, played: PlayedGame) -> AnyView {
    let id = played.id();
    let go_on = move |game| enter(game, played.clone());
    match arrival {
        Arrival::Continues(game) => go_on(game),
        Arrival::Stale(game, reason) => {
            expect_context::<Notice>().show(reason.say());
            go_on(game)
        }
        Arrival::Altered(reason) => doubt(id, &reason, None),
        Arrival::Unvouched(game, claim) => {
            let page = move |accept: Callback<Game>| {
                let game = game.clone();
                doubt(id, &claim, Some(Callback::new(move |()| accept.run(game.clone()))))
            };
            then_game(page, go_on)
        }
    }
}

fn doubt(id: GameId, reason: &Mismatch, accept: Option<Callback<()>>) -> AnyView {
    view! {
        <section class="page empty">
            <h1>{t!("play-link-mismatch")}</h1>
            <p role="alert">{reason.say()}" "{t!("play-link-changed-nothing")}</p>
            <Link label=t!("play-open-my-game") kind="primary" to=Route::Game(id) />
            {accept.map(|act| view! { <Button label=t!("play-that-was-me") act /> })}
        </section>
    }
    .into_any()
}
