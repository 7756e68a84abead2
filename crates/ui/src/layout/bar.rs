use leptos::prelude::*;
use outpost_words::t;

/// `share` is how much of the bar is White's, in percent. The figure stands at the leader's end, and so needs no sign.
#[component]
pub fn EvaluationBar(label: Memo<String>, share: Memo<i32>) -> impl IntoView {
    view! {
        <div
            class="bar"
            class:black-leads=move || { share.get() < 50 }
            role="meter"
            aria-label=t!("board-evaluation")
            aria-valuenow=share
            aria-valuetext=label
            prop:style=move || format!("--share:{}%", share.get())
        >
            <span>{move || label.read().chars().filter(|sign| !matches!(sign, '+' | '-')).collect::<String>()}</span>
        </div>
    }
}
