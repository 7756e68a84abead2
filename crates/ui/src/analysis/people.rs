//! What people play in the position on the board, and whom each side of a reviewed game played like.

use leptos::prelude::*;
use outpost_app::analysis::{Edit, People, PeopleEvent, PeoplesMove};
use outpost_rules::Color;
use outpost_tutor::words;

use super::session::Session;
use crate::driver::Driver;
use crate::explorer::{ask_people, rating_choice};

pub fn likely_moves(session: Session) -> impl IntoView {
    let people = ask_people();
    let history = session.analysis.select(|analysis| analysis.history().clone());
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
                {rating_choice(people, history)}
            </div>
            <div class="people-moves">{move || moves.get().into_iter().map(button).collect_view()}</div>
        </div>
    }
}

/// Starts estimating the strength of both sides of the main line.
pub fn estimate(session: Session) -> Driver<People> {
    let people = ask_people();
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
