use leptos::prelude::*;
use outpost_app::games::{GameFilter, Listing, Scope};
use outpost_app::route::Route;
use outpost_app::transfer::{JobEnd, JobStatus, TransferEvent};
use outpost_words::games::already_in;
use outpost_words::{Say, t};

use super::Transfer;
use crate::widgets::Button;

/// How far the job has come, or what came of it.
#[component]
pub fn TransferStatus() -> impl IntoView {
    let transfer = Transfer::shared();
    let machine = transfer.machine;
    let ended = machine.select(|machine| match machine.status() {
        JobStatus::Ended(result) => Some(result.clone()),
        _ => None,
    });
    let elsewhere = |(name, count): &(String, usize)| {
        let scope = Scope::of_collection(name.clone());
        view! { <small>{already_in(&scope, *count)}</small> }
    };
    let reference = |name: String| {
        let (text, scope) = (t!("database-kept-as-reference", name = &name), Scope::Reference(name));
        let label = scope.say();
        let address = Route::Library(Listing::of(GameFilter { scope, ..GameFilter::default() })).to_string();
        view! {
            <small>
                {text} " " <a class="to-reference" href=address>
                    {label}
                </a>
            </small>
        }
    };
    let result = move || {
        let result = ended.get()?;
        let can_go_on = result.end == JobEnd::Stopped && result.tally.reference.is_some();
        Some(view! {
            <div class="banner" class:failed=matches!(result.end, JobEnd::Failed(_) | JobEnd::NothingFound)>
                <div>
                    <p>{result.say()}</p>
                    {result.tally.reference.clone().map(reference)}
                    {can_go_on.then(|| view! { <small>{t!("database-resume")}</small> })}
                    {result.tally.elsewhere.iter().map(elsewhere).collect_view()}
                    {result.tally.faults.iter().map(|fault| view! { <small>{fault.say()}</small> }).collect_view()}
                </div>
                <Button label=t!("games-dismiss") act=move || transfer.dismiss() />
            </div>
        })
    };
    view! {
        <Show when=move || transfer.is_running.get()>
            <div class="banner">
                <div>
                    <p>{move || machine.read().status().say()}</p>
                    <progress
                        aria-label=t!("games-progress")
                        max="100"
                        value=move || machine.read().status().percent()
                    />
                </div>
                <Button label=t!("games-stop") act=move || machine.send(TransferEvent::Stop) />
            </div>
        </Show>
        <div class="result" role="status">
            {result}
        </div>
    }
}
