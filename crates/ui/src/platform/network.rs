use gloo_net::http::{Request, RequestBuilder, Response};
use js_sys::{Reflect, Uint8Array};
use outpost_app::transfer::{FetchError, Transfer};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, ReadableStreamDefaultReader, RequestCache};

pub async fn get(address: &str, accept: &str, cancel: Option<&AbortSignal>) -> Result<Response, FetchError> {
    send(Request::get(address).header("Accept", accept).abort_signal(cancel)).await
}

/// Passes the browser's cache by, which would keep a second copy of a large file, or a damaged one.
pub async fn get_afresh(address: &str, cancel: Option<&AbortSignal>) -> Result<Response, FetchError> {
    send(Request::get(address).cache(RequestCache::NoStore).abort_signal(cancel)).await
}

async fn send(request: RequestBuilder) -> Result<Response, FetchError> {
    let response = request.send().await.map_err(|_| FetchError::NoConnection)?;
    if !response.ok() {
        Err(FetchError::Status(response.status()))
    } else if response.headers().get("Content-Type").is_some_and(|kind| kind.contains("html")) {
        Err(FetchError::Html)
    } else {
        Ok(response)
    }
}

/// The whole of a short answer.
pub async fn text(address: &str, accept: &str) -> Result<String, FetchError> {
    let timeout = AbortSignal::timeout_with_u32(Transfer::PATIENCE_MS as u32);
    let read = async { get(address, accept, Some(&timeout)).await?.text().await.map_err(|_| FetchError::NoConnection) };
    read.await.map_err(|fault| if timeout.aborted() { FetchError::TimedOut } else { fault })
}

/// The whole of a file that the page will keep for itself.
pub async fn bytes_afresh(address: &str) -> Result<Vec<u8>, FetchError> {
    let timeout = AbortSignal::timeout_with_u32(4 * Transfer::PATIENCE_MS as u32);
    get_afresh(address, Some(&timeout)).await?.binary().await.map_err(|_| FetchError::NoConnection)
}

/// The next bytes of the body, as they arrive.
pub async fn next_bytes(response: &Response) -> Result<Option<Vec<u8>>, FetchError> {
    let Some(body) = response.body() else { return Ok(None) };
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let piece = JsFuture::from(reader.read()).await.and_then(|piece| Reflect::get(&piece, &"value".into()));
    reader.release_lock();
    Ok(piece.map_err(|_| FetchError::NoConnection)?.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec))
}
