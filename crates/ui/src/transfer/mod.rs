//! Long jobs that move data in or out. One runs at a time, and goes on when the screen changes.

pub mod backup;
pub mod games;

use std::pin::Pin;

use leptos::{prelude::*, task::spawn_local};
use outpost_app::library::Tally;
use web_sys::{AbortController, AbortSignal};

use crate::storage::Storage;
use crate::widgets::Button;

#[derive(Clone, Default, PartialEq)]
enum Status {
    #[default]
    Idle,
    Running(String, Option<u8>),
    /// A sentence, and the faults on the way.
    Done(String, Vec<String>),
    Failed(String),
}

pub type Outcome = Result<(String, Vec<String>), String>;

#[derive(Clone, Copy)]
pub struct Transfer {
    storage: Storage,
    status: RwSignal<Status>,
    cancel: StoredValue<Option<AbortController>, LocalStorage>,
    /// Until when each service is left alone, after it has asked for that.
    resting_until: StoredValue<[u64; 2]>,
}

impl Transfer {
    pub fn new(storage: Storage) -> Transfer {
        Transfer {
            storage,
            status: RwSignal::default(),
            cancel: StoredValue::new_local(None),
            resting_until: StoredValue::default(),
        }
    }

    pub fn run(self, job: Pin<Box<dyn Future<Output = Outcome>>>) {
        let Transfer { status, cancel, .. } = self;
        if matches!(*status.read_untracked(), Status::Running(..)) {
            return self.storage.notice.show("Another import or export is under way. Wait for it, or stop it.");
        }
        cancel.set_value(AbortController::new().ok());
        self.show("Starting…".into(), None);
        spawn_local(async move {
            status.set(job.await.map_or_else(Status::Failed, |(sentence, faults)| Status::Done(sentence, faults)));
            self.storage.library.redraw_now();
        });
    }
}

/// Waits for what has been staged to be stored. Without any storage, memory will do; with a full one, the job stops.
pub async fn keep_up(transfer: Transfer, tally: &Tally, noun: &str, percent: Option<u8>) -> Result<(), String> {
    transfer.show(format!("Importing… {}", tally.sentence(noun)), percent);
    match transfer.storage.library.settle().await || transfer.storage.library.database().is_denied() {
        true => Ok(()),
        false => Err(format!("The import stopped because the browser’s storage is full. {}", tally.sentence(noun))),
    }
}

impl Transfer {
    fn show(self, text: String, percent: Option<u8>) {
        self.status.set(Status::Running(text, percent));
    }

    fn signal(self) -> Option<AbortSignal> {
        self.cancel.read_value().as_ref().map(AbortController::signal)
    }

    pub fn is_cancelled(self) -> bool {
        self.signal().is_some_and(|signal| signal.aborted())
    }

    /// Puts away the result of a job that has ended.
    pub fn dismiss(self) {
        if !matches!(*self.status.read_untracked(), Status::Running(..)) {
            self.status.set(Status::Idle);
        }
    }
}

#[component]
pub fn TransferStatus() -> impl IntoView {
    let transfer = expect_context::<Transfer>();
    let running = Memo::new(move |_| {
        if let Status::Running(text, percent) = transfer.status.get() { Some((text, percent)) } else { None }
    });
    let result = move || {
        let (is_failure, sentence, faults) = match transfer.status.get() {
            Status::Done(sentence, faults) => (false, sentence, faults),
            Status::Failed(reason) => (true, reason, Vec::new()),
            _ => return None,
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
                <Button label="Stop" act=move || transfer.cancel.read_value().iter().for_each(AbortController::abort) />
            </div>
        </Show>
        <div class="result" role="status">
            {result}
        </div>
    }
}
