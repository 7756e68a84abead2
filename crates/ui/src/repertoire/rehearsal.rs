use std::sync::Arc;

use leptos::prelude::*;
use outpost_app::play::{Challenge, Opponent, Side, Start};
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_app::training::Assignment;
use outpost_words::{Say, Who, t};

use super::page::missing;
use crate::exercise::{ExerciseView, Running, tally};
use crate::platform::{now, random_bits};
use crate::storage::Storage;
use crate::widgets::Link;

pub fn open(id: String) -> AnyView {
    expect_context::<Storage>().after_loading(&[Part::Repertoires], Box::new(move || screen(&id)))
}

fn screen(id: &str) -> AnyView {
    let Storage { library, rating, .. } = expect_context();
    let peer = Opponent::Named(rating.read_untracked().fair_opponent());
    let Some(repertoire) = library.read(|library| library.repertoire(id)) else { return missing(id) };
    let (book, side) =
        (StoredValue::new(Arc::new(repertoire.book())), repertoire.color().pick(Side::White, Side::Black));
    let next_line =
        move || library.read_untracked(|library| Assignment::line(&book.read_value(), library, now(), random_bits()));
    let Some(exercise) = next_line().map(Running::new) else { return super::page::open(id.into()) };
    let next = Callback::new(move |()| next_line().into_iter().for_each(|line| exercise.begin(line)));
    let standing = Memo::new(move |_| library.read(|library| library.standing(&book.read_value(), now())));
    let play_on = move || {
        let start = Start::Position(*exercise.machine.read_untracked().history().position());
        Route::Play(Challenge { side: Some(side), start, ..Challenge::against(Some(peer)) })
    };
    let title = repertoire.say();
    view! {
        <ExerciseView exercise title next=(t!("repertoire-next-line"), next)>
            <Show when=move || exercise.is_over.get()>
                <Link label=t!("repertoire-play-on", name = peer.say(), who = peer.who()) to=play_on() />
            </Show>
            <div class="tallies">
                {tally(t!("repertoire-due"), move || standing.get().due)}
                {tally(t!("repertoire-to-learn"), move || standing.get().unlearned)}
                {tally(t!("repertoire-moves-in-all"), move || standing.get().total)}
            </div>
            <div class="actions">
                <Link label=t!("repertoire-see-lines") to=Route::Repertoire(repertoire.id()) />
                <Link label=t!("repertoire-all") to=Route::Openings(String::new()) />
            </div>
        </ExerciseView>
    }
    .into_any()
}
