//! A game against a bot that stands in for a real player.

use leptos::prelude::*;
use outpost_app::explorer::{Habits, Indexer};
use outpost_app::games::{GameFilter, Who};
use outpost_app::records::Part;
use outpost_rules::Color;
use outpost_words::chess::side;
use outpost_words::t;

use super::indexing;
use crate::driver::Driver;
use crate::platform::{now, random_bits};
use crate::play;
use crate::storage::{Storage, follow_index};
use crate::widgets::dead_end;

/// `color` is the person's.
pub fn open(name: String, color: Color) -> AnyView {
    let storage: Storage = expect_context();
    let screen = move || {
        let indexer = StoredValue::new(None);
        let is_ready = RwSignal::new(false);
        // The index is followed only during the wait, since each move of the game changes the library.
        let wait = move || {
            let followed = follow_index();
            indexer.set_value(Some(followed));
            Effect::new(move || {
                if followed.read().is_settled() {
                    is_ready.set(true);
                }
            });
            view! { <div class="loading">{t!("explorer-getting-ready")} {indexing(followed)}</div> }.into_any()
        };
        let show = move |is_ready: bool| {
            untrack(|| {
                indexer.get_value().filter(|_| is_ready).map_or_else(wait, |it| begin(storage, it, &name, color))
            })
        };
        view! { <For each=move || [is_ready.get()] key=|is_ready| *is_ready children=show /> }.into_any()
    };
    storage.after_loading(&[Part::Games], Box::new(screen))
}

fn begin(storage: Storage, indexer: Driver<Indexer>, name: &str, color: Color) -> AnyView {
    let habits = Habits::of(indexer.read_untracked().index(), &GameFilter::by(Who::Named(name.into())), !color, &[]);
    if habits.results().games == 0 {
        let reason = t!("explorer-no-sparring-games", name = name, side = side(!color));
        return dead_end(t!("explorer-no-sparring"), reason);
    }
    let time = storage.settings().get_untracked().time;
    let own_rating = storage.rating.read_untracked().rating();
    play::game::begin(habits.sparring_game(name, time, own_rating, random_bits() as u32, now()))
}
