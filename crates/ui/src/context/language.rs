use leptos::prelude::*;
use outpost_words::{catalogue, t};

use super::Notice;
use crate::platform::language;

/// The language in use. It changes only as a screen opens, so that no screen is in two, and no game is interrupted.
#[derive(Clone, Copy)]
pub struct Language {
    pub changed: Trigger,
    /// Counts the calls of `follow`, of which only the latest goes on.
    turn: StoredValue<u32>,
    /// One that could not be fetched is not waited for again at every screen.
    out_of_reach: StoredValue<String>,
    notice: Notice,
}

impl Language {
    /// Takes up the first language, or else English. Gives the tag of one that could not be had.
    pub async fn first() -> String {
        let tag = language::wanted(None);
        let messages = language::fetch(&tag).await;
        language::take_up(
            if messages.is_some() { &tag } else { catalogue::ENGLISH },
            messages.as_deref().unwrap_or(""),
        );
        if messages.is_some() { String::new() } else { tag }
    }

    pub fn new(out_of_reach: String, notice: Notice) -> Language {
        if !out_of_reach.is_empty() {
            notice.show_everywhere(t!("settings-language-failed"));
        }
        let out_of_reach = StoredValue::new(out_of_reach);
        Language { changed: Trigger::new(), turn: StoredValue::new(0), out_of_reach, notice }
    }

    /// The language that is wanted, if it is not the one in use.
    pub fn other(self, setting: &str) -> Option<String> {
        Some(language::wanted(Some(setting)))
            .filter(|tag| tag != catalogue::language() && *tag != *self.out_of_reach.read_value())
    }

    pub fn try_again(self) {
        self.out_of_reach.set_value(String::new());
    }

    /// Takes up the language that is wanted, and then opens a screen: at once, if that is the one in use.
    pub fn follow(self, setting: &str, open_screen: Box<dyn FnOnce()>) {
        let turn = self.turn.get_value() + 1;
        self.turn.set_value(turn);
        let Some(tag) = self.other(setting) else { return open_screen() };
        wasm_bindgen_futures::spawn_local(async move {
            let messages = language::fetch(&tag).await;
            if self.turn.get_value() != turn {
                return;
            }
            if let Some(messages) = messages {
                language::take_up(&tag, &messages);
                self.notice.text.set(None);
                self.changed.notify();
            } else {
                self.out_of_reach.set_value(tag);
                self.notice.show_everywhere(t!("settings-language-failed"));
            }
            open_screen();
        });
    }
}
