use js_sys::{Reflect, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, ReadableStreamDefaultReader, Request, RequestInit, Response};

/// The HTTP status of a request that failed, or `None` if no answer came.
pub type Failure = Option<u16>;

pub struct Answer(Response);

pub async fn get(address: &str, accept: &str, cancel: Option<&AbortSignal>) -> Result<Answer, Failure> {
    let options = RequestInit::new();
    options.set_signal(cancel);
    let request = Request::new_with_str_and_init(address, &options).map_err(|_| None)?;
    request.headers().set("Accept", accept).map_err(|_| None)?;
    let response: Response = JsFuture::from(window().fetch_with_request(&request)).await.map_err(|_| None)?.into();
    if response.ok() { Ok(Answer(response)) } else { Err(Some(response.status())) }
}

impl Answer {
    pub fn is_html(&self) -> bool {
        self.0.headers().get("Content-Type").ok().flatten().is_some_and(|kind| kind.contains("html"))
    }

    pub async fn text(self) -> Result<String, Failure> {
        JsFuture::from(self.0.text().map_err(|_| None)?).await.ok().and_then(|text| text.as_string()).ok_or(None)
    }

    /// The next bytes of the body, as they arrive.
    pub async fn next(&self) -> Result<Option<Vec<u8>>, Failure> {
        let Some(body) = self.0.body() else { return Ok(None) };
        let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
        let piece = JsFuture::from(reader.read()).await.and_then(|piece| Reflect::get(&piece, &"value".into()));
        reader.release_lock();
        Ok(piece.map_err(|_| None)?.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec))
    }
}
