//! The page around an embed.

use std::sync::LazyLock;

use js_sys::{Object, Reflect};
use leptos::{ev, prelude::*};
use outpost_app::Route;
use wasm_bindgen::JsValue;

/// Settled at the start, so that no later address can give an embed the visitor's storage.
pub fn is_embedded() -> bool {
    static EMBEDDED: LazyLock<bool> = LazyLock::new(|| Route::is_embedded(&super::address()));
    *EMBEDDED
}

fn parent() -> Option<web_sys::Window> {
    window().parent().ok()?.filter(|parent| is_embedded() && !Object::is(parent, &window()))
}

/// An embed holds only what its host gave it, so any host may hear.
pub fn tell(kind: &str, fields: &[(&str, &str)]) {
    let Some(parent) = parent() else { return };
    let message = Object::new();
    for (name, value) in [("source", "outpost"), ("type", kind)].iter().chain(fields) {
        let _ = Reflect::set(&message, &(*name).into(), &(*value).into());
    }
    let _ = parent.post_message(&message, "*");
}

pub struct Message(JsValue);

impl Message {
    /// A field, if it is text.
    pub fn field(&self, name: &str) -> Option<String> {
        Reflect::get(&self.0, &name.into()).ok()?.as_string()
    }
}

/// Hears the parent alone, and answers a message that `obey` refuses with its reason.
pub fn listen(obey: impl Fn(Message) -> Result<(), String> + 'static) {
    window_event_listener(ev::message, move |event| {
        let is_from_parent = event.source().zip(parent()).is_some_and(|(source, parent)| Object::is(&source, &parent));
        if is_from_parent && let Err(reason) = untrack(|| obey(Message(event.data()))) {
            tell("error", &[("message", &reason)]);
        }
    });
}
