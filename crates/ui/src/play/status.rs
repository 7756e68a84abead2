//! How the game stands: whose move it is, a question to answer, or the result and what to do next.

use icondata_lu::LuTrophy;
use leptos::{ev, prelude::*};
use outpost_app::play::{Choice, Event, PlayEvent, PlaySession, Prompt, Rematch};
use outpost_app::route::{FriendPage, Route, Source, Subject};
use outpost_rules::Color;
use outpost_words::{Say, Who, play, t};

use super::saving::Saving;
use crate::context::Announcer;
use crate::driver::Driver;
use crate::platform::events::{focus_first, listen};
use crate::platform::host;
use crate::widgets::{Button, Icon, Link};

const CONFETTI: usize = 28;

pub fn head(session: Driver<PlaySession>, saving: Saving) -> AnyView {
    let is_won = session.select(PlaySession::is_won);
    let subline = move || session.read().subline(saving.rating_change(), host::is_embedded()).map(|line| line.say());
    // The rating follows a moment after the result.
    let (announcer, change) = (expect_context::<Announcer>(), Memo::new(move |_| saving.rating_change()));
    Effect::new(move || {
        if change.get().is_some() && session.read_untracked().fresh_ending().is_some() {
            announcer.say(&untrack(subline).unwrap_or_default());
        }
    });
    let is_urgent = session.select(|session| session.prompt().is_some() || session.game().ending().is_some());
    view! {
        <h1 class="unseen">{t!("play-game")}</h1>
        <div class="status" class:urgent=is_urgent class:won=is_won>
            <Show when=move || is_won.get()>
                <Icon icon=LuTrophy />
            </Show>
            <div>
                <p role="status">{session.select(|session| session.headline().say())}</p>
                <small class="stake">{subline}</small>
            </div>
        </div>
    }
    .into_any()
}

/// The result, on the board for a moment.
pub fn finale(session: Driver<PlaySession>) -> AnyView {
    let ending = session.select(PlaySession::fresh_ending);
    let card = move || {
        let ending = ending.get()?;
        let session = session.read_untracked();
        let is_won = session.is_won();
        let confetti = |index: usize| view! { <i prop:style=format!("--n:{index};--x:{}", index * 37 % 100)></i> };
        Some(view! {
            <div class="finale" class:won=is_won aria-hidden="true">
                {is_won.then(|| (0..CONFETTI).map(confetti).collect_view())}
                <div>
                    {is_won.then(|| view! { <Icon icon=LuTrophy /> })} <b>{play::verdict(session.winner())}</b>
                    <span>{play::cause(ending)}</span>
                </div>
            </div>
        })
    };
    card.into_any()
}

pub fn next_steps(session: Driver<PlaySession>, saving: Saving) -> impl IntoView {
    let prompt = session.select(PlaySession::prompt);
    let ending = session.select(|session| session.game().ending());
    listen(ev::keydown, move |event| {
        if event.key() == "Escape" {
            session.send(PlayEvent::Dismiss);
        }
    });
    move || match (ending.get(), prompt.get()) {
        (Some(_), _) => afterwards(&session.read_untracked(), saving),
        (None, Some(prompt)) => answers(session, prompt),
        (None, None) => ().into_any(),
    }
}

fn answers(session: Driver<PlaySession>, prompt: Prompt) -> AnyView {
    let decide = move |label: String, kind: &'static str, color: Color, choice: Choice| {
        view! { <Button label kind act=move || session.send(PlayEvent::Game(Event::Decide(color, choice))) /> }
    };
    let name = |color: Color| session.read_untracked().game().given_name(color).unwrap_or_else(|| color.say());
    let either_side = |kind, choice| Color::ALL.map(|color| decide(name(color), kind, color, choice)).into();
    let person = session.read_untracked().game().own_side();
    let choices = match (prompt, person) {
        (Prompt::AnswerDraw(color), _) => vec![
            decide(t!("play-accept").into(), "primary", color, Choice::AcceptDraw),
            decide(t!("play-decline").into(), "", color, Choice::DeclineDraw),
        ],
        (Prompt::AnswerTakeBack(color), _) => vec![
            decide(t!("play-accept").into(), "primary", color, Choice::AllowTakeBack),
            decide(t!("play-decline").into(), "", color, Choice::RefuseTakeBack),
        ],
        (Prompt::Resign, Some(person)) => vec![decide(t!("play-resign-yes").into(), "danger", person, Choice::Resign)],
        (Prompt::Resign, None) => either_side("danger", Choice::Resign),
        (Prompt::OfferDraw, _) => either_side("primary", Choice::OfferDraw),
    };
    // A question that the player asked for takes the focus. A bot's offer must not take it from the board.
    let is_own_question = !matches!(prompt, Prompt::AnswerDraw(_) | Prompt::AnswerTakeBack(_));
    if is_own_question {
        request_animation_frame(|| focus_first(".panel-next .button"));
    }
    view! {
        {choices}
        {is_own_question
            .then(|| view! { <Button label=t!("play-play-on") act=move || session.send(PlayEvent::Dismiss) /> })}
    }
    .into_any()
}

fn afterwards(session: &PlaySession, saving: Saving) -> AnyView {
    let game = session.game();
    let next = session.next_challenge().filter(|_| !host::is_embedded());
    let review = (!game.plies().is_empty()).then(|| {
        let source = Source::Saved(game.library_id(saving.id));
        let to = Route::Analysis(Subject { source, review: true, ..Subject::default() });
        view! { <Link label=t!("play-review") kind=if next.is_some() { "" } else { "primary" } to /> }
    });
    let next = next.and_then(|challenge| {
        let label = t!("play-next-opponent", name = challenge.bot?.say(), who = challenge.bot?.who());
        Some(view! { <Link label kind="primary wide" to=Route::Play(challenge) /> })
    });
    let again = match session.rematch() {
        Rematch::Sparring(name, color) => Route::Spar(name, color),
        Rematch::NextOfMatch => Route::Friend(FriendPage::After(saving.id)),
        Rematch::Challenge(challenge) => Route::Play(*challenge),
    };
    view! {
        {next}
        {review}
        {(!game.is_live()).then(|| view! { <Link label=t!("play-rematch") to=again /> })}
        {game.side_by_link().map(|_| view! { <Link label=t!("board-home") to=Route::Home /> })}
    }
    .into_any()
}
