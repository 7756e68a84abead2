use leptos::prelude::*;
use outpost_app::transfer::{Status, TransferEvent};

use super::Transfer;
use crate::widgets::Button;

/// How far the job has come, or what came of it.
#[component]
pub fn TransferStatus() -> impl IntoView {
    let transfer = Transfer::shared();
    let running = transfer.machine.select(|machine| match machine.status() {
        Status::Running { text, percent } => Some((text.clone(), *percent)),
        Status::Idle | Status::Done { .. } | Status::Failed { .. } => None,
    });
    let ended = transfer.machine.select(|machine| (!machine.is_busy()).then(|| machine.status().clone()));
    let result = move || {
        let (is_failure, sentence, faults) = match ended.get()? {
            Status::Done { sentence, faults } => (false, sentence, faults),
            Status::Failed { sentence, faults } => (true, sentence, faults),
            Status::Idle | Status::Running { .. } => return None,
        };
        Some(view! {
            <div class="banner" class:failed=is_failure>
                <div>
                    <p>{sentence}</p>
                    {faults.into_iter().map(|fault| view! { <small>{fault}"."</small> }).collect_view()}
                </div>
                <Button label="Dismiss" act=move || transfer.dismiss() />
            </div>
        })
    };
    view! {
        <Show when=move || running.read().is_some()>
            <div class="banner">
                <div>
                    <p>{move || running.get().map(|running| running.0)}</p>
                    <progress
                        aria-label="Progress"
                        max="100"
                        value=move || running.get().and_then(|running| running.1)
                    />
                </div>
                <Button label="Stop" act=move || transfer.machine.send(TransferEvent::Stop) />
            </div>
        </Show>
        <div class="result" role="status">
            {result}
        </div>
    }
}
