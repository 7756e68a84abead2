use gloo_timers::callback::Interval;
use leptos::prelude::*;
use outpost_app::analysis::{People, PeopleEvent};
use outpost_protocol::Bot;
use outpost_rules::Color;
use outpost_words::{Say, play, t};

use super::view::GameView;
use crate::context::ask_people;
use crate::driver::Driver;
use crate::layout::{ClockFace, PlayerBar};
use crate::platform::{host, now};
use crate::storage::{Settings, Storage};

const CLOCK_BEAT_MS: u32 = 100;

pub fn players(view: GameView) -> AnyView {
    let storage: Storage = expect_context();
    let settings: Settings = expect_context();
    let game = view.game;
    let terms = Memo::new(move |_| *game.read().terms());
    let position = Memo::new(move |_| *view.shown.read().position());
    let beat = Trigger::new();
    if terms.read_untracked().time.is_some() {
        StoredValue::new_local(Interval::new(CLOCK_BEAT_MS, move || beat.notify()));
    }

    let is_echo = terms.read_untracked().person_and_bot().is_some_and(|(_, bot)| bot.bot() == Bot::Echo);
    let echo = is_echo.then(|| estimate_at_the_end(view));

    let is_face_to_face =
        move || settings.get().face_to_face && terms.read().is_between_people() && game.read().own_side().is_none();
    let player = move |color: Color| {
        let bot = Memo::new(move |_| terms.read().players[color].bot());
        let name = Memo::new(move |_| game.read().player(color).say());
        let rating = Signal::derive(move || match bot.get() {
            Some(opponent) => opponent.rating().map(|rating| rating.elo.to_string()),
            // An embed knows nothing of its reader.
            None if host::is_embedded() => None,
            None => terms.read().person_and_bot().map(|_| play::rating(&storage.rating.read(), now())),
        });
        let remaining_ms = Memo::new(move |_| {
            beat.track();
            game.read().remaining_ms(color, now())
        });
        let is_running = Signal::derive(move || game.read().running_clock() == Some(color));
        let thought = move || {
            let is_between_bots = terms.read().players[!color].bot().is_some();
            let game = game.read();
            let report = &game.thought().filter(|thought| is_between_bots && thought.by == color)?.report;
            Some(t!("play-effort", depth = report.depth, milliseconds = report.elapsed_ms))
        };
        let words = Memo::new(move |_| {
            let game = game.read();
            let expectation = play::expectation(&game, color).filter(|_| view.shows_scenarios.get());
            let found = echo
                .filter(|_| bot.get().is_some() && game.ending().is_some())
                .and_then(|it| it.read().played_like(!color));
            let expectation = expectation.or(found.map(|rating| t!("play-echo-found", rating = rating)));
            expectation.or_else(|| game.talk(color).filter(|_| settings.get().bots_talk).map(|talk| talk.say()))
        });
        let talk = move || {
            words.get().map(|words| {
                view! {
                    <p class="talk">
                        <span>{words}</span>
                    </p>
                }
            })
        };
        view! {
            <PlayerBar color name rating bot position>
                {talk}
                <span class="match-points" class:face-to-face=is_face_to_face title=t!("play-match-points")>
                    {move || game.read().match_half_points(color).map(play::points)}
                </span>
                <small class="thought">{thought}</small>
                <ClockFace color remaining_ms is_running />
            </PlayerBar>
        }
    };
    [Color::Black, Color::White].map(player).into_any()
}

/// Echo says what it has found once the game is over.
fn estimate_at_the_end(view: GameView) -> Driver<People> {
    let people = ask_people();
    let ended = Memo::new(move |_| view.game.read().ending().map(|_| view.game.read().history().clone()));
    Effect::new(move || ended.get().into_iter().for_each(|game| people.send(PeopleEvent::AskStrengths(game))));
    people
}
