//! Carries out the large network's effects: its download, and its place among the files that the device keeps.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use js_sys::{ArrayBuffer, Uint8Array};
use leptos::task::spawn_local;
use outpost_app::full_strength::{DownloadId, LargeNetwork, NetworkEffect, NetworkEvent, NetworkFile};
use outpost_app::transfer::FetchError;
use wasm_bindgen::JsValue;
use web_sys::{AbortController, AbortSignal};

use crate::driver::Driver;
use crate::platform::kept_files::{KeptFiles, sha256};
use crate::platform::{Lock, OtherTabs, network};

const SHELF: &str = "kept";

pub struct NetworkStore {
    /// Both name the file's digest, so that a new network is offered anew.
    file_address: String,
    declined_address: String,
    fetching: RefCell<Option<AbortController>>,
    fetched: RefCell<Option<Uint8Array>>,
    other_tabs: OnceCell<OtherTabs>,
}

impl NetworkStore {
    pub fn new(file: &NetworkFile) -> NetworkStore {
        NetworkStore {
            file_address: format!("outpost-large.net?sha256={}", file.digest),
            declined_address: format!("declined?sha256={}", file.digest),
            fetching: RefCell::default(),
            fetched: RefCell::default(),
            other_tabs: OnceCell::new(),
        }
    }

    pub fn tell_through(&self, other_tabs: OtherTabs) {
        self.other_tabs.get_or_init(|| other_tabs);
    }

    pub async fn read(&self) -> Result<ArrayBuffer, JsValue> {
        KeptFiles::open(SHELF).await?.read(&self.file_address).await
    }

    pub fn perform(self: &Rc<NetworkStore>, machine: Driver<LargeNetwork>, effect: NetworkEffect) {
        let store = self.clone();
        match effect {
            NetworkEffect::Fetch(id) => {
                let controller = AbortController::new().ok();
                let signal = controller.as_ref().map(AbortController::signal);
                self.fetching.replace(controller);
                spawn_local(async move {
                    machine.send(NetworkEvent::Ended(id, store.fetch(machine, id, signal.as_ref()).await));
                });
            }
            NetworkEffect::StopFetching => {
                self.fetched.take();
                self.fetching.take().inspect(AbortController::abort);
            }
            _ => spawn_local(async move {
                // The lock keeps these in the order in which they were asked for.
                let _lock = Lock::acquire("outpost:network").await;
                let is_done = store.use_files(machine, effect).await.is_ok();
                if let NetworkEffect::Store(id) = effect {
                    machine.send(NetworkEvent::Stored(id, is_done));
                }
            }),
        }
    }

    /// Gives the digest of what came.
    async fn fetch(
        &self,
        machine: Driver<LargeNetwork>,
        id: DownloadId,
        signal: Option<&AbortSignal>,
    ) -> Result<String, FetchError> {
        let response = network::get_afresh(&self.file_address, signal).await?;
        // One buffer outside the page's own memory, which never shrinks.
        let file = Uint8Array::new_with_length(machine.read_untracked().file().bytes as u32);
        let mut received = 0;
        while let Some(piece) = network::next_bytes(&response).await? {
            let end = received + piece.len() as u32;
            if end <= file.length() {
                file.subarray(received, end).copy_from(&piece);
            }
            received = end;
            machine.send(NetworkEvent::Received(id, received.into()));
        }
        let digest = sha256(&file).await.unwrap_or_default();
        self.fetched.replace(Some(file));
        Ok(digest)
    }

    async fn use_files(&self, machine: Driver<LargeNetwork>, effect: NetworkEffect) -> Result<(), JsValue> {
        let files = KeptFiles::open(SHELF).await?;
        let own = [&self.file_address, &self.declined_address];
        match effect {
            NetworkEffect::Store(_) => {
                // The network of an earlier version makes room.
                for address in files.list().await? {
                    files.delete(&address).await?;
                }
                files.write(&self.file_address, &self.fetched.take().ok_or(JsValue::NULL)?).await?;
            }
            NetworkEffect::Delete => {
                for address in files.list().await?.iter().filter(|it| !it.ends_with(&self.declined_address)) {
                    files.delete(address).await?;
                }
            }
            NetworkEffect::NoteDeclined => files.write(&self.declined_address, &Uint8Array::new_with_length(0)).await?,
            NetworkEffect::Look | NetworkEffect::Fetch(_) | NetworkEffect::StopFetching => {
                let kept = files.list().await?;
                let [is_kept, is_declined] = own.map(|name| kept.iter().any(|address| address.ends_with(name)));
                machine.send(NetworkEvent::Found { is_kept, is_declined });
                return Ok(());
            }
        }
        self.other_tabs.get().inspect(|tabs| tabs.tell(std::iter::empty()));
        Ok(())
    }
}
