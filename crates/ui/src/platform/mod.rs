//! Adapters for what only the browser can do.

mod engine;
mod sound;
mod storage;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use outpost_app::Route;
use wasm_bindgen::JsValue;

pub use engine::Engine;
pub use sound::Sound;
pub use storage::BrowserShelf;

/// Milliseconds since 1970, which go on counting in a hidden tab and across a reload.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random_bits() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

pub fn address() -> String {
    window().location().hash().unwrap_or_default()
}

/// Renames the present screen without leaving it or adding to the browser's history.
pub fn rename_address(route: Route) {
    // Browsers limit how often this may be done; the screen works on under its old address.
    let _ = window().history().and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(&route.to_string())));
}

/// One timer, which ends with the view that made it.
#[derive(Clone, Copy)]
pub struct Alarm(StoredValue<Option<Timeout>, LocalStorage>);

impl Alarm {
    pub fn new() -> Alarm {
        Alarm(StoredValue::new_local(None))
    }

    /// Replaces the time that was set before, if any.
    pub fn set(self, at: Option<u64>, ring: impl FnOnce() + 'static) {
        let delay = |at: u64| at.saturating_sub(now()).min(i32::MAX as u64) as u32;
        self.0.try_set_value(at.map(|at| Timeout::new(delay(at), ring)));
    }

    pub fn clear(self) {
        self.0.try_set_value(None);
    }
}
