use leptos::{ev, prelude::*};

use crate::platform::events::focus_first;

/// The panel's tabs, by name.
#[component]
pub fn Tabs(names: Memo<Vec<&'static str>>, open: RwSignal<&'static str>) -> impl IntoView {
    let walk = move |event: ev::KeyboardEvent| {
        let names = names.get_untracked();
        let place = names.iter().position(|&name| name == open.get_untracked()).unwrap_or(0);
        let next = match event.key().as_str() {
            "ArrowRight" => names[(place + 1) % names.len()],
            "ArrowLeft" => names[(place + names.len() - 1) % names.len()],
            _ => return,
        };
        event.prevent_default();
        open.set(next);
        focus_first(&format!("[data-tab={next}]"));
    };
    // A click leaves the focus where it is, so that the arrow keys go on stepping through the game.
    let tab = move |name: &'static str| {
        view! {
            <button
                role="tab"
                data-tab=name
                aria-selected=move || (open.get() == name).to_string()
                tabindex=move || if open.get() == name { "0" } else { "-1" }
                on:mousedown=|event| event.prevent_default()
                on:click=move |_| open.set(name)
            >
                {name}
            </button>
        }
    };
    view! {
        <div class="tabs" role="tablist" on:keydown=walk>
            <For each=move || names.get() key=|name| *name children=tab />
        </div>
    }
}
