//! What people play in the position on the board, and whom each side of a reviewed game played like.

use leptos::prelude::*;
use outpost_app::analysis::{Edit, People, PeopleEvent, PeoplesMove};
use outpost_words::{Say, t};

use super::session::Session;
use crate::context::ask_people;
use crate::driver::Driver;
use crate::explorer::{rating_choice, share_style};
use crate::layout::moves_written;

const MOVES_SHOWN: usize = 4;

pub fn likely_moves(session: Session) -> impl IntoView {
    let people = ask_people();
    let history = session.analysis.select(|analysis| analysis.history().clone());
    let moves = people.select(|people| people.likeliest(MOVES_SHOWN));
    let button = move |PeoplesMove { likely, san }| {
        view! {
            <button prop:style=share_style(likely) on:click=move |_| session.edit(Edit::Play(likely.mv))>
                <b>{moves_written(&san)}</b>
                " "
                <span>{likely.say()}</span>
            </button>
        }
    };
    view! {
        <div class="people" role="group" aria-label=t!("explorer-people")>
            <div class="heading">
                <small>{t!("explorer-people")}</small>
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
