use leptos::{ev, prelude::*};
use leptos_use_clipboard::{UseClipboardReturn, use_clipboard};
use web_sys::HtmlInputElement;

use crate::platform::Alarm;

/// A browser that allows copying has done it by then.
const COPYING_MS: u64 = 600;

/// Copies a named text, and says so. Where the browser refuses, the texts are shown to be copied by hand.
pub fn copier(said: RwSignal<String>, shows_text: RwSignal<bool>) -> Callback<(&'static str, String)> {
    let UseClipboardReturn { text: copied, copy, .. } = use_clipboard();
    let name = StoredValue::new("");
    let refusal = Alarm::new();
    let confirm = move |_: &_, _: Option<&_>, _| {
        refusal.clear();
        said.set(format!("{} copied.", name.get_value()));
    };
    Effect::watch(move || copied.track(), confirm, false);
    Callback::new(move |(label, text): (&'static str, String)| {
        name.set_value(label);
        refusal.after(COPYING_MS, move || {
            said.set("Select the text to copy it.".into());
            shows_text.set(true);
        });
        copy(&text);
    })
}

/// A line of text to send to somebody.
#[component]
pub fn CopyField(label: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let said = RwSignal::new(String::new());
    let copy = copier(said, RwSignal::new(true));
    Effect::watch(move || text.track(), move |(), _, _| said.set(String::new()), false);
    let select = |event: ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="copy-field">
            <input aria-label=label readonly prop:value=text on:focus=select />
            <button class="button primary takes-focus" on:click=move |_| copy.run((label, text.get_untracked()))>
                {format!("Copy {}", label.to_lowercase())}
            </button>
            <p class="said" aria-live="polite">
                {said}
            </p>
        </div>
    }
}
