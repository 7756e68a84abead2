//! A browser speaks with one voice: the tab that has last opened a room has it.

use leptos::prelude::*;
use outpost_words::t;

use super::for_each_state;
use crate::platform::OtherTabs;
use crate::storage::Storage;
use crate::widgets::Button;

pub fn in_one_tab(room: String, screen: impl Fn() -> AnyView + Send + Clone + 'static) -> AnyView {
    let library = expect_context::<Storage>().library;
    let (room, is_here) = (StoredValue::new(room), RwSignal::new(true));
    let others = StoredValue::new_local(OtherTabs::listen("outpost:rooms", move |taken| {
        if room.try_get_value().is_some_and(|room| taken.contains(&room)) {
            is_here.set(false);
        }
    }));
    let show = move |has_it| {
        if has_it {
            others.read_value().tell([room.get_value()].iter());
            // The tab that had the room may have closed before its last save reached the database.
            library.store().adopt_local_records();
            return screen();
        }
        view! {
            <section class="page empty">
                <h1>{t!("live-other-tab")}</h1>
                <Button label=t!("live-go-on-here") kind="primary" act=move || is_here.set(true) />
            </section>
        }
        .into_any()
    };
    for_each_state(move || is_here.get(), show)
}
