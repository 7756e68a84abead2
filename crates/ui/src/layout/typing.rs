use leptos::{ev, prelude::*};
use outpost_app::board::MoveRefusal;
use outpost_words::notation::letters;
use outpost_words::{Say, t};
use web_sys::HtmlInputElement;

use crate::context::{Announcer, MoveTaker, Navigation};
use crate::platform::events::{focus_first, listen, on_key};

/// A field for a typed move, or a question about the board. A host page's moves come in the same way.
#[derive(Clone, Copy)]
pub struct Typing {
    pub take: MoveTaker,
    /// Gives `None` for text that is no question.
    pub answer: Callback<(String,), Option<String>>,
}

impl Typing {
    pub(super) fn focus() {
        focus_first(".typing input");
    }

    /// A person types in the language's letters, and a host page in the standard ones.
    fn play(self, typed: &str) -> Result<(), MoveRefusal> {
        letters().read(typed, |standard| match self.take.run((standard.into(),)) {
            Err(MoveRefusal::BadMove(fault)) => Err(fault),
            outcome => Ok(outcome),
        })?
    }

    pub(super) fn view(self) -> impl IntoView {
        let announcer: Announcer = expect_context();
        expect_context::<Navigation>().move_taker.set_value(Some(self.take));
        on_key(|key| {
            if key == "m" {
                Typing::focus();
            }
            key == "m"
        });
        // If the field closed as a press took its focus, the button would move away from under the pointer.
        let (has_focus, is_held) = (StoredValue::new(false), RwSignal::new(false));
        listen(ev::pointerdown, move |_| is_held.set(has_focus.get_value()));
        listen(ev::click, move |_| is_held.set(false));
        let response = RwSignal::new(String::new());
        let submit = move |field: HtmlInputElement| {
            let text = field.value().trim().to_string();
            let answer = self.answer.run((text.clone(),));
            let reply = answer.or_else(|| self.play(&text).err().map(|refusal| refusal.say()));
            match &reply {
                None => field.set_value(""),
                Some(words) => {
                    field.select();
                    announcer.say(words);
                }
            }
            response.set(reply.unwrap_or_default());
        };
        // A sandboxed frame may not submit a form, so Enter is heard as a key.
        let press = move |event: ev::KeyboardEvent| {
            let field = event_target::<HtmlInputElement>(&event);
            if event.key() == "Escape" {
                focus_first(".panel");
            } else if event.key() == "Enter" && !field.value().trim().is_empty() {
                untrack(|| submit(field));
            }
        };
        view! {
            <div class="typing" class:held=is_held>
                <input
                    aria-label=t!("board-type-a-move")
                    placeholder=t!("board-type-example")
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    on:keydown=press
                    on:focus=move |_| has_focus.set_value(true)
                    on:blur=move |_| has_focus.set_value(false)
                />
                <p class="response">{response}</p>
            </div>
        }
    }
}
