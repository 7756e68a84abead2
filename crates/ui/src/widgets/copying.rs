use leptos::{ev, prelude::*};
use leptos_use_clipboard::{UseClipboardReturn, use_clipboard};
use outpost_words::t;
use web_sys::HtmlInputElement;

use crate::platform::Alarm;

/// A browser that allows copying has done it by then.
const COPYING_MS: u64 = 600;

/// What there is to copy.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Copied {
    Link,
    Invitation,
    Code,
    Embed,
    Board,
    Fen,
    Pgn,
}

impl Copied {
    pub fn label(self) -> String {
        t!("copy-name", what = <&str>::from(self))
    }
}

/// Copies a text, and says so. Where the browser refuses, the texts are shown to be copied by hand.
pub fn copier(said: RwSignal<String>, shows_text: RwSignal<bool>) -> Callback<(Copied, String)> {
    let UseClipboardReturn { text: copied, copy, .. } = use_clipboard();
    let name = StoredValue::new(Copied::Link);
    let refusal = Alarm::new();
    let confirm = move |_: &_, _: Option<&_>, _| {
        refusal.clear();
        said.set(t!("copy-done", what = <&str>::from(name.get_value())));
    };
    Effect::watch(move || copied.track(), confirm, false);
    Callback::new(move |(what, text): (Copied, String)| {
        name.set_value(what);
        refusal.after(COPYING_MS, move || {
            said.set(t!("copy-by-hand").into());
            shows_text.set(true);
        });
        copy(&text);
    })
}

/// A line of text to send to somebody.
#[component]
pub fn CopyField(what: Copied, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let said = RwSignal::new(String::new());
    let copy = copier(said, RwSignal::new(true));
    Effect::watch(move || text.track(), move |(), _, _| said.set(String::new()), false);
    let select = |event: ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="copy-field">
            <input aria-label=what.label() readonly prop:value=text on:focus=select />
            <button class="button primary takes-focus" on:click=move |_| copy.run((what, text.get_untracked()))>
                {t!("copy-button", what = <&str>::from(what))}
            </button>
            <p class="said" aria-live="polite">
                {said}
            </p>
        </div>
    }
}
