//! Files in and out.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use outpost_rules::pgn::Decoder;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, FileList, HtmlAnchorElement, TextDecoder, Url};

/// Small enough to work through between two frames or three.
const SLICE_BYTES: f64 = 49_152.0;

pub fn decoder() -> Decoder {
    Decoder::new(|bytes| {
        TextDecoder::new_with_label("windows-1252").and_then(|it| it.decode_with_u8_array(bytes)).unwrap_or_default()
    })
}

pub fn blob(parts: &[JsValue], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&parts.iter().collect::<Array>(), &options)
}

pub fn listed(files: Option<FileList>) -> Vec<Blob> {
    (0..).map_while(|index| Some(files.as_ref()?.get(index)?.into())).collect()
}

/// Reads a file a slice at a time, so that the page goes on drawing.
pub struct Slices {
    file: Blob,
    read: f64,
}

impl Slices {
    pub fn of(file: &Blob) -> Slices {
        Slices { file: file.clone(), read: 0.0 }
    }

    pub async fn next(&mut self) -> Result<Option<Vec<u8>>, String> {
        let unreadable = |_| "The file could not be read. It may have been moved or changed.";
        if self.read >= self.file.size() {
            return Ok(None);
        }
        let slice = self.file.slice_with_f64_and_f64(self.read, self.read + SLICE_BYTES).map_err(unreadable)?;
        self.read += SLICE_BYTES;
        Ok(Some(Uint8Array::new(&JsFuture::from(slice.array_buffer()).await.map_err(unreadable)?).to_vec()))
    }

    pub fn percent(&self) -> u8 {
        (100.0 * self.read / self.file.size()).min(100.0) as u8
    }
}

/// A file's text, as far as just past `most_bytes`.
pub async fn text(file: &Blob, most_bytes: usize) -> Result<String, String> {
    let (mut slices, mut decoder, mut text) = (Slices::of(file), decoder(), String::new());
    while let Some(bytes) = slices.next().await?.filter(|_| text.len() <= most_bytes) {
        text += &decoder.read(&bytes);
    }
    Ok(text + &decoder.finish())
}

/// A file that is put together piece by piece outside the page's own memory.
#[derive(Default)]
pub struct Download(Vec<JsValue>);

impl Download {
    pub fn add(&mut self, text: &str) {
        self.0.push(blob(&[text.into()], "").map_or_else(|_| text.into(), JsValue::from));
    }

    pub fn offer(self, name: &str) -> Result<(), String> {
        let address =
            blob(&self.0, "application/octet-stream").and_then(|file| Url::create_object_url_with_blob(&file));
        address.and_then(|address| save(name, &address)).map_err(|_| "The browser could not make the file.".into())
    }
}

pub fn save(name: &str, address: &str) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(address);
    link.set_download(name);
    link.click();
    Ok(())
}
