use icondata_lu::LuX;
use leptos::{html, prelude::*};

use crate::platform::focus_first;
use crate::widgets::Tool;

/// A modal dialog, whose contents exist only while it is open.
#[component]
pub fn Dialog(title: &'static str, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (dialog.get(), open.get()) {
        (Some(dialog), true) => {
            let _ = dialog.show_modal();
            // The contents come after the dialog has opened.
            request_animation_frame(|| focus_first("dialog[open] :is(textarea:not([readonly]), input:not([type]))"));
        }
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    let close = move || {
        open.try_set(false);
    };
    view! {
        <dialog node_ref=dialog aria-label=title on:close=move |_: web_sys::Event| close()>
            <div class="heading"><h2>{title}</h2><Tool icon=LuX label="Close" act=close /></div>
            <Show when=move || open.get()><div class="stack">{children()}</div></Show>
        </dialog>
    }
}
