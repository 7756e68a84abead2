use std::cell::{Cell, RefCell};

use gloo_net::http::Response;
use outpost_app::games::RemoveLeftovers;
use outpost_app::transfer::{Answer, Ask, FetchError, KnownIds};
use web_sys::AbortController;

use crate::platform::files::{self, Download, File};
use crate::platform::{self, BulkWorker, Lock, network};
use crate::storage::Library;

/// Held by the tab whose job is running.
pub const LOCK: &str = "outpost-transfer";

/// What one job has of the browser.
#[derive(Default)]
pub struct JobResources {
    files: Vec<File>,
    worker: BulkWorker,
    /// Keeps another tab's job from changing the store while this one counts or copies it.
    lock: Cell<Option<Lock>>,
    requests: Option<AbortController>,
    response: Cell<Option<Response>>,
    pub download: RefCell<Download>,
}

impl JobResources {
    pub fn new(files: Vec<File>) -> JobResources {
        JobResources { files, requests: AbortController::new().ok(), ..JobResources::default() }
    }

    pub async fn answer(&self, ask: Ask, library: Library) -> Answer {
        match ask {
            Ask::Prepare(parts) => {
                self.lock.set(Some(Lock::acquire(LOCK).await));
                library.send(RemoveLeftovers);
                library.load(parts).await;
                Answer::Ready(if parts.is_empty() { KnownIds::default() } else { library.read_untracked(KnownIds::of) })
            }
            Ask::ReadFile(file, range) => match files::read(&self.files[file], range).await {
                Some(bytes) => Answer::Bytes(Some(bytes)),
                None => Answer::FileUnreadable,
            },
            Ask::Fetch { address, accept } => {
                let cancel = self.requests.as_ref().map(AbortController::signal);
                let fetched = network::get(&address, accept, cancel.as_ref()).await;
                Answer::Fetched(fetched.map(|response| self.response.set(Some(response))))
            }
            Ask::ReadBody => self.read_body().await.map_or_else(|fault| Answer::Fetched(Err(fault)), Answer::Bytes),
            Ask::Work(request) => Answer::Worked(self.worker.work(request).await),
            Ask::Store(ask) => ask.perform(&library.store(), platform::now()).await,
        }
    }

    /// Ends whatever is still under way.
    pub fn release(&self) {
        self.worker.stop();
        self.lock.take();
        self.download.take();
        if let Some(requests) = &self.requests {
            requests.abort();
        }
    }

    async fn read_body(&self) -> Result<Option<Vec<u8>>, FetchError> {
        let response = self.response.take().ok_or(FetchError::NoConnection)?;
        let bytes = network::next_bytes(&response).await;
        self.response.set(Some(response));
        bytes
    }
}
