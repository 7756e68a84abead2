//! Adapters for what only the browser can do.

mod backend;
mod bulk;
mod database;
pub mod direct;
pub mod driver;
mod engine;
pub mod events;
pub mod files;
pub mod folder;
pub mod host;
pub mod kept_files;
pub mod language;
pub mod network;
mod script;
pub mod socket;
mod sound;
pub mod speech;
mod tabs;
mod timer;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

pub use backend::BrowserBackend;
pub use bulk::BulkWorker;
pub use engine::Engine;
pub use sound::Sound;
pub use tabs::{Lock, OtherTabs};
pub use timer::{Alarm, CALENDAR, follow_day, next_task, now, when};

pub fn random_bits() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

/// A file of the site, under an address that keeps a cached copy from meeting a newer page.
pub fn asset(path: &str) -> String {
    format!("{path}?v={}", about_site("outpost-build"))
}

/// What the build has written in the page under this name.
pub fn about_site(name: &str) -> String {
    let tag = document().query_selector(&format!("meta[name={name}]")).ok().flatten();
    tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default()
}

/// A property that only some browsers have.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

/// The size of plain text in pixels, which the user can change in the browser.
pub fn text_size() -> f64 {
    let read = || {
        let style = window().get_computed_style(&document().document_element()?).ok()??;
        style.get_property_value("font-size").ok()?.trim_end_matches("px").parse().ok()
    };
    read().unwrap_or(16.0)
}

/// The window's width and height.
pub fn window_size() -> [f64; 2] {
    [window().inner_width(), window().inner_height()]
        .map(|size| size.ok().and_then(|it| it.as_f64()).unwrap_or_default())
}

/// The site's own address, without a route.
pub fn site_url() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

pub fn address() -> String {
    window().location().hash().unwrap_or_default()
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
