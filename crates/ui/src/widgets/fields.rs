use leptos::{ev, prelude::*};

use crate::platform::files::{self, File};

#[component]
pub fn FileButton(label: &'static str, #[prop(into)] take: Callback<(Vec<File>,)>) -> impl IntoView {
    let change = move |event: ev::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        take.run((files::listed(input.files()),));
        // The same file may be chosen again.
        input.set_value("");
    };
    view! { <label class="button">{label}<input type="file" class="unseen" on:change=change /></label> }
}

/// A line or a box of text that a signal holds.
#[component]
pub fn TextField(label: &'static str, text: RwSignal<String>, #[prop(optional)] lines: u8) -> impl IntoView {
    let edit = move |event| text.set(event_target_value(&event));
    match lines {
        0 => view! {
            <input
                aria-label=label
                placeholder=label
                autocomplete="off"
                autocapitalize="off"
                prop:value=text
                on:input=edit
            />
        }
        .into_any(),
        _ => view! {
            <textarea
                aria-label=label
                placeholder=label
                spellcheck="false"
                rows=lines
                prop:value=text
                on:input=edit
            ></textarea>
        }
        .into_any(),
    }
}
