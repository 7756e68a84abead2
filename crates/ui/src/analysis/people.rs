//! What people play in the position on the board, and whom each side of a reviewed game played like.

use leptos::prelude::*;
use outpost_app::analysis::{Edit, People, PeopleEvent, PeoplesMove};
use outpost_rules::Color;
use outpost_tutor::words;

use super::session::Session;
use crate::context::Engines;
use crate::driver::Driver;
use crate::widgets::Select;

fn drive() -> Driver<People> {
    let analyst = expect_context::<Engines>().analyst;
    let people = Driver::new(People::default(), move |people, request| {
        analyst.send(request, move |reply| people.send(PeopleEvent::Reply(reply)));
    });
    on_cleanup(move || people.send(PeopleEvent::Leave));
    people
}

pub fn likely_moves(session: Session) -> impl IntoView {
    let people = drive();
    let history = session.analysis.select(|analysis| analysis.history().clone());
    let place = Memo::new(move |_| People::place_of(session.settings.get().people_rating));
    Effect::new(move || people.send(PeopleEvent::AskMoves(history.get(), People::ratings()[place.get()])));
    let choose = move |place: usize| {
        session.settings.change(|preferences| preferences.people_rating = People::ratings()[place]);
    };
    let moves = people.select(People::moves);
    let button = move |PeoplesMove { mv, san, share }| {
        let style = format!("--share:{}", share.trim_start_matches(['<', '>']));
        view! {
            <button prop:style=style on:click=move |_| session.edit(Edit::Play(mv))>
                <b>{san}</b>
                " "
                <span>{share}</span>
            </button>
        }
    };
    view! {
        <div class="people" role="group" aria-label="What people play">
            <div class="heading">
                <small>"What people play"</small>
                <Select
                    label="Their rating"
                    names=People::ratings().iter().map(|rating| format!("Rated {rating}")).collect()
                    chosen=place
                    choose
                />
            </div>
            <div class="people-moves">{move || moves.get().into_iter().map(button).collect_view()}</div>
        </div>
    }
}

/// Starts estimating the strength of both sides of the main line.
pub fn estimate(session: Session) -> Driver<People> {
    let people = drive();
    let game = session.analysis.read_untracked().main_line().clone();
    people.send(PeopleEvent::AskStrengths(game));
    people
}

pub fn played_like(people: Driver<People>) -> impl IntoView {
    let side = move |color: Color| {
        let range = people.read().played_like(color)?;
        Some(view! { <span>{words::side(color)}" played like "<b>{range}</b>". "</span> })
    };
    view! {
        <p
            class="played-like"
            title="Of people who play such a game, four in five have a lichess rapid rating in this range"
        >
            {move || Color::ALL.map(side)}
        </p>
    }
}
