//! The head of the panel: whose move it is, a question to answer, or the result.

use leptos::prelude::*;
use outpost_app::{Challenge, Choice, Event, Game, Route, Side, Source, Stake, Start, Subject};
use outpost_rules::Color;

use super::decider;
use super::session::Session;
use crate::platform::host;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    None,
    Resign(Color),
    /// For this side to answer.
    Draw(Color),
    Over,
}

fn headline(game: &Game, prompt: Prompt, is_warning: bool) -> String {
    let (terms, turn) = (game.terms(), game.position().turn());
    let person = terms.person_and_bot().map(|(person, _)| person);
    match (prompt, game.ending()) {
        (_, Some(ending)) => ending.to_string(),
        (Prompt::Resign(_), _) if person.is_some() => "Resign this game?".into(),
        (Prompt::Resign(color), _) => format!("Resign as {}?", terms.name(color)),
        (Prompt::Draw(color), _) => format!("{} offers a draw", terms.name(!color)),
        _ if person == Some(turn) => "Your move".into(),
        _ if is_warning => format!("{} is waiting for you", terms.name(turn)),
        _ if person.is_some() => format!("{} is thinking…", terms.name(turn)),
        _ => format!("{} to move", terms.name(turn)),
    }
}

fn detail(session: Session, game: &Game) -> String {
    let rating = session.site.rating.read();
    let result = game.ending().map(|ending| ending.result().replace("1/2", "½").replace('-', "–"));
    let declined = game.decisions().last().filter(|decision| {
        decision.choice == Choice::DeclineDraw && decision.move_number == game.position().move_number()
    });
    match (result, rating.change(session.id), game.stake(), declined) {
        (Some(result), Some(change), Stake::Rated { .. }, _) if !host::is_embedded() => {
            format!("{result} · Rating {change:+}")
        }
        (Some(result), ..) => result,
        (_, _, _, Some(decision)) => format!("{decision}."),
        _ if host::is_embedded() => String::new(),
        (_, _, Stake::Rated { .. }, _) => "Rated. Undo, hints or the evaluation bar make it casual.".into(),
        (_, _, Stake::Casual(reason), _) => format!("Casual: {reason}."),
    }
}

fn review(session: Session, game: &Game) -> Option<Route> {
    let source = Source::Saved(game.library_id(session.id));
    (!game.plies().is_empty()).then(|| Route::Analysis(Subject { source, review: true, ..Subject::default() }))
}

fn rematch(game: &Game) -> Route {
    let (terms, pairing) = (game.terms(), game.terms().person_and_bot());
    Route::Play(Challenge {
        bot: pairing.map(|(_, bot)| bot),
        side: pairing.map(|(person, _)| person.pick(Side::Black, Side::White)),
        time: terms.time,
        start: Start::Position(terms.start),
    })
}

#[component]
pub fn Status(session: Session, is_resigning: RwSignal<bool>, is_warning: Memo<bool>) -> impl IntoView {
    let prompt = Memo::new(move |_| {
        session.read(|game| match game.draw_offer() {
            _ if game.ending().is_some() => Prompt::Over,
            _ if is_resigning.get() => Prompt::Resign(decider(game)),
            Some(offerer) if game.terms().players[!offerer].bot().is_none() => Prompt::Draw(!offerer),
            _ => Prompt::None,
        })
    });
    // Playing on answers the question.
    let progress = Memo::new(move |_| session.read(|game| (game.plies().len(), game.ending(), game.awaits_person())));
    Effect::new(move |was_awaited: Option<bool>| {
        let (_, ending, is_awaited) = progress.get();
        if was_awaited == Some(true) || ending.is_some() {
            is_resigning.set(false);
        }
        is_awaited
    });

    let button = move |class: &'static str, name: &'static str, event: Option<Event>| {
        let click = move |_| {
            is_resigning.set(false);
            event.clone().into_iter().for_each(|event| session.act(event));
        };
        view! { <button class=class on:click=click>{name}</button> }
    };
    let answers = move || match prompt.get() {
        Prompt::None => ().into_any(),
        Prompt::Resign(color) => [
            button("button danger", "Yes, resign", Some(Event::Decide(color, Choice::Resign))),
            button("button", "Play on", None),
        ]
        .into_any(),
        Prompt::Draw(color) => [
            button("button primary", "Accept", Some(Event::Decide(color, Choice::AcceptDraw))),
            button("button", "Decline", Some(Event::Decide(color, Choice::DeclineDraw))),
        ]
        .into_any(),
        Prompt::Over => view! {
            {session.table.game.with_untracked(|game| review(session, game)).map(|route| view! {
                <a class="button primary" href=route.to_string()>"Review"</a>
            })}
            <a class="button" href=session.table.game.with_untracked(rematch).to_string()>"Rematch"</a>
        }
        .into_any(),
    };
    view! {
        <div class="status" class:asking=move || prompt.get() != Prompt::None>
            <div>
                <p role="status">{move || session.read(|game| headline(game, prompt.get(), is_warning.get()))}</p>
                <small class="stake">{move || session.read(|game| detail(session, game))}</small>
            </div>
            <div class="actions">{answers}</div>
        </div>
    }
}
