use leptos::prelude::*;
use outpost_app::board::{Direction, MoveRefusal};
use outpost_app::frame::{VisitEffect, VisitEvent, Visits};
use outpost_app::route::Route;
use wasm_bindgen::JsValue;

use crate::driver::Driver;
use crate::platform::{self, host};

/// Plays a move given as text on the screen's board, or says why not.
pub type MoveTaker = Callback<(String,), Result<(), MoveRefusal>>;

/// Joins [`Visits`] to the browser's address and history.
#[derive(Clone, Copy)]
pub struct Navigation {
    visits: Driver<Visits>,
    /// Changes with each screen that is opened.
    pub visit: Memo<u32>,
    pub can_go_back: Memo<bool>,
    /// Whether a reload would interrupt a game or an exercise.
    pub is_busy: RwSignal<bool>,
    /// What a host page can do on the open screen's board. Each lapses with its screen.
    pub move_taker: StoredValue<Option<MoveTaker>>,
    pub stepper: StoredValue<Option<Callback<Direction>>>,
    pub flipper: StoredValue<Option<Callback<()>>>,
}

fn perform(visits: Driver<Visits>, effect: VisitEffect) {
    match effect {
        VisitEffect::Push(address) => drop(window().location().set_hash(&address)),
        VisitEffect::Replace(address) => {
            // Browsers limit how often this may be done.
            let _ = window().history().and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
            visits.send((VisitEvent::Renamed, platform::address()));
        }
    }
}

impl Navigation {
    pub fn new() -> Navigation {
        let visits = Driver::new(Visits::new(platform::address(), host::is_embedded()), perform);
        Navigation {
            visits,
            visit: visits.select(Visits::count),
            can_go_back: visits.select(Visits::can_go_back),
            is_busy: RwSignal::new(false),
            move_taker: StoredValue::new(None),
            stepper: StoredValue::new(None),
            flipper: StoredValue::new(None),
        }
    }

    pub fn opened_at(self) -> String {
        self.visits.read_untracked().opened_at().into()
    }

    /// Whether this is an embed's screen that its host has named, and not one that the reader has gone on to.
    pub fn was_opened_by_host(self) -> bool {
        host::is_embedded() && !self.visits.read_untracked().can_go_back()
    }

    pub fn send(self, event: VisitEvent) {
        self.visits.send((event, platform::address()));
    }

    pub fn go(self, route: &Route) {
        self.send(VisitEvent::Follow(route.to_string()));
    }

    pub fn rename(self, route: &Route) {
        self.send(VisitEvent::Rename(route.to_string()));
    }

    /// Opens another screen in place of this one, in the history too.
    pub fn redirect(self, route: &Route) -> AnyView {
        self.rename(route);
        let address = route.to_string();
        // This screen is still being made.
        Effect::new(move || self.send(VisitEvent::Restart(address.clone())));
        ().into_any()
    }

    /// Holds back the offer of an update while `is_busy` holds and the calling view is open.
    pub fn busy_while(self, is_busy: Signal<bool>) {
        Effect::new(move || self.is_busy.set(is_busy.get()));
        on_cleanup(move || self.is_busy.set(false));
    }
}
