//! What the screens over a reference collection say while they have no answer.

use leptos::prelude::*;
use outpost_words::t;

use crate::storage::Consultation;
use crate::transfer::Transfer;
use crate::widgets::Button;

pub fn consult(name: &str) -> (Consultation, AnyView) {
    let is_importing = Transfer::shared().is_busy();
    let consultation = Consultation::new(name.into(), is_importing);
    let Consultation { percent, has_failed, retry, .. } = consultation;
    let missing = StoredValue::new(t!("database-no-reference", name = name));
    let status = view! {
        <Show when=move || percent.read().is_some()>
            <progress class="reading" aria-label=t!("database-reading") max="100" value=percent />
        </Show>
        <Show when=move || has_failed.get()>
            <div class="banner failed">
                <div>{t!("database-unreadable")}</div>
                <Button label=t!("explorer-try-again") act=move || retry.notify() />
            </div>
        </Show>
        <Show when=move || consultation.is_empty() && !is_importing.get()>
            <p class="lead">{missing.get_value()}</p>
        </Show>
    };
    (consultation, status.into_any())
}
