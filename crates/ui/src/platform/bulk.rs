use std::cell::OnceCell;

use js_sys::{Array, Promise, Uint8Array};
use outpost_app::transfer::{Batch, BulkError, BulkRequest};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

use super::engine::start_worker;

/// The worker that reads and writes files. It is loaded at its first request, and ends when it is dropped.
#[derive(Default)]
pub struct BulkWorker(OnceCell<Option<Worker>>);

impl BulkWorker {
    /// Wait for one answer before asking again.
    pub async fn work(&self, request: BulkRequest) -> Result<Batch, BulkError> {
        let worker = self.0.get_or_init(|| start_worker("bulk-worker.js").ok()).as_ref().ok_or(BulkError::Broken)?;
        let answered = Promise::new(&mut |resolve, reject| {
            worker.set_onmessage(Some(&resolve));
            worker.set_onerror(Some(&reject));
        });
        let bytes = Uint8Array::from(&request.encode()[..]);
        worker.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).map_err(|_| BulkError::Broken)?;
        drop(request);
        let answer: MessageEvent = JsFuture::from(answered).await.map_err(|_| BulkError::Broken)?.unchecked_into();
        Batch::decode(&answer.data().unchecked_into::<Uint8Array>().to_vec())
    }

    /// A request that is under way is never answered.
    pub fn stop(&self) {
        if let Some(Some(worker)) = self.0.get() {
            worker.terminate();
        }
    }
}

impl Drop for BulkWorker {
    fn drop(&mut self) {
        self.stop();
    }
}
