use leptos::prelude::*;
use outpost_app::Evaluation;

#[component]
pub fn EvaluationBar(evaluation: RwSignal<Evaluation>) -> impl IntoView {
    let label = move || evaluation.read().label();
    let share = move || evaluation.read().white_share();
    view! {
        <div
            class="bar"
            class:black-leads=move || { share() < 50 }
            role="meter"
            aria-label="Evaluation"
            aria-valuenow=share
            aria-valuetext=label
            prop:style=move || format!("--share:{}%", share())
        >
            <span>{label}</span>
        </div>
    }
}
