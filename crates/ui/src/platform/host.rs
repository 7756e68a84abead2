//! The page around an embed.

use std::sync::LazyLock;

use js_sys::Object;
use leptos::{ev, prelude::*};
use outpost_app::{Ending, Route};
use serde::{Deserialize, Serialize};

use super::events;

/// What an embed tells its host.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum News<'a> {
    Ready,
    Move { san: &'a str, fen: &'a str },
    End { result: &'a str, reason: &'a str, pgn: &'a str },
    Error { message: &'a str },
}

impl News<'_> {
    pub fn ending(ending: Ending, pgn: &str) -> News<'_> {
        News::End { result: ending.result(), reason: ending.reason(), pgn }
    }
}

/// What a host asks of an embed.
#[derive(Deserialize)]
pub struct Command {
    #[serde(rename = "type")]
    pub kind: String,
    pub fen: Option<String>,
    pub pgn: Option<String>,
    pub san: Option<String>,
}

/// Settled at the start, so that no later address can give an embed the visitor's storage.
pub fn is_embedded() -> bool {
    static EMBEDDED: LazyLock<bool> = LazyLock::new(|| Route::is_embedded(&super::address()));
    *EMBEDDED
}

fn parent() -> Option<web_sys::Window> {
    window().parent().ok()?.filter(|parent| is_embedded() && !Object::is(parent, &window()))
}

/// An embed holds only what its host gave it, so any host may hear.
pub fn tell(news: News) {
    if let (Some(parent), Ok(message)) = (parent(), serde_wasm_bindgen::to_value(&news)) {
        let _ = js_sys::Reflect::set(&message, &"source".into(), &"outpost".into());
        let _ = parent.post_message(&message, "*");
    }
}

/// Hears the parent alone, and answers a command that `obey` refuses with its reason.
pub fn listen<E: ToString>(obey: impl Fn(Command) -> Result<(), E> + 'static) {
    events::listen(ev::message, move |event| {
        let is_from_parent = event.source().zip(parent()).is_some_and(|(source, parent)| Object::is(&source, &parent));
        if !is_from_parent {
            return;
        }
        let outcome = match serde_wasm_bindgen::from_value(event.data()) {
            Ok(command) => untrack(|| obey(command)).map_err(|refusal| refusal.to_string()),
            Err(_) => Err("a message needs a type, and its type, fen, pgn and san must be text".into()),
        };
        if let Err(reason) = outcome {
            tell(News::Error { message: &reason });
        }
    });
}
