use leptos::{ev, html, prelude::*};

use super::keys::{KeysButton, on_key};
use crate::site::Site;

/// Takes a typed move, or a question about the board. A host page's moves come in the same way.
#[component]
pub fn MoveField(
    #[prop(into)] take: Callback<(String,), Result<(), String>>,
    /// `None` for text that is no question.
    #[prop(into)]
    answer: Callback<(String,), Option<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (site, field, response) = (Site::here(), NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    site.move_taker.set_value(Some(Callback::new(move |text| take.run((text,)))));
    on_key(move |key| key == "m" && field.get().is_some_and(|field| field.focus().is_ok()));
    let leave_on_escape = move |event: ev::KeyboardEvent| {
        if let Some(field) = field.get_untracked().filter(|_| event.key() == "Escape") {
            let _ = field.blur();
        }
    };
    // A sandboxed frame may not submit a form, so Enter is heard as a key.
    let submit_on_enter = move |event: ev::KeyboardEvent| {
        let Some(field) = field.get_untracked().filter(|it| event.key() == "Enter" && !it.value().trim().is_empty())
        else {
            return leave_on_escape(event);
        };
        let text = field.value().trim().to_string();
        let reply = untrack(|| answer.run((text.clone(),)).or_else(|| take.run((text,)).err()));
        response.set(reply.clone().unwrap_or_default());
        match reply {
            None => field.set_value(""),
            Some(words) => {
                field.select();
                site.announce(words);
            }
        }
    };
    view! {
        <div class="typing">
            <div>
                <input
                    node_ref=field
                    aria-label="Type a move"
                    placeholder="Type a move, such as Nf3"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    on:keydown=submit_on_enter
                />
                <p class="response">{response}</p>
            </div>
            {children.map(|children| children())}
            <KeysButton />
        </div>
    }
}
