//! Adapters for what only the browser can do.

mod database;
mod engine;
pub mod files;
pub mod host;
pub mod network;
pub mod picture;
mod sound;
mod storage;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use outpost_app::Route;
use wasm_bindgen::{JsCast, JsValue};

pub use database::Database;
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

/// A file of the site, under an address that keeps a cached copy from meeting a newer page.
pub fn asset(path: &str) -> String {
    let build =
        document().query_selector("meta[name=outpost-build]").ok().flatten().and_then(|it| it.get_attribute("content"));
    format!("{path}?v={}", build.unwrap_or_default())
}

/// The site's own address, without a route.
pub fn site_url() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

pub fn address() -> String {
    window().location().hash().unwrap_or_default()
}

/// Renames the present screen without leaving it or adding to the browser's history.
pub fn rename_address(route: Route) {
    // An embed stores nothing, so its own address is the one to reload. Browsers also limit how often this may be done.
    if !host::is_embedded() {
        let _ = window().history().and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(&route.to_string())));
    }
}

pub fn focus_first(selector: &str) {
    if let Some(element) = document().query_selector(selector).ok().flatten() {
        let _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

/// Asks the browser not to clear the site's storage by itself. It may say no.
pub fn ask_to_persist() {
    let storage = window().navigator().storage();
    if !host::is_embedded()
        && !storage.is_undefined()
        && let Ok(asked) = storage.persist()
    {
        leptos::task::spawn_local(async { drop(wasm_bindgen_futures::JsFuture::from(asked).await) });
    }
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
